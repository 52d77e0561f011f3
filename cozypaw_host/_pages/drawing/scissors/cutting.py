"""Makes the doll: the drawing on white paper, with a sticker's rim and the game's outline."""

from __future__ import annotations

import math

from ...._api.geometry import Box
from ...._api.shapes import INK
from ...._core.inputs import Photo
from . import paper, png
from .blobs import blobs, box_of, bridges, filled, painted
from .finding import Found
from .planes import Grid, Plane, Steps, planes_of

SIDE = 400  # The longer side of both looks at the photo, in pixels like the sizes below.
_MARGIN = 44
_GAPS = (10, 22, 38)  # Outlines are closed across twice these.
_RIM, _LINE = 10, 6
_THIN = 2  # Enlarged less than this, lines are too thin to see on a doll.
_NEARLY_WHITE = 3  # Levels below the paper that are still paper.
_STRONG = 60  # Fainter drawings, as in pencil, are darkened towards this many levels.


def cut(found: Found, close_up: Photo) -> Steps[bytes]:
    """`close_up` shows `found.part`. Gives a PNG file."""
    grid = Grid(close_up.width + 2 * _MARGIN, close_up.height + 2 * _MARGIN)
    whole = Box(0, 0, close_up.width, close_up.height).grown(_MARGIN)
    zoom = max(close_up.width, close_up.height) / max(found.box.width, found.box.height)
    source, softly = found.box.grown(_MARGIN / zoom), (1, max(1, round(zoom / 2)))
    shown = Plane(grid, grid.reached(_MARGIN, _MARGIN) & grid.reached(-_MARGIN, -_MARGIN))
    marks = found.marks.sampled(source, grid) & shown
    body = yield from _body(marks)
    lines = marks.grown(3) & ~marks.blurred(2, 4, 5).at_least(170)
    yield
    inner = _rounded(body.grown(_RIM + 6).shrunk(6))
    yield
    outer = inner.grown(_LINE)
    yield
    coloured, line = body.grown(3) & shown, (~inner).blurred(1)
    contrast = min(max(1.15, _STRONG / found.strength), 3)
    on_white = [_on_white(depth, contrast) for depth in range(256)]
    planes = []
    for index, (channel, light) in enumerate(zip(planes_of(close_up), found.light, strict=True)):
        lit = light.sampled(source, grid).blurred(*softly)
        yield
        depth = (lit - paper.logarithm(channel).sampled(whole, grid) - paper.grain(lit)) & coloured
        if zoom < _THIN:
            depth = lines.choose(depth.highest(1).blurred(1), depth)
        yield
        ink = int(INK[1 + 2 * index : 3 + 2 * index], 16)
        outlined = line.mapped(255 - (255 - ink) * value / 255 for value in range(256))
        planes.append(depth.mapped(on_white).lower(outlined))
        yield
    planes.append(outer.blurred(1, 1).mapped(2 * value - 128 for value in range(256)))
    box = box_of(blobs(outer)[0]).grown(1)
    trimmed = Grid(int(box.width), int(box.height))
    for index, plane in enumerate(planes):
        yield
        planes[index] = plane.sampled(box, trimmed)
    return (yield from png.encode(planes))


def _body(marks: Plane) -> Steps[Plane]:
    """The marks and all that they enclose, gaps or not, in one piece."""
    body = marks
    for gap in _GAPS:
        yield
        wide = marks.grown(gap)
        yield
        body |= (filled(wide) & ~wide).grown(gap + 2)
    yield
    body |= body.grown(_GAPS[0]).shrunk(_GAPS[0])
    yield
    strips = painted(body.grid, bridges(blobs(body)))
    yield
    return filled(body | strips.grown(4))


def _rounded(mask: Plane) -> Plane:
    return filled(mask.blurred(1, 2, 4, 3).at_least(128))


def _on_white(depth: int, contrast: float) -> float:
    return 255 * math.exp(-max(0, depth - _NEARLY_WHITE) * contrast / paper.LEVELS)
