"""Runs the `cozypaw` command through a drag and eight acting figures, and prints the load as JSON.

python timed_play.py SAVE GRIP_X GRIP_Y SECONDS [PROFILE_FOLDER]

It runs on the baseline's code too, so it imports nothing of `tools`.
"""

from __future__ import annotations

import cProfile
import functools
import json
import math
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pygame
from director import Director  # type: ignore[import-not-found]

from cozypaw_host._game import Game
from cozypaw_host._shells.desktop.preloader import Preloader
from cozypaw_host._tools.cli.main import main

_WIDTH, _HEIGHT = 1280, 720
_WARM_UP = 2  # Seconds of each scene, in which its art is rasterised.


class Meter:
    """Counts the processor time inside `Game`, and the passes of the shell's loop that enter it."""

    def __init__(self) -> None:
        self.seconds, self.calls, self.frames = 0.0, 0, 0
        self.profile: cProfile.Profile | None = None
        self._inside = self._entered = False
        self._main = time.pthread_getcpuclockid(threading.get_ident())
        for name in ("send", "take_requests", "frame", "timeline", "status"):
            setattr(Game, name, self._timed(getattr(Game, name)))
        meter, get = self, pygame.event.get

        def next_pass(*given: Any, **named: Any) -> Any:
            self._entered = False
            return get(*given, **named)

        class Window(pygame.Window):
            def flip(self) -> None:
                super().flip()
                meter.frames += 1

        pygame.event.get, pygame.Window = next_pass, Window  # type: ignore[misc]

    def over(self, play: Callable[[], object]) -> dict[str, float]:
        """For each second that `play` takes."""
        before = self._read()
        play()
        real, game, thread, calls, frames = (
            b - a for a, b in zip(before, self._read(), strict=True)
        )
        totals = {"ms": game * 1000, "thread": thread * 1000, "calls": calls, "frames": frames}
        return {name: total / real for name, total in totals.items()}

    def _read(self) -> tuple[float, ...]:
        thread = time.clock_gettime(self._main)
        return time.monotonic(), self.seconds, thread, self.calls, self.frames

    def _timed(self, method: Callable[..., Any]) -> Callable[..., Any]:
        def timed(*given: Any) -> Any:
            if self._inside:
                return method(*given)
            self.calls += not self._entered
            self._inside = self._entered = True
            began = time.thread_time()
            try:
                return self.profile.runcall(method, *given) if self.profile else method(*given)
            finally:
                self.seconds += time.thread_time() - began
                self._inside = False

        return timed


def _finger(kind: int, x: float, y: float) -> None:
    event = pygame.event.Event(kind, touch_id=1, finger_id=0, x=x / _WIDTH, y=y / _HEIGHT)
    pygame.event.post(event)


def _circle(seconds: float) -> None:
    """Moves the finger 60 times a second, along the same way as on the web."""
    end = time.monotonic() + seconds
    while (now := time.monotonic()) < end:
        _finger(pygame.FINGERMOTION, 640 + 350 * math.sin(now * 2), 380 + 90 * math.cos(now * 3))
        time.sleep(1 / 60 - now % (1 / 60))


def _scenes(meter: Meter, x: float, y: float, seconds: float, profiles: str) -> dict[str, Any]:
    def measured(name: str, play: Callable[[float], object]) -> dict[str, float]:
        play(_WARM_UP)
        meter.profile = profile = cProfile.Profile() if profiles else None
        load = meter.over(functools.partial(play, seconds))
        meter.profile = None
        if profile:
            time.sleep(0.2)  # Until the call that it follows has ended.
            profile.dump_stats(Path(profiles, name))
        return load

    while not meter.frames:
        time.sleep(0.05)
    director = Director()
    _finger(pygame.FINGERDOWN, x, y)
    drag = measured("drag", _circle)
    assert director.carried() == 1, "the finger carries no figure"
    pygame.event.post(pygame.event.Event(pygame.WINDOWFOCUSLOST))
    director.start()
    act = measured("act", time.sleep)
    assert director.begun > seconds, "the figures did not act"
    return {"drag": drag, "act": act}


def _run(save: str, x: str, y: str, seconds: str, profiles: str = "") -> None:
    # Loading other rooms ahead ends within the first minute of play, so it is left out.
    Preloader.work = lambda self, *_: setattr(self, "busy", False)  # type: ignore[method-assign]
    meter = Meter()

    def play() -> None:
        try:
            print(json.dumps(_scenes(meter, float(x), float(y), float(seconds), profiles)))
        finally:
            pygame.event.post(pygame.event.Event(pygame.QUIT))

    threading.Thread(target=play, daemon=True).start()
    main(["--size", f"{_WIDTH}x{_HEIGHT}", "--save", save])


if __name__ == "__main__":
    _run(*sys.argv[1:])
