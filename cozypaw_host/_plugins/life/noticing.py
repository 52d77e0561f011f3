"""Figures turn to whoever cries, laughs or arrives, dance to music, and rejoice at a birth."""

from __future__ import annotations

from ..._api import events
from ..._core.changes.attention import attract, is_cheerful, onlookers, turn_to
from ..._core.engine.engine import Engine
from ..._core.things.entity import HANDS, Entity

# What the others do when one of these animations reaches its mark "noticed".
_ANSWERS = {
    "host:sad_outburst": "concern",
    "host:scared_outburst": "concern",
    "host:cross_outburst": "notice",
    "host:laughing_outburst": "chuckle",
    "host:burp": "chuckle",
    "host:bleh": "chuckle",
    "host:bleh_shudder": "chuckle",
    "host:plop": "notice",
}


class Noticing:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._rested_in: dict[Entity, str] = {}  # The room in which each figure was last seen.

    def start(self) -> None:
        figures = (one for one in self._engine.tree.entities.values() if one.body)
        self._rested_in = {one: one.room for one in figures if not one.unseen}

    def hear(self, event: events.Event) -> None:
        engine = self._engine
        match event:
            case events.Moment(thing, animation, "noticed") if animation in _ANSWERS:
                attract(engine, engine.entity(thing), _ANSWERS[animation])
            case events.Changed(thing, "birth"):
                self.start()  # A newborn is no visitor.
                attract(engine, engine.entity(thing), "rejoice")
            case events.Tapped(thing) if thing.is_a("musical"):
                self._dance_to(engine.entity(thing))
            case events.Arrived(thing, _, spot) if spot in HANDS and thing.is_a("musical"):
                self._dance_to(engine.entity(thing))

    def greet_arrivals(self, figures: list[Entity]) -> None:
        """Given all that are at rest in the room in view. The nearest who is cheerful waves."""
        engine, room = self._engine, self._engine.camera.room
        comers = [one for one in figures if self._rested_in.get(one) != room]
        known = (one for one in self._rested_in if one in engine.tree and not one.unseen)
        self._rested_in = {one: self._rested_in[one] for one in known}
        self._rested_in.update(dict.fromkeys(comers, room))
        for comer in comers[:1]:
            others = [one for one in onlookers(engine, comer) if one not in comers]
            greeter = next(filter(is_cheerful, others), None)
            for turn, one in enumerate(others):
                animation = engine.catalogue.animation("greet" if one is greeter else "notice")
                turn_to(engine, one, comer, animation, turn)

    def _dance_to(self, music: Entity) -> None:
        if music in self._engine.tree:
            self._engine.do.sparkle(music, "ui/note")
            attract(self._engine, music, "dance")
