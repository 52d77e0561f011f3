"""Figures together: they greet and hug, and a visitor sits beside a bed."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import partial

from ..._api import events
from ..._api.interaction import Drag, Rank, Target
from ..._core.changes.feelings import comfort, is_upset
from ..._core.changes.friends import would_carry
from ..._core.engine.engine import Engine
from ..._core.figures.rig import stance_of
from ..._core.placement.layout import ROOM
from ..._core.things.entity import BABY_SPOTS, Entity, Loose
from ..._core.things.motions import HUG
from ..._core.touch.aim import Aim
from ..._core.touch.picker import Picker
from ...hookspecs import hookimpl
from .hugs import embrace, end_hug, start_hug

_BESIDE = (175, 70)  # How far apart two figures' feet may be, across and in depth.
_SQUARELY = 60  # Further to the side, a figure stays where it is let go and others make way.
_GAP = 12  # Between two that stand side by side.
_BEDSIDE = 70  # How far below the mattress's top a finger still means the bed.


class Company:
    def __init__(self, engine: Engine, picker: Picker) -> None:
        self._engine, self._picker = engine, picker
        self._brought_to: dict[Entity, Entity] = {}

    @hookimpl
    def cozypaw_targets(self, drag: Drag) -> list[Target]:
        aim = self._picker.aim(drag)
        if not aim.dragged.body:
            return []
        under: dict[Entity, float] = {}
        for entity, distance in aim.under.items():
            whole = _with_holder(entity)
            under[whole] = min(distance, under.get(whole, distance))
        visits = dict(self._visits(aim, under))
        others = {one: far for one, far in under.items() if one.body and one not in visits}
        return [*visits.values(), *self._joins(aim, others), *self._beside_figures(aim.dragged)]

    @hookimpl
    def cozypaw_event(self, event: events.Event) -> None:
        engine = self._engine
        match event:
            case events.Dropped(thing):
                comer = engine.entity(thing)
                if other := self._brought_to.pop(comer, None):
                    start_hug(engine, comer, other)
            case events.Moment(thing, animation, "embrace") if animation == HUG:
                embrace(engine, engine.entity(thing))
            case events.Arrived(baby, holder, spot) if spot in BABY_SPOTS:
                end_hug(engine, engine.entity(baby))
                comfort(engine, engine.entity(baby))
                comfort(engine, engine.entity(holder))
            case events.Lifted(thing) | events.Arrived(thing) | events.Left(thing):
                for one in engine.entity(thing).family():
                    end_hug(engine, one)

    def _visits(self, aim: Aim, under: dict[Entity, float]) -> Iterator[tuple[Entity, Target]]:
        """For each patient beside whose bed the dragged figure could sit."""
        engine, comer = self._engine, aim.dragged
        for bed in engine.tree.furniture[comer.room]:
            if not any(one in under for one in (bed, *bed.guests)):
                continue
            for spot, edge in engine.layout.stools(bed).items():
                patient, seat = bed.guest(spot), Loose(comer.room, edge, bed)
                near = [under[one] for one in (bed, patient) if one in under]
                if not (patient and near and engine.reachable(patient)):
                    continue
                taken = any(root.place == seat for root in engine.tree.roots[comer.room])
                if not taken and aim.drag.finger[1] <= engine.layout.spot(bed, spot)[1] + _BEDSIDE:
                    sit, owner = partial(self._sit, comer, seat, patient), engine.handle(patient)
                    at, rank = (edge[0], edge[1] - 34), _rank(aim, patient)
                    yield patient, Target(at, min(near), sit, rank=rank, owner=owner, yields=True)

    def _joins(self, aim: Aim, others: dict[Entity, float]) -> Iterator[Target]:
        engine, comer = self._engine, aim.dragged
        for other, distance in others.items():
            if not (
                would_carry(engine, other, comer)
                or other.is_hiding
                or self._means_a_seat(aim, other)
            ):
                owner, join = engine.handle(other), partial(self._join, comer, other)
                rank = _rank(aim, other)
                yield Target(owner.centre, distance, join, rank=rank, owner=owner, yields=True)

    def _means_a_seat(self, aim: Aim, other: Entity) -> bool:
        """The finger is below the tummy of a sitter, or has lifted its figure onto other seats."""
        layout, piece = self._engine.layout, aim.meant
        if piece and piece.kind.declared.snaps and piece not in other.lineage():
            return _floor_line(other) - layout.frame(aim.dragged).y > _SQUARELY
        below = aim.drag.finger[1] > layout.centre(other)[1] + 2
        return bool(other.holder) and below and not is_upset(other)

    def _beside_figures(self, comer: Entity) -> Iterator[Target]:
        """As refusals, so that they do not glow and come after every other answer."""
        engine = self._engine
        x, y = engine.floor.landing(comer, comer.room, engine.layout.frame(comer)[:2]).at
        for other in self._picker.reachable():
            if (
                not other.body
                or _with_holder(other) is not other
                or other.is_hiding
                or stance_of(other) == "lying"
            ):
                continue
            at = engine.layout.frame(other).x, _floor_line(other)
            if abs(at[0] - x) <= _BESIDE[0] and abs(at[1] - y) <= _BESIDE[1]:
                greet = partial(self._brought_to.__setitem__, comer, other)
                yield Target(at, math.dist(at, (x, y)), greet, rank=Rank.FAR, refuses=True)

    def _sit(self, comer: Entity, seat: Loose, patient: Entity) -> None:
        self._engine.do.move(comer, seat)
        self._engine.play("sfx_snap")
        self._brought_to[comer] = patient

    def _join(self, comer: Entity, other: Entity) -> None:
        """If it is right on the other, stand it beside that one, on the nearer side with room."""
        engine = self._engine
        x, (there, _) = engine.layout.frame(comer).x, engine.layout.skeleton(other).face
        apart = sum(engine.layout.own_box(one).width / 2 for one in (comer, other)) + _GAP
        self._brought_to[comer] = other
        level = abs(engine.layout.frame(comer).y - _floor_line(other)) <= _SQUARELY
        if abs(x - there) >= (_SQUARELY if level else apart):
            engine.do.set_down(comer)
        else:
            side = math.copysign(1, x - there)
            fits = ROOM.left + apart / 2 <= there + side * apart <= ROOM.right - apart / 2
            x = there + (side if fits else -side) * apart
            y = _floor_line(other) + (0 if stance_of(other) == "standing" else 12)
            place = engine.floor.landing(comer, comer.room, (x, y))
            engine.do.move(comer, place, hop=True, sound="sfx_place")


def _rank(aim: Aim, other: Entity) -> Rank:
    meant = aim.meant and _with_holder(aim.meant)
    if meant is other and is_upset(other):
        return Rank.NEEDED
    return Rank.COMPANY if meant in other.lineage() else Rank.FAR


def _with_holder(entity: Entity) -> Entity:
    """A figure is also meant by what it wears, holds and carries."""
    holder = entity.holder
    return _with_holder(holder) if holder and holder.body and not entity.is_led else entity


def _floor_line(figure: Entity) -> float:
    """Where it, or what it is on, meets the floor."""
    place = figure.root.place
    assert isinstance(place, Loose)
    return _floor_line(place.above) if place.above else place.at[1]
