"""Items in paws, and babies in arms."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import partial

from .._api.handles import Thing
from .._api.interaction import Drag, Target
from .._core.engine.engine import Engine
from .._core.figures.rig import stance_of
from .._core.things.entity import BABY_SPOTS, HANDS, Entity
from .._core.touch.picker import Picker
from ..hookspecs import hookimpl

_REACH = 60
_ARM = 90
_AFTER_SLOTS = 2  # A bed's slot for the item comes before the paw of who lies in it.
_PAW, _PAW_CENTRE = 28, 5
_TUMMY = 42  # A child who aims at the tummy can miss by this much, and does not mean the paw.


class HandsService:
    def __init__(self, engine: Engine, picker: Picker) -> None:
        self._engine = engine
        self._picker = picker

    @hookimpl
    def host_fits(self, entity: Entity, holder: Entity, spot: str) -> bool | None:
        if holder.body and spot in HANDS:
            return entity.is_item and not any(one.body for one in entity.family())
        if holder.body and spot in BABY_SPOTS:
            return entity.is_a("baby") and not holder.body.baby
        return None

    @hookimpl
    def cozypaw_targets(self, drag: Drag) -> Sequence[Target]:
        entity = self._engine.entity(drag.thing)
        offers = self._paws if entity.is_item else self._arms
        figures = (figure for figure in self._picker.reachable() if figure.body)
        meant = self._picker.meant(drag)
        targets = [target for figure in figures for target in offers(figure, entity, drag, meant)]
        if meant and meant.body and entity.is_item and not entity.wear:
            targets += self._any_paw(meant, entity, drag)
        return targets

    def _paws(
        self, figure: Entity, item: Entity, drag: Drag, meant: Entity | None
    ) -> Iterator[Target]:
        engine = self._engine
        skeleton = engine.layout.skeleton(figure)
        if drag.reach(skeleton.tummy) > _REACH + _ARM:
            return
        owner = engine.handle(figure)
        lying = stance_of(figure) == "lying"  # Its paws then cover much of what shows of it.
        # A stretcher is meant to take the figure, and a neighbour's paw is not meant at all.
        only_exactly = item.is_a("carrier") or (meant and meant.body and meant is not figure)
        for hand in HANDS:
            paw = skeleton.paw(hand)
            distance, off = drag.reach(paw), math.dist(drag.finger, paw)
            if distance > _REACH or (only_exactly and off > _PAW_CENTRE):
                continue
            arm = hand.replace("hand", "arm")
            for_arm = item.is_a("for_arm") or arm in item.kind.body_places
            on_arm = for_arm and math.dist(drag.finger, skeleton.body_place(arm)) < off
            if on_arm or not engine.do.fits(item, figure, hand):
                continue
            if figure.guest(hand):
                refuse = partial(owner.refuse, "ui/wants_hand")
                yield Target(paw, distance, refuse, owner=owner, refuses=True)
                continue
            beside = (
                min(math.dist(drag.finger, p) for p in (skeleton.tummy, skeleton.face)) > _TUMMY
            )
            on_paw = off <= _PAW_CENTRE or (off <= _PAW and beside and not lying)
            hold = partial(_hold, drag.thing, owner, hand)
            if on_paw and not self._is_for_ailment(item, figure, arm):
                yield Target(paw, off / 100, hold, owner=owner)
            elif beside and off <= _REACH and meant is None:
                # In the air by a paw: that means holding, and no use on its figure.
                nearer = min(distance, self._picker.under(drag).get(figure, distance)) - 0.1
                yield Target(paw, nearer, hold, owner=owner)
            else:
                yield Target(paw, distance, hold, owner=owner, yields=True)

    def _is_for_ailment(self, item: Entity, figure: Entity, arm: str) -> bool:
        """A remedy that it needs, or an instrument on its ailing arm, is used and not held."""
        ailments = self._engine.ailments
        ailing = any(one.on == arm and not one.mark for one, _ in ailments.of(figure))
        return bool(ailments.needing(figure, item.is_a)) or (ailing and item.is_a("instrument"))

    def _any_paw(self, figure: Entity, item: Entity, drag: Drag) -> Iterator[Target]:
        """What is let go on a face or body, and has no use there, is taken in a free paw."""
        engine, skeleton = self._engine, self._engine.layout.skeleton(figure)
        if item.is_a("carrier") or not engine.do.fits(item, figure, HANDS[0]):
            return
        hands = sorted(HANDS, key=lambda hand: math.dist(drag.finger, skeleton.paw(hand)))
        if figure.guest(hands[0]) and math.dist(drag.finger, skeleton.paw(hands[0])) <= _PAW:
            return  # That very paw was meant, and refuses.
        if stance_of(figure) == "lying":
            hands.sort(key=lambda hand: skeleton.paw(hand)[1])  # The other lies underneath.
        owner, distance = engine.handle(figure), self._picker.under(drag)[figure]
        if hand := next((hand for hand in hands if not figure.guest(hand)), None):
            hold = partial(_hold, drag.thing, owner, hand)
            yield Target(
                skeleton.paw(hand), distance + _AFTER_SLOTS, hold, owner=owner, yields=True
            )
        else:
            refuse = partial(owner.refuse, "ui/wants_hand")
            yield Target(owner.centre, distance, refuse, owner=owner, refuses=True)

    def _arms(
        self, figure: Entity, baby: Entity, drag: Drag, meant: Entity | None
    ) -> Iterator[Target]:
        engine, spot = self._engine, figure.free_arm()
        if not engine.do.fits(baby, figure, BABY_SPOTS[0]):
            return
        if figure not in self._picker.under(drag):
            return
        owner = engine.handle(figure)
        tummy = owner.centre
        distance = min(drag.reach(tummy), drag.reach(self._picker.centre_of(figure)))
        if meant and figure in (meant, meant.in_arms and meant.holder):
            distance = self._picker.under(drag)[meant]
        if spot:
            yield Target(tummy, distance, partial(_hold, drag.thing, owner, spot), owner=owner)
        else:
            refuse = partial(owner.refuse, "ui/wants_hand")
            yield Target(tummy, distance, refuse, owner=owner, refuses=True)


def _hold(thing: Thing, figure: Thing, spot: str) -> None:
    if thing.put_on(figure, spot):
        thing.play("sfx_snap")
