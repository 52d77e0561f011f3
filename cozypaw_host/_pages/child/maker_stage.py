"""The stage on which the pet maker's pet stands, looks about and cheers."""

from __future__ import annotations

import math

from ..._api.geometry import Box, Point
from ..._api.handles import World
from ..._api.shapes import INK, Picture, Rectangle, Shape
from ..._core.animation.layers import Layers
from ..._core.puppets.model import Model
from ..._core.things.entity import Countdown, Entity
from .maker_layout import FEET, STAGE

MIDDLE = (FEET[0], 440)
_HEIGHT = 316
_SPARKS = 7


class Stage:
    def __init__(self, figure: Entity, layers: Layers) -> None:
        self.figure, self._layers = figure, layers
        self._gaze: Point = (0, 0)
        self._playing: tuple[str, Countdown] | None = None
        self._time = self._looking = 0.0

    def step(self, seconds: float) -> None:
        self._time += seconds
        self._looking -= seconds
        if self._looking <= 0:
            self._gaze = (0, 0)
        if self._playing:
            self._playing[1].left -= seconds
            self._playing = self._playing if self._playing[1].left > 0 else None

    def shapes(self, world: World) -> list[Shape]:
        name, progress = (self._playing[0], self._playing[1].progress) if self._playing else ("", 0)
        pose = self._layers.rehearsal(self.figure, self._time, name, progress)
        pose.look = self._gaze
        pose.hop *= 0.3  # Or long ears would leave the stage.
        height = _HEIGHT * (1.3 if self.figure.is_a("baby") else 1)
        inside = STAGE.grown(-4)
        return [
            Rectangle(STAGE, "#fde6e0", radius=22, outline=INK),
            Rectangle(inside._replace(top=600), "#f6d7ae", radius=20),
            Rectangle(Box(inside.left, 568, inside.right, 640), "#f6d7ae"),
            Picture("ui/maker_stage", FEET, scale=(0.86, 0.79)),
            Model("", FEET, height, self.figure, pose),
            *self._signs(world),
        ]

    def is_touched(self, point: Point) -> bool:
        return Box.around(MIDDLE, 340, 480).contains(point)

    def look_at(self, point: Point) -> None:
        x, y = (min(1.0, max(-1.0, (point[i] - (MIDDLE[0], 380)[i]) / 220)) for i in (0, 1))
        self._gaze, self._looking = (x, y), 1.2

    def animate(self, name: str, seconds: float, reason: Picture | None = None) -> None:
        """Play one of the host's animations. The `reason` of a refusal shows as a thought."""
        self._playing = (name, Countdown(seconds, seconds, detail=reason))

    def _signs(self, world: World) -> list[Shape]:
        if self._playing is None:
            return []
        name, playing = self._playing
        if playing.detail:
            at = (322, 226)
            return [Picture("ui/thought", at, scale=1.6), playing.detail.placed(at)]
        if name != "cheer" or world.calm:
            return []
        t = playing.progress
        far, size = 115 + 65 * (1 - (1 - t) ** 3), round(1.4 * min(1, t * 6, (1 - t) * 3), 1)
        angles = (math.pi * (1.2 * i / (_SPARKS - 1) - 1.1) for i in range(_SPARKS))
        return [
            Picture(
                ("ui/sparkle", "ui/heart")[i % 2],
                (MIDDLE[0] + far * math.cos(angle), MIDDLE[1] + 1.4 * far * math.sin(angle)),
                scale=size,
            )
            for i, angle in enumerate(angles)
        ]
