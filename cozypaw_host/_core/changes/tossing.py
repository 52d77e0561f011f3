"""Flights with a course of their own: a throw, a slide, and a bounce on something springy."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise

from ..._api.geometry import Point
from ..state.engine_state import EngineState
from ..things.entity import Attached, Entity, Loose
from ..things.motions import FLY, CourseKey, Flight, arc_keys

_GRAVITY = 2600
_REBOUND = 0.45  # The share of its height that each bounce keeps.
_HIGHEST_REBOUND = 170
_RUN_OUT = 0.14  # The share of a throw's length that is left for each bounce.
_SLIDING = 430  # Units a second, on average.


def toss(
    engine: EngineState, entity: Entity, to: Point, via: Sequence[Point], spin: int, bounces: int
) -> float:
    """See `Thing.toss`."""
    start = engine.animator.origin(entity)
    place = engine.floor.landing(entity, entity.room, to)
    if not engine.do.move(entity, place):
        return 0
    if not via and (clear := engine.services.place_for(entity, place)):
        engine.tree.move(entity, clear)
    assert isinstance(entity.place, Loose)
    x, y = entity.place.at
    way = [(px - x, py - y) for px, py in (start, *via, (x, y))]
    keys, touches = (_sliding(way), []) if via else _thrown(way[0], bounces)
    seconds = keys[-1][0]
    turning = touches[0] if touches and entity.body else seconds  # A figure lands upright.
    spun = [(time, x, y, 360 * spin * (min(time / turning, 1) - 1)) for time, x, y, _ in keys]
    pivot = engine.layout.own_box(entity).centre
    flight = Flight((0, 0), falls=not via, sound="sfx_place", course=tuple(spun), pivot=pivot)
    _fly(engine, entity, flight, touches, lambda: engine.do.play(entity, "sfx_boing", gain=0.6))
    return seconds


def bounce_on(engine: EngineState, figure: Entity, start: Point) -> None:
    """It is on its spot, and is seen to fall there from `start`, which is measured from it."""
    assert isinstance(figure.place, Attached)
    holder, height = figure.place.holder, -start[1]
    keys, touches = arc_keys(0, start, (0, 0), math.sqrt(2 * height / _GRAVITY), height / 4), []
    height = min(height * 0.7, _HIGHEST_REBOUND) * (0.5 if engine.settings.calm else 1)
    for _ in range(3):
        touches.append(keys[-1][0])
        keys += arc_keys(keys[-1][0], (0, 0), (0, 0), _seconds_for(height), height)[1:]
        height *= _REBOUND

    def spring() -> None:
        engine.do.play(figure, "sfx_boing", pitch=0.75)
        engine.do.bounce(holder)
        engine.do.bounce(figure)
        if figure.body and figure.body.health == "well" and not engine.animator.playing(figure):
            engine.do.react(figure, "giggle")

    _fly(engine, figure, Flight((0, 0), falls=True, course=tuple(keys)), touches, spring)


def _fly(
    engine: EngineState,
    entity: Entity,
    flight: Flight,
    touches: Sequence[float],
    touch: Callable[[], None],
) -> None:
    engine.clock.animate(entity, FLY, flight.course[-1][0], detail=flight)
    entity.animations[FLY].marks += [(time, touch) for time in touches]


def _thrown(start: Point, bounces: int) -> tuple[list[CourseKey], list[float]]:
    """The keys, and the times at which it touches the floor on the way."""
    height = min(60 + abs(start[0]) * 0.22, 200)
    stops = [(start[0] * _RUN_OUT * left, 0.0) for left in range(bounces, -1, -1)]
    keys = arc_keys(0, start, stops[0], _seconds_for(height + abs(start[1]) / 4), height)
    touches = []
    for here, there in pairwise(stops):
        height *= _REBOUND
        touches.append(keys[-1][0])
        keys += arc_keys(keys[-1][0], here, there, _seconds_for(height), height)[1:]
    return keys, touches


def _sliding(way: Sequence[Point]) -> list[CourseKey]:
    """It gathers speed."""
    lengths = [0.0, *accumulate(max(math.dist(*pair), 1) for pair in pairwise(way))]
    seconds = lengths[-1] / _SLIDING
    times = (seconds * (length / lengths[-1]) ** 0.6 for length in lengths)
    return [(time, x, y, 0) for time, (x, y) in zip(times, way, strict=True)]


def _seconds_for(height: float) -> float:
    return 2 * math.sqrt(2 * height / _GRAVITY)
