"""The time of play, and the timers and animations that run by it."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager

from ..._api import events
from .entity import Countdown, Entity
from .event_queue import EventQueue
from .motions import FLY, Flight
from .tree import ThingTree


class Clock:
    def __init__(self, tree: ThingTree, queue: EventQueue) -> None:
        self._tree, self._events = tree, queue
        self._counting: dict[str, Entity] = {}
        self.time = 0.0  # It follows the game's speed, and stands still in a pause.
        self.real_time = 0.0

    def start_timer(self, entity: Entity, name: str, timer: Countdown) -> None:
        entity.timers[name] = timer
        self._counting[entity.id] = entity
        self._tree.changed(entity)

    def animate(
        self,
        entity: Entity,
        name: str,
        seconds: float,
        marks: Mapping[str, float] | None = None,
        detail: object = None,
    ) -> None:
        ordered = sorted((at, mark) for mark, at in (marks or {}).items())
        entity.animations[name] = Countdown(seconds, seconds, ordered, detail)
        self._counting[entity.id] = entity
        self._tree.repaint(entity)

    def animated(self, room: str) -> list[Entity]:
        """What shows in that room and has a timer or an animation running."""
        counting = (e for e in self._counting.values() if e in self._tree)
        return [e for e in counting if e.room == room and not e.unseen]

    def until_next_end(self) -> float:
        """The seconds of play until a timer or an animation, in any room, ends or has a mark."""
        soonest = math.inf
        for entity in self._counting.values():
            for one in (*entity.timers.values(), *entity.animations.values()):
                after_mark = one.seconds - one.marks[0][0] if one.marks else 0
                soonest = min(soonest, one.left - max(0.0, after_mark))
        return soonest

    @contextmanager
    def as_if_at(self, time: float, countdowns: Iterable[Countdown]) -> Iterator[None]:
        """For painting ahead: the clock and these countdowns show that time, and nothing ends."""
        now, running = self.time, [(one, one.left) for one in countdowns]
        self.time = time
        for one, left in running:
            one.left = left - (time - now)
        try:
            yield
        finally:
            self.time = now
            for one, left in running:
                one.left = left

    def advance(self, seconds: float, land: Callable[[Entity, Flight], None]) -> None:
        """`land` is called for each flight that ends."""
        self.time += seconds
        for _, entity in sorted(self._counting.items()):
            if entity not in self._tree or not (entity.timers or entity.animations):
                del self._counting[entity.id]
                continue
            for name in _count_down(entity.timers, seconds):
                self._tree.changed(entity)
                self._events.emit(events.TimerRanOut, entity, name)
            for name, animation in entity.animations.items():
                passed = animation.seconds - animation.left + seconds
                while animation.marks and animation.marks[0][0] <= passed:
                    self._events.emit(events.Moment, entity, name, animation.marks.pop(0)[1])
            flight = entity.animations.get(FLY)
            for name in _count_down(entity.animations, seconds):
                self._tree.repaint(entity)
                if name == FLY and flight:
                    land(entity, flight.detail)
                self._events.emit(events.Moment, entity, name, "end")


def _count_down(countdowns: dict[str, Countdown], seconds: float) -> list[str]:
    """Removes those that end, and gives their names."""
    for countdown in countdowns.values():
        countdown.left -= seconds
    ended = sorted(name for name, countdown in countdowns.items() if countdown.left <= 1e-6)
    for name in ended:
        del countdowns[name]
    return ended
