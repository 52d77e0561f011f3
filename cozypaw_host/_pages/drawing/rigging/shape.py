"""A figure in coarse cells: how thick it is at each, and the ways along its middle."""

from __future__ import annotations

import heapq
import math
from collections.abc import Callable, Iterable
from typing import TypeAlias

from ...._api.geometry import Box, Point
from ..scissors.blobs import blobs, disc, extent, longer_side, painted
from ..scissors.planes import Grid, Plane, Steps

SIZE = 84  # Cells along the figure's longer side. All lengths here are in cells.
Path: TypeAlias = list[int]  # Cells are numbered row by row.
_CELLS_A_STEP = 1500
_SLANT = math.sqrt(2)


class Shape:
    def __init__(self, body: Plane) -> None:
        """`measure` completes it."""
        box = extent(body)
        self.pitch = longer_side(box) / SIZE  # In pixels.
        self.grid = Grid(*(math.ceil(side / self.pitch) + 6 for side in (box.width, box.height)))
        left, top = box.left - 3 * self.pitch, box.top - 3 * self.pitch
        across, down = self.grid.width * self.pitch, self.grid.height * self.pitch
        self._covers = Box(left, top, left + across, top + down)
        coarse = body.grown(math.ceil(self.pitch / 2)).sampled(self._covers, self.grid)
        mask = painted(self.grid, blobs(coarse)[:1])
        self.box = extent(mask)
        self.cells = [cell for cell, value in enumerate(mask.values()) if value]
        self.depth = [0.0] * self.grid.area  # How far each cell is from the air.
        width = self.grid.width
        self._behind = ((-1, 1.0), (-width, 1.0), (-width - 1, _SLANT), (1 - width, _SLANT))
        self._ahead = tuple((-offset, far) for offset, far in self._behind)

    def measure(self) -> Steps[None]:
        depth = self.depth
        for cell in self.cells:
            depth[cell] = min([depth[cell + offset] + far for offset, far in self._behind])
        yield
        for cell in reversed(self.cells):
            depth[cell] = min(depth[cell], *[depth[cell + at] + far for at, far in self._ahead])

    def at(self, cell: int) -> Point:
        return cell % self.grid.width, cell // self.grid.width

    def apart(self, one: int, other: int) -> float:
        return math.dist(self.at(one), self.at(other))

    def in_pixels(self, cell: int) -> Point:
        x, y = self.at(cell)
        return self._covers.left + (x + 0.5) * self.pitch, self._covers.top + (y + 0.5) * self.pitch

    def under(self, pixel: Point) -> int:
        """The cell there, which is one of air for a pixel beside the figure."""
        x, y = self._covers.grown(-1).nearest(pixel)
        column, row = (x - self._covers.left) // self.pitch, (y - self._covers.top) // self.pitch
        return int(row * self.grid.width + column)

    def nearest(self, pixel: Point) -> int:
        cell = self.under(pixel)
        return cell if self.depth[cell] else min(self.cells, key=lambda one: self.apart(one, cell))

    def deepest_near(self, cell: int, reach: float) -> int:
        """Of equally deep cells, the nearest."""
        runs = disc(self.grid, self.at(cell), reach)
        near = (y * self.grid.width + x for y, left, right in runs for x in range(left, right))
        return max(near, key=lambda one: self.depth[one] - 0.25 * self.apart(one, cell))

    @property
    def middle(self) -> int:
        """A deep cell near its centre of gravity."""
        x, y = (sum(side) / len(side) for side in zip(*map(self.at, self.cells), strict=True))
        return min(
            self.cells, key=lambda one: math.dist(self.at(one), (x, y)) - self.depth[one] / 2
        )

    def length(self, path: Path) -> float:
        return sum(map(self.apart, path, path[1:]))

    def cover(self, cells: Iterable[int], covered: bytearray | None = None) -> bytearray:
        """Marks the largest circle that fits around each."""
        covered, width = covered or bytearray(self.grid.area), self.grid.width
        for cell in cells:
            for y, left, right in disc(self.grid, self.at(cell), self.depth[cell] + 0.5):
                covered[y * width + left : y * width + right] = b"\xff" * (right - left)
        return covered

    def ways_to(self, goal: int) -> Steps[Ways]:
        depth = self.depth
        steps = yield from self.spread({goal: 0}, lambda cell, _: 1 / depth[cell] ** 2 + 0.002)
        return Ways(goal, {cell: before for cell, (before, _) in steps.items()})

    def spread(
        self, seeds: dict[int, float], cost: Callable[[int, int], float]
    ) -> Steps[dict[int, tuple[int, int]]]:
        """For each cell, the one before it and the seed of the cheapest way there.

        `seeds` has each one's cost to start with, and `cost` takes a cell and a seed.
        """
        waiting = sorted((start, seed, seed, seed) for seed, start in seeds.items())
        reached: dict[int, tuple[int, int]] = {}
        best, depth, around = dict(seeds), self.depth, self._behind + self._ahead
        while waiting:
            so_far, cell, before, seed = heapq.heappop(waiting)
            if cell in reached:
                continue
            reached[cell] = (before, seed)
            here = cost(cell, seed)
            for offset, far in around:
                other, total = cell + offset, so_far + here * far
                if depth[other] and total < best.get(other, math.inf):
                    best[other] = total
                    heapq.heappush(waiting, (total, other, cell, seed))
            if len(reached) % _CELLS_A_STEP == 0:
                yield
        return reached

    def mask(self, cells: Iterable[int], grid: Grid) -> Plane:
        """Those cells on the sheet's own grid."""
        values = bytearray(self.grid.area)
        for cell in cells:
            values[cell] = 255
        sheet = grid.box.moved(-self._covers.left, -self._covers.top)
        return self.grid.plane(values).sampled(Box(*(side / self.pitch for side in sheet)), grid)


class Ways:
    """From every cell to one goal, along the middle of the figure."""

    def __init__(self, goal: int, steps: dict[int, int]) -> None:
        self.goal = goal
        self.steps = steps  # Each cell's next one. No cell is listed before that.

    def path(self, start: int) -> Path:
        path = [start]
        while path[-1] != self.goal:
            path.append(self.steps[path[-1]])
        return path
