"""What is inside a figure: its marks and what they enclose, but not the air between its limbs."""

from __future__ import annotations

import math

from .blobs import (
    Blob,
    area,
    blobs,
    box_of,
    bridges,
    extent,
    filled,
    hull,
    longer_side,
    painted,
    touching,
)
from .planes import Grid, Plane, Steps
from .ruling import straight_runs

_CRACK = 3  # Marks twice this many pixels apart are one.
_FAR, _BULKY = 0.07, 0.06  # As shares of the figure's size.
_SPECK, _LONE = 16, 12  # One so small is left out, if nothing else is within twice that.
_GROUND = (1, 2, 4, 8, 16, 32, 40)  # Strides that add up to the shortest line of ground.
# Pockets are looked for at half the size, and these are in its pixels.
_GAPS = (4, 8, 13, 19)  # An outline may have gaps of twice these.
_SMALLEST_POCKET, _SMALLEST_EYE, _MOST_POCKETS = 60, 12, 6
_WIDEST_ARMPIT = 22  # As a radius.


def solid(marks: Plane) -> Steps[Plane]:
    """It may have several pieces."""
    tight = filled(marks.grown(_CRACK)).shrunk(_CRACK) | marks
    yield
    half = Grid(marks.grid.width // 2, marks.grid.height // 2)
    walls, inside = tight.sampled(marks.grid.box, half).grown(1), half.flat(0)
    stout = walls.shrunk(5).grown(5)
    for gap in _GAPS:
        yield
        closed = filled(walls.grown(gap)).shrunk(gap)
        for pocket in blobs(closed & ~walls)[:_MOST_POCKETS]:
            paper = painted(half, [pocket])
            if (paper & ~inside).area > max(_SMALLEST_POCKET, area(pocket) / 5):
                air = ~(closed | walls)
                if _has_eyes(paper, walls, air):
                    inside |= _without_lobes(filled(paper))
                elif _is_round(pocket, air) and not _is_armpit(paper, stout, air):
                    inside |= paper
                yield
    yield
    if not inside:
        return tight
    return filled(tight | inside.grown(2).sampled(half.box, marks.grid))


def _has_eyes(paper: Plane, walls: Plane, air: Plane) -> bool:
    """Whether small marks float in a pocket. One large one may be a head between raised arms."""
    whole = filled(paper)
    islands = [size for size in map(area, blobs(whole & walls)) if size > _SMALLEST_EYE]
    eyes = len(islands) > 1 or 0 < sum(islands) < 0.05 * whole.area
    return eyes and _opening(whole, air) < 0.4


def _is_round(pocket: Blob, air: Plane) -> bool:
    """Whether it bulges within a nearly whole outline, and is no gap between legs."""
    paper, box = painted(air.grid, [pocket]), box_of(pocket)
    mouth = paper.grown(1) & air
    between_legs = mouth and extent(mouth).top > box.bottom - box.height / 4
    bulges = area(pocket) > 0.8 * area(hull(pocket)) or bool(paper.shrunk(_WIDEST_ARMPIT + 4))
    return bulges and not between_legs and _opening(paper, air) < 0.2


def _is_armpit(paper: Plane, stout: Plane, air: Plane) -> bool:
    """Whether it is narrow, and open where a line passes by the side of a head or trunk."""
    beside = touching(stout, (paper.grown(1) & air).grown(5))
    if not beside or paper.shrunk(_WIDEST_ARMPIT):
        return False
    box = extent(paper)
    return abs(extent(beside).centre[0] - box.centre[0]) > box.width / 4


def _without_lobes(paper: Plane) -> Plane:
    """A head, without the air beyond the gaps in its outline."""
    radius = round(math.sqrt(paper.area) / 4)
    return painted(paper.grid, blobs(paper.shrunk(radius))[:1]).grown(radius + 3) & paper


def _opening(paper: Plane, air: Plane) -> float:
    """The share of its edge that no mark closes."""
    shore = paper.grown(1) & ~paper
    return (shore & air).area / shore.area


def ground(marks: Plane) -> Steps[Plane]:
    """A long, straight and thin line under the figure, such as the edge of its sheet."""
    box, grid = extent(marks), marks.grid
    size = longer_side(box)
    low = marks & Plane(grid, grid.reached(0, -round(box.bottom - 0.07 * size)))
    line = (yield from straight_runs(low.grown(1), False, [-4, -2, 0, 2, 4], _GROUND)) & marks
    if not line:
        return line
    yield
    line, whole = line.grown(2), filled(marks.grown(_CRACK))
    yield
    free = line & marks & ~whole.shrunk(_CRACK + 8).grown(14)
    return line if free and extent(free).width > 0.6 * extent(line).width else grid.flat(0)


def things_beside(shape: Plane) -> Steps[Plane]:
    """The pieces that seem no part of the figure: specks, and what stands apart at its side."""
    pieces = blobs(shape.grown(1))
    if not pieces[1:]:
        return shape.grid.flat(0)
    yield
    figure = max(pieces, key=lambda one: longer_side(box_of(one)) * area(one) ** 0.25)
    body = box_of(figure)
    size, found = longer_side(body), []
    near = painted(shape.grid, [figure]).grown(round(size * _FAR / 2))
    for piece in [piece for piece in pieces if piece is not figure][:8]:
        yield
        box, mask = box_of(piece), painted(shape.grid, [piece])
        beside = not body.left < box.centre[0] < body.right and box.bottom > body.centre[1]
        apart = not mask.grown(round(size * _FAR / 2)) & near
        if beside and apart and mask.shrunk(round(size * _BULKY)):
            found.append(piece)
    yield
    found += (
        one for one in blobs(shape.grown(_LONE)) if longer_side(box_of(one)) < 2 * _LONE + _SPECK
    )
    return painted(shape.grid, found) & shape.grown(1) & ~painted(shape.grid, [figure])


def in_one_piece(shape: Plane) -> Steps[Plane]:
    """With strips of paper between its pieces."""
    strips = yield from bridges(blobs(shape))
    return filled(shape | painted(shape.grid, strips).grown(4)) if strips else shape
