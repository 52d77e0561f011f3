"""Single gestures, given to a game as inputs so that a recording holds them."""

from __future__ import annotations

from collections.abc import Callable

from ..._api.geometry import Point
from ..._core.inputs import Input, Key, Pointer, Steps
from ..._game import Game
from .coverage import Coverage

_MOMENT, _LONGEST_DOUBLE_TAP = 6, 45  # In steps.


class Fingers:
    def __init__(self, game: Game, send: Callable[[Input], None], coverage: Coverage) -> None:
        self.game, self.send, self._coverage = game, send, coverage

    def wait(self, steps: int = _MOMENT) -> None:
        self.send(Steps(steps))
        self.game.frame()
        self._coverage.observe(self.game)

    def touch(self, start: Point, *way: Point) -> None:
        """A tap, or a drag along `way`."""
        if self.game.screen.pointers.falls_through(start):
            self.send(Steps(_LONGEST_DOUBLE_TAP))
        for index, point in enumerate((start, *way)):
            pixel = self.game.engine.camera.to_pixels(point)
            self.send(Pointer("move" if index else "down", 0, pixel))
            self._coverage.observe(self.game)
            self.send(Steps(1))
        self.send(Pointer("up", 0))
        self.wait()

    def key(self, key: str) -> None:
        self.send(Key(key, True))
        self.send(Steps(1))
        self.send(Key(key, False))
        self.wait()
