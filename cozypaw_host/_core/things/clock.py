"""The time of play, and the timers and animations that run by it."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from weakref import WeakSet

from ..._api import events
from ..formulas.signal import share_of
from .entity import Countdown, Entity
from .event_queue import EventQueue
from .motions import FLY, REFUSE, SPARKLE, Flight
from .tree import ThingTree

_OWN_TRACK = (SPARKLE, REFUSE)  # They float over the room, which they leave as it is.


class Clock:
    def __init__(self, tree: ThingTree, queue: EventQueue) -> None:
        self._tree, self._events = tree, queue
        self._counting: dict[str, Entity] = {}
        self._motions: WeakSet[Countdown] = WeakSet()
        self.time = 0.0  # It follows the game's speed, and stands still in a pause.
        self.real_time = 0.0
        self.progress_reads = 0  # Rises when the progress of something running is read.
        self._ahead = 0.0  # See `as_if_at`.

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
        entity.animations[name] = Countdown(seconds, seconds, [*ordered], detail)
        self._counting[entity.id] = entity
        if name not in _OWN_TRACK:
            self._tree.repaint(entity)

    def start_motion(self, entity: Entity, name: str, countdown: Countdown) -> None:
        """As `animate`, for one that only the thing's own track shows, and that ends by itself."""
        entity.animations[name] = countdown
        self._counting[entity.id] = entity
        self._motions.add(countdown)
        self._tree.restyle(entity)

    def progress(self, entity: Entity, name: str, default: float | None) -> float | None:
        """Of its timer or animation of that name."""
        running = entity.timers.get(name) or entity.animations.get(name)
        if running is None:
            return default
        self.progress_reads += 1
        return min(1.0, running.progress + self._ahead / (running.seconds or 1))

    def passed(self, countdown: Countdown, time: float) -> float:
        """The seconds from its start to that time, which may be a signal."""
        return time - (self.time - (countdown.seconds - countdown.left))

    def share(self, countdown: Countdown, time: float) -> float:
        """Its progress at that time, which may be a signal."""
        return (
            share_of(self.passed(countdown, time) / countdown.seconds) if countdown.seconds else 1
        )

    def animated(self, room: str) -> list[Entity]:
        """What shows in that room and has a timer or an animation running."""
        counting = (e for e in self._counting.values() if e in self._tree)
        return [e for e in counting if e.room == room and not e.unseen]

    def until_next_timer(self) -> float:
        """The seconds of play until a timer, in any room, runs out."""
        timers = (one for entity in self._counting.values() for one in entity.timers.values())
        return min((one.left for one in timers), default=math.inf)

    def until_next_mark(self) -> float:
        """The seconds of play until an animation, in any room, ends or has a mark."""
        soonest = math.inf
        for entity in self._counting.values():
            for one in entity.animations.values():
                after_mark = one.seconds - one.marks[0][0] if one.marks else 0
                soonest = min(soonest, one.left - max(0.0, after_mark))
        return soonest

    @contextmanager
    def as_if_at(self, time: float) -> Iterator[None]:
        """For drawing ahead: `time` and `progress` give that moment, and nothing ends."""
        now, self.time, self._ahead = self.time, time, time - self.time
        try:
            yield
        finally:
            self.time, self._ahead = now, 0

    def advance(self, seconds: float, land: Callable[[Entity, Flight], None]) -> None:
        """`land` is called for each flight that ends."""
        self.time += seconds
        for _, entity in sorted(self._counting.items()):
            if entity not in self._tree or not (entity.timers or entity.animations):
                del self._counting[entity.id]
                continue
            if entity.timers:
                for name, _ in _count_down(entity.timers, seconds):
                    self._tree.changed(entity)
                    self._events.emit(events.TimerRanOut, entity, name)
            for name, animation in list(entity.animations.items()):  # A mark may start one.
                if animation.marks:
                    self._pass_marks(entity, name, animation, seconds)
            for name, animation in _count_down(entity.animations, seconds):
                if animation not in self._motions and name not in _OWN_TRACK:
                    self._tree.repaint(entity)
                if name == FLY:
                    land(entity, animation.detail)
                self._events.emit(events.Moment, entity, name, "end")

    def _pass_marks(self, entity: Entity, name: str, animation: Countdown, seconds: float) -> None:
        passed = animation.seconds - animation.left + seconds
        while animation.marks and animation.marks[0][0] <= passed + 1e-6:
            _, mark = animation.marks.pop(0)
            if isinstance(mark, str):
                self._events.emit(events.Moment, entity, name, mark)
            else:
                mark()


def _count_down(countdowns: dict[str, Countdown], seconds: float) -> list[tuple[str, Countdown]]:
    """Removes those that end, and gives them with their names."""
    ended = []
    for name, countdown in countdowns.items():
        countdown.left -= seconds
        if countdown.left <= 1e-6:
            ended.append(name)
    return [(name, countdowns.pop(name)) for name in sorted(ended)] if ended else []
