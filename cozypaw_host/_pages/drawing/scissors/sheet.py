"""A drawing on white paper, before it is cut."""

from __future__ import annotations

from typing import NamedTuple

from .planes import Grid, Plane

SIDE = 400  # The longer side of a drawing, in pixels.
MARGIN = 44  # Of empty paper around it.


class Sheet(NamedTuple):
    colours: list[Plane]  # Red, green and blue.
    marks: Plane

    @property
    def grid(self) -> Grid:
        return self.marks.grid

    def turned(self) -> Sheet:
        grid = Grid(self.grid.height, self.grid.width)
        return Sheet([plane.turned(grid) for plane in self.colours], self.marks.turned(grid))
