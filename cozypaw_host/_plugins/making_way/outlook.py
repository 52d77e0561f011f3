"""How well everything would show if one loose thing stood somewhere else."""

from __future__ import annotations

import math
from collections.abc import Iterable
from enum import IntEnum
from functools import cache, reduce
from operator import or_
from typing import NamedTuple

from ..._core.placement.floor import BUTTONS
from ..._core.placement.layout import ROOM, row_of
from ..._core.things.entity import Entity, Loose
from ..._core.touch.outlines import Outline, Picture, cells_of, outside, shifted

# Shares of a picture's boxes. They overstate a round or hollow thing, so half needs a margin.
_BARELY, _ENOUGH, _PLENTY, _OF_A_FACE = 0.62, 0.7, 0.85, 0.96
# Furniture: a tight share is worth a few steps to who arrives, but not to one who stood there
# already, or a figure would hop away for being handed a ticket.
_OF_FURNITURE, _TIGHT = 0.61, 0.55
_OF_ITS_TABLE = 0.5  # A table is there to have things on it, however many stand before it.
# The cells of a piece that an idle head may pass over, and the most that they count for.
_SWAYED_CELLS, _SWAYED_SHARE = 20, 0.12
_GRAZE = 0.04  # To cover no more than this of what is hidden already does no harm.
_GRAZED_CELLS = 4
_FOR_EACH_SHARE = 8000  # Added harm, so that where something must be covered, little is.


class Harm(IntEnum):
    """How many units further a thing would go to avoid it."""

    NONE = 0
    SOME_COVERED = 40
    FURNITURE_TIGHT = 160
    MUCH_COVERED = 900
    FURNITURE_HIDDEN = 1000
    HIDDEN = 2000
    FACE_HIDDEN = 4000


class Standing(NamedTuple):
    """A root at a place where it is, or might be."""

    root: Entity
    place: Loose
    outline: Outline

    def at(self, place: Loose) -> Standing:
        dx, dy = place.at[0] - self.place.at[0], place.at[1] - self.place.at[1]
        return Standing(self.root, place, self.outline.moved(dx, dy))


class Outlook:
    """For `mover` among the `others` of its room.

    Two things in one row each count as covering the other, since a tap brings either to the front.
    """

    def __init__(self, mover: Standing, others: Iterable[Standing], *, arriving: bool) -> None:
        self.mover = mover
        self._others = [
            (row_of(one.root, one.place), one.outline)
            for one in others
            if one.root is not mover.root
        ]
        self._arriving = arriving
        self._in_front: dict[tuple[float, int, bool], int] = {}
        self._uncovered: dict[int, list[tuple[Picture, int]]] = {}

    def harm(self, place: Loose | None = None, enough: float = math.inf) -> float:
        """To the mover at `place` and to all that it covers there: the worst `Harm`, and more for
        each share that is lacking. It stops adding at `enough`."""
        worst = lacking = 0.0
        for picture, count, lost in self._losses(place or self.mover.place):
            harm, lacks = _harm(picture, count, lost, self._arriving)
            worst, lacking = max(worst, harm), lacking + lacks * _FOR_EACH_SHARE
            if worst + lacking >= enough:
                break
        return worst + lacking

    def worst(self) -> Harm:
        """Where the mover stands."""
        harms = (_harm(*loss, self._arriving)[0] for loss in self._losses(self.mover.place))
        return max(harms, default=Harm.NONE)

    def _losses(self, place: Loose) -> Iterable[tuple[Picture, int, int]]:
        """Each picture that loses cells, with how many showed and how many are lost."""
        root, start, outline = self.mover
        dx, dy, row = place.at[0] - start.at[0], place.at[1] - start.at[1], row_of(root, place)
        for picture in outline.pictures:
            in_front = self._cells_in_front(row, picture.is_face)
            if lost := (shifted(picture.cells, dx, dy) & in_front).bit_count():
                yield picture, picture.cells.bit_count(), lost
        left, top, right, bottom = outline.box.moved(dx, dy)
        cells = [shifted(outline.over(is_face), dx, dy) for is_face in (False, True)]
        for index, (other_row, other) in enumerate(self._others):
            x0, y0, x1, y1 = other.box
            if x0 < right and left < x1 and y0 < bottom and top < y1 and row >= other_row:
                for picture, count in self._uncovered_pictures(index):
                    lost = (picture.cells & cells[picture.is_face]).bit_count()
                    bears_it = picture.entity is place.above
                    if lost and not (bears_it and count - lost >= _OF_ITS_TABLE * picture.size):
                        yield picture, count, lost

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


def _harm(picture: Picture, count: int, lost: int, arriving: bool) -> tuple[Harm, float]:
    """For a picture of which `count` cells showed, and `lost` more are covered: the harm, and the
    share that it lacks through that."""
    share, taken = (count - lost) / picture.size, lost / picture.size
    if picture.entity.is_furnishing:
        share -= min(_SWAYED_CELLS / picture.size, _SWAYED_SHARE)
    if picture.is_face:
        harm, least = Harm.FACE_HIDDEN if share < _OF_A_FACE else Harm.NONE, _OF_A_FACE
    elif not picture.entity.is_furnishing:
        if share >= _ENOUGH or taken <= _GRAZE:
            return Harm.NONE if share >= _PLENTY else Harm.SOME_COVERED, 0
        harm, least = Harm.MUCH_COVERED if share >= _BARELY else Harm.HIDDEN, _ENOUGH
    # Furniture is there to be stood in front of.
    elif share >= (_OF_FURNITURE if arriving else _TIGHT) or lost <= _GRAZED_CELLS:
        return Harm.NONE, 0
    else:
        harm, least = Harm.FURNITURE_TIGHT if share >= _TIGHT else Harm.FURNITURE_HIDDEN, _TIGHT
    return harm, min(taken, max(0, least - share))
