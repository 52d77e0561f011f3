"""Kill the real game at random instants, and see what its save has kept.

A child process drags a figure from place to place in the pygame-ce shell, and reports each drag as
it starts. After SIGKILL the save must hold the last finished drag, or the one in progress.
"""

from __future__ import annotations

import argparse
import itertools
import json
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # The child's output is its report.

import pygame

from cozypaw_host._game import Game, open_catalogue
from cozypaw_host._shells.desktop.files import FileStore
from cozypaw_host._shells.desktop.window import Shell
from cozypaw_host.testing import Player

_FIGURE, _ROOM = "kitten_f", "floor1/xray"
_START = {"room": _ROOM, "characters": {_FIGURE: {"room": _ROOM, "position": [200, 700]}}}


def play(save: Path) -> None:
    store = FileStore.at(save)
    store.claim()
    game = Game(open_catalogue()[0], store, strict=True)
    shell, dice = Shell(game, store, (1280, 720), fullscreen=False), random.Random()
    figure = game.engine.tree.entities[_FIGURE]
    kinds = (pygame.MOUSEBUTTONDOWN, *[pygame.MOUSEMOTION] * 4, pygame.MOUSEBUTTONUP)
    for _ in itertools.count():
        x, y = game.engine.layout.frame(figure)[:2]
        goal = dice.randrange(100, 500) if x > 550 else dice.randrange(600, 1000)
        print(round(x), goal, flush=True)
        for index, kind in enumerate(kinds):
            at = (goal if index else x, y - 144)
            shell.turn([pygame.event.Event(kind, pos=at, button=1)], 1 / 60)
            time.sleep(1 / 60)


def kill_once(save: Path, dice: random.Random) -> str:
    """Gives "finished" or "in progress" for what the save holds, or else what is wrong."""
    before = json.loads(save.read_bytes())["characters"][_FIGURE]["position"][0]
    command = [sys.executable, "-m", "tools.kills", "--play", str(save)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as game:
        assert game.stdout
        # One kill in five comes while the game is still starting.
        lines = [game.stdout.readline()] if dice.random() < 0.8 else []
        time.sleep(dice.uniform(0, 0.8))
        if game.poll() is not None:
            return "the game ended by itself"
        game.kill()
        lines += game.stdout.readlines()
    drags = [tuple(map(int, line.split())) for line in lines if line.endswith("\n")]
    try:
        saved = json.loads(save.read_bytes())
    except (OSError, ValueError) as error:
        return f"the save does not open: {error}"
    if len(saved["characters"]) != 8:
        return "a figure is lost"
    x = saved["characters"][_FIGURE]["position"][0]
    if x in (drags[-1] if drags else (before,)):
        return "finished"
    # The write of a drag that ended an instant ago may still have been on its way.
    return "in progress" if len(drags) > 1 and x == drags[-2][0] else f"an older drag, to {x}"


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.kills", description=__doc__)
    parser.add_argument("--kills", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--play", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.play:
        play(options.play)
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", XDG_CACHE_HOME=folder)
        save, dice = Path(folder, "save.json"), random.Random(options.seed)
        save.write_text(json.dumps(_START))
        Player(save=save).close()  # A whole save, for a kill that comes before the first write.
        outcomes = [kill_once(save, dice) for _ in range(options.kills)]
    whole, late = outcomes.count("finished"), outcomes.count("in progress")
    print(f"{options.kills} kills: {whole} kept every drag, {late} lacked the one just let go")
    for problem in (wrong := [one for one in outcomes if one not in ("finished", "in progress")]):
        print(problem)
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
