"""Feelings in play: choosing one in the bubble, hearing it, and the comfort of a plush toy."""

from __future__ import annotations

from functools import partial

from .._api import events
from .._api.handles import Feeling
from .._api.interaction import Drag, Target
from .._api.shapes import Picture
from .._core.changes.feelings import FEELINGS, comfort, express, is_upset, set_feeling
from .._core.engine.engine import Engine
from .._core.engine.hooks import BubbleChoice
from .._core.inputs import STEP
from .._core.things.entity import HANDS, Entity
from .._core.touch.picker import Picker
from ..hookspecs import hookimpl

_HEARD_EVERY = 13  # Seconds between two voices in a room, however many have a feeling.
_UNASKED_GAIN = 0.6


class Feelings:
    def __init__(self, engine: Engine, picker: Picker) -> None:
        self._engine, self._picker = engine, picker
        self._heard_at = 0.0
        self._turn = 0

    @hookimpl
    def host_bubble_choices(self, figure: Entity) -> list[BubbleChoice]:
        assert figure.body
        return [
            BubbleChoice(
                feeling,
                Picture(f"ui/feeling_{feeling}"),
                feeling == figure.body.feeling,
                partial(self._choose, figure, feeling),
                group="feelings",
            )
            for feeling in FEELINGS
        ]

    @hookimpl
    def cozypaw_targets(self, drag: Drag) -> list[Target]:
        """A plush toy comforts before it does anything else, and also when both paws are full."""
        if not drag.thing.is_a("plush"):
            return []
        aim, targets = self._picker.aim(drag), []
        for figure, rank in aim.in_need(is_upset).items():
            owner, give = self._engine.handle(figure), partial(self._give, aim.dragged, figure)
            targets.append(Target(owner.centre, aim.under[figure], give, rank=rank, owner=owner))
        return targets

    @hookimpl
    def cozypaw_event(self, event: events.Event) -> None:
        engine = self._engine
        match event:
            case events.Arrived(toy, holder, spot) if spot in HANDS and toy.is_a("plush"):
                comfort(engine, engine.entity(holder))
            case events.Tapped(toy) if toy.holder and toy.spot in HANDS and toy.is_a("plush"):
                comfort(engine, engine.entity(toy.holder))
            case events.Tapped(figure) if figure.is_a("figure"):
                self._express(engine.entity(figure))

    @hookimpl
    def cozypaw_step(self) -> None:
        engine = self._engine
        if self._until_next_voice() > 0:
            return
        self._heard_at = engine.clock.time
        showing = engine.tree.showing(engine.camera.room)
        awake = (one for one in showing if one.body and one.body.feeling and not one.body.asleep)
        if idle := [one for one in awake if not one.animations and not one.dragged]:
            self._turn += 1
            express(engine, idle[self._turn % len(idle)], _UNASKED_GAIN)

    @hookimpl
    def host_next_moment(self) -> float:
        return max(STEP, self._until_next_voice() / self._engine.settings.speed)

    def _until_next_voice(self) -> float:
        engine = self._engine
        every = _HEARD_EVERY * (2 if engine.settings.calm else 1)
        return every - (engine.clock.time - self._heard_at)

    def _choose(self, figure: Entity, feeling: Feeling) -> None:
        """Choosing the one that it has ends that."""
        assert figure.body
        set_feeling(self._engine, figure, None if feeling == figure.body.feeling else feeling)
        if figure.body.feeling:
            self._express(figure)
        else:
            self._engine.play("sfx_bubble")

    def _express(self, figure: Entity) -> None:
        self._heard_at = self._engine.clock.time
        express(self._engine, figure)

    def _give(self, toy: Entity, figure: Entity) -> None:
        engine = self._engine
        comfort(engine, figure)
        if any(engine.do.attach(toy, figure, hand) for hand in reversed(HANDS)):
            engine.play("sfx_snap")
