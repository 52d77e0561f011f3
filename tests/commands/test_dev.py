"""`cozypaw dev` in the real shell, with real saves of real files."""

import time

import pygame
import pytest

from cozypaw_host._core.draw_list import Words
from cozypaw_host._shells.desktop.window import Shell
from cozypaw_host._tools.cli.main import main


class Session:
    def __init__(self, shell):
        self.shell, self.game = shell, shell._game.game

    def until(self, ask):
        for _ in range(1500):
            self.shell.turn([], 1 / 60)
            if ask():
                return
            time.sleep(0.01)
        pytest.fail("it never happened")

    def send(self, kind, **fields):
        self.shell.turn([pygame.event.Event(kind, fields)], 1 / 60)

    def drag(self, start, end):
        self.send(pygame.MOUSEBUTTONDOWN, pos=start, button=1)
        self.send(pygame.MOUSEMOTION, pos=end)
        self.send(pygame.MOUSEBUTTONUP, pos=end, button=1)

    def words(self):
        ops = (op for layer in self.shell._game.frame().layers for op in layer.ops)
        return " ".join(op.text for op in ops if isinstance(op, Words))

    def colour(self, at):
        return tuple(self.shell.window.get_surface().get_at(at))[:3]

    def seated(self):
        return b"care_chair/snap_0" in self.game.plugins.save.snapshot()


@pytest.fixture
def dev(project, monkeypatch, no_screen):
    """Runs the command, with `script` in the place of the window's loop."""

    def run(script):
        def loop(shell):
            try:
                script(Session(shell))
            finally:
                shell.close()

        monkeypatch.setattr(Shell, "run", loop)
        assert main(["dev", str(project.folder), "--size", "1280x720"]) == 0

    return run


def test_code_and_art_reload_the_scene_stays_and_a_syntax_error_is_survived(dev, project):
    def script(session):
        engine = session.game.engine
        face = engine.layout.skeleton(engine.tree.entities["kitten_f"]).face
        session.drag(face, (620, 430))
        assert session.seated()

        project.edit("art/room.svg", 'fill="#d9f2ec"', 'fill="#ff0000"')
        session.until(lambda: session.colour((1232, 444)) == (255, 0, 0))
        project.edit("room.py", "KINDS:", "KINDS::")
        session.until(lambda: "SyntaxError" in session.words())
        assert session.seated()

        project.edit("room.py", "KINDS::", "KINDS:")
        project.edit("room.py", "(620, 566)", "(420, 566)")
        chair = "salon/room/care_chair"
        session.until(lambda: session.game.engine.tree.entities[chair].place.at == (420, 566))
        assert session.seated() and "SyntaxError" not in session.words()

        session.send(pygame.KEYDOWN, key=pygame.K_F5)
        session.until(lambda: not session.seated())  # Once the old scene is safely written.

    dev(script)


def test_the_overlay_shows_ids_snaps_the_pointer_hooks_and_frame_time(dev):
    def script(session):
        session.send(pygame.MOUSEMOTION, pos=(620, 300))
        session.until(lambda: "cozypaw_step" in session.words())
        for words in ("care_chair", "snap_0", "kitten_f", "(620, 300)", "(0, -266)", "frame time"):
            assert words in session.words()
        session.send(pygame.KEYDOWN, key=pygame.K_F1)
        assert not session.words()

    dev(script)
