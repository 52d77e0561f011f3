"""Seats, beds and slots: what each takes, and snapping to it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial

from .._api.declarations import Slot, Snap
from .._api.handles import Thing
from .._api.interaction import Drag, Target
from .._core.view.picker import Picker
from .._core.world.engine import Engine
from .._core.world.entity import HANDS, Entity
from ..hookspecs import hookimpl

_REACH = 80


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
        else:
            takes = declared.takes
            suits = entity.is_item and (not takes or any(entity.is_a(name) for name in takes))
        return suits and not (ask and False in self._engine.call(holder, "accepts", spot, entity))

    @hookimpl
    def cozypaw_targets(self, drag: Drag) -> Sequence[Target]:
        holders = (holder for holder in self._picker.reachable() if holder.kind.spots)
        return [target for holder in holders for target in self._offers(holder, drag)]

    def _offers(self, holder: Entity, drag: Drag) -> Iterator[Target]:
        engine, entity = self._engine, self._engine.entity(drag.thing)
        for name, spot in holder.kind.spots.items():
            if isinstance(spot, Snap) != bool(entity.body):
                continue
            at = engine.layout.spot(holder, name)
            # Where the guest's middle would be, since that is what a child aims at.
            middle = (
                at[0],
                at[1] + (-34 if entity.body else engine.layout.own_box(entity).centre[1]),
            )
            distance = drag.reach(at) if entity.body else min(drag.reach(at), drag.reach(middle))
            if distance > _REACH:
                continue
            owner, fits = engine.handle(holder), engine.do.fits(entity, holder, name)
            if fits and not holder.guest(name):
                yield Target(middle, distance, partial(_snap, drag.thing, owner, name), owner=owner)
            elif fits or entity.body or distance < _REACH / 2:
                wants = "ui/wants_free" if fits and entity.body else None if fits else _wanted(spot)
                refuse = partial(self._refuse, holder, wants)
                yield Target(at, distance, refuse, owner=owner, refuses=True)

    def _refuse(self, holder: Entity, wants: str | None) -> None:
        catalogue = self._engine.catalogue
        if wants and "/" not in wants and not catalogue.find_kind(wants, holder.kind.pack):
            tagged = (kind.id for kind in catalogue.kinds.values() if wants in kind.declared.tags)
            wants = next(tagged, None)
        self._engine.do.refuse(holder, wants or "ui/wants_free", holder.kind.pack)


def _snap(thing: Thing, holder: Thing, spot: str) -> None:
    if thing.put_on(holder, spot):
        thing.play("sfx_snap")


def _wanted(spot: Snap | Slot) -> str | None:
    if isinstance(spot, Slot):
        return next(iter(spot.takes), None)
    return "ui/wants_baby" if spot.babies_only else "ui/wants_figure"
