"""The parents' pages lock when the app is left, and their words fit."""

from datetime import datetime

import pygame
import pytest

from cozypaw_host._api.geometry import Box
from cozypaw_host._core.draw_list import Words, unclipped
from cozypaw_host._core.inputs import FileOffered
from cozypaw_host._shells.desktop import shapes
from cozypaw_host.testing import Player
from support.family import add_drawing, export, take_photo
from support.gate import pass_gate
from support.parents import as_parent, blob, full_disk, made, make_pet, press, start_anew, unzipped
from support.wheels import offer_pack, wheel


@pytest.fixture
def family():
    with Player(["floor0"]) as player:
        player.set_date(datetime(2027, 3, 1, 9, 30))
        yield player


def in_the_room(player):
    return "camera" in player.buttons() and player.words() == []


@pytest.mark.parametrize("leave", [Player.cancel, Player.close])
@pytest.mark.parametrize("way", [(), ("export",), ("reset",), ("album",)])
def test_leaving_the_app_locks_the_page(family, leave, way):
    as_parent(family, *way)
    leave(family)
    assert in_the_room(family)


def test_a_picker_may_take_the_app_away_but_the_next_leaving_locks(family):
    file = export(family)
    as_parent(family, "import")
    for answer, button in ((None, "import"), (file, "import.no")):
        family.close()
        family.set_date(datetime(2027, 3, 1, 9, 33))
        family.pick_file(answer)
        family.wait(0.1)
        family.press_button(button)
    family.close()
    assert in_the_room(family)


def test_a_share_sheet_may_take_the_app_away(family, monkeypatch):
    as_parent(family)
    monkeypatch.setattr(family._shell, "serve", lambda game: None)
    family.press_button("export")
    family.close()
    family._game.send(FileOffered(True))
    family.wait(0.1)
    assert "The file is exported." in family.words()


def test_a_picker_that_is_left_open_locks_the_page_and_its_file_waits_at_the_gate(family):
    file = export(family)
    as_parent(family, "import")
    family.close()
    family.set_date(datetime(2027, 3, 1, 9, 36))
    family.wait(0.1)
    assert in_the_room(family)
    family.pick_file(file)
    pass_gate(family)
    assert "import.yes" in family.buttons()


def test_a_new_start_that_waits_for_the_store_ends_though_the_app_is_left(family, monkeypatch):
    make_pet(family)
    as_parent(family, "reset")
    with monkeypatch.context() as patch:
        patch.setattr(family._shell, "serve", lambda game: None)
        family.press_button("reset.yes")
        family.cancel()
    family.wait(0.1)
    assert in_the_room(family) and not made(family.saved())


@pytest.mark.parametrize("leave", [Player.cancel, Player.close])
def test_leaving_while_a_pack_is_stored_locks_the_game_that_starts_next(family, monkeypatch, leave):
    offer_pack(family, wheel())
    with monkeypatch.context() as patch:
        patch.setattr(family._shell, "serve", lambda game: None)
        family.press_button("pack.yes")
        leave(family)
    family.wait(0.1)
    assert in_the_room(family)
    family.go("pond/yard")


def assert_words_fit(player):
    """Each line lies within the button under it, or else within the card and beside all others."""
    game, lines = player._game, []
    for op in unclipped(op for layer in game.frame().layers for op in layer.ops):
        if isinstance(op, Words) and op.text:
            box = Box.around(op.at, shapes.words_bitmap(op, 1).surface.width, op.size * 0.8)
            under = [one.box for one in game.screen.buttons() if one.box.overlap(box)]
            frame = under[0] if under else game.engine.pages[-1].activity.card
            assert frame.union(box) == frame and not any(map(box.overlap, lines)), op.text
            lines.append(box)
    assert lines


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("font", ["shipped", "half as wide again"])
def test_words_fit_on_every_page(tmp_path, monkeypatch, language, font):
    class Wide(pygame.font.Font):
        def size(self, text):
            return super().size(text + text[::2])

        def render(self, text, *style):
            return super().render(text + text[::2], *style)

    def visit(*buttons):
        for button in buttons:
            player.press_button(button)
            assert_words_fit(player)

    with Player(["floor0"], tmp_path / "ours.json", size=(320, 180)) as player:
        add_drawing(player, blob(0))
        take_photo(player)
        start_anew(player)
        make_pet(player)
        as_parent(player, f"language.{language}", "export.all")
        if font != "shipped":
            monkeypatch.setattr(pygame.font, "Font", Wide)
        everything = player.exported[-1][1]
        visit("restore", "restore.delete", "close", "close")
        visit("album", "photo/1", "album.delete", "close", "close", "album.clear", "close", "close")
        visit("send_home", "send_home.all", "send_home.go", "close", "close")
        stranger = unzipped(everything)["hospital-1/earlier/001.json"]
        stranger = stranger.replace(b"host:", b"circus:").replace(b'"picture": "', b'"picture": "0')
        for errand, file in (("import", everything), ("import", stranger), ("drawing", blob(0))):
            player.press_button(errand)
            player.pick_file(file)
            assert_words_fit(player)
            player.press_button("close")
        with full_disk():
            visit("speed.2", "reset", "reset.yes", "import")
            player.pick_file(b"PK")
            assert_words_fit(player)
        visit("packs", "packs/floor0/alone")
        press(player, "pack.alone.yes", "alone")
        pass_gate(player)
        player.drop_file(everything)
        visit("speed.1", "packs")
        press(player, "close", "close", "settings")
        visit("parents")
