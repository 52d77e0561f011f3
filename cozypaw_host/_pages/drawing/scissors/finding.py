"""Finds the figures among all that is darker than the paper."""

from __future__ import annotations

import math
from dataclasses import dataclass

from ...._api.geometry import Box
from ...._core.inputs import Photo
from . import paper, ruling, silhouette
from .blobs import (
    Blob,
    area,
    blobs,
    border,
    box_of,
    covered,
    extent,
    filled,
    hull,
    longer_side,
    painted,
    touching,
)
from .figures import figures
from .planes import Grid, Plane, Steps, planes_of

_FAINT, _CLEAR = 5, 10  # Levels below the paper. A faint mark counts if it joins a clear one.
_SPECK = 7  # In pixels, like those below.
_GAP = 9  # Marks twice as far apart still belong together.
_NEARBY = 0.04  # And so do those this share of the figure's size farther away.
_SMALLEST = 22
_NEAR_EDGE = 9
_SMALLEST_HEAD = 5  # As a radius.
_LARGEST_EYE, _MOST_SPOTS = 36, 80


@dataclass(frozen=True)
class Found:
    marks: Plane
    light: list[Plane]  # What bare paper would look like at each pixel, as logarithms.
    box: Box
    strength: int  # How many levels below the paper its clearer marks are.
    ruling: list[Plane]  # How many levels deep a printed line may be. None on plain paper.

    @property
    def part(self) -> Box:
        """The box in shares of the photo's width and height."""
        width, height = self.marks.grid.width, self.marks.grid.height
        left, top, right, bottom = self.box
        return Box(left / width, top / height, right / width, bottom / height)


def find(photo: Photo) -> Steps[list[Found]]:
    """Each figure, the largest near the middle first."""
    channels, smooth = [], []
    for channel in planes_of(photo):
        channels.append(paper.logarithm(channel))
        yield
        smooth.append(paper.without_strokes(channels[-1]))
        yield
    bare, shadow = paper.bare_paper(smooth)
    yield
    sheet = paper.sheet_around(bare)
    depths = [even - channel for channel, even in zip(channels, smooth, strict=True)]
    if printed := (yield from ruling.find(depths, bare & sheet)):
        lines = ruling.shows(depths, printed)
        channels = [lines.choose(*pair) for pair in zip(smooth, channels, strict=True)]
    yield
    bare = (yield from paper.without_grey_paint(bare, shadow, sheet)).shrunk(3)
    yield
    bare &= ~paper.coloured_in(channels[1], smooth[1])
    if not bare:
        return []
    light, depth = [], bare.grid.flat(0)
    for channel, even in zip(channels, smooth, strict=True):
        light.append((yield from paper.carried_on(even, bare)))
        depth = depth.higher(light[-1] - channel - paper.grain(light[-1]))
    marks = touching(depth.at_least(_FAINT + 2 * bool(printed)) & sheet, depth.at_least(_CLEAR))
    yield
    strong = depth.at_least(3 * _CLEAR)
    if sheet & border(sheet.grid):
        sheet &= ~_outline_of_sheet(marks & ~strong.grown(2))
    yield
    edge = (~sheet | border(sheet.grid)).grown(_NEAR_EDGE)
    spots = [
        box for box in map(box_of, blobs(marks & sheet)) if 2 < longer_side(box) < _LARGEST_EYE
    ]
    yield
    marks = _without_dirt(marks & sheet, edge, strong)
    found, whole = [], marks.grid.box
    for own in (yield from _each_figure(marks, spots[:_MOST_SPOTS], edge)):
        figure = yield from _main_group(own, edge)
        yield
        if figure and longer_side(extent(figure)) >= _SMALLEST:
            box = extent(figure).grown(2)
            levels = sorted((depth & figure).values().replace(b"\0", b""))
            box = Box(*whole.nearest(box[:2]), *whole.nearest(box[2:]))
            found.append(Found(figure, light, box, levels[len(levels) * 4 // 5], printed))
    return found


def _each_figure(marks: Plane, spots: list[Box], edge: Plane) -> Steps[list[Plane]]:
    """A line of ground joins no figures. After the first, none is mostly at the sheet's edge."""
    yield
    standing = marks and marks & ~(yield from silhouette.ground(marks))
    masks = yield from figures(standing, spots, _SMALLEST_HEAD)
    if not masks[1:]:
        return [marks]
    at_edge, groups = edge.values(), []
    for mask in masks:
        yield
        groups.append(([run for blob in blobs(mask) for run in blob], standing & mask))
    groups.sort(key=lambda group: -_weight(group[0], at_edge, marks.grid))
    return [
        own
        for index, (runs, own) in enumerate(groups)
        if not index or covered(runs, at_edge, marks.grid.width) < area(runs) * 0.1
    ]


def _weight(group: Blob, at_edge: bytes, grid: Grid) -> float:
    x, y = box_of(group).centre
    off_centre = math.hypot(x / grid.width - 0.5, y / grid.height - 0.5)
    outer = covered(group, at_edge, grid.width) / area(group)
    return area(group) * (1 - off_centre) * (1 - outer) ** 4


def _outline_of_sheet(marks: Plane) -> Plane:
    """On a white table all that shows of the sheet is a faint line along some of its sides."""
    grid = marks.grid
    for blob in blobs(marks.grown(2))[:3]:
        inside = hull(blob)
        if area(inside) > grid.area * 0.25 and _has_corners(inside):
            line, whole = painted(grid, [blob]), painted(grid, [inside])
            if (line & whole.shrunk(_NEAR_EDGE)).area < line.area * 0.1:
                return line
    return grid.flat(0)


def _has_corners(shape: Blob) -> bool:
    """Whether four of its points span nearly all of it. In a round face they span two thirds."""
    points = [(x, y) for y, left, right in shape for x in (left, right)]
    ways = ((1, 1), (-1, 1), (-1, -1), (1, -1))
    a, b, c, d = (max(points, key=lambda p: p[0] * dx + p[1] * dy) for dx, dy in ways)
    spanned = abs((a[0] - c[0]) * (b[1] - d[1]) - (a[1] - c[1]) * (b[0] - d[0])) / 2
    return spanned > area(shape) * 0.93


def _without_dirt(marks: Plane, edge: Plane, strong: Plane) -> Plane:
    """Leaves out specks, slivers of table, and faint straight lines such as creases."""
    width, at_edge, bold = marks.grid.width, edge.values(), strong.values()

    def drawn(blob: Blob) -> bool:
        box, outer = box_of(blob), covered(blob, at_edge, width)
        if max(box.width, box.height) <= _SPECK + 2 or outer > area(blob) * 0.6:
            return False
        straight = area(hull(blob)) < area(blob) * 2
        long = max(box.width, box.height) > 0.6 * max(width, marks.grid.height)
        return not ((outer or long) and straight and not covered(blob, bold, width))

    return marks & painted(marks.grid, filter(drawn, blobs(marks.grown(1))))


def _main_group(marks: Plane, edge: Plane) -> Steps[Plane]:
    """The figure, and not the sun in the corner or the thumb that holds the sheet."""
    grid, at_edge = marks.grid, edge.values()
    groups = blobs(filled(marks.grown(_GAP)))
    if not groups:
        return marks
    figure = max(groups, key=lambda group: _weight(group, at_edge, grid))
    others = [g for g in groups if covered(g, at_edge, grid.width) < area(g) * 0.3]
    for _ in range(2):
        yield
        # A head that floats over its body, or eyes in a wide open outline, are groups of their own.
        size = max(box_of(figure).width, box_of(figure).height)
        near = painted(grid, [figure]).grown(round(size * _NEARBY)).values()
        within = painted(grid, [hull(figure)]).values()
        joining = [
            group
            for group in others
            if covered(group, near, grid.width)
            or covered(group, within, grid.width) > area(group) * 0.7
        ]
        figure = sorted({*figure, *(run for group in joining for run in group)})
    return marks & painted(grid, [figure])
