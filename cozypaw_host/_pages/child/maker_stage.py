"""The stage on which the pet maker's pet stands, looks about and cheers."""

from __future__ import annotations

import math

from ..._api.geometry import Box, Point
from ..._api.handles import World
from ..._api.shapes import INK, Picture, Rectangle, Shape
from ..._core.animation.posing import act
from ..._core.puppets.model import Model
from ..._core.things.entity import Countdown, Entity
from ..._core.things.motions import HAPPY, REFUSE
from .maker_layout import FEET, STAGE

MIDDLE = (FEET[0], 440)
_HEIGHT = 316
_SPARKS = 7


class Stage:
    def __init__(self, figure: Entity) -> None:
        self.figure = figure
        self._time = self._looking = 0.0

    def step(self, seconds: float) -> None:
        self._time += seconds
        self._looking -= seconds
        if self._looking <= 0:
            self.figure.gaze = None
        animations = self.figure.animations
        for name, animation in list(animations.items()):
            animation.left -= seconds
            if animation.left <= 0:
                del animations[name]

    def shapes(self, world: World) -> list[Shape]:
        pose = act(self.figure, self._time, world.calm)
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
        self.figure.gaze, self._looking = (x, y), 1.2

    def animate(self, name: str, seconds: float, detail: str | Picture | None = None) -> None:
        """The detail of a refusal is the picture of its reason."""
        self.figure.animations = {name: Countdown(seconds, seconds, detail=detail)}

    def _signs(self, world: World) -> list[Shape]:
        if refusal := self.figure.animations.get(REFUSE):
            at = (322, 226)
            return [Picture("ui/thought", at, scale=1.6), refusal.detail.placed(at)]
        joy = self.figure.animations.get(HAPPY)
        if not joy or world.calm:
            return []
        t = joy.progress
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
