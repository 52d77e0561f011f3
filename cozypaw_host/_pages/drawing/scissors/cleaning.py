"""Makes a clean sheet of the close look at a photo, or of a doll that was cut out before."""

from __future__ import annotations

import math
from functools import reduce

from ...._api.geometry import Box
from ...._core.inputs import Photo
from . import paper, ruling
from .blobs import filled, longer_side
from .finding import Found
from .planes import Grid, Plane, Steps, planes_of
from .sheet import MARGIN, Sheet

_THIN = 2  # Enlarged less than this, lines are too thin to see on a doll.
_NEARLY_WHITE = 3  # Levels below the paper that are still paper.
_STRONG = 60  # Fainter drawings, as in pencil, are darkened towards this many levels.
_SMUDGE, _TINTED = 16, 6  # What is grey and at most that deep is a shadow, beside strong marks.
_WHITE = 236


def clean(found: Found, close_up: Photo) -> Steps[Sheet]:
    """`close_up` shows `found.part`."""
    grid, shown = _with_margin(close_up)
    whole = grid.box.moved(-MARGIN, -MARGIN)
    zoom = max(close_up.width, close_up.height) / longer_side(found.box)
    source, softly = found.box.grown(MARGIN / zoom), (1, max(1, round(zoom / 2)))
    marks = found.marks.sampled(source, grid) & shown
    depths = []
    for channel, light in zip(planes_of(close_up), found.light, strict=True):
        yield
        lit = light.sampled(source, grid).blurred(*softly)
        yield
        depths.append(
            lit - paper.logarithm(channel).sampled(whole, grid) - paper.grain(lit) & shown
        )
    yield
    if found.ruling:
        depths = yield from _unruled(depths, marks, found.ruling, source, zoom)
    deepest, least = reduce(Plane.higher, depths), reduce(Plane.lower, depths)
    plain = deepest.at_least(min(_SMUDGE, found.strength // 4)) | (deepest - least).at_least(
        _TINTED
    )
    yield
    marks = marks & plain.grown(1) or marks
    yield
    lines = marks.grown(3) & ~marks.blurred(2, 4, 5).at_least(170)
    contrast = min(max(1.15, _STRONG / found.strength), 3)
    on_white = [_on_white(depth, contrast) for depth in range(256)]
    colours = []
    for depth in depths:
        yield
        bolder = lines.choose(depth.highest(1).blurred(1), depth) if zoom < _THIN else depth
        colours.append(bolder.mapped(on_white))
    return Sheet(colours, marks)


def without_outline(cut_out: Photo, width: int) -> Steps[Sheet]:
    """`cut_out` lies on white, and its outline is less than `width` pixels wide."""
    grid, shown = _with_margin(cut_out)
    colours = []
    for channel in planes_of(cut_out):
        yield
        colours.append(channel.sampled(grid.box.moved(-MARGIN, -MARGIN), grid) | ~shown)
    yield
    marks = ~reduce(Plane.lower, colours).at_least(_WHITE)
    inside = filled(marks).shrunk(width)
    return Sheet([plane | ~inside for plane in colours], marks & inside or marks)


def _unruled(
    depths: list[Plane], marks: Plane, ruled: list[Plane], source: Box, zoom: float
) -> Steps[list[Plane]]:
    """Without the lines beside the marks, or those that show through colouring."""
    darker = [level * min(max(zoom, 1), 2) ** 0.6 for level in range(256)]  # When seen closer.
    printed, grounds, width = [], [], min(4, math.ceil(zoom * 1.5))
    for depth, levels in zip(depths, ruled, strict=True):
        printed.append(levels.highest(1).mapped(darker).sampled(source, marks.grid))
        yield
        grounds.append(depth.lowest(width).highest(width))
        yield
    above = [depth - ground for depth, ground in zip(depths, grounds, strict=True)]
    coloured = reduce(Plane.higher, grounds).at_least(_SMUDGE).shrunk(width + 2).grown(width)
    through = ruling.shows(above, printed) & coloured
    yield
    drawn = marks | marks.grown(2) & ~ruling.shows(depths, printed)
    return [through.choose(*pair) & drawn for pair in zip(grounds, depths, strict=True)]


def _with_margin(photo: Photo) -> tuple[Grid, Plane]:
    """A sheet's grid, and where the photo lies on it."""
    grid = Grid(photo.width + 2 * MARGIN, photo.height + 2 * MARGIN)
    return grid, Plane(grid, grid.reached(MARGIN, MARGIN) & grid.reached(-MARGIN, -MARGIN))


def _on_white(depth: int, contrast: float) -> float:
    return 255 * math.exp(-max(0, depth - _NEARLY_WHITE) * contrast / paper.LEVELS)
