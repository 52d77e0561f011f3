"""How well everything would show if one loose thing stood somewhere else."""

from __future__ import annotations

from collections.abc import Mapping
from enum import IntEnum
from functools import cache

from ..._core.view.outlines import Outline, Picture, cells_of, outside, shifted
from ..._core.world.entity import Entity, Loose
from ..._core.world.floor import BUTTONS
from ..._core.world.layout import ROOM, row_of

# Shares of a picture's boxes. They overstate a round thing, so half needs a margin.
_ENOUGH, _PLENTY, _OF_A_FACE = 0.64, 0.85, 0.96
_OF_FURNITURE = 0.58  # It fills its boxes better.
_GRAZE = 0.04  # To cover no more than this of what is hidden already does no harm.


class Showing(IntEnum):
    FACE_HIDDEN = 0
    HIDDEN = 1
    ENOUGH = 2
    PLENTY = 3


class Outlook:
    """For the loose root `mover`, among the `others` of its room. It is good until one moves.

    Two things in one row each count as covering the other, since a tap brings either to the front.
    """

    def __init__(self, mover: Entity, outline: Outline, others: Mapping[Entity, Outline]) -> None:
        assert isinstance(mover.place, Loose)
        self._mover, self._at, self._outline = mover, mover.place.at, outline
        self._others = [(row_of(root, root.place), one) for root, one in others.items()]
        self._in_front: dict[tuple[float, int], int] = {}
        self._uncovered: dict[int, list[tuple[Picture, int]]] = {}

    def showing(self, place: Loose, floor: Showing = Showing.FACE_HIDDEN) -> Showing:
        """Of the mover at `place` and of all that it covers there, the worst.

        To save time, it may answer `floor` for anything that is no better.
        """
        dx, dy = place.at[0] - self._at[0], place.at[1] - self._at[1]
        row, worst = row_of(self._mover, place), Showing.PLENTY
        in_front = self._cells_in_front(row)
        for picture in self._outline.pictures:
            if lost := (shifted(picture.cells, dx, dy) & in_front).bit_count():
                worst = min(worst, _showing(picture, picture.cells.bit_count(), lost))
                if worst <= floor:
                    return floor
        left, top, right, bottom = self._outline.box.moved(dx, dy)
        cells = shifted(self._outline.cells, dx, dy)
        for index, (other_row, other) in enumerate(self._others):
            x0, y0, x1, y1 = other.box
            if x0 < right and left < x1 and y0 < bottom and top < y1 and row >= other_row:
                for picture, count in self._uncovered_pictures(index):
                    if lost := (picture.cells & cells).bit_count():
                        worst = min(worst, _showing(picture, count, lost))
                        if worst <= floor:
                            return floor
        return worst

    def _cells_in_front(self, row: tuple[float, int]) -> int:
        if row not in self._in_front:
            cells = _screen()
            for other_row, other in self._others:
                if other_row >= row:
                    cells |= other.cells
            self._in_front[row] = cells
        return self._in_front[row]

    def _uncovered_pictures(self, index: int) -> list[tuple[Picture, int]]:
        """Another root's, less all that covers them but the mover, each with its count of cells."""
        if index not in self._uncovered:
            row, outline = self._others[index]
            cover = _screen()
            for other_row, other in self._others:
                if other is not outline and other_row >= row and other.box.overlap(outline.box):
                    cover |= other.cells
            left = (one._replace(cells=one.cells & ~cover) for one in outline.pictures)
            self._uncovered[index] = [(one, one.cells.bit_count()) for one in left]
        return self._uncovered[index]


@cache
def _screen() -> int:
    return outside(ROOM) | cells_of(BUTTONS)


def _showing(picture: Picture, count: int, lost: int) -> Showing:
    """For a picture of which `count` cells showed, and `lost` more are covered."""
    share = (count - lost) / picture.size
    if picture.is_face:
        return Showing.PLENTY if share >= _OF_A_FACE else Showing.FACE_HIDDEN
    if share < (_OF_FURNITURE if picture.entity.is_furniture else _ENOUGH):
        return Showing.HIDDEN if lost > _GRAZE * picture.size else Showing.ENOUGH
    # A piece of furniture is there to be stood in front of.
    return Showing.PLENTY if share >= _PLENTY or picture.entity.is_furniture else Showing.ENOUGH
