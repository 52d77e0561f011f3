"""Which spot a dragged thing would go to: one within reach, or one whose picture it is on."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ..._api import events
from ..._api.declarations import Furniture, Snap
from ..._api.geometry import Point
from ..._api.interaction import Drag, Target
from ..._core.engine.engine import Engine
from ..._core.placement.floor import BACK
from ..._core.placement.stacks import can_stack
from ..._core.things.entity import HANDS, Attached, Carried, Entity, Loose
from ..._core.touch.picker import Picker
from ...hookspecs import hookimpl
from .carriers import passenger_of, pick_up_offers
from .spots import Spot, spots_behind, spots_of
from .stacking import keep_stacks_in_order, stacking_offers

_REACH = 80
_SURELY = 40  # A finger this near a seat means it, even on a neighbour's picture.
_LEVEL = 20  # A standing figure that rises or sinks less than this is walked along the floor.
_NUDGE, _STEP = 32, 80
_FOOT, _PLINTH = 12, 34  # Heights of the finger on a piece.
_IN_FRONT = 40  # Feet this far below a piece's own stand on the floor before it.
# The distances of offers by picture. One through a guest comes after all that the guest offers.
_ON_PICTURE, _ON_GUEST, _LAST = 1, 150, 300


class SnapService:
    def __init__(self, engine: Engine, picker: Picker) -> None:
        self._engine = engine
        self._picker = picker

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
        dragged = self._engine.entity(drag.thing)
        if dragged.is_movable:
            return []
        near = list(self._within_reach(dragged, drag))
        under = self._picker.at(drag.finger)
        sure = [
            target.at
            for spot, target in near
            if not target.refuses
            and math.dist(spot.at, drag.finger) <= _SURELY
            and (spot.is_seat or spot.holder in under)
        ]
        by_picture = self._by_picture(dragged, drag)
        targets = [target for _, target in near]
        if by_picture and not sure:
            targets = [by_picture, *(targets if by_picture.distance > _ON_PICTURE else ())]
        elif by_picture and by_picture.at in sure:  # Or a bystander could be nearer than the spot.
            targets.append(replace(by_picture, yields=False))
        targets += stacking_offers(self._engine, self._picker, dragged, drag)
        return targets + pick_up_offers(self._engine, self._picker, dragged, drag)

    def _within_reach(self, dragged: Entity, drag: Drag) -> Iterator[tuple[Spot, Target]]:
        holders = (holder for holder in self._picker.reachable() if holder.kind.spots)
        for spot in (spot for holder in holders for spot in spots_of(self._engine, holder)):
            if (guest := _guest_for(spot, dragged)) is None:
                continue
            distance = drag.reach(spot.at)
            if not guest.body:
                distance = min(distance, drag.reach(spot.middle_of(guest)))
            if distance > _REACH:
                continue
            fits = spot.fits(guest)
            if fits and spot.free:
                yield spot, spot.offer(guest, distance)
            elif (
                fits
                or guest.body
                or (distance < _REACH / 2 and not spot.holder.kind.declared.snaps)
            ):
                yield spot, spot.refusal(spot.holder, distance, taken=fits)

    def _by_picture(self, dragged: Entity, drag: Drag) -> Target | None:
        """The answer of the picture under the finger. Items without spots are looked through."""
        engine = self._engine
        for front in (one.wearer or one for one in self._picker.at(drag.finger)):
            spots = spots_behind(engine, front)
            if spots or front.is_movable or not front.is_item:
                break
        else:
            return None
        if not spots or self._is_only_set_down(dragged, front.root, drag.finger):
            return None
        spots.sort(key=lambda spot: math.dist(spot.at, drag.finger))
        spots.sort(key=lambda spot: spot.holder not in front.lineage())
        on_guest = not (front.is_furniture or spots_of(engine, front))
        pairs = [(spot, guest) for spot in spots if (guest := _guest_for(spot, dragged))]
        for spot, guest in pairs:
            if spot.free and spot.fits(guest):
                if on_guest and front.body and dragged.is_item:  # Before that figure's paws.
                    return replace(spot.offer(guest, _ON_GUEST), owner=engine.handle(front))
                offer = spot.offer(guest, _ON_GUEST if on_guest else _ON_PICTURE)
                return replace(offer, yields=True)
        return None if on_guest else self._refusal(dragged, front, spots)

    def _is_only_set_down(self, dragged: Entity, piece: Entity, finger: Point) -> bool:
        """A guest is put before or on what it came from, or a figure is walked past it.

        The farther it was walked, the lower on the piece the finger must be for that.
        """
        assert isinstance(dragged.place, Carried)
        rested = dragged.place.rested
        if isinstance(rested, Attached):
            lands_on_it = dragged.is_item and _has_surface(piece)
            return rested.holder.root is piece and (lands_on_it or _is_before(dragged, piece))
        (x0, y0), (x, y) = rested.at, dragged.place.at
        if not dragged.body or rested.room != dragged.room or abs(y - y0) >= _LEVEL:
            return False
        height = self._engine.layout.frame(piece).y - finger[1]
        return abs(x - x0) < _NUDGE or height < (_PLINTH if abs(x - x0) < _STEP else _FOOT)

    def _refusal(self, dragged: Entity, piece: Entity, spots: list[Spot]) -> Target | None:
        """It pictures what it wants, unless the thing simply lands on it or before it."""
        if _is_before(dragged, piece.root) or (dragged.is_item and _has_surface(piece)):
            return None
        for spot in spots:
            if (guest := _guest_for(spot, dragged)) and spot.fits(guest):
                return spot.refusal(piece, _LAST, taken=True)
        # Where a behaviour has a say, a slot's declaration does not tell what is wanted.
        told = (spot for spot in spots if spot.is_seat or not spot.holder.kind.doing("accepts"))
        free = sorted((spot for spot in told if spot.free), key=lambda spot: not spot.is_seat)
        return free[0].refusal(piece, _LAST, taken=False) if free else None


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
