"""Slow work that a page spreads over its steps."""

from __future__ import annotations

import math

from ..._api.geometry import Point
from ..._api.handles import World
from ..._api.shapes import Picture
from ..._core.screen.reporting import PrivatePage
from .scissors.planes import Steps


class WorkingPage(PrivatePage):
    lively = True
    work: Steps[None] | None = None  # Setting another gives this up.
    waiting = False  # For the shell.
    time = 0.0

    @property
    def busy(self) -> bool:
        return self.waiting or self.work is not None

    def step(self, world: World, seconds: float) -> None:
        self.time += seconds
        if work := self.work:
            self.work = None  # Also if it raises.
            if next(work, work) is None and self.work is None:
                self.work = work

    def scissors(self, at: Point, scale: float, *, calm: bool) -> list[Picture]:
        snip = 13 + (0 if calm else 11 * math.sin(self.time * 9))
        return [
            Picture("ui/scissors", at, part=part, turn=turn, scale=scale)
            for part, turn in (("lower", snip), ("upper", -snip))
        ]
