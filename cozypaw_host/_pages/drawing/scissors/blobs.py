"""The connected pieces of a mask, and shapes made from them."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from ...._api.geometry import Box, Point
from .planes import Grid, Plane

_RUN = re.compile(b"\xff+")


class Run(NamedTuple):
    y: int
    left: int
    right: int  # The first pixel after it.


Blob: TypeAlias = list[Run]


def blobs(mask: Plane) -> list[Blob]:
    """Largest first. Pixels that meet at a corner belong together."""
    values, width = mask.values(), mask.grid.width
    runs: list[Run] = []
    parents: list[int] = []

    def root(index: int) -> int:
        while parents[index] != index:
            parents[index] = parents[parents[index]]
            index = parents[index]
        return index

    above = 0
    for y in range(mask.grid.height):
        first = len(runs)
        for found in _RUN.finditer(values[y * width : (y + 1) * width]):
            run, index = Run(y, *found.span()), len(runs)
            runs.append(run)
            parents.append(index)
            while above < first and runs[above].right < run.left:
                above += 1
            for other in range(above, first):
                if runs[other].left > run.right:
                    break
                parents[root(other)] = index
        above = first
    pieces: dict[int, Blob] = {}
    for index, run in enumerate(runs):
        pieces.setdefault(root(index), []).append(run)
    return sorted(pieces.values(), key=area, reverse=True)


def area(blob: Blob) -> int:
    return sum(run.right - run.left for run in blob)


def box_of(blob: Blob) -> Box:
    left, right = min(run.left for run in blob), max(run.right for run in blob)
    return Box(left, min(blob).y, right, max(blob).y + 1)


def covered(blob: Blob, values: bytes, width: int) -> int:
    """How many of its pixels are set in a mask with these values."""
    return sum(values.count(255, y * width + left, y * width + right) for y, left, right in blob)


def painted(grid: Grid, pieces: Iterable[Blob]) -> Plane:
    values = bytearray(grid.area)
    for blob in pieces:
        for y, left, right in blob:
            values[y * grid.width + left : y * grid.width + right] = b"\xff" * (right - left)
    return grid.plane(values)


def touching(mask: Plane, other: Plane) -> Plane:
    """The pieces of `mask` that share a pixel with `other`."""
    values, width = other.values(), mask.grid.width
    return painted(mask.grid, (blob for blob in blobs(mask) if covered(blob, values, width)))


def border(grid: Grid) -> Plane:
    return ~Plane(grid, grid.reached(1, 1) & grid.reached(-1, -1))


def filled(mask: Plane) -> Plane:
    """With its holes closed."""
    return ~touching(~mask, border(mask.grid))


def hull(blob: Blob) -> Blob:
    """What a rubber band around it would hold."""
    lefts = {y: left for y, left, _ in sorted(blob, reverse=True)}
    rights = {y: -right for y, _, right in sorted(blob)}
    sides = zip(_taut(lefts), _taut(rights), strict=True)
    return [Run(y, left, -right) for y, (left, right) in enumerate(sides, min(lefts))]


def _taut(edge: dict[int, int]) -> list[int]:
    """For every row, the x of a string that is pulled against these points from the left."""
    corners: list[tuple[int, int]] = []
    for y, x in sorted(edge.items()):
        while len(corners) > 1:
            (y0, x0), (y1, x1) = corners[-2:]
            if (x1 - x0) * (y - y0) < (x - x0) * (y1 - y0):
                break
            corners.pop()
        corners.append((y, x))
    between = (
        round(x0 + (x1 - x0) * (y - y0) / (y1 - y0))
        for (y0, x0), (y1, x1) in pairwise(corners)
        for y in range(y0, y1)
    )
    return [*between, corners[-1][1]]


def bridges(pieces: list[Blob]) -> list[Blob]:
    """Thin lines that join each piece to the nearest of those before it."""
    lines = []
    reached = _some_points(pieces[0])
    for piece in pieces[1:]:
        points = _some_points(piece)
        length, (x0, y0), (x1, y1) = min((math.dist(a, b), a, b) for a in points for b in reached)
        shares = (step / (length + 1) for step in range(int(length) + 2))
        dots = ((round(x0 + (x1 - x0) * t), round(y0 + (y1 - y0) * t)) for t in shares)
        lines.append([Run(y, x, x + 1) for x, y in dots])
        reached += points
    return lines


def _some_points(blob: Blob) -> list[Point]:
    points: list[Point] = [(x, y) for y, left, right in blob for x in (left, right - 1)]
    return points[:: len(points) // (10 + len(points) // 8) | 1]
