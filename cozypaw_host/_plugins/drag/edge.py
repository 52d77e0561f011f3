"""Carrying a thing next door by holding it at the screen's edge or on an arrow."""

from __future__ import annotations

from ..._core.world.engine import Engine
from ..._core.world.layout import ROOM
from .grip import Grip

_EDGE = 44
_HOLD_SECONDS = 0.7


class Edges:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._since: float | None = None

    def step(self, dragging: list[Grip]) -> None:
        now = self._engine.clock.real_time
        side = self._side(dragging[0]) if len(dragging) == 1 else 0
        if not side or self._engine.camera.gliding:
            self._since = None
        elif self._since is None:
            self._since = now
        elif now - self._since >= _HOLD_SECONDS - 0.02:
            self._since = None
            self._engine.pan(side)

    def _side(self, grip: Grip) -> int:
        camera, x = self._engine.camera, grip.point[0]
        side = -1 if x < ROOM.centre[0] else 1
        beyond = x <= max(camera.screen.left + _EDGE, 0) or x >= min(
            camera.screen.right - _EDGE, ROOM.right
        )
        on_arrow = camera.touch_area(camera.arrow(side)).contains(grip.point)
        glowing = grip.target is not None and not grip.target.refuses
        return side if (beyond or on_arrow) and not glowing else 0
