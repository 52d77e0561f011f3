"""The connected pieces of a mask, and shapes made from them."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from ...._api.geometry import Box, Point
from .planes import Grid, Plane, Steps

_RUN = re.compile(b"\xff+")
_PAIRS_A_STEP, _MOST_POINTS = 10_000, 150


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


def extent(mask: Plane) -> Box:
    """The box around a mask that is not empty."""
    values, width = mask.values(), mask.grid.width
    top, bottom = values.index(255) // width, values.rindex(255) // width + 1
    rows = [values[y * width : (y + 1) * width] for y in range(top, bottom)]
    left = min(row.find(255) % (width + 1) for row in rows)
    return Box(left, top, max(row.rfind(255) for row in rows) + 1, bottom)


def longer_side(box: Box) -> float:
    return max(box.width, box.height)


def disc(grid: Grid, centre: Point, radius: float) -> Blob:
    """As much of it as lies on the grid."""
    (x, y), runs = centre, []
    for row in range(max(0, math.ceil(y - radius)), min(grid.height, math.floor(y + radius) + 1)):
        half = math.sqrt(max(0.0, radius**2 - (row - y) ** 2))
        left, right = max(0, math.ceil(x - half)), min(grid.width, math.floor(x + half) + 1)
        if left < right:
            runs.append(Run(row, left, right))
    return runs


def along(points: Sequence[Point], pitch: float) -> Iterator[Point]:
    """Points on the line through these, at most `pitch` apart."""
    yield from points[:1]
    for (x0, y0), (x1, y1) in pairwise(points):
        count = math.ceil(math.hypot(x1 - x0, y1 - y0) / pitch)
        for step in range(1, count + 1):
            yield x0 + (x1 - x0) * step / count, y0 + (y1 - y0) * step / count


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


def bridges(pieces: list[Blob]) -> Steps[list[Blob]]:
    """Thin lines that join each piece to the nearest of those before it."""
    lines, compared = [], 0
    reached = _some_points(pieces[0])
    for piece in pieces[1:]:
        points = _some_points(piece)
        _, *ends = min((math.dist(a, b), a, b) for a in points for b in reached)
        lines.append([Run(round(y), round(x), round(x) + 1) for x, y in along(ends, 1)])
        compared += len(points) * len(reached)
        if compared > _PAIRS_A_STEP:
            compared = 0
            yield
        reached += points
    return lines


def _some_points(blob: Blob) -> list[Point]:
    points: list[Point] = [(x, y) for y, left, right in blob for x in (left, right - 1)]
    return points[:: len(points) // min(_MOST_POINTS, 10 + len(points) // 8) | 1]
