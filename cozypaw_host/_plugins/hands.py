"""Items in paws, and babies in arms."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from functools import partial

from .._api.handles import Thing
from .._api.interaction import Drag, Rank, Target
from .._core.changes.friends import would_carry
from .._core.engine.engine import Engine
from .._core.figures.rig import stance_of
from .._core.things.entity import BABY_SPOTS, HANDS, Entity
from .._core.touch.aim import Aim
from .._core.touch.picker import Picker
from ..hookspecs import hookimpl

_REACH = 60
_ARM = 90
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
            child = entity.body and entity.body.small and not holder.body.small
            return bool(child) or (entity.is_a("baby") and not holder.body.baby)
        return None

    @hookimpl
    def cozypaw_targets(self, drag: Drag) -> Sequence[Target]:
        aim = self._picker.aim(drag)
        if not aim.dragged.is_item:
            return list(self._arms(aim))
        figures = (
            figure for figure in self._picker.reachable() if figure.body and not figure.is_hiding
        )
        targets = [target for figure in figures for target in self._paws(figure, aim)]
        if aim.figure and not (aim.dragged.wear or aim.figure.is_hiding):
            targets += self._any_paw(aim.figure, aim.dragged, drag)
        return targets

    def _paws(self, figure: Entity, aim: Aim) -> Iterator[Target]:
        engine, item, drag = self._engine, aim.dragged, aim.drag
        skeleton = engine.layout.skeleton(figure)
        if drag.reach(skeleton.tummy) > _REACH + _ARM:
            return
        owner = engine.handle(figure)
        lying = stance_of(figure) == "lying"  # Its paws then cover much of what shows of it.
        # A stretcher is meant to take the figure, and a neighbour's paw is not meant at all.
        only_exactly = item.is_a("carrier") or aim.figure not in (None, figure)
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
            offer = partial(Target, paw, owner=owner)
            if figure.guest(hand):
                refuse = partial(owner.refuse, "ui/wants_hand")
                yield offer(distance, refuse, rank=Rank.NEAR, refuses=True)
                continue
            beside = (
                min(math.dist(drag.finger, p) for p in (skeleton.tummy, skeleton.face)) > _TUMMY
            )
            on_paw = off <= _PAW_CENTRE or (off <= _PAW and beside and not lying)
            hold = partial(_hold, drag.thing, owner, hand)
            to_hold = not self._is_for_ailment(item, figure, arm)
            if to_hold and on_paw and (aim.meant in (None, figure) or aim.figure):
                yield offer(off, hold, rank=Rank.EXACT)
            elif to_hold and (on_paw or (beside and off <= _REACH and not aim.figure)):
                # By a paw, but off its figure: that means holding, and no use on that figure.
                yield offer(distance, hold, rank=Rank.NEAR)
            else:
                yield offer(distance, hold, rank=Rank.FAR, yields=True)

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
        owner = engine.handle(figure)
        offer = partial(Target, distance=0, rank=Rank.HOLD, owner=owner)
        if hand := next((hand for hand in hands if not figure.guest(hand)), None):
            hold = partial(_hold, drag.thing, owner, hand)
            yield offer(skeleton.paw(hand), drop=hold, yields=True)
        else:
            yield offer(owner.centre, drop=partial(owner.refuse, "ui/wants_hand"), refuses=True)

    def _arms(self, aim: Aim) -> Iterator[Target]:
        engine = self._engine
        for figure, distance in aim.under.items():
            if not would_carry(engine, figure, aim.dragged):
                continue
            owner, on_her_baby = engine.handle(figure), aim.meant in figure.babies()
            rank = Rank.USE if on_her_baby else aim.rank(figure)
            offer = partial(Target, owner.centre, distance, rank=rank, owner=owner)
            if spot := figure.free_arm():
                yield offer(partial(_hold, aim.drag.thing, owner, spot))
            else:
                yield offer(partial(owner.refuse, "ui/wants_hand"), refuses=True)


def _hold(thing: Thing, figure: Thing, spot: str) -> None:
    if thing.put_on(figure, spot):
        thing.play("sfx_snap")
