"""Each kind of the floors and the examples works alone in a stranger's room."""

from pathlib import Path

import pytest

from cozypaw_host import Furniture, Item
from cozypaw_host._game import open_catalogue
from cozypaw_host.testing import Player
from support.packs import yard

EXAMPLES = Path(__file__).parents[3] / "examples"
SOURCES = {name: name for name in ("floor0", "floor1", "floor2", "garden")}
SOURCES |= {name: EXAMPLES / name for name in ("arcade", "dentist")}
CATALOGUE, _ = open_catalogue(list(SOURCES.values()))
KINDS = {
    kind.id: kind
    for kind in CATALOGUE.kinds.values()
    if kind.pack in SOURCES and isinstance(kind.declared, Furniture | Item)
}


@pytest.mark.parametrize("name", KINDS)
def test_a_kind_works_without_its_companions(name, install):
    kind = KINDS[name]
    sort = "items" if isinstance(kind.declared, Item) else "furniture"
    source = yard("", f'{sort}=[Put("{name}", (640, 560))]')
    install("stranger", source.replace("Pack(", f'Pack(requires=["{kind.pack}"], '))
    with Player([SOURCES[kind.pack], "stranger"]) as player:  # It raises a pack's faults.
        player.go("out/yard")
        (thing,) = player.find(name)

        def tap_and_watch():
            player.sounds.clear()
            player.tap(thing)
            assert set(player.sounds) - {"sfx_tap"}
            if "close" in player.buttons():
                player.press_button("close")
            for _ in range(4):
                assert any(picture.startswith(f"{kind.pack}:") for picture in player.pictures())
                player.wait(0.7)

        tap_and_watch()
        for snap in kind.declared.snaps[:1]:
            guest = player.bring("bunny_baby" if snap.babies_only else "kitten_f")
            player.drag(guest, player.spot(thing, snap.name))
            assert guest.holder == thing
            tap_and_watch()
            player.drag(guest, (200, 690))
            assert guest.holder is None
        if sort == "items":
            player.drag(thing, player.bring("bunny_baby"))
            player.wait(0.5)
            player.pictures()
        player.restart()
        player.pictures()
