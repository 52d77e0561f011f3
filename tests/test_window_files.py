"""The pygame-ce shell's share in drawings and the album, which it does in threads."""

import time

import pygame
import pytest

from cozypaw_host._core.draw_list import Words
from cozypaw_host._game import Game, open_catalogue
from cozypaw_host._shells.desktop.files import FileStore
from cozypaw_host._shells.desktop.window import Shell
from support.family import scan
from support.gate import answer


@pytest.fixture
def window(tmp_path, monkeypatch):
    for name in ("SDL_VIDEODRIVER", "SDL_AUDIODRIVER"):
        monkeypatch.setenv(name, "dummy")
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    store = FileStore.at(tmp_path / "ours.json", durable=False)
    game = Game(open_catalogue(["floor0"])[0], store, strict=True)
    return game, Shell(game, store, (480, 270), fullscreen=False)


def await_button(game, shell, name):
    for _ in range(6000):
        for button in game.session.buttons():
            if button.name == name:
                return game.engine.camera.to_pixels(button.box.centre)
        shell.turn([], 0.1)
        time.sleep(0.01)
    pytest.fail(f"never saw {name}")


def click(game, shell, name):
    place = await_button(game, shell, name)
    phases = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
    shell.turn([pygame.event.Event(phase, pos=place, button=1) for phase in phases], 0)


def test_a_dropped_drawing_and_a_last_moment_photo_reach_the_disk(window, tmp_path):
    game, shell = window
    (tmp_path / "cat.png").write_bytes(scan())
    try:
        shell.turn([pygame.event.Event(pygame.DROPFILE, file=str(tmp_path / "cat.png"))], 0)
        await_button(game, shell, "confirm")
        ops = (op for layer in game.frame().layers for op in layer.ops)
        digits = str(answer([op.text for op in ops if isinstance(op, Words)]))
        for name in (*digits, "confirm", "drawing.yes", "camera"):
            click(game, shell, name)
    finally:
        shell.close()
    assert len(list(tmp_path.glob("ours.pictures/*.png"))) == 1
    assert (tmp_path / "ours.album" / "1.jpg").read_bytes().startswith(b"\xff\xd8")
