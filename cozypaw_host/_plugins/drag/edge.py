"""Carrying a thing next door by holding it at the screen's edge or on an arrow."""

from __future__ import annotations

import math

from ..._api.shapes import INK, Line, Shape
from ..._core.engine.engine import Engine
from ..._core.painting.style import CREAM
from ..._core.placement.layout import ROOM
from .grip import Grip

_EDGE = 44
_HOLD_SECONDS = 0.7
_PAUSE_SECONDS = 1.2  # To look at the new room, if the finger stays where it is.
_RING_RADIUS = 0.7  # Of the touch size: wide enough to show round a finger.
_RING_POINTS = 36
_RING_COLOUR = "#4fb56b"


class Edges:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._grip: Grip | None = None  # The one at an edge.
        self._fills_from = 0.0

    def step(self, dragging: list[Grip]) -> None:
        engine, now = self._engine, self._engine.clock.real_time
        grip = dragging[0] if len(dragging) == 1 and self._side(dragging[0]) else None
        if grip is not self._grip:
            self._grip, self._fills_from = grip, now
        if engine.camera.gliding:
            self._fills_from = now + _PAUSE_SECONDS
        elif grip and now - self._fills_from >= _HOLD_SECONDS - 0.02:
            self._fills_from = now + _PAUSE_SECONDS
            engine.pan(self._side(grip))

    def ring(self) -> list[Shape]:
        """It fills round the finger, and stays whole on the screen."""
        camera = self._engine.camera
        share = (self._engine.clock.real_time - self._fills_from) / _HOLD_SECONDS
        if self._grip is None or self._grip.held is None or share < 0:
            return []
        radius = camera.touch_size * _RING_RADIUS
        x, y = camera.safe.grown(-radius - 12).nearest(self._grip.point)
        angles = (math.tau * index / _RING_POINTS for index in range(_RING_POINTS + 1))
        circle = tuple((x + radius * math.sin(a), y - radius * math.cos(a)) for a in angles)
        filled = circle[: 2 + round(share * _RING_POINTS)]
        return [
            Line(circle, INK, width=20),
            Line(circle, CREAM, width=14),
            Line(filled, _RING_COLOUR, width=14),
        ]

    def _side(self, grip: Grip) -> int:
        """-1 or 1 where holding it leads to a neighbour, and else 0."""
        camera, x = self._engine.camera, grip.point[0]
        side = -1 if x < ROOM.centre[0] else 1
        left, right = (
            max(camera.screen.left + _EDGE, 0),
            min(camera.screen.right - _EDGE, ROOM.right),
        )
        leads = not left < x < right or camera.touch_area(camera.arrow(side)).contains(grip.point)
        taken = grip.target is not None and not (grip.target.refuses or grip.target.yields)
        return side if leads and not taken and self._engine.neighbour(side) else 0
