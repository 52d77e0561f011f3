"""Neighbours on seats that are close together move apart, so that each face shows."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from ..._api.geometry import Point
from ..things.entity import Entity

ONE_LEVEL = 110  # Figures whose seats differ by more than this in height are not neighbours.
_GROWN, _BABY = 60, 40  # What each needs on either side.
_FURTHEST = 60  # From its snap point.
_ROUNDS = 24


class Seated(NamedTuple):
    figure: Entity
    at: Point
    baby: bool


def moved_apart(seated: Sequence[Seated]) -> dict[Entity, float]:
    """How far to the right each goes that has to move."""
    row = sorted(seated, key=lambda one: (one.at, one.figure.id))
    pairs = [
        (
            a.figure,
            b.figure,
            sum(_BABY if one.baby else _GROWN for one in (a, b)) - b.at[0] + a.at[0],
        )
        for a, b in combinations(row, 2)
        if abs(a.at[1] - b.at[1]) < ONE_LEVEL
    ]
    if all(lacking <= 0 for _, _, lacking in pairs):
        return {}
    moves = {one.figure: 0.0 for one in row}
    for _ in range(_ROUNDS):
        for left, right, lacking in pairs:
            half = max(0.0, lacking - moves[right] + moves[left]) / 2
            moves[left] = max(moves[left] - half, -_FURTHEST)
            moves[right] = min(moves[right] + half, _FURTHEST)
    return {figure: round(move) for figure, move in moves.items() if round(move)}
