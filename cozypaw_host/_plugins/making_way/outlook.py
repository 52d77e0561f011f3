"""How well everything would show if one loose thing stood somewhere else."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from enum import IntEnum
from functools import cache, reduce
from operator import or_

from ..._core.placement.floor import BUTTONS
from ..._core.placement.layout import ROOM, row_of
from ..._core.things.entity import Entity, Loose
from ..._core.touch.outlines import Outline, Picture, cells_of, outside, shifted

# Shares of a picture's boxes. They overstate a round or hollow thing, so half needs a margin.
_ENOUGH, _PLENTY, _OF_A_FACE = 0.7, 0.85, 0.96
# Furniture: a tight share is worth a few steps to who arrives, but not to one who stood there
# already, or a figure would hop away for being handed a ticket.
_OF_FURNITURE, _TIGHT = 0.61, 0.55
_GRAZE = 0.04  # To cover no more than this of what is hidden already does no harm.
_GRAZED_CELLS = 4


class Showing(IntEnum):
    FACE_HIDDEN = 0
    HIDDEN = 1
    FURNITURE_HIDDEN = 2
    FURNITURE_TIGHT = 3
    ENOUGH = 4
    PLENTY = 5


class Outlook:
    """For the loose root `mover`, among the `others` of its room. It is good until one moves.

    Two things in one row each count as covering the other, since a tap brings either to the front.
    """

    def __init__(
        self, mover: Entity, outline: Outline, others: Mapping[Entity, Outline], *, arriving: bool
    ) -> None:
        assert isinstance(mover.place, Loose)
        self._mover, self._at, self._outline = mover, mover.place.at, outline
        self._others = [(row_of(root, root.place), one) for root, one in others.items()]
        self._arriving = arriving
        self._in_front: dict[tuple[float, int, bool], int] = {}
        self._uncovered: dict[int, list[tuple[Picture, int]]] = {}

    def showing(self, place: Loose, floor: Showing = Showing.FACE_HIDDEN) -> Showing:
        """Of the mover at `place` and of all that it covers there, the worst.

        To save time, it may answer `floor` for anything that is no better.
        """
        dx, dy = place.at[0] - self._at[0], place.at[1] - self._at[1]
        row, worst = row_of(self._mover, place), Showing.PLENTY
        for picture in self._outline.pictures:
            in_front = self._cells_in_front(row, picture.is_face)
            if lost := (shifted(picture.cells, dx, dy) & in_front).bit_count():
                worst = min(
                    worst, _showing(picture, picture.cells.bit_count(), lost, self._arriving)
                )
                if worst <= floor:
                    return floor
        left, top, right, bottom = self._outline.box.moved(dx, dy)
        cells = [shifted(self._outline.over(is_face), dx, dy) for is_face in (False, True)]
        for index, (other_row, other) in enumerate(self._others):
            x0, y0, x1, y1 = other.box
            if x0 < right and left < x1 and y0 < bottom and top < y1 and row >= other_row:
                for picture, count in self._uncovered_pictures(index):
                    if lost := (picture.cells & cells[picture.is_face]).bit_count():
                        worst = min(worst, _showing(picture, count, lost, self._arriving))
                        if worst <= floor:
                            return floor
        return worst

    def _cells_in_front(self, row: tuple[float, int], of_a_face: bool) -> int:
        if (key := (*row, of_a_face)) not in self._in_front:
            in_front = (other for other_row, other in self._others if other_row >= row)
            self._in_front[key] = _covered(in_front, of_a_face)
        return self._in_front[key]

    def _uncovered_pictures(self, index: int) -> list[tuple[Picture, int]]:
        """Another root's, less all that covers them but the mover, each with its count of cells."""
        if index not in self._uncovered:
            row, outline = self._others[index]
            in_front = (
                other
                for other_row, other in self._others
                if other is not outline and other_row >= row and other.box.overlap(outline.box)
            )
            cover = _covered(in_front, False)
            left = (one._replace(cells=one.cells & ~cover) for one in outline.pictures)
            self._uncovered[index] = [(one, one.cells.bit_count()) for one in left]
        return self._uncovered[index]


def _covered(outlines: Iterable[Outline], of_a_face: bool) -> int:
    return reduce(or_, (outline.over(of_a_face) for outline in outlines), _screen())


@cache
def _screen() -> int:
    return outside(ROOM) | cells_of(BUTTONS)


def _showing(picture: Picture, count: int, lost: int, arriving: bool) -> Showing:
    """For a picture of which `count` cells showed, and `lost` more are covered."""
    share = (count - lost) / picture.size
    if picture.is_face:
        return Showing.PLENTY if share >= _OF_A_FACE else Showing.FACE_HIDDEN
    if not picture.entity.is_furnishing:
        if share >= _PLENTY:
            return Showing.PLENTY
        grazed = lost <= _GRAZE * picture.size
        return Showing.ENOUGH if share >= _ENOUGH or grazed else Showing.HIDDEN
    # Furniture is there to be stood in front of.
    if share >= (_OF_FURNITURE if arriving else _TIGHT) or lost <= _GRAZED_CELLS:
        return Showing.PLENTY
    return Showing.FURNITURE_TIGHT if share >= _TIGHT else Showing.FURNITURE_HIDDEN
