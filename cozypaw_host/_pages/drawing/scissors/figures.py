"""Tells the figures on one sheet apart, by their shapes, their eyes and the gaps between them."""

from __future__ import annotations

import math
from dataclasses import dataclass
from itertools import combinations

from ...._api.geometry import Box, Point
from .blobs import Blob, area, blobs, box_of, filled, hull, longer_side, painted
from .planes import Plane, Steps

_CRACK = 2  # Marks twice this many pixels apart are one piece.
_MOST_PIECES = 20  # Smaller ones go with the nearest figure.
_ROUGH_POINTS = 24
# As shares of the size of the larger of two:
_LEAST, _LEAST_WITH_EYES = 0.35, 0.15  # What is smaller is a part, or a toy.
_NEAR = 0.12  # The widest gap between parts that lie side by side.
_NECK = 0.3  # The widest gap under a head.
# As shares of its own size:
_BULK = 0.06  # The least radius of a head or trunk.
_OPENING = 0.025  # Its outline may have a gap of twice this.


@dataclass(eq=False)
class _Part:
    """Pieces that belong together."""

    pieces: list[int]
    runs: Blob
    box: Box
    bulky: bool  # It has a head or a trunk, and is not only lines.
    eyes: bool
    hull: int  # The area within a rubber band around it.
    round: bool  # As a head by itself is.

    @property
    def size(self) -> float:
        return longer_side(self.box)


def figures(marks: Plane, spots: list[Box], head: int) -> Steps[list[Plane]]:
    """A mask around each figure. Every mark is in one, and marks that touch are in the same.

    `spots` are the small marks that could be eyes. `head` is the least radius of a head.
    """
    solid = filled(marks.grown(_CRACK))
    yield
    pieces = blobs(solid)
    if not pieces[1:]:
        return [solid]

    def part_of(numbers: list[int]) -> _Part:
        runs = sorted(run for number in numbers for run in pieces[number])
        box, around = box_of(runs), hull(runs)
        size = longer_side(box)
        closing = round(size * _OPENING)
        closed = filled(painted(marks.grid, [runs]).grown(closing))
        bulky = closed.shrunk(closing + _CRACK + max(head, round(size * _BULK)))
        compact = area(runs) > 0.8 * area(around) and size < 1.5 * min(box.width, box.height)
        eyes = _has_eyes(around, size, spots)
        return _Part(numbers, runs, box, bool(bulky), eyes, area(around), compact)

    parts, gaps = [], {}
    outlines = [_outline(piece) for piece in pieces[:_MOST_PIECES]]
    for number, outline in enumerate(outlines):
        yield
        parts.append(part_of([number]))
        for other in range(number):
            gaps[number, other] = gaps[other, number] = _gap(outline, outlines[other])

    def joins() -> list[tuple[bool, float, int, int]]:
        """A head finds its body before a hand finds a neighbour's."""
        found = []
        for (i, a), (j, b) in combinations(enumerate(parts), 2):
            gap = min(gaps[one, other] for one in a.pieces for other in b.pieces) + 2 * _CRACK
            if not _are_two(a, b, gap):
                found.append((not _stacked(a, b) or gap > _NECK * max(a.size, b.size), gap, i, j))
        return found

    while joining := joins():
        yield
        *_, i, j = min(joining)
        parts[i] = part_of(parts[i].pieces + parts.pop(j).pieces)
    for piece in pieces[_MOST_PIECES:]:
        at = box_of(piece).centre
        min(parts, key=lambda part: part.box.distance(at)).runs += piece
    return [painted(marks.grid, [one.runs]) for one in sorted(parts, key=lambda one: one.box)]


def _are_two(a: _Part, b: _Part, gap: float) -> bool:
    small, large = sorted((a, b), key=lambda part: part.size)
    far = gap > _NEAR * large.size

    def could_be_a_figure(part: _Part) -> bool:
        least = _LEAST_WITH_EYES if part.eyes else _LEAST
        return (part.eyes or part.bulky) and part.size >= least * large.size

    if not (could_be_a_figure(small) and could_be_a_figure(large)):
        return False
    if _stacked(a, b):
        upper, lower = sorted((a, b), key=lambda part: part.box.centre[1])
        if upper.eyes and lower.eyes:  # Those of a body may be pockets.
            return far or not (upper.round and upper.box.bottom < lower.box.centre[1])
        return gap > _NECK * large.size if upper.eyes or upper.round else far
    if far:
        return True
    if _are_halves(a, b):
        return False
    if a.eyes and b.eyes:
        return True
    ball = small.round and not small.eyes
    return not (ball or _are_head_and_body(a, b) or _are_head_and_body(b, a))


def _are_halves(a: _Part, b: _Part) -> bool:
    """Of one broken outline: neither encloses anything, and their hulls make up one."""
    return not (a.bulky or b.bulky) and area(hull(a.runs + b.runs)) < 1.15 * (a.hull + b.hull)


def _are_head_and_body(head: _Part, body: _Part) -> bool:
    """Of an animal that is seen from the side."""
    return (head.round or head.eyes) and not body.eyes and body.box.width > 0.9 * body.box.height


def _stacked(a: _Part, b: _Part) -> bool:
    """Whether one is above the other, or within it."""
    shared = min(a.box.right, b.box.right) - max(a.box.left, b.box.left)
    return shared > 0.5 * min(a.box.width, b.box.width)


def _has_eyes(around: Blob, size: float, spots: list[Box]) -> bool:
    """Two small marks that are alike and level, well inside it."""
    rows = {y: (left, right) for y, left, right in around}

    def inside(spot: Box) -> bool:
        edges = [rows.get(round(y), (0, 0)) for y in (spot.top - 4, spot.bottom + 4)]
        return all(left < spot.centre[0] < right for left, right in edges)

    small = [one for one in spots if longer_side(one) < 0.3 * size and inside(one)]
    for a, b in combinations(small, 2):
        across, down = (abs(one - other) for one, other in zip(a.centre, b.centre, strict=True))
        least, most = sorted(map(longer_side, (a, b)))
        if most < 2 * least and 2 * down < across and most < across < 0.6 * size:
            return True
    return False


def _outline(piece: Blob) -> list[Point]:
    """Enough points to measure a gap by."""
    return [(x, y) for y, left, right in piece[::2] for x in (*range(left, right, 12), right)]


def _gap(one: list[Point], other: list[Point]) -> float:
    rough = [points[:: len(points) // _ROUGH_POINTS + 1] for points in (one, other)]
    _, a = min((math.dist(a, b), a) for a in rough[0] for b in rough[1])
    b = min(other, key=lambda point: math.dist(a, point))
    return min(math.dist(b, point) for point in one)
