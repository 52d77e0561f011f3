"""How an arm must turn and stretch for its paw to come to a point. It has no elbow."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from ..._api.geometry import Box, Point
from ..figures.rig import Pose, Skeleton
from ..things.entity import HANDS

_SHORTEST, _LONGEST = -0.25, 0.8  # As `Pose.reach`.
_FREED = 0.1  # A paper doll's arm turns freely while it has this much reach, and keeps its length.
_BELOW_THE_SHOULDERS = 0.36  # Where two paws meet, in lengths of the shorter arm.
_UNLIKE, _NEARER = 50, 0.88  # Two whose heights differ by more stand nearer, by that factor.
_GAP = 10  # Between their heads.
_GRIP = 3  # How far each of two paws goes past the other.


class ArmPose(NamedTuple):
    """The values of the channels "arm" and "reach"."""

    turn: float
    reach: float


class Arm:
    """One arm of the figure that `posed` puts into a pose. `side` is 0 for the left one."""

    def __init__(self, posed: Callable[[Pose], Skeleton], rest: Pose, side: int) -> None:
        self._posed, self._rest, self.side = posed, rest, side
        down, level, up = (self.paw(ArmPose(turn, _FREED)) for turn in (0, 90, 180))
        x, y = self.shoulder = (down[0] + up[0]) / 2, (down[1] + up[1]) / 2
        self._down, self._level = (down[0] - x, down[1] - y), (level[0] - x, level[1] - y)
        self.stretches = math.dist(self.paw(ArmPose(0, _LONGEST)), down) > 1
        self.length = math.hypot(*self._down) / (1 + _FREED * self.stretches)

    def paw(self, pose: ArmPose) -> Point:
        bent = replace(self._rest, arms=(pose.turn,) * 2, reach=(pose.reach,) * 2)
        return self._posed(bent).paw(HANDS[self.side])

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


class Clasp(NamedTuple):
    """Two figures that hold hands."""

    apart: float  # Between their origins.
    arms: tuple[ArmPose, ArmPose]  # The right figure's left arm, and the left one's right arm.


def clasp(arms: tuple[Arm, Arm], boxes: tuple[Box, Box]) -> Clasp:
    """The inner arms and the boxes of the left and the right figure, each about its own origin."""
    (x0, y0), (x1, y1) = (arm.shoulder for arm in arms)
    lengths = [max(arm.length, 1) for arm in arms]
    # The shorter arm has more say in the height at which they meet.
    y = (y0 * lengths[1] + y1 * lengths[0]) / sum(lengths) + _BELOW_THE_SHOULDERS * min(lengths)
    spans = [max(arm.length**2 - (y - arm.shoulder[1]) ** 2, 0) ** 0.5 for arm in arms]
    heads = boxes[0].right - boxes[1].left + _GAP
    heads *= _NEARER if abs(boxes[0].top - boxes[1].top) > _UNLIKE else 1
    easy = x0 - x1 + sum(spans) - 2 * _GRIP
    apart = round(max(easy, heads))
    gives = [arm.length * arm.stretches + 1e-6 for arm in arms]
    x = x0 + spans[0] - _GRIP + (apart - easy) * gives[0] / sum(gives)
    return Clasp(apart, (arms[1].towards((x - apart - _GRIP, y)), arms[0].towards((x + _GRIP, y))))
