"""The nearest place at which a loose thing hides nothing and is not hidden."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

from ..._api.declarations import Furniture
from ..._api.geometry import Point
from ..._core.engine.engine import Engine
from ..._core.placement.floor import BACK, FRONT
from ..._core.placement.layout import ROOM
from ..._core.things.entity import Entity, Loose
from ..._core.touch.outlines import CELL
from .outlook import Outlook

_STEP = 79  # The furthest that anything goes which was there first.
_OFF_THE_TABLE = 200
_TOGETHER, _PARTING = 196, 700
_DEPTH = 1.5  # A step to the side is better than one forwards or back.
_STRIDES = (*range(0, 96, CELL), *range(96, 256, 2 * CELL), *range(256, 1280, 4 * CELL))
_Place: TypeAlias = tuple[float, float, float, Entity | None]  # How far, x, y, the furniture below.


class Found(NamedTuple):
    """A save that is opened puts the thing at just this `place`."""

    place: Loose
    far: float
    harm: float

    @property
    def cost(self) -> float:
        return self.far + self.harm


def best_place(engine: Engine, outlook: Outlook) -> Found:
    """Anywhere in the room. It is the mover's own, if there is no better one.

    A figure that was brought to another would rather go to her other side than leave her.
    """
    start = outlook.mover.place
    extra, rows = _OFF_THE_TABLE if start.above else 0, _rows(start, 3 * CELL)
    xs = _columns(engine, outlook.mover.root, start)
    if friend := _friend(engine, outlook.mover.root, start):
        xs += _columns(engine, outlook.mover.root, start, _beside(friend[0] - start.at[0]))
    places = [*_on_surfaces(engine, start, xs), *_on_floor(start, xs, rows, extra)]
    if outlook.mover.root.floats:
        places = list(_level(start, xs))
    elif friend:
        places = [
            (far + _PARTING * (math.dist((x, y), friend) > _TOGETHER), x, y, above)
            for far, x, y, above in places
        ]
    return _best(engine, outlook, places)


def best_step(engine: Engine, outlook: Outlook) -> Found:
    """As `best_place`, but within one small step. What stands on a shelf stays on that shelf."""
    mover, start, _ = outlook.mover
    xs = [x for x in _columns(engine, mover, start) if abs(x - start.at[0]) <= _STEP]
    if mover.floats:
        places = _level(start, xs)
    elif start.above:
        places = (one for one in _on_surfaces(engine, start, xs) if one[2] == start.at[1])
    else:
        places = _on_floor(start, xs, _rows(start, CELL), 0)
    return _best(engine, outlook, (one for one in places if math.dist(one[1:3], start.at) <= _STEP))


def _best(engine: Engine, outlook: Outlook, places: Iterable[_Place]) -> Found:
    mover, start, _ = outlook.mover
    best = Found(start, 0, outlook.harm())
    for far, x, y, above in sorted(places, key=lambda one: one[:3]):
        if far >= best.cost:
            break
        place = Loose(start.room, (x, y), above)
        found = Found(place, far, outlook.harm(place, enough=best.cost - far))
        if found.cost < best.cost and engine.floor.landing(mover, place.room, place.at) == place:
            best = found
    return best


def _friend(engine: Engine, mover: Entity, start: Loose) -> Point | None:
    """The feet of the nearest figure beside which a figure stands."""
    others = (one for one in engine.tree.roots[start.room] if one.body and one is not mover)
    feet = (one.place.at for one in others if mover.body and isinstance(one.place, Loose))
    near = (at for at in feet if math.dist(at, start.at) <= _TOGETHER)
    return min(near, key=lambda at: math.dist(at, start.at), default=None)


def _beside(friend: float) -> list[int]:
    """Each stride that ends on the far side of a friend who is that far away."""
    return [*range(round(abs(friend) / CELL) * CELL, round(abs(friend)) + _TOGETHER, CELL)]


def _columns(
    engine: Engine, mover: Entity, start: Loose, strides: Iterable[int] = _STRIDES
) -> list[float]:
    box = engine.layout.own_box(mover)
    xs = [start.at[0] + side * far for far in strides for side in ((-1, 1) if far else (1,))]
    return [x for x in xs if ROOM.left <= x + box.left and x + box.right <= ROOM.right]


def _rows(start: Loose, pitch: int) -> set[int]:
    return {*range(BACK + round(start.at[1] - BACK) % pitch, FRONT, pitch), FRONT}


def _level(start: Loose, xs: list[float]) -> Iterator[_Place]:
    return ((abs(x - start.at[0]), x, start.at[1], None) for x in xs)


def _on_floor(start: Loose, xs: list[float], rows: set[int], extra: float) -> Iterator[_Place]:
    return ((_far(start, x, y) + extra, x, y, None) for y in rows for x in xs)


def _on_surfaces(engine: Engine, start: Loose, xs: list[float]) -> Iterator[_Place]:
    """Those of the furniture that it stands on."""
    if table := start.above:
        assert isinstance(table.kind.declared, Furniture)
        ox, oy = engine.layout.frame(table)[:2]
        for top in table.kind.declared.surfaces:
            left, right, y = round(top.left + ox), round(top.right + ox), round(top.y + oy)
            on_it = (x for x in (left, *xs, right) if left <= x <= right)
            yield from ((_far(start, x, y), x, y, table) for x in on_it)


def _far(start: Loose, x: float, y: float) -> float:
    return math.hypot(x - start.at[0], (y - start.at[1]) * _DEPTH)
