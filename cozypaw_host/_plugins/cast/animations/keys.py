"""Keys that several animations share the shape of."""

from __future__ import annotations


def to_and_fro(reach: float, start: float, end: float, swings: int) -> dict[float, float]:
    """From 0 to `reach`, to its opposite and so on, `swings` times in all, and back to 0."""
    each = (end - start) / swings
    turns = {start + each * (index + 0.5): reach * (-1) ** index for index in range(swings)}
    return {start: 0, **turns, end: 0}


def dying_away(reach: float, end: float, swings: int) -> dict[float, float]:
    """As `to_and_fro` from the start, with each swing smaller."""
    keys = to_and_fro(reach, 0, end, swings)
    return {time: value * (1 - time / end) for time, value in keys.items()}


def hops(top: float, start: float, end: float, count: int) -> dict[float, float]:
    """From 0 to `top` and back, so many times."""
    each = (end - start) / count / 2
    return {start + each * index: top * (index % 2) for index in range(2 * count)} | {end: 0}
