"""Grey pictures as single long integers, so that one operation works on every pixel at once.

Each pixel has 16 bits: 8 for its value and 8 to catch carries. A mask is 0 or 255 throughout.
"""

from __future__ import annotations

from collections.abc import Generator, Iterable
from dataclasses import dataclass
from operator import itemgetter
from typing import TypeAlias, TypeVar

from ...._api.geometry import Box
from ...._core.inputs import Photo

_T = TypeVar("_T")
Steps: TypeAlias = Generator[None, None, _T]
_MOST_KEPT = 48  # Each is as large as a plane.
_STEEPER = [2 * value - 128 for value in range(256)]


def planes_of(photo: Photo) -> list[Plane]:
    grid = Grid(photo.width, photo.height)
    return [grid.plane(photo.pixels[channel::4]) for channel in range(3)]


class Grid:
    """What all planes of one size share."""

    def __init__(self, width: int, height: int) -> None:
        self.width, self.height, self.area = width, height, width * height
        self.ones = int.from_bytes(b"\1\0" * self.area, "little")
        self.full, self.carries = self.ones * 255, self.ones << 8
        self._reached: dict[tuple[int, int], int] = {}

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width, self.height)

    def plane(self, values: bytes | bytearray) -> Plane:
        wide = bytearray(2 * self.area)
        wide[::2] = values
        return Plane(self, int.from_bytes(wide, "little"))

    def flat(self, value: int) -> Plane:
        return Plane(self, self.ones * value)

    def reached(self, dx: int, dy: int) -> int:
        """The pixels that have a neighbour that far away."""
        if (dx, dy) not in self._reached:
            if len(self._reached) == _MOST_KEPT:
                self._reached.clear()
            row = _inside(b"\xff\0", dx, self.width)
            self._reached[dx, dy] = int.from_bytes(_inside(row, dy, self.height), "little")
        return self._reached[dx, dy]


def _inside(unit: bytes, offset: int, count: int) -> bytes:
    lost = min(abs(offset), count)
    kept, empty = unit * (count - lost), bytes(len(unit) * lost)
    return kept + empty if offset > 0 else empty + kept


@dataclass(frozen=True)
class Plane:
    grid: Grid
    bits: int

    def values(self) -> bytes:
        return self.bits.to_bytes(2 * self.grid.area, "little")[::2]

    def __bool__(self) -> bool:
        return self.bits != 0

    def __and__(self, other: Plane) -> Plane:
        return Plane(self.grid, self.bits & other.bits)

    def __or__(self, other: Plane) -> Plane:
        return Plane(self.grid, self.bits | other.bits)

    def __invert__(self) -> Plane:
        return Plane(self.grid, self.bits ^ self.grid.full)

    def __sub__(self, other: Plane) -> Plane:
        """Stops at 0."""
        difference = (self.bits | self.grid.carries) - other.bits
        return Plane(self.grid, difference & self._carried(difference))

    def __add__(self, other: Plane) -> Plane:
        """Stops at 255."""
        return ~(~self - other)

    def at_least(self, other: Plane | int) -> Plane:
        level = other if isinstance(other, Plane) else self.grid.flat(other)
        return Plane(self.grid, self._carried((self.bits | self.grid.carries) - level.bits))

    def _carried(self, bits: int) -> int:
        carries = bits & self.grid.carries
        return carries - (carries >> 8)

    @property
    def area(self) -> int:
        """Of a mask."""
        return self.bits.bit_count() // 8

    def choose(self, inside: Plane, outside: Plane) -> Plane:
        """Of a mask."""
        return Plane(self.grid, outside.bits ^ ((inside.bits ^ outside.bits) & self.bits))

    def higher(self, other: Plane) -> Plane:
        return Plane(self.grid, other.bits + (self - other).bits)

    def lower(self, other: Plane) -> Plane:
        return Plane(self.grid, self.bits - (self - other).bits)

    def mapped(self, table: Iterable[float]) -> Plane:
        """Each value replaced by its entry among 256."""
        entries = bytes(min(255, max(0, round(entry))) for entry in table)
        return self.grid.plane(self.values().translate(entries))

    def shifted(self, dx: int, dy: int) -> Plane:
        """Each pixel's neighbour that far away, or the pixel itself where there is none."""
        moved = self._moved(dx, dy)
        return Plane(self.grid, self.bits ^ ((self.bits ^ moved) & self.grid.reached(dx, dy)))

    def slid(self, dx: int, dy: int) -> Plane:
        """Each pixel's neighbour that far away, or 0 where there is none."""
        return Plane(self.grid, self._moved(dx, dy) & self.grid.reached(dx, dy))

    def _moved(self, dx: int, dy: int) -> int:
        far = 16 * (dx + dy * self.grid.width)
        return self.bits >> far if far > 0 else self.bits << -far

    def around(self, far: int) -> Plane:
        """The mean of the four pixels that far away."""
        total = sum(self.shifted(*way).bits for way in ((far, 0), (-far, 0), (0, far), (0, -far)))
        return Plane(self.grid, (total + 2 * self.grid.ones) >> 2 & self.grid.full)

    def blurred(self, *reaches: int) -> Plane:
        plane = self
        for far in reaches:
            plane = plane.smeared(far, 0).smeared(0, far)
        return plane

    def smeared(self, dx: int, dy: int) -> Plane:
        """Blurred in that direction alone."""
        sides = self.shifted(dx, dy).bits + self.shifted(-dx, -dy).bits
        return Plane(self.grid, (sides + 2 * (self.bits + self.grid.ones)) >> 2 & self.grid.full)

    def highest(self, radius: int) -> Plane:
        """The highest value in the square around each pixel."""
        plane = self
        for far in _strides(radius):
            for way in ((far, 0), (-far, 0), (0, far), (0, -far)):
                plane = plane.higher(plane.shifted(*way))
        return plane

    def lowest(self, radius: int) -> Plane:
        return ~(~self).highest(radius)

    def grown(self, radius: int) -> Plane:
        """A mask widened by an octagon, which passes for a circle."""
        plane, slant = self, round(radius * 0.28)
        ways = [way for far in _strides(radius - 2 * slant) for way in ((far, 0), (0, far))]
        ways += [way for far in _strides(slant) for way in ((far, far), (far, -far))]
        for dx, dy in ways:
            plane |= plane.shifted(dx, dy) | plane.shifted(-dx, -dy)
        return plane

    def shrunk(self, radius: int) -> Plane:
        return ~(~self).grown(radius)

    def softened(self) -> Plane:
        """A mask with a smooth edge, for use as alpha."""
        return self.blurred(1, 1).mapped(_STEEPER)

    def mixed(self, inside: int, outside: int) -> Plane:
        """Of an alpha: one value where it is opaque, fading into another."""
        return self.mapped(outside + (inside - outside) * value / 255 for value in range(256))

    def cropped(self, box: Box, grid: Grid) -> Plane:
        """That part, which has whole pixels, lies within the plane, and is as large as `grid`."""
        values, width = self.values(), self.grid.width
        starts = range(int(box.top * width + box.left), int(box.bottom) * width, width)
        return grid.plane(b"".join(values[start : start + grid.width] for start in starts))

    def turned(self, grid: Grid) -> Plane:
        """A quarter turn clockwise, on a grid with this one's sides swapped."""
        values, width = self.values(), self.grid.width
        return grid.plane(b"".join(values[x::width][::-1] for x in range(width)))

    def sampled(self, box: Box, grid: Grid) -> Plane:
        """That part, stretched over another grid. Beyond its edge, the edge goes on."""
        values, width = self.values(), self.grid.width
        pick = itemgetter(*_nearest(box.left, box.right, grid.width, width), 0)
        rows = _nearest(box.top, box.bottom, grid.height, self.grid.height)
        picked = {y: bytes(pick(values[y * width : (y + 1) * width])[:-1]) for y in set(rows)}
        return grid.plane(b"".join(picked[y] for y in rows))


def _strides(radius: int) -> list[int]:
    """Doubling steps that add up to `radius` and leave no pixel out."""
    strides: list[int] = []
    while (left := radius - sum(strides)) > 0:
        strides.append(min(left, sum(strides) + 1))
    return strides


def _nearest(start: float, end: float, count: int, size: int) -> list[int]:
    step = (end - start) / count
    return [min(size - 1, max(0, int(start + (i + 0.5) * step))) for i in range(count)]
