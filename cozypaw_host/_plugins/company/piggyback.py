"""A baby or a child rides on the shoulders of a grown figure on whose head it is let go."""

from __future__ import annotations

import math
from functools import partial

from ..._api import events
from ..._api.interaction import Drag, Rank, Target
from ..._core.changes.feelings import comfort
from ..._core.engine.engine import Engine
from ..._core.figures.rig import stance_of
from ..._core.things.entity import BACK_SPOT, Entity
from ..._core.touch.picker import Picker
from ...hookspecs import hookimpl

_BROW = -34  # From the middle of a head. A finger above it means the head's top.
_ON_TOP = 44  # From the rider's seat to there.


class Piggyback:
    def __init__(self, engine: Engine, picker: Picker) -> None:
        self._engine, self._picker = engine, picker

    @hookimpl
    def host_fits(self, entity: Entity, holder: Entity, spot: str) -> bool | None:
        if not (holder.body and spot == BACK_SPOT):
            return None
        return bool(entity.body and entity.body.small and not holder.body.small)

    @hookimpl
    def cozypaw_targets(self, drag: Drag) -> list[Target]:
        engine, aim = self._engine, self._picker.aim(drag)
        rider, targets = aim.dragged, []
        if not (rider.body and rider.body.small):
            return []
        seat = engine.layout.skeleton(rider).hips.apply((0, -20))
        for carrier in filter(partial(self._would_carry, rider), self._picker.reachable()):
            skeleton, owner = engine.layout.skeleton(carrier), engine.handle(carrier)
            top, ride = skeleton.body_place("head"), partial(self._ride, rider, carrier)
            if aim.figure is carrier and drag.finger[1] < skeleton.head.apply((0, _BROW))[1]:
                targets.append(Target(top, 0, ride, rank=Rank.USE, owner=owner))
            elif (far := math.dist(seat, top)) <= _ON_TOP and not aim.figure:
                targets.append(Target(top, far, ride, rank=Rank.PLACE, owner=owner))
        return targets

    @hookimpl
    def cozypaw_event(self, event: events.Event) -> None:
        """Who lies down keeps only babies, and those in its arms. Who hides or is carried itself
        keeps nobody."""
        if not isinstance(event, events.Arrived):
            return
        do, carrier = self._engine.do, self._engine.entity(event.thing)
        lies = carrier.body and stance_of(carrier) == "lying"
        if not (lies or carrier.is_hiding or carrier.is_borne):
            return
        keeper = carrier.holder if carrier.is_borne else carrier if lies else None
        for rider in [one for one in carrier.guests if one.is_borne]:
            if keeper and rider.is_a("baby"):
                arm = keeper.free_arm()
                if (rider.holder is keeper and rider.in_arms) or (
                    arm and do.attach(rider, keeper, arm)
                ):
                    continue
            do.put_down(rider)

    def _would_carry(self, rider: Entity, carrier: Entity) -> bool:
        if not carrier.body or carrier.guest(BACK_SPOT) or carrier.is_hiding:
            return False
        return stance_of(carrier) != "lying" and self._engine.do.fits(rider, carrier, BACK_SPOT)

    def _ride(self, rider: Entity, carrier: Entity) -> None:
        if self._engine.do.attach(rider, carrier, BACK_SPOT):
            self._engine.do.play(rider, "sfx_snap")
            comfort(self._engine, rider)
            self._engine.do.react(rider, "giggle")
