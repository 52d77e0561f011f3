"""A number that is not known yet: a formula of the time and the fingers.

Drawing code that is given `TIME` in place of a moment builds such formulas by its ordinary
arithmetic, and so describes every moment at once. Given plain numbers, each function here gives a
plain number. A signal cannot be compared or given to `math`.
"""

from __future__ import annotations

import math
from enum import IntEnum
from typing import TYPE_CHECKING, NamedTuple

from .curve import Curve, flowing, straight

if TYPE_CHECKING:
    _Number = float  # A signal stands wherever a float does.
else:
    _Number = object

LATEST_FINGER = -2.5  # No finger has this number.


class Operation(IntEnum):
    """`Program.run` and page/formulas.js define them."""

    TIME = 0
    ADD = 1
    MULTIPLY = 2
    LEAST = 3
    MOST = 4
    SINE = 5
    FLOOR = 6
    FRACTION = 7
    POWER = 8
    MIX = 9
    TURN = 10
    CURVE = 11
    FINGER = 12


class Node:
    __slots__ = ("curve", "operands", "operation")

    def __init__(
        self, operation: Operation, operands: tuple[float, ...], curve: Curve | None = None
    ) -> None:
        self.operation, self.operands, self.curve = operation, operands, curve


class Signal(_Number):
    """One result of a node, times `factor`, plus `offset`. Those two need no node of their own."""

    __slots__ = ("factor", "node", "offset", "result")

    def __init__(self, node: Node, factor: float = 1, offset: float = 0, result: int = 0) -> None:
        self.node, self.factor, self.offset, self.result = node, factor, offset, result

    def __add__(self, other: float) -> float:
        if type(other) is not Signal:
            if not other:
                return self
            return Signal(self.node, self.factor, self.offset + other, self.result)
        offset = self.offset + other.offset
        if other.node is self.node and other.result == self.result:
            factor = self.factor + other.factor
            return Signal(self.node, factor, offset, self.result) if factor else offset
        return Signal(Node(Operation.ADD, (self - self.offset, other - other.offset)), 1, offset)

    def __mul__(self, other: float) -> float:
        if type(other) is not Signal:
            if other == 1:
                return self
            factor, offset = self.factor * other, self.offset * other
            return Signal(self.node, factor, offset, self.result) if other else 0.0
        own, others = sign_of(self), sign_of(other)
        return Signal(Node(Operation.MULTIPLY, (self * own, other * others)), own * others)

    __radd__, __rmul__ = __add__, __mul__

    def __neg__(self) -> float:
        return self * -1

    def __sub__(self, other: float) -> float:
        return self + -other

    def __rsub__(self, other: float) -> float:
        return -self + other

    def __truediv__(self, number: float) -> float:
        return self * (1 / number)

    def __abs__(self) -> float:
        return most(self, -self)

    def __pow__(self, exponent: float) -> float:  # type: ignore[override]
        """Of a positive signal."""
        return Signal(Node(Operation.POWER, (self, exponent)))


class Trail(NamedTuple):
    """A finger, in pixels. What lags behind it is about an eighth of a second late."""

    x: float
    y: float
    lagging_x: float
    lagging_y: float
    trailing_x: float  # It lags behind `lagging_x`.
    presence: float  # It lags behind 1 while the finger is down, and then behind 0.


TIME: float = Signal(Node(Operation.TIME, ()))  # Seconds of play.
_SHARE, _SMOOTH = straight([(0, 0), (1, 1)]), flowing([(0, 0), (1, 1)])


def finger(number: float = LATEST_FINGER) -> Trail:
    node = Node(Operation.FINGER, (number,))
    return Trail(*(Signal(node, result=index) for index in range(len(Trail._fields))))


def sign_of(stretch: float) -> int:
    """-1 for a stretch that mirrors, and else 1. A stretch never changes its sign."""
    if type(stretch) is Signal:
        stretch = stretch.offset or stretch.factor
    return -1 if stretch < 0 else 1


def least(one: float, other: float) -> float:
    if type(one) is Signal or type(other) is Signal:
        return Signal(Node(Operation.LEAST, (one, other)))
    return min(one, other)


def most(one: float, other: float) -> float:
    if type(one) is Signal or type(other) is Signal:
        return Signal(Node(Operation.MOST, (one, other)))
    return max(one, other)


def within(value: float, low: float, high: float) -> float:
    return least(most(value, low), high)


def sine(radians: float) -> float:
    if type(radians) is Signal:
        return Signal(Node(Operation.SINE, (radians,)))
    return math.sin(radians)


def fraction(value: float) -> float:
    return Signal(Node(Operation.FRACTION, (value,))) if type(value) is Signal else value % 1


def whole(value: float) -> float:
    """Rounded down."""
    return Signal(Node(Operation.FLOOR, (value,))) if type(value) is Signal else math.floor(value)


def tenths(value: float) -> float:
    """Rounded, so that the desktop needs few bitmaps of what grows."""
    if type(value) is Signal:
        return Signal(Node(Operation.FLOOR, (value * 10 + 0.499999,)), 0.1)
    return round(value, 1)


def mix(start: float, end: float, share: float) -> float:
    if type(share) is Signal:
        if type(start) is Signal or type(end) is Signal:
            return Signal(Node(Operation.MIX, (start, end, share)))
    elif share in (0, 1):
        return end if share else start
    return start + (end - start) * share


def along(curve: Curve, time: float) -> float:
    if len(curve.pieces) == 1:
        return curve.pieces[0][0]
    return Signal(Node(Operation.CURVE, (time,), curve)) if type(time) is Signal else curve.at(time)


def share_of(progress: float) -> float:
    """Kept between 0 and 1."""
    return along(_SHARE, progress)


def eased(progress: float) -> float:
    """From 0 to 1, slow at both ends, and level beyond them."""
    return along(_SMOOTH, progress)


def turned(x0: float, y0: float, x: float, y: float, degrees: float) -> tuple[float, float]:
    """(x0, y0), plus (x, y) turned by a signal."""
    if not (x or y):
        return x0, y0
    node = Node(Operation.TURN, (x0, y0, x, y, degrees))
    return Signal(node), Signal(node, result=1)
