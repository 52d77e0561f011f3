"""Remedies and instruments that are brought to a figure."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property, partial

from ..._api import events
from ..._api.handles import Pet, Thing
from ..._api.interaction import Drag, Target
from ..._core.engine.engine import Engine
from ..._core.engine.uses import use, would_use
from ..._core.things.entity import HANDS, LAYERS, Attached, Entity
from ..._core.touch.picker import Picker
from ...hookspecs import hookimpl
from .close_up import CloseUp

_CONSUMED = ("food", "drink", "medicine")  # These treat when they are swallowed.
_VISIT_SECONDS = 1.1
_BEHIND_SEATS = 200


class Treating:
    def __init__(self, engine: Engine, picker: Picker) -> None:
        self._engine, self._picker = engine, picker

    def open_close_up(self, figure: Entity, ailment: str, tool: Entity) -> bool:
        """Open the page on which that ailment is treated by hand, and give True."""
        condition = next(
            one for one, known in self._engine.ailments.of(figure) if known.id == ailment
        )
        self._engine.open(CloseUp(self._engine, figure, condition, tool))
        self._engine.play("sfx_zoom")
        return True

    @hookimpl
    def cozypaw_targets(self, drag: Drag) -> list[Target]:
        engine, dragged = self._engine, self._engine.entity(drag.thing)
        targets = []
        for figure, distance in self._picker.under(drag).items():
            if figure.body and (tool := next(self._tools(dragged, figure), None)):
                owner, drop = engine.handle(figure), partial(self._use, tool, figure)
                # A figure that is let go only near the patient means a free seat there.
                aside = dragged.body and self._picker.tapped(drag.finger) is not figure
                distance = distance + _BEHIND_SEATS if aside else distance / 2 - 0.01
                targets.append(Target(owner.centre, distance, drop, owner=owner))
        return targets

    @hookimpl
    def cozypaw_event(self, event: events.Event) -> None:
        match event:
            case events.Arrived(piece, Pet() as pet, spot) if spot in LAYERS:
                self._wears(self._engine.entity(pet), self._engine.entity(piece))
            case events.Rubbed(Pet() as pet, by):
                if by and self._is_applied(item := self._engine.entity(by)):
                    needed = self._engine.ailments.needing(self._engine.entity(pet), item.is_a)
                    at_once = [one for one in needed if self._engine.ailments.acts_at_once(one)]
                    self._engine.ailments.treat(self._engine.entity(pet), at_once)
                pet.treat("rub")
            case events.Tapped(thing) if thing.is_a("surprise"):
                for one in thing.world.things("figure", room=thing.room):
                    if isinstance(one, Pet) and not one.asleep:
                        one.treat("surprise")
            case events.Tapped(Thing(holder=Pet() as pet, spot=spot) as thing) if spot in HANDS:
                if self._is_applied(self._engine.entity(thing)):
                    pet.treat(thing)

    def _tools(self, dragged: Entity, patient: Entity) -> Iterator[Entity]:
        """The dragged remedy, or what a dragged figure holds or wears that it would use."""
        engine = self._engine
        if not dragged.body:
            helps = engine.ailments.needing(patient, dragged.is_a)
            wrong = self._is_wrong(dragged, patient)
            if self._is_applied(dragged) and (
                helps or (wrong and not would_use(engine, dragged, patient))
            ):
                yield dragged
            return
        held = [one for hand in HANDS if (one := dragged.guest(hand))]
        worn = dragged.worn()
        yield from (
            one
            for one in held
            if self._is_applied(one) and engine.ailments.needing(patient, one.is_a)
        )
        yield from (
            one
            for one in (*held, *worn)
            if one.is_a("instrument") and would_use(engine, one, patient)
        )

    def _use(self, tool: Entity, patient: Entity) -> None:
        engine, place = self._engine, tool.place
        if tool.holder:
            engine.do.set_down(tool.holder)  # Where it was let go, beside the patient.
        helps = engine.ailments.needing(patient, tool.is_a) if self._is_applied(tool) else []
        at_once = all(map(engine.ailments.acts_at_once, helps))
        if used := at_once and would_use(engine, tool, patient):
            use(engine, tool, patient)
        elif helps and at_once:
            at = engine.layout.skeleton(patient).body_place(helps[0].on)
            engine.handle(tool).visit(at, _VISIT_SECONDS)
        if tool.place is not place and isinstance(place, Attached):
            engine.do.attach(tool, place.holder, place.spot)  # Its own use may have handed it over.
        if not engine.ailments.treat(patient, helps, tool) and not used:
            engine.do.react(patient, "giggle")

    def _wears(self, figure: Entity, piece: Entity) -> None:
        """A dressing helps only on the right limb."""
        ailments = self._engine.ailments
        helps = [one for one in ailments.needing(figure, piece.is_a) if one.suits(piece.body_place)]
        if not ailments.treat(figure, helps) and self._is_wrong(piece, figure):
            self._engine.do.react(figure, "giggle")

    def _is_wrong(self, item: Entity, patient: Entity) -> bool:
        """Whether it is a remedy for something, and the patient is sick. Ask if it helps first."""
        sick = patient.body is not None and patient.body.health == "sick"
        return sick and any(map(item.is_a, self._remedy_tags))

    @staticmethod
    def _is_applied(item: Entity) -> bool:
        """Whether it would treat by being brought, and not by being worn or swallowed."""
        return item.is_item and not item.wear and not any(map(item.is_a, _CONSUMED))

    @cached_property
    def _remedy_tags(self) -> set[str]:
        ailments = (known.declared for known in self._engine.catalogue.ailments.values())
        return {
            tag
            for one in ailments
            if not one.mark
            for remedy in one.remedies
            for tag in remedy.tags
        }
