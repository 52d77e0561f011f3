"""How far a held thing slides in its paw, so that it covers no face and stays by its holder."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from ..._api.geometry import Box, Point

_SINKING = 2  # Sliding down counts this many times as far as sliding out, which looks more natural.
_LAP = 66  # From the middle of a grown figure to the end of its lap.
_MOST_COVERED = 0.42
_OVERLAP, _FAR_APART = 30, 260  # Of what two neighbours hold, and of their seats.


class Hold(NamedTuple):
    """An item with its grip in a paw, and what is around it, in room units."""

    shapes: Sequence[Box]
    side: int  # Of the figure, on screen: -1 or 1.
    middle: float  # The figure's x.
    size: float  # The figure's.
    faces: Sequence[Box]
    both_paws: bool
    gives_way_to: Box | None  # What the other paw holds.
    # For a seated figure, which cannot step aside:
    next_seats: Sequence[float] = ()  # The x of each.
    in_front: Sequence[Box] = ()  # Furniture.


def slide(hold: Hold) -> Point:
    """Just clear of the faces. If it would be hidden there, into the lap."""
    if not hold.shapes:
        return 0, 0
    side, other, box = hold.side, hold.gives_way_to, reduce(Box.union, hold.shapes)
    taken = [Box.around(other.centre, other.width * 0.6, other.height * 0.6)] if other else []
    x, y = _clear_of(hold.shapes, [*hold.faces, *taken], side)
    inner, outer = sorted(side * (edge - hold.middle) for edge in (box.left, box.right))
    needed = min(2 * (outer + side * x) - _OVERLAP, _FAR_APART)  # The neighbour may hold the same.
    crowded = any(0 < side * (seat - hold.middle) < needed for seat in hold.next_seats)
    if not crowded and _share_covered(box.moved(x, y), hold.in_front) <= _MOST_COVERED:
        return x, y
    own_half = -inner - 8 if hold.both_paws else -math.inf
    x = side * max(min(0, _LAP * hold.size - outer), own_half)
    return x, _below([shape.moved(x, 0) for shape in hold.shapes], hold.faces)


def _clear_of(shapes: Sequence[Box], keep_clear: Sequence[Box], side: int) -> Point:
    """The shorter slide, out to that `side` (-1 or 1) or down, that takes shapes off the boxes."""
    if side < 0:
        x, y = _clear_of([*map(_mirrored, shapes)], [*map(_mirrored, keep_clear)], 1)
        return -x, y
    out, down = _to_the_right(shapes, keep_clear), _below(shapes, keep_clear)
    return (out, 0) if out <= down * _SINKING else (0, down)


def _below(shapes: Sequence[Box], keep_clear: Sequence[Box]) -> float:
    """The least slide downwards that takes the shapes off the boxes."""
    return _to_the_right([*map(_transposed, shapes)], [*map(_transposed, keep_clear)])


def _share_covered(box: Box, shapes: Sequence[Box]) -> float:
    """Roughly, from 0 to 1."""
    near, steps = [one for one in shapes if one.overlap(box)], [(i + 0.5) / 10 for i in range(10)]
    points = [(box.left + box.width * u, box.top + box.height * v) for u in steps for v in steps]
    return sum(any(one.contains(point) for one in near) for point in points) / len(points)


def _to_the_right(shapes: Sequence[Box], keep_clear: Sequence[Box]) -> float:
    blocked = sorted(
        (box.left - shape.right, box.right - shape.left)
        for shape in shapes
        for box in keep_clear
        if shape.top < box.bottom and box.top < shape.bottom
    )
    slide = 0.0
    for first, last in blocked:
        if first < slide < last:
            slide = last
    return slide


def _mirrored(box: Box) -> Box:
    return Box(-box.right, box.top, -box.left, box.bottom)


def _transposed(box: Box) -> Box:
    return Box(box.top, box.left, box.bottom, box.right)
