"""Keeps a track for each thing on the screen, and paints it ahead of time into key frames.

A thing's own drawing code is run for the coming moments, so any drawing that goes by the time
works. Key frames are one beat apart, unless the painter was told that all its motion is smooth.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from ..draw_list import Op
from ..engine.engine import Engine
from ..inputs import STEP
from ..painting.painter import Painter
from ..things.entity import Entity
from ..things.motions import FLY
from ..timeline import SAME_TIME, Follow, KeyFrame, Track, can_glide
from .scene import BEAT, NIGHT, Scene

_LONGEST_STRIDE = 0.25  # Between two key frames, in seconds of play.
_LATE = 0.1  # Tracks reach this much past the game's rest, for a game that is late or busy.
_LONGEST_FLIGHT = 0.7  # What lasts longer is painted in parts.
_FLIGHT_KEYS = 8  # A flight has at least this many, and one for every second step.


@dataclass(slots=True)
class _Kept:
    """A thing's tracks, and what they were painted for."""

    body: Track
    glow: Track
    painter: Painter  # Of the last key frame.
    revision: int
    room_revision: int
    glances: int
    inert: bool  # Whether only its own revision can outdate it.
    painted_to: float  # Up to when it needs nothing, if nothing changes.
    flight: float  # When its flight ends, if that is all that moves it; else 0.


class Tracks:
    def __init__(self, engine: Engine, scene: Scene) -> None:
        self._engine, self._scene = engine, scene
        self._numbers = itertools.count()
        self._things: dict[Entity, _Kept] = {}
        self._stills: dict[Hashable, Track] = {}
        self._earlier_stills: dict[Hashable, Track] = {}
        self._rooms: dict[str, tuple[int, list[Op], list[Entity], bool]] = {}
        self._rest = self._until = 0.0
        self.restless = False  # Whether something on the screen could not be painted ahead.

    def begin(self, rest: float, speed: float) -> None:
        """Start on a timeline after which the game is left alone for `rest` real seconds."""
        self._rest, self.restless = rest, False
        self._until = self._engine.clock.time + (rest + _LATE) * speed
        self._earlier_stills, self._stills = self._stills, {}
        tree = self._engine.tree
        if len(self._things) > len(tree.entities):
            self._things = {root: kept for root, kept in self._things.items() if root in tree}

    def new_number(self) -> int:
        return next(self._numbers)

    def still(self, name: Hashable, ops: Sequence[Op], follow: Follow | None = None) -> Track:
        """For what is painted anew for each timeline: the last one's track, if that is equal."""
        track = self._earlier_stills.get(name)
        if track is None or track.keys[0].ops != ops or track.follow != follow:
            number = track.number if track else self.new_number()
            track = Track(number, (KeyFrame(0, ops),), 0, follow)
        self._stills[name] = track
        return track

    def room(self, room: str) -> list[Track]:
        """As `Scene.room`."""
        scene, revision = self._scene, self._engine.tree.revisions[room]
        known = self._rooms.get(room)
        if known is None or known[0] != revision:
            dark = self._engine.world.dark(room)
            known = (revision, scene.background(room), scene.in_order(room), dark)
            self._rooms[room] = known
        _, background, roots, dark = known
        tracks = [self.still(("background", room), background)]
        things, until = self._things, self._until
        for root in roots:
            kept = things.get(root)
            if (
                kept is None
                or kept.revision != root.revision
                or kept.painted_to < until
                or kept.glances != root.glances
                or not (kept.room_revision == revision or kept.inert)
            ):
                kept = self._thing(root, kept, revision)
            tracks.append(kept.body)
        if dark:
            tracks.append(self.still(("night", room), (NIGHT,)))
            tracks += (things[root].glow for root in roots)
        return tracks

    def _thing(self, root: Entity, kept: _Kept | None, room_revision: int) -> _Kept:
        now = self._engine.clock.time
        if (
            kept is None
            or (kept.revision, kept.glances) != (root.revision, root.glances)
            or (kept.room_revision != room_revision and not _only_flies(kept))
            or (kept.painter.moving and not kept.flight)
            or (_changes(kept.painter) and kept.painter.now < now - _lasts(kept))
        ):
            stirred = kept is None or kept.room_revision != room_revision
            kept = self._things[root] = self._painted(root, kept, room_revision)
            if stirred and not self._rest and not kept.flight:
                return kept  # A lively room may change again with the next frame.
        painter = kept.painter
        if kept.flight:
            if painter.now < min(kept.flight, self._until) - SAME_TIME:
                self._extend(root, kept, min(kept.flight, now + _LONGEST_FLIGHT))
        elif painter.moving:
            self.restless = True
        # A behaviour may draw what a finger or another thing is doing, which nobody can foresee.
        elif painter.idling and painter.now < self._until and (self._rest or not painter.scripted):
            self._extend(root, kept, self._until)
        return kept

    def _painted(self, root: Entity, old: _Kept | None, room_revision: int) -> _Kept:
        painter = self._scene.paint(root, self._scene.time_of(root))
        flight = self._flight(root) if painter.moving else 0
        beat = 0 if painter.moving else BEAT

        def track(before: Track | None, ops: list[Op]) -> Track:
            unchanged = before and len(before.keys) == 1 and before.keys[0].ops == ops
            if before and unchanged and not (flight or painter.idling):
                return before
            number = before.number if before else self.new_number()
            return Track(number, (KeyFrame(painter.now, ops),), beat)

        return _Kept(
            track(old.body if old else None, painter.ops),
            track(old.glow if old else None, painter.glow),
            painter,
            root.revision,
            room_revision,
            root.glances,
            not (_changes(painter) or painter.scripted),
            -math.inf if _changes(painter) else math.inf,
            flight,
        )

    def _flight(self, root: Entity) -> float:
        flying = root.animations.get(FLY)
        if flying is None or len(root.animations) > 1:
            return 0
        busy = (one.timers or one.pressed or one.animations for one in root.family()[1:])
        alone = not (root.timers or root.pressed or any(busy))
        return self._engine.clock.time + flying.left if alone else 0

    def _extend(self, root: Entity, kept: _Kept, until: float) -> None:
        clock, last = self._engine.clock, kept.painter
        unit, longest = BEAT, _LONGEST_STRIDE
        if kept.flight:
            unit = STEP * self._engine.settings.speed
            longest = min(2 * unit, root.animations[FLY].seconds / _FLIGHT_KEYS)
        body, glow = (_from(track.keys, clock.time) for track in (kept.body, kept.glow))
        while last.now < until - SAME_TIME:
            units = max(1, math.floor(min(last.smooth, longest) / unit + SAME_TIME))
            painter = self._ahead(root, kept, last.now + units * unit)
            glides = units > 1
            if glides and not (can_glide(last.ops, painter.ops) and last.glow == painter.glow):
                painter, glides = self._ahead(root, kept, last.now + unit), False
            body.append(KeyFrame(painter.now, painter.ops, glides))
            if painter.glow != glow[-1].ops:
                glow.append(KeyFrame(painter.now, painter.glow))
            last = painter
        kept.painter, kept.painted_to, beat = last, last.now, kept.body.beat
        kept.body = Track(kept.body.number, body, beat)
        if glow[-1] is not kept.glow.keys[-1]:
            kept.glow = Track(kept.glow.number, glow, beat)

    def _ahead(self, root: Entity, kept: _Kept, time: float) -> Painter:
        time = min(time, kept.flight or time)
        with self._engine.clock.as_if_at(time, root.animations.values()):
            return self._scene.paint(root, time)


def _changes(painter: Painter) -> bool:
    return painter.moving or painter.idling


def _lasts(kept: _Kept) -> float:
    """For how long its last key frame is right."""
    return SAME_TIME if kept.flight else BEAT - SAME_TIME


def _only_flies(kept: _Kept) -> bool:
    """Then nothing else in the room changes how it looks."""
    return bool(kept.flight) and not kept.painter.scripted


def _from(keys: Sequence[KeyFrame], now: float) -> list[KeyFrame]:
    """Without those that have been played."""
    first = 0
    while first + 1 < len(keys) and keys[first + 1].time <= now:
        first += 1
    return list(keys[first:])
