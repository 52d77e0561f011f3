"""Cuts a shape out of a sheet as a sticker: with a white rim and the game's outline."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce

from ...._api.geometry import Box, Point
from ...._api.shapes import INK
from ...._core.dolls.file import Piece
from . import png
from .blobs import extent, filled
from .planes import Grid, Plane, Steps
from .sheet import MARGIN, Sheet

_WIDEST, _TALLEST, _BULKIEST = 216, 222, 140  # In units. The last is the side of an equal square.
_RIM, _LINE = 4.4, 3
_LARGE = 50_000  # Pixels.
_PALE = 200
_INK = bytes.fromhex(INK[1:])


@dataclass(frozen=True)
class Cutter:
    """Knows how large the figure will be, and where its feet are."""

    sheet: Sheet
    scale: float  # Units to a pixel.
    origin: Point

    @classmethod
    def around(cls, sheet: Sheet, body: Plane) -> Cutter:
        box = extent(body)
        scale = min(_WIDEST / box.width, _TALLEST / box.height, _BULKIEST / math.sqrt(body.area))
        scale = min(max(scale, 2 * (_RIM + _LINE) / MARGIN), 1.5)
        return cls(sheet, scale, (box.centre[0], box.bottom + (_RIM + _LINE) / scale))

    def to_units(self, point: Point) -> Point:
        return (point[0] - self.origin[0]) * self.scale, (point[1] - self.origin[1]) * self.scale

    def to_pixels(self, point: Point) -> Point:
        return point[0] / self.scale + self.origin[0], point[1] / self.scale + self.origin[1]

    def box_in_units(self, box: Box) -> Box:
        return Box(*self.to_units(box[:2]), *self.to_units(box[2:]))

    def whole(self, shape: Plane) -> Steps[Piece]:
        box, colours, _, inner, outer = yield from self._layers(shape)
        inner = filled(inner)
        outer |= inner
        yield
        paper = inner.softened()
        planes = [one.lower(paper.mixed(255, ink)) for one, ink in zip(colours, _INK, strict=True)]
        return (yield from self.piece(box, planes, outer))

    def limb(self, shape: Plane) -> Steps[tuple[Piece, Piece]]:
        """The piece with its rim, and the edge under it.

        With all edges drawn first, the pieces have one outline, however they are turned.
        """
        box, colours, _, inner, outer = yield from self._layers(shape)
        edge = yield from self.piece(box, map(inner.grid.flat, _INK), outer)
        return (yield from self.piece(box, colours, inner)), edge

    def trunk(self, shape: Plane, joints: Plane) -> Steps[tuple[Piece, Piece]]:
        """It lies on top, so its rim is in its edge, and at the joints no paper hides a limb."""
        box, _, drawn, inner, outer = yield from self._layers(shape)
        paper = inner.softened()
        edge = yield from self.piece(box, (paper.mixed(255, ink) for ink in _INK), outer)
        colours = [plane.cropped(box, inner.grid) for plane in self.sheet.colours]
        pale = reduce(Plane.lower, colours).at_least(_PALE).grown(1)
        seams = joints.cropped(box, inner.grid).grown(5) & pale & ~drawn.shrunk(6)
        return (yield from self.piece(box, colours, drawn & ~seams)), edge

    def piece(self, box: Box, colours: Iterable[Plane], mask: Plane) -> Steps[Piece]:
        """The planes show that box of the sheet."""
        return Piece((yield from png.encode([*colours, mask.softened()])), self.box_in_units(box))

    def _layers(self, shape: Plane) -> Steps[tuple[Box, list[Plane], Plane, Plane, Plane]]:
        """Its box, and in that: its colours, itself, itself with the rim, and with the outline."""
        rim, line = round(_RIM / self.scale), round(_LINE / self.scale)
        box = extent(shape).grown(rim + line + 3)
        grid = Grid(int(box.width), int(box.height))
        drawn = shape.cropped(box, grid).grown(2)
        colours = [plane.cropped(box, grid) | ~drawn for plane in self.sheet.colours]
        yield
        inner = drawn.grown(rim).shrunk(2).blurred(1, 2, 3).at_least(118) | drawn
        outer = inner.grown(line)
        if grid.area > _LARGE:
            yield
        return box, colours, drawn, inner, outer
