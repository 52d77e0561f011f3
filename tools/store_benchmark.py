"""Measures what ten years of a hospital cost a start, a first touch, an export and an import.

python -m tools.store_benchmark [--rounds 7] [--years 10]

It needs Linux, and three times the data's size on the disk. Each figure is from a new process with
the desktop's shell. Times are processor times.
"""

from __future__ import annotations

import argparse
import io
import json
import os
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from datetime import date, timedelta
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .benchmark.scenes import Stage

_A_YEAR = 130  # Earlier states, and as many drawings.
_SAVE = "save.json"


def new_game(folder: Path) -> None:
    from cozypaw_host.testing import Player

    folder.mkdir()
    Player(save=folder / _SAVE).close()


def add_years(folder: Path, years: int) -> None:
    """A full album, and states of 150 kB as 9a09f68 kept them, each with a drawing of its own."""
    from cozypaw_host._core.dolls.pictures import key_of

    from .benchmark.inputs import scattered

    save = json.loads((folder / _SAVE).read_bytes())
    save["room_chests"]["floor1/lab/chest"] = {"spawned_items": scattered(2700)}
    drawing, photo, small = _noise("PNG", 345), _noise("JPEG", 650), _noise("JPEG", 270)
    for name in ("pictures", "album"):
        (folder / f"save.{name}").mkdir()
    for number in range(1, years * _A_YEAR + 1):
        key = key_of(png := drawing + b"%d" % number)
        (folder / "save.pictures" / f"{key}.png").write_bytes(png)
        doll = {f"paper_{9000 + number}": {"kind": "host:paper", "picture": key}}
        day = str(date(2010, 1, 1) + timedelta(days=number))
        kept = {"reason": "day", "time": day, "number": number}
        state = save | {"characters": save["characters"] | doll, "kept": kept}
        (folder / f"{_SAVE}.day-{number}").write_text(json.dumps(state))
    for slot in range(1, 101):
        (folder / "save.album" / f"{slot}.jpg").write_bytes(photo + b"%d" % slot)
        (folder / "save.album" / f"{slot}-small.jpg").write_bytes(small)


def _noise(form: str, side: int) -> bytes:
    from PIL import Image

    file = io.BytesIO()
    Image.frombytes("RGB", (side, side), random.Random(1).randbytes(side**2 * 3)).save(file, form)
    return file.getvalue()


def _megabytes(field: str) -> float:
    found = re.search(rf"{field}:\s+(\d+)", Path("/proc/self/status").read_text())
    assert found
    return int(found[1]) * 1024 / 1e6


def play(stage: Stage) -> dict[str, float]:
    """The day's first touch is a drag. The day before is filed in the seconds after it."""
    import pygame

    started = time.process_time()
    stage.wait(1)
    x, y = stage.face("bunny_f")
    aside = 60 if x < 640 else -60
    steps = ((pygame.FINGERDOWN, 0), (pygame.FINGERMOTION, 1), (pygame.FINGERUP, 1))
    began = time.thread_time()
    for kind, moved in steps:
        stage.timed([stage.finger(kind, 0, (x + moved * aside, y))])
    touch, longest = time.thread_time() - began, 0.0
    for _ in range(200):
        began = time.thread_time()
        stage.timed([])
        longest = max(longest, time.thread_time() - began)
    return {
        "start, ms": started * 1000,
        "first touch, ms": touch * 1000,
        "longest frame after it, ms": longest * 1000,
        "memory in play, MB": _megabytes("VmRSS"),
    }


def _as_parent(stage: Stage, act: Callable[[], object]) -> dict[str, float]:
    from cozypaw_host._core.inputs import ShowPacks

    stage.game.send(ShowPacks(""))  # It passes the gate.
    stage.press("close")
    stage.wait(1)
    Path("/proc/self/clear_refs").write_text("5")  # The peak starts anew.
    before, began = _megabytes("VmRSS"), time.process_time()
    act()
    return {"seconds": time.process_time() - began, "extra MB": _megabytes("VmHWM") - before}


def _until(stage: Stage, button: str) -> None:
    while not any(one.name == button for one in stage.game.screen.buttons()):
        stage.timed([])


def list_states(stage: Stage) -> dict[str, float]:
    def act() -> None:
        stage.press("restore")
        _until(stage, "restore.yes")

    return _as_parent(stage, act)


def export(stage: Stage) -> dict[str, float]:
    def act() -> None:
        stage.press("export.all")
        while not any(Path(os.environ["XDG_DOWNLOAD_DIR"]).glob("*.zip")):
            stage.timed([])

    return _as_parent(stage, act)


def take_in(stage: Stage) -> dict[str, float]:
    import pygame

    def act() -> None:
        (file,) = Path(os.environ["XDG_DOWNLOAD_DIR"]).glob("*.zip")
        stage.timed([pygame.event.Event(pygame.DROPFILE, file=str(file))])
        _until(stage, "import.yes")
        stage.wait(1)
        stage.press("import.yes")
        _until(stage, "camera")

    return _as_parent(stage, act)


_SCENES = {scene.__name__: scene for scene in (play, list_states, export, take_in)}


def _measure(scene: str, folder: Path) -> dict[str, float]:
    (folder / f"{_SAVE}.played").write_text("2020-01-01")
    top = folder.parent
    places = {"XDG_DOWNLOAD_DIR": top / "downloads", "XDG_CACHE_HOME": top / "cache"}
    drivers = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy", "XDG_CONFIG_HOME": str(top)}
    environment = os.environ | drivers | {name: str(path) for name, path in places.items()}
    command = [sys.executable, "-m", "tools.store_benchmark", "--scene", scene, str(folder)]
    printed = subprocess.run(command, env=environment, check=True, stdout=subprocess.PIPE).stdout
    figures: dict[str, float] = json.loads(printed.splitlines()[-1])
    return figures


def _compare(title: str, new: Path, old: Path, rounds: int) -> None:
    pairs = [(_measure("play", new), _measure("play", old)) for _ in range(rounds)]
    print(title)
    for name in pairs[0][0]:
        base, found = (statistics.median(pair[side][name] for pair in pairs) for side in (0, 1))
        print(f"  {name}: {found:.1f} against {base:.1f}, {found / base:.2f}x", flush=True)


def _tell(title: str, figures: dict[str, float]) -> None:
    print(f"{title}:", ", ".join(f"{n:.1f} {name}" for name, n in figures.items()), flush=True)


def _size(folder: Path) -> str:
    return f"{sum(one.stat().st_size for one in folder.rglob('*')) / 1e6:.0f} MB"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--years", type=int, default=10)
    parser.add_argument("--scene", nargs=2, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.scene:
        from .benchmark.scenes import Stage

        stage = Stage((1280, 800), Path(arguments.scene[1], _SAVE))
        figures = _SCENES[arguments.scene[0]](stage)
        stage.shell.close()
        print(json.dumps(figures))
        return
    with tempfile.TemporaryDirectory() as top:
        new, old, other = (Path(top, name) for name in ("new", "old", "other"))
        new_game(new)
        for copy in (old, other):
            shutil.copytree(new, copy)
        add_years(old, arguments.years)
        _measure("play", new)  # It fills the cache of art.
        _compare(f"{_size(old)} with no index, against a new game", new, old, arguments.rounds)
        _tell("The list of states, which builds the index", _measure("list_states", old))
        _tell("The list of states again", _measure("list_states", old))
        _compare("With its index", new, old, arguments.rounds)
        figures = _measure("export", old)
        _tell(f"Export of {_size(Path(top, 'downloads'))}", figures)
        figures = _measure("take_in", other)
        _tell(f"Import, which stored {_size(other)}", figures)


if __name__ == "__main__":
    main()
