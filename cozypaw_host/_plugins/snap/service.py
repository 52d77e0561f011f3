"""Which spot a dragged thing would go to: one within reach, or one whose picture it is on."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..._api import events
from ..._api.declarations import Furniture, Snap
from ..._api.geometry import Point
from ..._api.interaction import Drag, Rank, Target
from ..._core.engine.engine import Engine
from ..._core.placement.floor import BACK
from ..._core.placement.stacks import can_stack
from ..._core.things.entity import HANDS, Attached, Carried, Entity, Loose
from ..._core.touch.aim import Aim
from ..._core.touch.picker import Picker
from ...hookspecs import hookimpl
from .carriers import passenger_of, pick_up_offers
from .spots import Spot, spots_behind, spots_of
from .springs import falling_offers
from .stacking import keep_stacks_in_order, stacking_offers

_REACH = 80
_EXACTLY = 8
_SURELY = 40  # A finger this near a seat means it, even on a neighbour's picture.
_LEVEL = 20  # A standing figure that rises or sinks less than this is walked along the floor.
_NUDGE, _STEP = 32, 80
_FOOT, _PLINTH = 12, 34  # Heights of the finger on a piece.
_IN_FRONT = 40  # Feet this far below a piece's own stand on the floor before it.
_BROW = 50  # Above the middle of a face.


class SnapService:
    def __init__(self, engine: Engine, picker: Picker) -> None:
        self._engine = engine
        self._picker = picker
        self._listed: tuple[object, list[Spot]] = (None, [])

    @hookimpl
    def host_fits(self, entity: Entity, holder: Entity, spot: str, ask: bool) -> bool | None:
        declared = None if holder.body else holder.kind.spots.get(spot)
        if declared is None:
            return None
        if isinstance(declared, Snap):
            wanted = ("baby" if declared.babies_only else "figure", declared.species or "figure")
            suits = entity.body is not None and all(entity.is_a(name) for name in wanted)
            suits = suits and not any(one.spot in HANDS for one in holder.lineage())
        elif spot in holder.kind.tops:
            suits = can_stack(entity)
        else:
            takes = declared.takes
            suits = entity.is_item and (not takes or any(entity.is_a(name) for name in takes))
        return suits and not (ask and False in self._engine.call(holder, "accepts", spot, entity))

    @hookimpl
    def cozypaw_event(self, event: events.Event) -> None:
        if isinstance(event, events.Arrived):
            keep_stacks_in_order(self._engine, self._engine.entity(event.thing))

    @hookimpl
    def cozypaw_targets(self, drag: Drag) -> Sequence[Target]:
        aim = self._picker.aim(drag)
        if aim.dragged.is_movable:
            return []
        targets, by_picture = list(self._within_reach(aim)), self._by_picture(aim)
        if by_picture and not by_picture.refuses:
            # It would yield to another spot of the same piece that is only near.
            targets = [one for one in targets if one.rank is not Rank.NEAR]
        else:
            targets += stacking_offers(self._engine, aim)
            targets += falling_offers(self._spots(), aim)
        return [*targets, *filter(None, [by_picture]), *pick_up_offers(self._engine, aim)]

    def _within_reach(self, aim: Aim) -> Iterator[Target]:
        drag = aim.drag
        for spot in self._spots():
            if (guest := _guest_for(spot, aim.dragged)) is None:
                continue
            distance, off = drag.reach(spot.at), math.dist(spot.at, drag.finger)
            if not guest.body:
                distance = min(distance, drag.reach(spot.middle_of(guest)))
            if distance > _REACH:
                continue
            fits = spot.fits(guest)
            if fits and spot.free:
                yield spot.offer(guest, distance, _rank_of(spot, off, aim))
            elif (
                fits
                or guest.body
                or (distance < _REACH / 2 and not spot.holder.kind.declared.snaps)
            ):
                rank = Rank.PLACE if spot.holder in aim.stack else Rank.NEAR
                yield spot.refusal(spot.holder, distance, rank, taken=fits)

    def _spots(self) -> list[Spot]:
        """All in the room that a finger can reach, kept for as long as the room stays as it is."""
        engine, room = self._engine, self._engine.camera.room
        if self._listed[0] != (now := (room, engine.tree.revisions[room])):
            holders = (holder for holder in self._picker.reachable() if holder.kind.spots)
            self._listed = (now, [spot for one in holders for spot in spots_of(engine, one)])
        return self._listed[1]

    def _by_picture(self, aim: Aim) -> Target | None:
        """The answer of the picture under the finger."""
        engine, dragged, finger = self._engine, aim.dragged, aim.drag.finger
        for front in aim.stack:
            spots = spots_behind(engine, front)
            if spots or not self._is_looked_through(front, aim):
                break
        else:
            return None
        if not spots or self._is_only_set_down(dragged, front.root, finger):
            return None
        spots.sort(key=lambda spot: math.dist(spot.at, finger))
        spots.sort(key=lambda spot: spot.holder not in front.lineage())
        on_guest = not (front.is_furniture or spots_of(engine, front))
        for spot in spots:
            if spot.free and (guest := _guest_for(spot, dragged)) and spot.fits(guest):
                offer = spot.offer(guest, math.dist(spot.at, finger), Rank.PLACE)
                return replace(offer, yields=not (front.body and dragged.is_item))
        return None if on_guest else self._refusal(aim, front, spots)

    def _is_looked_through(self, front: Entity, aim: Aim) -> bool:
        """A small item is; and to a dragged figure, so are the ears of who stands in the way."""
        if not front.body:
            return front.is_item and not front.is_movable
        brow = self._engine.layout.skeleton(front).face[1] - _BROW
        return bool(aim.dragged.body) and aim.drag.finger[1] < brow

    def _is_only_set_down(self, dragged: Entity, piece: Entity, finger: Point) -> bool:
        """A guest is put before or on what it came from, or a figure is walked past it.

        The farther it was walked, the lower on the piece the finger must be for that.
        """
        assert isinstance(dragged.place, Carried)
        rested = dragged.place.rested
        if dragged.friends() and _is_before(dragged, piece):
            return True
        if isinstance(rested, Attached):
            lands_on_it = dragged.is_item and _has_surface(piece)
            return rested.holder.root is piece and (lands_on_it or _is_before(dragged, piece))
        (x0, y0), (x, y) = rested.at, dragged.place.at
        if not dragged.body or rested.room != dragged.room or abs(y - y0) >= _LEVEL:
            return False
        height = self._engine.layout.frame(piece).y - finger[1]
        return abs(x - x0) < _NUDGE or height < (_PLINTH if abs(x - x0) < _STEP else _FOOT)

    def _refusal(self, aim: Aim, piece: Entity, spots: list[Spot]) -> Target | None:
        """It pictures what it wants, unless the thing simply lands on it or before it."""
        dragged, reach = aim.dragged, aim.drag.reach
        if _is_before(dragged, piece.root) or (dragged.is_item and _has_surface(piece)):
            return None
        for spot in spots:
            if (guest := _guest_for(spot, dragged)) and spot.fits(guest):
                return spot.refusal(piece, reach(spot.at), Rank.PLACE, taken=True)
        # Where a behaviour has a say, a slot's declaration does not tell what is wanted.
        told = (spot for spot in spots if spot.is_seat or not spot.holder.kind.doing("accepts"))
        free = (spot for spot in told if spot.free)
        first = min(free, key=lambda spot: not spot.is_seat, default=None)
        return first.refusal(piece, reach(first.at), Rank.PLACE, taken=False) if first else None


def _rank_of(spot: Spot, off: float, aim: Aim) -> Rank:
    """For a free spot within reach, `off` from the finger."""
    if off <= _EXACTLY and aim.meant and aim.meant.root is not spot.holder.root:
        return Rank.EXACT  # Whoever stands before it is only in the way.
    return Rank.PLACE if spot.is_seat and off <= _SURELY else Rank.NEAR


def _guest_for(spot: Spot, dragged: Entity) -> Entity | None:
    """Who would go there. A loaded stretcher hands its patient over to a table or bed."""
    if spot.is_seat == bool(dragged.body):
        return dragged
    return passenger_of(dragged) if spot.is_bed and spot.holder.is_furnishing else None


def _has_surface(piece: Entity) -> bool:
    declared = piece.kind.declared
    return bool(declared.surfaces if isinstance(declared, Furniture) else piece.kind.tops)


def _is_before(dragged: Entity, piece: Entity) -> bool:
    assert isinstance(dragged.place, Carried)
    if not isinstance(piece.place, Loose):
        return False
    return dragged.place.at[1] >= max(piece.place.at[1] + _IN_FRONT, BACK)
