"""Where something is drawn: stretched, then turned, then moved."""

from __future__ import annotations

import math
from functools import reduce
from typing import NamedTuple

from ..._api.geometry import Box, Point
from ..art.bounds import around
from ..formulas.signal import Signal, least, most, sign_of, turned


class Transform(NamedTuple):
    """Any of its numbers may be a signal, except for `unapply`."""

    x: float = 0
    y: float = 0
    turn: float = 0
    sx: float = 1  # Negative to mirror.
    sy: float = 1
    alpha: float = 1

    @property
    def size(self) -> float:
        """How much taller it makes things."""
        return self.sy * sign_of(self.sy)

    def apply(self, point: Point) -> Point:
        x, y = point[0] * self.sx, point[1] * self.sy
        if type(self.turn) is Signal:
            return turned(self.x, self.y, x, y, self.turn)
        if self.turn:
            radians = math.radians(self.turn)
            cos, sin = math.cos(radians), math.sin(radians)
            x, y = x * cos - y * sin, x * sin + y * cos
        return self.x + x, self.y + y

    def unapply(self, point: Point) -> Point:
        """The point that `apply` puts there."""
        x, y = Transform(turn=-self.turn).apply((point[0] - self.x, point[1] - self.y))
        return x / (self.sx or 1), y / (self.sy or 1)

    def then(
        self, at: Point = (0, 0), turn: float = 0, sx: float = 1, sy: float = 1, alpha: float = 1
    ) -> Transform:
        """A transform inside this one. The shear of a turn inside a stretch is left out."""
        # With `apply` spelt out, since posing one figure asks this some twenty times.
        own_x, own_y, own_turn, own_sx, own_sy, own_alpha = self
        x, y = at[0] * own_sx, at[1] * own_sy
        if not own_turn:
            x, y = own_x + x, own_y + y
        elif type(own_turn) is Signal:
            x, y = turned(own_x, own_y, x, y, own_turn)
        else:
            radians = math.radians(own_turn)
            cos, sin = math.cos(radians), math.sin(radians)
            x, y = own_x + (x * cos - y * sin), own_y + (x * sin + y * cos)
        if turn and sign_of(own_sx) != sign_of(own_sy):
            turn = -turn
        inner = (x, y, own_turn + turn, own_sx * sx, own_sy * sy, own_alpha * alpha)
        return tuple.__new__(Transform, inner)

    def about(self, pivot: Point, turn: float = 0, sx: float = 1, sy: float = 1) -> Transform:
        if not turn and sx == sy == 1:
            return self
        return self.then(pivot, turn, sx, sy).then((-pivot[0], -pivot[1]))

    def moved(self, dx: float, dy: float) -> Transform:
        return Transform(self.x + dx, self.y + dy, *self[2:])

    def cover(self, box: Box) -> Box:
        """The upright box around a transformed one."""
        x, y, turn, sx, sy, _ = self
        if not turn:  # As a rule, and each touch shape comes here.
            x0, y0, x1, y1 = x + box[0] * sx, y + box[1] * sy, x + box[2] * sx, y + box[3] * sy
            if Signal not in (type(x0), type(y0), type(x1), type(y1)):
                x0, x1 = (x1, x0) if x1 < x0 else (x0, x1)
                return tuple.__new__(Box, (x0, y0, x1, y1) if y0 <= y1 else (x0, y1, x1, y0))
        corners = [box[:2], box[2:], (box.left, box.bottom), (box.right, box.top)]
        points = [self.apply(corner) for corner in (corners if self.turn else corners[:2])]
        if Signal not in map(type, (*points[0], *points[1])):
            return around(points)
        xs, ys = zip(*points, strict=True)
        return Box(reduce(least, xs), reduce(least, ys), reduce(most, xs), reduce(most, ys))
