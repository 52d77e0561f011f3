"""Wrote 0.2.0/: a film, a room of her own and a picture pack, in an export of everything.

PYTHONPATH=tests python tests/released/freeze_0_2.py
"""

from pathlib import Path

from PIL import Image

from cozypaw_host.testing import Player
from support.films import end_film, open_film, start_film
from support.own_rooms import add, choose, new_room, paint
from support.parents import as_parent, zipped
from support.wheels import add_pack

OUT, SCANNER = Path(__file__).with_name("0.2.0"), Path(__file__).parents[2] / "examples/scanner"

if __name__ == "__main__":
    OUT.mkdir()
    files = (one for one in SCANNER.rglob("*") if one.is_file())
    with Player(["floor0"]) as player:
        add_pack(
            player, zipped({str(f.relative_to(SCANNER.parent)): f.read_bytes() for f in files})
        )
        new_room(player)
        choose(player, "wallpapers", "wallpaper/space")
        add(player, "machines", "scanner:mri")
        player.press_button("build.colour")
        hat = paint(player, "things", "hat")
        player.press_button("close")
        player.drag(hat, player.bring("bunny_f"))
        player.go("scanner/room")  # It has no tune, which would be most of the file.
        pet = player.bring("bunny_f")
        start_film(player)
        player.drag(pet, "mri")
        player.wait(3)
        end_film(player)
        open_film(player)
        player.wait(2.5)
        shot = player.screenshot(OUT / "film-at-2.5-s.png")
        Image.open(shot).convert("RGB").resize((320, 180)).save(shot)
        as_parent(player, "export.all")
        (OUT / "everything.zip").write_bytes(player.exported[-1][1])
