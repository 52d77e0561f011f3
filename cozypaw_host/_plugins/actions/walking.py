"""A figure's walk, from getting up to arriving. Its place moves along with its picture."""

from __future__ import annotations

import math
from collections.abc import Callable, Generator
from typing import TypeAlias

from ..._api.geometry import Point
from ..._core.changes.friends import stand_up, take_the_lead
from ..._core.engine.engine import Engine
from ..._core.figures.rig import stance_of
from ..._core.placement.floor import BACK, FRONT
from ..._core.placement.layout import ROOM, depth
from ..._core.placement.routes import route
from ..._core.things.entity import Attached, Entity, Loose
from ..._core.things.motions import FLY
from .gait import WALK, length_of, point_along, walk_animation

Steps: TypeAlias = Generator[None, None, bool]
"""Yields once for each step of time, and then tells whether it came to its end."""

_SPEED = 150  # Of a grown figure, in units a second.
_UNWELL, _CALM = 0.75, 0.75
_BEFORE = 16  # How far in front of a thing's foot line a figure stands.
_BESIDE = 0.4  # How far from its side, in the figure's own widths.
_MOVED = 40  # A goal that has moved so far is aimed at anew.


def can_walk(engine: Engine, figure: Entity) -> bool:
    """Whether it can leave its place. A baby does not climb down from anything."""
    assert figure.body
    if figure.body.baby and figure.holder and not figure.is_led:
        return False
    return engine.reachable(figure)


def walk_to_point(engine: Engine, figure: Entity, point: Point) -> Steps:
    return (yield from _walk(engine, figure, lambda: _clear(engine, figure, point), lambda: (0, 0)))


def walk_to_thing(engine: Engine, figure: Entity, thing: Entity) -> Steps:
    """Until it stands beside it. What it is on or holds is within its reach already."""
    if thing.root is figure.root:
        return is_about(engine, figure, thing)
    whereabouts = _whereabouts(engine, figure, thing)
    return (yield from _walk(engine, figure, lambda: _beside(engine, figure, thing), whereabouts))


def walk_to_spot(engine: Engine, figure: Entity, holder: Entity, spot: str) -> Steps:
    """It then hops on, if the spot is still free and takes it."""
    place = Attached(holder, spot)

    def before() -> Point:
        x = engine.layout.spot(holder, spot)[0]
        return _on_floor(engine, figure, (x, depth(holder.root)[0] + _BEFORE))

    if figure.place == place:
        return True
    if not (yield from _walk(engine, figure, before, _whereabouts(engine, figure, holder))):
        return False
    if not (engine.do.fits(figure, holder, spot) and engine.do.move(figure, place, hop=True)):
        return False
    engine.do.play(figure, "sfx_snap")
    return True


def is_walking(figure: Entity) -> bool:
    return WALK in figure.animations


def halt(engine: Engine, figure: Entity) -> None:
    """End its walk where it is. One that furniture hides there hops into view."""
    if is_walking(figure):
        _stand_still(engine, figure)
        engine.tree.changed(figure)
        if isinstance(place := figure.place, Loose):
            landing = engine.floor.landing(figure, place.room, place.at)
            if math.dist(landing.at, place.at) > 1:
                engine.do.step_aside(figure, landing)
            else:
                engine.tree.move(figure, landing)


def is_about(engine: Engine, figure: Entity, thing: Entity) -> bool:
    """Whether the thing is in the figure's room, and neither hidden nor under a finger."""
    here = thing in engine.tree and thing.room == figure.room
    return here and not (thing.dragged or thing.unseen)


def _whereabouts(engine: Engine, figure: Entity, thing: Entity) -> Callable[[], Point | None]:
    return lambda: engine.layout.frame(thing)[:2] if is_about(engine, figure, thing) else None


def _walk(
    engine: Engine,
    figure: Entity,
    goal: Callable[[], Point],
    whereabouts: Callable[[], Point | None],
) -> Steps:
    """`whereabouts` gives the place of what it walks to, or None once that is gone."""
    room = figure.room
    if not (can_walk(engine, figure) and whereabouts()):
        return False
    if figure.is_led:
        engine.services.interrupt(figure.root)  # Friends go one way at a time.
    take_the_lead(engine, figure)
    stand_up(engine, figure)
    if figure.holder or stance_of(figure) != "standing":
        _get_down(engine, figure)
    while True:
        while FLY in figure.animations:
            yield
        aimed_at, place = whereabouts(), figure.place
        if not (aimed_at and isinstance(place, Loose) and place.room == room):
            return False
        for place in _along(engine, figure, route(engine.tree, engine.layout, figure, goal())):
            yield
            now_at = whereabouts()
            if figure.place is not place or not now_at or math.dist(now_at, aimed_at) > _MOVED:
                halt(engine, figure)
                break
        else:
            return True


def _get_down(engine: Engine, figure: Entity) -> None:
    x, foot = engine.layout.frame(figure).x, depth(figure.root)[0]
    floor = _on_floor(engine, figure, (x, foot + _BEFORE))
    engine.do.move(figure, Loose(figure.room, floor), hop=True, sound="sfx_place")


def _along(engine: Engine, figure: Entity, path: list[Point]) -> Generator[Loose]:
    """Moves it on each time that it is asked, and gives its place, until it has arrived."""
    speed = min(_speed(engine, one) for one in figure.hand_in_hand())
    began, length = engine.clock.time, length_of(path)
    if length < 1:
        return
    times = (length_of(path[: index + 1]) / speed for index in range(len(path)))
    engine.animator.follow_path(figure, [(t, x, y) for t, (x, y) in zip(times, path, strict=True)])
    for one in figure.hand_in_hand():
        size = engine.layout.skeleton(one).size
        engine.animator.play(one, walk_animation(path, length / speed, size))
    while (gone := (engine.clock.time - began) * speed) < length - 1e-3:
        yield engine.tree.advance(figure, point_along(path, gone))
    _stand_still(engine, figure)
    engine.tree.move(figure, Loose(figure.room, path[-1]))
    engine.services.was_moved(figure)
    engine.services.came_to_rest(figure)


def _stand_still(engine: Engine, figure: Entity) -> None:
    for one in figure.root.family() if figure.friends() else [figure]:
        if WALK in one.animations:
            engine.animator.fade_from_here(one)
            del one.animations[WALK]
    engine.animator.leave_path(figure)


def _speed(engine: Engine, figure: Entity) -> float:
    assert figure.body
    slow = figure.body.health != "well" or figure.body.age == "grandparent"
    pace = min(max(figure.manner.pace, 0.85), 1.1) * (_UNWELL if slow else 1)
    size = engine.layout.skeleton(figure).size
    return _SPEED * size * pace * (_CALM if engine.settings.calm else 1)


def _on_floor(engine: Engine, figure: Entity, point: Point) -> Point:
    """The nearest point at which it can stand and is seen."""
    x, y = point
    return engine.floor.landing(figure, figure.room, (x, min(max(y, BACK), FRONT))).at


def _clear(engine: Engine, figure: Entity, point: Point) -> Point:
    """As `_on_floor`, and where it hides nothing, so that it need not hop aside on arrival."""
    place = Loose(figure.room, _on_floor(engine, figure, point))
    return (engine.services.place_for(figure, place) or place).at


def _beside(engine: Engine, figure: Entity, thing: Entity) -> Point:
    """On the side that it comes from, if the room has space there."""
    box, width = engine.layout.box(thing), engine.layout.own_box(figure).width
    sides = (box.left - width * _BESIDE, box.right + width * _BESIDE)
    here = engine.layout.frame(figure).x
    x = min(sides, key=lambda x: (not width / 2 < x < ROOM.right - width / 2, abs(x - here)))
    return _clear(engine, figure, (x, depth(thing.root)[0] + _BEFORE))
