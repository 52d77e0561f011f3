"""Finds eyes and a mouth among the small marks inside a figure. Lengths are in pixels."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import partial, reduce
from itertools import combinations
from statistics import median_low
from typing import NamedTuple

from ...._api.geometry import Box, Point
from ..scissors.blobs import Blob, area, blobs, box_of, disc, hull, longer_side
from ..scissors.planes import Plane, Steps
from ..scissors.sheet import Sheet
from .shape import SIZE, Shape

_MOST_MARKS = 26
_LIKELY = 0.16  # The least score of two marks that are taken for eyes.
_WIDEST_EYES = 0.27 * SIZE  # How far apart assumed eyes may be, in cells.
_INKED = (0.02, 0.5)  # The share of a face that is drawn on. Less is blank, more is a scribble.
_RING = [(math.cos(step * math.tau / 28), math.sin(step * math.tau / 28)) for step in range(28)]


class Mark(NamedTuple):
    blob: Blob
    box: Box
    around: tuple[int, ...]  # The colour on which it lies.
    contrast: float  # From 0 to 1.


class DrawnFace(NamedTuple):
    left: Point
    right: Point
    mouth: Point
    mouth_width: float
    eye_marks: list[Mark]  # No marks if it is blank.
    mouth_marks: list[Mark]

    @property
    def middle(self) -> Point:
        return (self.left[0] + self.right[0]) / 2, (self.left[1] + self.right[1]) / 2


class Features:
    def __init__(self, sheet: Sheet, shape: Shape) -> None:
        """`look` completes it."""
        self._sheet, self._shape = sheet, shape
        self._values = [plane.values() for plane in sheet.colours]
        self._marks: list[Mark] = []
        self._pairs: list[tuple[float, DrawnFace]] = []  # The likeliest first.
        self._blank = False

    def look(self, body: Plane) -> Steps[None]:
        found: dict[tuple[int, ...], Mark] = {}
        for mask, is_light in self._masks():
            yield
            for blob in blobs((mask & body).grown(1))[: 2 * _MOST_MARKS]:
                box = box_of(blob)
                if 4 <= longer_side(box) < 0.45 * SIZE * self._shape.pitch and self._room(
                    box.centre
                ):
                    mark, place = self._mark(blob, box), tuple(round(side / 6) for side in box)
                    if is_light and not _is_white_eye(mark):
                        continue
                    if place not in found or mark.contrast > found[place].contrast:
                        found[place] = mark
        yield
        self._marks = sorted(found.values(), key=lambda one: -one.contrast * area(one.blob) ** 0.3)
        eyes = [mark for mark in self._marks if self._could_be_eye(mark)][:_MOST_MARKS]
        scored = (
            self._pair(*sorted(two, key=lambda one: one.box)) for two in combinations(eyes, 2)
        )
        self._pairs = sorted(
            filter(None, (*scored, *map(self._profile, eyes))), key=lambda pair: -pair[0]
        )

    def disregard(self) -> None:
        """From now on the figure counts as blank."""
        self._marks, self._pairs, self._blank = [], [], True

    def likeliest(self) -> DrawnFace | None:
        return self._pairs[0][1] if self._pairs else None

    def _profile(self, eye: Mark) -> tuple[float, DrawnFace] | None:
        """The face of a fish or a horse, if that mark is one plain dot near its nose."""
        (x, y), side, shape = eye.box.centre, longer_side(eye.box), self._shape
        column = shape.at(shape.under((x, y)))[0] - shape.box.centre[0]
        at_an_end = shape.box.width > shape.box.height * 0.9 and abs(column) > shape.box.width / 5
        solid = area(eye.blob) > 0.55 * side**2 and side > 2 * shape.pitch
        if not (at_an_end and solid and eye.contrast > 0.45):
            return None
        half = max(side * 0.7, self._room((x, y)) * 0.3)
        face = DrawnFace((x - half, y), (x + half, y), (x, y + 1.3 * half), half, [eye], [])
        return _LIKELY * (1 + eye.contrast), face

    def detail_near(self, point: Point, reach: float) -> int:
        """How many small marks are there."""
        return sum(math.dist(mark.box.centre, point) < reach for mark in self._marks)

    def at(self, point: Point) -> DrawnFace:
        """The drawn face there, or else one that fits the head."""
        for _, face in self._pairs:
            reach = max(math.dist(face.left, face.right) * 0.8, 3 * self._shape.pitch)
            if min(math.dist(point, face.middle), math.dist(point, face.mouth)) < reach:
                return face
        (x, y), radius = point, self._room(point)
        half = min(max(radius * 0.42, 2 * self._shape.pitch), _WIDEST_EYES * self._shape.pitch / 2)
        left, right, mouth = (x - half, y - half / 3), (x + half, y - half / 3), (x, y + half * 0.7)
        inner = disc(self._sheet.grid, point, max(4, min(radius * 0.66, half * 1.8)))
        colours = [self._colour(x, y) for y, start, end in inner[::2] for x in range(start, end, 2)]
        ground = max(colours[:: len(colours) // 12 + 1], key=partial(_count_like, colours))
        least = 70 if min(ground) > 225 else 150  # Colouring is uneven by itself.
        ink = sum(sum(one) < sum(ground) and math.dist(one, ground) > least for one in colours)
        if self._blank or not _INKED[0] < ink / len(colours) < _INKED[1]:
            return DrawnFace(left, right, mouth, half, [], [])
        upper = [run for run in inner if run.y < y + half / 4]
        halves = ([Mark(one, box_of(one), ground, 1)] for one in (upper, inner[len(upper) :]))
        return DrawnFace(left, right, mouth, half, *halves)

    def _masks(self) -> Iterator[tuple[Plane, bool]]:
        """Several, since a mark may differ from what it lies on in any way. One is of the light."""
        red, green, blue = colours = self._sheet.colours
        least = reduce(Plane.lower, colours)
        yield ~least.at_least(226), False
        yield ~green.at_least(150), False
        yield ~red.at_least(130), False
        yield ~reduce(Plane.higher, colours).at_least(84), False
        yield (red - green).at_least(70), False
        yield ~blue.at_least(130), False
        yield least.at_least(215).shrunk(3).grown(2), True

    def _room(self, point: Point) -> float:
        """How far it is from the figure's edge."""
        return self._shape.depth[self._shape.under(point)] * self._shape.pitch

    def _colour(self, x: float, y: float) -> tuple[int, ...]:
        grid = self._sheet.grid
        x, y = grid.box.grown(-1).nearest((x, y))
        return tuple(values[round(y) * grid.width + round(x)] for values in self._values)

    def _mark(self, blob: Blob, box: Box) -> Mark:
        (x, y), across, down = box.centre, box.width * 0.6 + 2, box.height * 0.6 + 2
        ring = [self._colour(x + dx * across, y + dy * down) for dx, dy in _RING]
        around = tuple(median_low(channel) for channel in zip(*ring, strict=True))
        runs = blob[:: len(blob) // 8 + 1]
        own = [
            self._colour(x, y) for y, left, right in runs for x in (left + 2, (left + right) / 2)
        ]
        difference = sorted(math.dist(colour, around) for colour in own)[len(own) * 3 // 4]
        alone = sum(math.dist(colour, around) < difference * 0.4 for colour in ring) / len(ring)
        return Mark(blob, box, around, min(1.0, difference / 200) * alone**4)

    def _could_be_eye(self, mark: Mark) -> bool:
        long, short = longer_side(mark.box), min(mark.box.width, mark.box.height)
        small = long < 0.26 * SIZE * self._shape.pitch
        inside = self._room(mark.box.centre) > long / 2 + self._shape.pitch
        return small and inside and long < 4 * short and area(hull(mark.blob)) > 0.5 * long * short

    def _pair(self, left: Mark, right: Mark) -> tuple[float, DrawnFace] | None:
        (x0, y0), (x1, y1) = left.box.centre, right.box.centre
        middle, apart = ((x0 + x1) / 2, (y0 + y1) / 2), math.hypot(x1 - x0, y1 - y0)
        small, large = sorted(math.hypot(one.box.width, one.box.height) for one in (left, right))
        shape, room = self._shape, self._room(middle)
        if right.box.left < left.box.right - 2 or abs(y1 - y0) > 0.55 * (x1 - x0):
            return None
        if not 0.2 * room < apart < 2.2 * room or apart > 9 * large:
            return None
        near, far = sorted((self._room((x0, y0)), self._room((x1, y1))))
        height = (shape.at(shape.under(middle))[1] - shape.box.top) / shape.box.height
        score = math.prod(
            (
                math.sqrt(min(left.contrast, right.contrast)),
                _alike(left.box.width, right.box.width) * _alike(left.box.height, right.box.height),
                1 - abs(y1 - y0) / apart,
                math.sqrt(near / far),
                min(1.0, small / room * 4),
                min(1.0, room / shape.pitch / 6),
                1.1 - 0.6 * height,
            )
        )
        if score * 1.6 < _LIKELY:
            return None
        mouth = self._mouth(middle, apart, room, max(left.box.bottom, right.box.bottom) - large / 2)
        score *= 1.6 if mouth else 1
        at = mouth.box.centre if mouth else (middle[0], middle[1] + min(0.55 * apart, 0.6 * room))
        width, marks = (mouth.box.width, [mouth]) if mouth else (apart / 2, [])
        face = DrawnFace((x0, y0), (x1, y1), at, width, [left, right], marks)
        return (score, face) if score >= _LIKELY else None

    def _mouth(self, eyes: Point, apart: float, room: float, below: float) -> Mark | None:
        def fits(mark: Mark) -> bool:
            x, y = mark.box.centre
            placed = abs(x - eyes[0]) < 0.45 * apart and y - eyes[1] < min(2.2 * apart, 1.3 * room)
            sized = (
                0.2 * apart < mark.box.width < min(2.4 * apart, 1.8 * room)
                and mark.box.height < 1.5 * apart
            )
            return placed and sized and mark.box.top > below and self._room((x, y)) > 4

        found = (mark for mark in self._marks if mark.contrast > 0.05 and fits(mark))
        return max(found, key=lambda one: one.box.width * math.sqrt(one.contrast), default=None)


def _is_white_eye(mark: Mark) -> bool:
    """Round paper amid colour, and no streak that a crayon missed."""
    return min(mark.around) < 190 and area(mark.blob) > 0.45 * longer_side(mark.box) ** 2


def _alike(one: float, other: float) -> float:
    return (min(one, other) + 2) / (max(one, other) + 2)


def _count_like(colours: list[tuple[int, ...]], colour: tuple[int, ...]) -> int:
    return sum(math.dist(colour, other) < 30 for other in colours)
