"""Figures reach for what they love, shy from what they do not, and want a snatched toy back."""

from __future__ import annotations

import math

from ..._api import events
from ..._api.geometry import Point
from ..._core.animation.layers import Urge
from ..._core.changes.attention import is_cheerful, is_on_its_left, turn_to
from ..._core.changes.feelings import say
from ..._core.engine.engine import Engine
from ..._core.figures.tastes import tastes_of, verdict_on
from ..._core.things.entity import HANDS, Entity

_NEAR, _IN_SIGHT = 230, 340
_BEFORE_IT = 36  # A thing so near to its middle is on neither side.
_TREATS = ("food", "drink", "medicine")
# What floats up when one of these animations reaches its mark "burst".
_BURSTS = {
    "host:yum": "ui/heart",
    "host:yum_hop": "ui/heart",
    "host:adore": "ui/heart",
    "host:burp": "ui/fizz",
}


class Wanting:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._snatched: dict[Entity, Entity] = {}  # Each carried toy, and whose paw it was in.

    def urge(self, figure: Entity, face: Point, carried: dict[Entity, Point]) -> Urge | None:
        """What the nearest of the carried items that it cares about makes it do."""
        engine, before = self._engine, self._engine.animator.attention(figure).urge
        for item, at in sorted(carried.items(), key=lambda one: math.dist(face, one[1])):
            if name := self._urge_for(figure, item, math.dist(face, at)):
                left = is_on_its_left(engine, figure, item)
                if name == "open_mouth":
                    left = False
                elif before and abs(at[0] - face[0]) < _BEFORE_IT:
                    left = before.left
                return Urge(name, left)
        return None

    def hear(self, event: events.Event) -> None:
        engine = self._engine
        match event:
            case events.Left(toy, holder, spot) if spot in HANDS and toy.dragged:
                figure = engine.entity(holder)
                if _is_awake(figure) and any(map(toy.is_a, ("toy", "plush"))):
                    self._snatched[engine.entity(toy)] = figure
                    say(engine, figure, "sfx_oh")
            case events.Arrived(toy, holder, spot) if spot in HANDS:
                self._enjoy(engine.entity(holder), engine.entity(toy))
            case events.Tapped(toy) if toy.holder and toy.spot in HANDS:
                self._enjoy(engine.entity(toy.holder), engine.entity(toy))
            case events.Dropped(thing) if engine.entity(thing) in self._snatched:
                self._miss(engine.entity(thing))
            case events.Moment(thing, animation, "burst") if animation in _BURSTS:
                engine.do.sparkle(engine.entity(thing), _BURSTS[animation])

    def _urge_for(self, figure: Entity, item: Entity, distance: float) -> str | None:
        if self._snatched.get(item) is figure:
            return "reach_after"
        verdict, treat = verdict_on(self._engine.catalogue, figure, item), _is_treat(item)
        if verdict == "favourite" and distance < _IN_SIGHT and is_cheerful(figure):
            return "crave"
        if not treat or distance >= _NEAR:
            return None
        needed = self._engine.ailments.needing(figure, item.is_a)
        return "shy_away" if verdict == "bleh" and not needed else "open_mouth"

    def _enjoy(self, figure: Entity, toy: Entity) -> None:
        engine = self._engine
        loved = toy.is_a(tastes_of(engine.catalogue, figure).toy)
        if loved and _is_awake(figure) and not figure.dragged:
            engine.animator.stop(figure, "action")
            engine.animator.play(figure, "adore", mirrored=toy.spot == HANDS[0])

    def _miss(self, toy: Entity) -> None:
        """It sighs, and is then as it was."""
        engine, figure = self._engine, self._snatched.pop(toy)
        gone = toy in engine.tree and toy.holder is not figure
        if gone and figure in engine.tree and _is_awake(figure) and not figure.dragged:
            turn_to(engine, figure, toy, engine.catalogue.animation("sigh"))


def _is_awake(figure: Entity) -> bool:
    return bool(figure.body and not figure.body.asleep)


def _is_treat(item: Entity) -> bool:
    return any(map(item.is_a, _TREATS))
