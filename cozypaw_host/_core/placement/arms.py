"""How an arm must turn and stretch for its paw to come to a point. It has no elbow."""

from __future__ import annotations

import math
from dataclasses import replace
from typing import NamedTuple

from ..._api.geometry import Point
from ..figures.rig import rest_pose
from ..things.entity import HANDS, Entity
from .layout import Layout

_SHORTEST, _LONGEST = -0.25, 0.8  # As `Pose.reach`.
_FREED = 0.1  # A paper doll's arm turns freely while it has this much reach, and keeps its length.


class ArmPose(NamedTuple):
    """The values of the channels "arm" and "reach"."""

    turn: float
    reach: float


class Arm:
    """One arm of a figure at rest. `side` is 0 for the left and 1 for the right."""

    def __init__(self, layout: Layout, figure: Entity, side: int) -> None:
        self._layout, self._figure, self.side = layout, figure, side
        self._frame, self._rest = layout.frame(figure), rest_pose(figure)
        down, level, up = (self.paw(ArmPose(turn, _FREED)) for turn in (0, 90, 180))
        x, y = self.shoulder = (down[0] + up[0]) / 2, (down[1] + up[1]) / 2
        self._down, self._level = (down[0] - x, down[1] - y), (level[0] - x, level[1] - y)
        self.stretches = math.dist(self.paw(ArmPose(0, _LONGEST)), down) > 1
        self.length = math.hypot(*self._down) / (1 + _FREED * self.stretches)

    def paw(self, pose: ArmPose) -> Point:
        """In the room."""
        bent = replace(self._rest, arms=(pose.turn,) * 2, reach=(pose.reach,) * 2)
        return self._layout.posed(self._figure, self._frame, bent).paw(HANDS[self.side])

    def towards(self, point: Point) -> ArmPose:
        """The pose in which the paw is nearest to it."""
        x, y = point[0] - self.shoulder[0], point[1] - self.shoulder[1]
        level, down = (x * dx + y * dy for dx, dy in (self._level, self._down))
        turn = math.degrees(math.atan2(level, down))
        if not self.stretches:
            return ArmPose(turn, _FREED)
        return ArmPose(turn, min(max(math.hypot(x, y) / self.length - 1, _SHORTEST), _LONGEST))

    def strain(self, point: Point) -> float:
        """How much too near or too far it is for the arm's own length."""
        return abs(math.dist(point, self.shoulder) - self.length)
