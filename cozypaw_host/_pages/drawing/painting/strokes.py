"""What has been painted, and how it is shown."""

from __future__ import annotations

import math
from dataclasses import dataclass

from ...._api.geometry import Box, Point
from ...._api.shapes import Line, Shape
from ...._core.art.bitmap import Pasted
from ...._core.art.drawing import Drawing
from ...._core.dolls.pictures import STAND_IN

PAPER = Box(290, 30, 1110, 690)
WIDTH = 26  # Of a crayon's line.
REACH = PAPER.grown(-WIDTH / 2 - 4)  # Of a line's points.
CRAYONS = {
    "red": "#e8485f",
    "orange": "#f58a3c",
    "yellow": "#fbd03c",
    "green": "#56b85a",
    "blue": "#4f8fe0",
    "purple": "#9a68d6",
    "pink": "#f79ac0",
    "brown": "#9c6a44",
    "black": "#3d3440",
    "white": "#ffffff",
}
_MOST_POINTS = 100_000  # So that the save stays far below its own limit.
_PITCH = 6  # A finger adds a point each time it has got this far.
_POINTS_A_LINE = 24  # A shell draws a line again whenever it grows.
_MOST_LOOSE = 500  # More finished points than this are shown as one picture.
_OVERLAP = 30  # Steps for which such a picture has its lines under it, while a shell prepares it.


@dataclass(eq=False)
class Stroke:
    colour: str
    points: list[Point]
    finished: bool = False

    def extend(self, point: Point) -> None:
        if math.dist(point, self.points[-1]) >= _PITCH:
            self.points.append(point)


class Painting:
    def __init__(self, strokes: list[Stroke]) -> None:
        self.strokes = strokes
        self._merged: list[tuple[Drawing, int]] = []  # Each shows so many of the first strokes.
        self._overlap = 0
        self.step()
        self._overlap = 0

    @property
    def full(self) -> bool:
        """Whether no more lines may be begun."""
        return _weight(self.strokes) >= _MOST_POINTS

    def remove(self, stroke: Stroke) -> None:
        index = self.strokes.index(stroke)
        del self.strokes[index]
        self._merged = [(drawing, count) for drawing, count in self._merged if count <= index]
        self.step()

    def step(self) -> None:
        self._overlap = max(0, self._overlap - 1)
        done = next(
            (i for i, one in enumerate(self.strokes) if not one.finished), len(self.strokes)
        )
        loose = self.strokes[self._merged[-1][1] if self._merged else 0 : done]
        if _weight(loose) > _MOST_LOOSE:
            self._merged = [*self._merged[-1:], (_as_drawing(self.strokes[:done]), done)]
            self._overlap = _OVERLAP

    def shapes(self) -> list[Shape]:
        shapes: list[Shape] = []
        first = 0
        for drawing, count in self._merged[0 if self._overlap else -1 :]:
            if self._overlap and count == self._merged[-1][1]:
                shapes += _lines(self.strokes[first:count])
            shapes.append(Pasted(STAND_IN, drawing=drawing))
            first = count
        return shapes + _lines(self.strokes[first:])


def _weight(strokes: list[Stroke]) -> int:
    return sum(len(one.points) + 4 for one in strokes)


def _lines(strokes: list[Stroke]) -> list[Shape]:
    return [
        Line(tuple(one.points[start : start + _POINTS_A_LINE + 1]), one.colour, width=WIDTH)
        for one in strokes
        for start in range(0, max(1, len(one.points) - 1), _POINTS_A_LINE)
    ]


def _as_drawing(strokes: list[Stroke]) -> Drawing:
    paths = (
        f'<path stroke="{one.colour}" stroke-width="{WIDTH}" '
        f'd="M{" ".join(f"{x:.0f} {y:.0f}" for x, y in one.points)}h.1"/>'
        for one in strokes
    )
    root = (
        f'<svg viewBox="{PAPER.left} {PAPER.top} {PAPER.width} {PAPER.height}" fill="none" '
        'stroke-linecap="round" stroke-linejoin="round">'
    )
    return Drawing("painting", f"{root}{''.join(paths)}</svg>".encode())
