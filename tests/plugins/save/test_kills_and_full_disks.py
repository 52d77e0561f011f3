"""Kills, full disks, second copies and resets."""

import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from cozypaw_host._core.draw_list import Words
from cozypaw_host._shells.desktop import files
from cozypaw_host._shells.desktop.files import FileStore
from cozypaw_host._tools.cli.main import main
from cozypaw_host.testing import Player
from support.gate import open_parents_page
from support.looking import FLOORS, figure, items
from support.window import UP, Window

ROOT = Path(__file__).parents[3]


def test_real_kills_lose_at_most_the_drag_in_progress():
    command = [sys.executable, "-m", "tools.kills", "--kills", "4"]
    ended = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert ended.returncode == 0 and "4 kills" in ended.stdout, ended.stdout + ended.stderr


def test_a_second_copy_is_turned_away_and_the_next_one_is_not(no_screen, tmp_path, capsys):
    save = tmp_path / "save.json"
    Player(["garden"], save).close()
    before, first = save.read_bytes(), FileStore.at(save)
    first.claim()
    assert main(["--save", str(save)]) == 1
    assert "close that one first" in capsys.readouterr().err and save.read_bytes() == before
    first.release()
    draft = tmp_path / ".save.json.123.tmp"
    draft.write_text("{")
    first.claim()
    first.release()
    assert not draft.exists()


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS])
def test_on_a_disk_that_refuses_play_goes_on_and_parents_are_told(window, exact, monkeypatch, code):
    def refuse(*_, **__):
        raise OSError(code, os.strerror(code))

    def settle():
        window.shell._background._disk.submit(int).result()
        window.wait(0.2)

    with monkeypatch.context() as patch:
        patch.setattr(files, "replace_file", refuse)
        window.carry(1, exact.where("kitten_f"), exact.spot("waiting_chair"))
        window.finger(UP, 1, exact.spot("waiting_chair"))
        settle()
        exact._game = window.game
        open_parents_page(exact)
        ops = (op for layer in window.game.frame().layers for op in layer.ops)
        assert any("storage full" in op.text for op in ops if isinstance(op, Words))
    assert "waiting_chair" in window.closed()["characters"]["kitten_f"]["snap_point"]


def test_a_save_cannot_lie_in_a_file(tmp_path, capsys):
    (tmp_path / "notes").write_text("")
    assert main(["--save", str(tmp_path / "notes" / "save.json")]) == 2
    assert "is a file" in capsys.readouterr().err


def confirm(player, errand):
    open_parents_page(player)
    player.press_button(errand)
    player.press_button(f"{errand}.yes")


def test_parents_restore_the_played_hospital_even_after_two_resets(tmp_path):
    with Player(FLOORS, tmp_path / "save.json") as player:
        player.choose("kitten_f", "SICK")
        played = player.saved()["characters"]
        confirm(player, "reset")
        confirm(player, "reset")
        player.restart()
        player.choose("bunny_f", "TIRED")
        assert player.state("kitten_f") == "HEALTHY"
        open_parents_page(player)
        for button in ("restore", "restore/1", "restore.yes"):
            player.press_button(button)
        assert player.saved()["characters"] == played
        confirm(player, "restore")
        assert player.state("bunny_f") == "TIRED"


def test_a_new_hospital_has_nothing_to_restore(exact):
    open_parents_page(exact)
    assert "restore" not in exact.buttons()


@pytest.mark.parametrize("damage", ["empty", "cut", "garbled", "noise"])
def test_a_damaged_art_cache_heals(no_screen, tmp_path, damage):
    def first_frame():
        window = Window(tmp_path / "save.json")
        window.shell.turn([], 0)
        pixels = window.pixels()
        window.closed()
        return pixels

    right = first_frame()
    cached = {f: f.read_bytes() for f in (tmp_path / "cache").rglob("*") if f.is_file()}
    for file, data in cached.items():
        half = len(data) // 2
        garbled = (
            data[:half] + bytes(byte ^ 85 for byte in data[half : half + 9]) + data[half + 9 :]
        )
        file.write_bytes(
            {"empty": b"", "cut": data[:half], "garbled": garbled}.get(damage, b"x" * 99)
        )
    assert cached and first_frame() == right
    assert sum(file.is_file() and file.read_bytes() == data for file, data in cached.items()) > 10


def test_an_edited_position_takes_an_item_out_of_its_slot(tmp_path):
    save = tmp_path / "save.json"
    with Player(["floor1"], save) as player:
        player.drag(player.take("xray_photo"), "light_box")
        document = player.saved()
        assert "light_box" in items(player, "xray_photo")[0]["on"]
    for entry in document["room_chests"]["floor1/xray/chest"]["spawned_items"]:
        entry["pos"] = [200, 700] if entry["id"] == "xray_photo" else entry["pos"]
    save.write_text(json.dumps(document))
    with Player(["floor1"], save) as player:
        assert player.find("xray_photo")[0].position == (200, 700)


@pytest.mark.parametrize(
    "bad", [None, 7, "x", [], {"id": 5}, {"id": "teddy", "pos": {}, "state": 1}]
)
def test_one_bad_entry_costs_only_itself(tmp_path, bad):
    chest = {"spawned_items": [bad, {"id": "pillow", "pos": [200, 700]}]}
    characters = {"bunny_f": bad, "kitten_f": {"state": "SICK"}}
    save = tmp_path / "save.json"
    save.write_text(
        json.dumps({"characters": characters, "room_chests": {"floor1/xray/chest": chest}})
    )
    with Player(["floor1"], save) as player:
        assert player.find("pillow") and player.find("bunny_f")
        assert figure(player, "kitten_f")["state"] == "SICK"


def test_a_played_save_gets_the_new_things_once(tmp_path):
    (tmp_path / "save.json").write_text((ROOT / "tests" / "saves" / "v2-played.json").read_text())
    new = {"floor1/lab": "swab", "floor1/pharmacy": "cream", "floor2/theatre": "jab"}
    with Player(FLOORS, tmp_path / "save.json") as player:
        for room, kind in new.items():
            player.go(room)
            (thing,) = player.find(kind)
            thing.remove()
            player.restart()
            assert not player.find(kind)


def without_versions(fields):
    """A pack whose `state_version` has risen adds these to each of its things with a state."""
    return {k: v for k, v in fields.items() if k not in ("state_version", "other_versions")}


def test_a_well_played_save_of_format_2_opens_whole(tmp_path):
    """The file is frozen: later versions must keep all that it holds."""
    frozen = (ROOT / "tests" / "saves" / "v2-played.json").read_text()
    (tmp_path / "save.json").write_text(frozen)
    with Player(FLOORS, tmp_path / "save.json") as player:
        saves = (frozen, json.dumps(player.saved()))
        then, now = (json.loads(save, object_hook=without_versions) for save in saves)
    old_rooms = tuple(chest.removesuffix("chest") for chest in then["room_chests"])
    furniture = {name: one for name, one in now["furniture"].items() if name.startswith(old_rooms)}
    assert now["characters"] == then["characters"]
    assert furniture == {name: {} for name in furniture} | then["furniture"]
    for room, chest in then["room_chests"].items():
        assert all(
            one in now["room_chests"][room]["spawned_items"] for one in chest["spawned_items"]
        )
