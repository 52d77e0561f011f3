"""Sorts a painting's lines into its figures."""

from __future__ import annotations

from itertools import groupby

from ...._api.geometry import Box, Point
from ...._core.art.bounds import around
from ..scissors.blobs import along, extent, longer_side
from ..scissors.figures import figures
from ..scissors.planes import Grid, Steps
from .strokes import CRAYONS, PAPER, WIDTH, Stroke

_PITCH = 3  # Units in a pixel.
_MARGIN = 8  # In pixels.
_LARGEST_EYE = 110
_MOST_SPOTS = 60
_POINTS_A_STEP = 2000
_SMALLEST_HEAD = 13  # As a radius in pixels. A scribble's loops are smaller.


def figures_of(strokes: list[Stroke]) -> Steps[list[list[Stroke]]]:
    """From left to right. White lines and a line of ground join no figures: each gets its share."""
    whole = around([point for one in strokes for point in one.points])
    shared = {one for one in strokes if one.colour == CRAYONS["white"] or _is_ground(one, whole)}
    own = [one for one in strokes if one not in shared]
    grid = Grid(*(round(side / _PITCH) + 2 * _MARGIN for side in (PAPER.width, PAPER.height)))
    passed, radius = bytearray(grid.area), round(WIDTH / 2 / _PITCH)
    for index, point in enumerate(at for one in own for at in along(one.points, 2 * _PITCH)):
        x, y = map(round, _pixel(point))
        passed[y * grid.width + x] = 255
        if index % _POINTS_A_STEP == 0:
            yield
    marks = grid.plane(passed).grown(radius)
    boxes = (around(one.points).grown(WIDTH / 2) for one in own)
    small = [box for box in boxes if longer_side(box) < _LARGEST_EYE][-_MOST_SPOTS:]
    spots = [Box(*_pixel(box[:2]), *_pixel(box[2:])) for box in small]
    masks = yield from figures(marks, spots, _SMALLEST_HEAD)
    if not masks[1:]:
        return [strokes]
    sorted_out = []
    for mask in masks:
        yield
        values, box, lines = mask.values(), extent(mask).grown(3 * radius), list[Stroke]()
        for stroke in strokes:
            x, y = map(round, _pixel(stroke.points[0]))
            if stroke in shared:
                lines += _within(stroke, box)
            elif values[y * grid.width + x]:
                lines.append(stroke)
        sorted_out.append(lines)
    return sorted_out


def _pixel(point: Point) -> Point:
    return (point[0] - PAPER.left) / _PITCH + _MARGIN, (point[1] - PAPER.top) / _PITCH + _MARGIN


def _is_ground(stroke: Stroke, whole: Box) -> bool:
    box = around(stroke.points)
    low = box.top > whole.bottom - 0.2 * whole.height
    return low and box.width > max(0.6 * whole.width, 5 * box.height, PAPER.width / 3)


def _within(stroke: Stroke, box: Box) -> list[Stroke]:
    runs = groupby(along(stroke.points, WIDTH / 2), key=lambda point: box.contains(_pixel(point)))
    return [Stroke(stroke.colour, list(points), finished=True) for inside, points in runs if inside]
