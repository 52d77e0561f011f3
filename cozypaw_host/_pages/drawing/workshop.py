"""A drawing on its way to becoming a doll: what a parent has changed, and what comes of it."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence

from ..._api.geometry import Box, Point
from ..._core.art.bitmap import bitmap_drawing
from ..._core.art.drawing import Drawing
from .rigging.guessing import DOTS, FACE
from .rigging.pieces import Figure
from .scissors import png, silhouette
from .scissors.blobs import Blob, along, blobs, covered, disc, extent, longer_side, painted
from .scissors.planes import Plane, Steps
from .scissors.sheet import Sheet

_FINGER, _RUBBER = 16, 13  # Radii in pixels.
_SMALLEST = 20  # The least that must be left of a drawing, along one side.
_NEAR = 36  # A dot further from the figure has lost its place.


class Workshop:
    """Changes are quick, and `refresh` then does the work. Points are pixels of the sheet."""

    def __init__(self, sheet: Sheet, dots: Mapping[str, Point] = {}, *, tidy: bool = False) -> None:
        """With `tidy`, what seems no part of the figure is left out at first."""
        self.sheet = sheet
        self.dots = dict(dots)
        self.guessed: dict[str, Point] = {}
        self._touched = set(DOTS if dots else ())  # All others are guessed, also after a change.
        self._guess_again = True
        self.figure: Figure | None = None
        self.file: bytes | None = None  # The last doll that was finished.
        self.views: tuple[Drawing, Drawing] | None = None  # The sheet and the cut-out, in pixels.
        self._left_out = sheet.grid.flat(0)
        self._solid = sheet.marks
        self._sheet_view: Drawing | None = None
        self._tidy, self._cut_again = tidy, True

    def turn(self) -> None:
        height, self.sheet = self.sheet.grid.height, self.sheet.turned()
        self._left_out, self._solid = (
            one.turned(self.sheet.grid) for one in (self._left_out, self._solid)
        )
        self.dots = {name: (height - y, x) for name, (x, y) in self.dots.items()}
        self.views = self._sheet_view = None
        self._cut_again = True

    def tap(self, point: Point) -> bool:
        """Leaves out the separate piece there, or brings it back. Tells whether it did."""
        grid = self.sheet.grid
        near = painted(grid, [disc(grid, point, _FINGER)]).values()

        def under(blob: Blob) -> int:
            return covered(blob, near, grid.width)

        kept, gone = blobs(self._solid.grown(1)), blobs(self._left_out)
        piece = max([*kept[len(kept) == 1 :], *gone], key=under, default=None)
        if piece is None or not under(piece) or under(piece) < max(map(under, kept)):
            return False
        mask = painted(grid, [piece])
        return self._leave_out(self._left_out & ~mask if piece in gone else self._left_out | mask)

    def rub(self, points: Sequence[Point]) -> bool:
        """Leaves out what lies under that line."""
        grid = self.sheet.grid
        rubbed = painted(grid, (disc(grid, at, _RUBBER) for at in along(points, _RUBBER / 2)))
        return self._leave_out(self._left_out | rubbed & self.sheet.marks.grown(2))

    def place(self, name: str, point: Point | None) -> None:
        """A dot that is let go far from the figure is taken away."""
        self._touched.add(name)
        self.dots.pop(name, None)
        if point and (on_it := self._on_figure(point)):
            self.dots[name] = on_it
            if name == FACE and math.dist(on_it, self.guessed.get(FACE, on_it)) > 2 * _NEAR:
                self._guess_again = True

    def refresh(self) -> Steps[None]:
        if self._cut_again:
            yield from self._cut()
            self._cut_again, self._guess_again = False, True
        assert self.figure
        if self._guess_again:
            found = (
                (name, self._on_figure(self.dots[name])) for name in self._touched & set(self.dots)
            )
            own = {name: at for name, at in found if at}
            self.guessed = yield from self.figure.guess(own.get(FACE))
            free = (
                (name, at)
                for name, at in self.guessed.items()
                if name not in self._touched
                and all(math.dist(at, one) > _NEAR / 2 for one in own.values())
            )
            self.dots, self._guess_again = dict(sorted([*free, *own.items()])), False
        self.file = yield from self.figure.doll(dict(self.dots))

    def _cut(self) -> Steps[None]:
        sheet = self.sheet
        if self._tidy:
            self._leave_out((yield from silhouette.ground(sheet.marks)))
        yield
        self._solid = yield from silhouette.solid(sheet.marks & ~self._left_out)
        if self._tidy:
            self._tidy = False
            yield
            self._left_out |= yield from silhouette.things_beside(self._solid)
            self._solid &= ~self._left_out
        yield
        figure = yield from Figure.of(sheet, self._solid)
        if self._sheet_view is None:
            file = yield from png.encode([*sheet.colours, sheet.marks.grown(3)])
            self._sheet_view = bitmap_drawing("sheet", file, sheet.grid.box)
        box, to_pixels = figure.whole.box, figure.cutter.to_pixels
        cut_out = Box(*to_pixels(box[:2]), *to_pixels(box[2:]))
        self.views = (self._sheet_view, bitmap_drawing("cut_out", figure.whole.png, cut_out))
        self.figure = figure

    def _leave_out(self, left_out: Plane) -> bool:
        """Unless next to nothing would be left."""
        rest = self.sheet.marks & ~left_out
        if left_out == self._left_out or not rest or longer_side(extent(rest)) < _SMALLEST:
            return False
        self._left_out, self._cut_again = left_out, True
        return True

    def _on_figure(self, point: Point) -> Point | None:
        assert self.figure
        shape = self.figure.shape
        if shape.depth[shape.under(point)]:
            return point
        nearest = shape.in_pixels(shape.nearest(point))
        return nearest if math.dist(point, nearest) <= _NEAR else None
