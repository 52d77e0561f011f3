"""Makes a doll, a thing or a background of any painting."""

from __future__ import annotations

import math
from collections import Counter

from ...._api.geometry import Box, Point
from ...._core.art.bounds import around
from ...._core.own.pictures import BACKGROUND, wrapped
from ...._core.placement.layout import ROOM
from ...._core.things.transform import Transform
from ..rigging.guessing import FACE, FEET, HANDS
from ..rigging.pieces import Figure
from ..scissors import silhouette
from ..scissors.blobs import along, disc, longer_side
from ..scissors.planes import Grid, Steps
from ..scissors.sheet import MARGIN, SIDE, Sheet
from .strokes import PAPER, WIDTH, Stroke

_ROWS_A_STEP = 5000
# Near where each lent limb starts, from the figure's middle, in shares of its half sides.
_LENT = dict(zip((*HANDS, *FEET), ((-1, 0.2), (1, 0.2), (-0.4, 1), (0.4, 1)), strict=True))
_LENT_LENGTH, _LENT_WIDTH = 0.24, 0.11  # Of the painting's longer side.


def make_doll(strokes: list[Stroke]) -> Steps[bytes]:
    """A scribble gets a face, hands and feet. So does any figure in which none are found."""
    box = _box_of([point for one in strokes for point in one.points])
    lines = [(one.colour, WIDTH / 2, one.points) for one in strokes]
    figure, placing = yield from _figure(lines, box)
    scribble = not any(_could_be_eye(one, box, figure, placing) for one in strokes)
    if scribble:
        figure.features.disregard()
    dots = yield from figure.guess()
    if dots.keys().isdisjoint(_LENT) or (scribble and not dots.keys() >= _LENT.keys()):
        colours = Counter[str]()
        for one in strokes:
            colours[one.colour] += len(one.points)
        limbs = {name: _limb(figure, placing, way) for name, way in _LENT.items()}
        radius, face = longer_side(box) * _LENT_WIDTH / 2, placing.unapply(dots[FACE])
        lines[:0] = [(max(colours, key=colours.__getitem__), radius, one) for one in limbs.values()]
        box = box.union(around([point for one in limbs.values() for point in one]).grown(radius))
        figure, placing = yield from _figure(lines, box)
        if scribble:
            figure.features.disregard()
        dots = {name: placing.apply(one[-1]) for name, one in limbs.items()}
        dots[FACE] = placing.apply(face)
    return (yield from figure.doll(dots))


def make_picture(strokes: list[Stroke], sort: str) -> Steps[bytes]:
    """The file of a cut-out. A background keeps its lines, since it is shown large."""
    if sort != BACKGROUND:
        lines = [(one.colour, WIDTH / 2, one.points) for one in strokes]
        figure, _ = yield from _figure(lines, _box_of([p for one in strokes for p in one.points]))
        return figure.whole.png
    paths = (
        f'<path stroke="{one.colour}" d="M{_as_pairs([one.points[0], *one.points])}"/>'
        for one in strokes
    )
    # All of the sheet shows on a wide screen, so the page is wider than the sheet.
    page = Box.around(PAPER.centre, PAPER.height * ROOM.width / ROOM.height, PAPER.height)
    head = (
        f'<svg viewBox="{page.left:.0f} {page.top:.0f} {page.width:.0f} {page.height:.0f}">'
        f'<g fill="none" stroke-width="{WIDTH}" stroke-linecap="round" stroke-linejoin="round">'
    )
    return wrapped("".join([head, *paths, "</g></svg>"]).encode(), page.width, page.height)


def _box_of(points: list[Point]) -> Box:
    return around(points).grown(WIDTH / 2)


def _could_be_eye(stroke: Stroke, whole: Box, figure: Figure, placing: Transform) -> bool:
    """Whether it is small, and lies well within the figure."""
    box, shape = _box_of(stroke.points), figure.shape
    room = shape.depth[shape.under(placing.apply(box.centre))] * shape.pitch / placing.sx
    return longer_side(box) < 0.3 * longer_side(whole) and room > longer_side(box) / 2 + WIDTH / 3


def _figure(
    lines: list[tuple[str, float, list[Point]]], box: Box
) -> Steps[tuple[Figure, Transform]]:
    """Each line has its colour, radius and points. Also gives the way from those to pixels."""
    scale = SIDE / longer_side(box)
    grid = Grid(*(math.ceil(side * scale) + 2 * MARGIN for side in (box.width, box.height)))
    placing = Transform(MARGIN, MARGIN, 0, scale, scale).then((-box.left, -box.top))
    colours = ["#ffffff", *dict.fromkeys(colour for colour, _, _ in lines)]
    numbers, rows = bytearray(grid.area), 0
    for colour, radius, points in lines:
        wax = bytes([colours.index(colour, 1)])
        for centre in along([*map(placing.apply, points)], max(2, radius * scale / 3)):
            for y, left, right in disc(grid, centre, radius * scale):
                numbers[y * grid.width + left : y * grid.width + right] = wax * (right - left)
                rows += 1
            if rows > _ROWS_A_STEP:
                rows = 0
                yield
    channels = zip(*(bytes.fromhex(colour[1:]) for colour in colours), strict=True)
    planes = []
    for table in channels:
        yield
        planes.append(grid.plane(numbers.translate(bytes(table).ljust(256))).blurred(1))
    sheet = Sheet(planes, grid.plane(numbers).at_least(1))
    return (yield from Figure.of(sheet, (yield from silhouette.solid(sheet.marks)))), placing


def _limb(figure: Figure, placing: Transform, way: Point) -> list[Point]:
    """From the figure's edge outwards, in the painting's own points."""
    shape = figure.shape
    (x, y), box = shape.box.centre, shape.box
    aim = (x + way[0] * box.width / 2, y + way[1] * box.height / 2)
    x, y = shape.in_pixels(min(shape.cells, key=lambda cell: math.dist(shape.at(cell), aim)))
    reach = SIDE * _LENT_LENGTH
    if way[1] < 1:
        bends = [(-0.1, 0), (0.55, 0.1), (0.9, -0.25)]
    else:
        down = (shape.in_pixels(shape.cells[-1])[1] - y) / reach + 0.7
        bends = [(-0.05, -0.15), (0.05, down), (0.28, down)]
    side = math.copysign(reach, way[0])
    return [placing.unapply((x + dx * side, y + dy * reach)) for dx, dy in bends]


def _as_pairs(points: list[Point]) -> str:
    return " ".join(f"{x:.0f},{y:.0f}" for x, y in points)
