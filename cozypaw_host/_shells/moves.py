"""Spares the game the moves of a carrying finger that would tell it nothing."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

from .._api.geometry import Point
from .._core.timeline import Timeline


def needless(moves: Sequence[tuple[int | None, Point]], timeline: Timeline) -> set[int]:
    """The indices of those that can be left out, of the fingers and pixels since that timeline.

    A finger that carries something and has not turned round is told by its last move alone.
    """
    found: set[int] = set()
    for finger in timeline.fingers.keys() & timeline.carrying:
        own = [index for index, (number, _) in enumerate(moves) if number == finger]
        way = [timeline.fingers[finger], *(moves[index][1] for index in own)]
        if not any(_turns_round(axis) for axis in zip(*way, strict=True)):
            found.update(own[:-1])
    return found


def _turns_round(places: Sequence[float]) -> bool:
    steps = [after - before for before, after in pairwise(places)]
    return min(steps, default=0) < 0 < max(steps, default=0)
