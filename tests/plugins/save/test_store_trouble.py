"""Missing files, refused renames and full disks, and the warning that play is not saved."""

import json
import os
from pathlib import Path

import pytest

from cozypaw_host._core.draw_list import Words, unclipped
from cozypaw_host.testing import Player
from support.family import choose_hospital, leave_pages
from support.parents import as_parent, full_disk, made, make_pet, offer, press, start_anew

MARK = "host:ui/not_saved"


@pytest.fixture
def save(tmp_path):
    return tmp_path / "ours.json"


@pytest.fixture
def pets(save):
    """Those of a closed game, whose save and spare both have them."""
    with Player(["floor0"], save) as player:
        make_pet(player)
        player.drag("bunny_f", (700, 690))
        return made(player.saved())


def opens_with(save):
    with Player(["floor0"], save) as player:
        return made(player.saved())


def colours(player):
    ops = unclipped(op for layer in player._game.frame().layers for op in layer.ops)
    return {op.text: op.colour for op in ops if isinstance(op, Words)}


def refuse(*_, **__):
    raise PermissionError(13, "in use")


def test_the_spare_opens_when_the_save_is_missing(save, pets):
    save.unlink()
    assert opens_with(save) == opens_with(save) == pets


def test_a_damaged_save_on_a_full_disk_still_opens_the_next_day(save, pets):
    save.write_bytes(b"")
    with full_disk():
        assert opens_with(save) == pets
    assert opens_with(save) == pets


def test_the_newest_earlier_state_opens_when_save_and_spare_are_damaged(save, pets):
    with Player(["floor0"], save) as player:
        start_anew(player)
    for path in (save, save.with_name("ours.json.previous")):
        path.write_text("{")
    assert opens_with(save) == pets


def test_a_new_start_is_not_undone_by_the_spare(save, pets):
    with Player(["floor0"], save) as player:
        start_anew(player)
    save.unlink()
    assert opens_with(save) == set()


def test_a_damaged_save_that_cannot_be_renamed_is_set_aside_later(save, pets, monkeypatch):
    save.write_text("{ours")
    with monkeypatch.context() as patch:
        patch.setattr(Path, "rename", refuse)
        player = Player(["floor0"], save)
        player.drag("bunny_f", (500, 690))
        assert save.read_text() == "{ours" and MARK in player.pictures()
    make_pet(player, species="owl")
    assert made(json.loads(save.read_text())) > pets and MARK not in player.pictures()
    assert save.with_name("ours.json.damaged-1").read_text() == "{ours"


def test_one_refused_rename_does_not_stop_a_new_start(save, pets, monkeypatch):
    def refuse_once(*_):
        monkeypatch.undo()
        refuse()

    with Player(["floor0"], save) as player:
        as_parent(player, "speed.2", "reset")
        monkeypatch.setattr(os, "replace", refuse_once)
        player.press_button("reset.yes")
    assert opens_with(save) == set()


def test_the_warning_lasts_as_long_as_the_disk_is_full(save):
    with Player(["floor0"], save) as player:
        with full_disk():
            make_pet(player)
            assert MARK in player.pictures() and player.words() == []
            choose_hospital(player, 2)
            offer(player, b"a letter")
            press(player, "calm.on", "export")
            said = colours(player)
            warning = "Saving fails. Is the storage full or read-only?"
            assert said[warning] != said["The file is exported."]
            leave_pages(player)
            assert MARK in player.pictures()
        player.wait(0.1)
        assert MARK not in player.pictures() and made(json.loads(save.read_text()))
        as_parent(player)
        assert warning not in player.words()


def test_the_warning_of_a_newer_save_lasts_while_that_hospital_is_open(save):
    save.write_text('{"version": 3, "characters": {}}')
    with Player(["floor0"], save) as player:
        as_parent(player, "speed.2", "export")
        as_parent(player)
        assert any("not saved" in words for words in player.words())
        leave_pages(player)
        assert MARK in player.pictures()
        choose_hospital(player, 2)
        assert MARK not in player.pictures()


def test_a_save_that_cannot_be_read_is_neither_overwritten_nor_replaced(save, pets, monkeypatch):
    before, real = save.read_bytes(), Path.open
    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", lambda p, *a, **k: (refuse if p == save else real)(p, *a, **k))
        player = Player(["floor0"], save)
        make_pet(player, species="owl")
        as_parent(player, "speed.2", "reset", "reset.yes")
        assert [words[:12] for words in player.words() if words[:4] in ("Savi", "Noth")] == [
            "Saving fails",
            "Nothing was ",
        ]
    assert save.read_bytes() == before
    start_anew(player)
    as_parent(player, "restore", "restore/1", "restore.yes")
    assert made(player.saved()) == pets


def test_a_save_with_too_many_things_is_refused_by_its_limit(save, pets, caplog):
    items = [{"id": "pillow"}] * 20_001
    huge = json.dumps({"characters": {}, "room_chests": {"a/b/chest": {"spawned_items": items}}})
    save.write_text(huge)
    with Player(["floor0"], save) as player:
        assert made(player.saved()) == pets and "over 20,000 things" in caplog.text
        offer(player, huge.encode())
        assert "It has over 20,000 things." in player.words()
