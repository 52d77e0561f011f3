"""Figures together: they greet and hug, and a visitor sits on the edge of a bed."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import partial

from ..._api import events
from ..._api.geometry import Point
from ..._api.interaction import Drag, Target
from ..._core.changes.feelings import comfort
from ..._core.engine.engine import Engine
from ..._core.figures.rig import stance_of
from ..._core.placement.layout import ROOM
from ..._core.things.entity import BABY_SPOTS, Entity, Loose
from ..._core.things.motions import HUG
from ..._core.touch.picker import Picker
from ...hookspecs import hookimpl
from .hugs import embrace, end_hug, start_hug

# Added to the offers' distances, so that a free seat, free arms and an instrument come first.
_VISIT, _ON_FIGURE, _BESIDE_FIGURE = 150, 300, 1000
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
        comer = self._engine.entity(drag.thing)
        if not comer.body:
            return []
        under: dict[Entity, float] = {}
        for entity, distance in self._picker.under(drag).items():
            meant = _meant(entity)
            under[meant] = min(distance, under.get(meant, distance))
        return [
            *self._visits(comer, under, drag),
            *self._on_figures(comer, under, drag),
            *self._beside_figures(comer),
        ]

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

    def _visits(self, comer: Entity, under: dict[Entity, float], drag: Drag) -> Iterator[Target]:
        engine = self._engine
        for bed in engine.tree.furniture[comer.room]:
            for spot, edge in engine.layout.edges(bed).items():
                patient, seat = bed.guest(spot), Loose(comer.room, edge, bed)
                near = [under[one] for one in (bed, patient) if one in under]
                if not (patient and near and engine.reachable(patient)):
                    continue
                taken = any(root.place == seat for root in engine.tree.roots[comer.room])
                if not taken and drag.finger[1] <= engine.layout.spot(bed, spot)[1] + _BEDSIDE:
                    sit, owner = partial(self._sit, comer, seat, patient), engine.handle(patient)
                    at = (edge[0], edge[1] - 34)
                    yield Target(at, _VISIT + min(near), sit, owner=owner, yields=True)

    def _on_figures(
        self, comer: Entity, under: dict[Entity, float], drag: Drag
    ) -> Iterator[Target]:
        engine = self._engine
        for other, distance in under.items():
            if not other.body or engine.do.fits(comer, other, BABY_SPOTS[0]):
                continue
            if not self._wants_the_seat(other, drag.finger):
                owner, join = engine.handle(other), partial(self._join, comer, other)
                yield Target(owner.centre, _ON_FIGURE + distance, join, owner=owner, yields=True)

    def _wants_the_seat(self, sitter: Entity, finger: Point) -> bool:
        """Below the tummy of a figure on a seat or bed, a finger means that seat or bed."""
        return bool(sitter.holder) and finger[1] > self._engine.layout.centre(sitter)[1] + 2

    def _beside_figures(self, comer: Entity) -> Iterator[Target]:
        """As refusals, so that they do not glow and come after every other answer."""
        engine = self._engine
        x, y = engine.floor.landing(comer, comer.room, engine.layout.frame(comer)[:2]).at
        for other in self._picker.reachable():
            if not other.body or other.in_arms or stance_of(other) == "lying":
                continue
            at = engine.layout.frame(other).x, _floor_line(other)
            if abs(at[0] - x) <= _BESIDE[0] and abs(at[1] - y) <= _BESIDE[1]:
                greet = partial(self._brought_to.__setitem__, comer, other)
                yield Target(at, _BESIDE_FIGURE + math.dist(at, (x, y)), greet, refuses=True)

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


def _meant(entity: Entity) -> Entity:
    """A figure is also meant by what it wears, holds and carries."""
    return _meant(entity.holder) if entity.holder and entity.holder.body else entity


def _floor_line(figure: Entity) -> float:
    """Where it, or what it is on, meets the floor."""
    place = figure.root.place
    assert isinstance(place, Loose)
    return _floor_line(place.above) if place.above else place.at[1]
