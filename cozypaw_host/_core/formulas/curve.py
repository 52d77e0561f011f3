"""A value over time, as cubic pieces."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeAlias

SAME_TIME = 1e-6  # Times that differ by less are equal.

Keys: TypeAlias = Sequence[tuple[float, float]]  # Times that rise, each with its value.
Piece: TypeAlias = tuple[float, float, float, float]


class Curve(NamedTuple):
    """`u` seconds into the piece (a, b, c, d), it is a + bu + cu² + du³.

    Before its first time it has its first value. Its last piece is level.
    """

    times: tuple[float, ...]
    pieces: tuple[Piece, ...]

    def at(self, time: float) -> float:
        index = bisect_right(self.times, time + SAME_TIME) - 1
        if index < 0:
            return self.pieces[0][0]
        a, b, c, d = self.pieces[index]
        u = time - self.times[index]
        return a + u * (b + u * (c + u * d))


def stepped(keys: Iterable[tuple[float, float]]) -> Curve:
    """Keeps each value until the next."""
    times: list[float] = []
    pieces: list[Piece] = []
    for time, value in keys:
        if not pieces or value != pieces[-1][0]:
            times.append(time)
            pieces.append((value, 0, 0, 0))
    return Curve(tuple(times), tuple(pieces))


def straight(keys: Keys) -> Curve:
    """Goes from key to key at an even speed."""
    pieces = ((value, slope, 0, 0) for (_, value), slope in zip(keys, _slopes(keys), strict=False))
    return Curve(tuple(time for time, _ in keys), (*pieces, (keys[-1][1], 0, 0, 0)))


def flowing(keys: Keys, *, loops: bool = False) -> Curve:
    """Slows down where it turns round, passes other keys without stopping, and never overshoots."""
    slopes = _slopes(keys)
    before, after = (slopes[-1], slopes[0]) if loops and slopes else (0, 0)
    speeds = [
        2 * one * other / (one + other) if one * other > 0 else 0.0
        for one, other in zip((before, *slopes), (*slopes, after), strict=True)
    ]
    pieces: list[Piece] = []
    for index, slope in enumerate(slopes):
        (time, value), start, end = keys[index], speeds[index], speeds[index + 1]
        length = max(keys[index + 1][0] - time, SAME_TIME)
        bend, turn = (3 * slope - 2 * start - end) / length, (start + end - 2 * slope) / length**2
        pieces.append((value, start, bend, turn))
    return Curve(tuple(time for time, _ in keys), (*pieces, (keys[-1][1], 0, 0, 0)))


def _slopes(keys: Keys) -> list[float]:
    return [(v1 - v0) / (t1 - t0) if t1 > t0 else 0.0 for (t0, v0), (t1, v1) in pairwise(keys)]
