"""The nearest place at which a loose thing hides nothing and is not hidden."""

from __future__ import annotations

import math
from collections.abc import Iterator

from ..._api.declarations import Furniture
from ..._core.engine.engine import Engine
from ..._core.placement.floor import BACK, FRONT
from ..._core.placement.layout import ROOM
from ..._core.things.entity import Entity, Loose
from ..._core.touch.outlines import CELL
from .outlook import Outlook, Showing

# How much further a thing would go to avoid each, in units.
_DETOURS = {
    Showing.PLENTY: 0,
    Showing.ENOUGH: 40,
    Showing.FURNITURE_TIGHT: 160,
    Showing.FURNITURE_HIDDEN: 1000,
    Showing.HIDDEN: 4000,
    Showing.FACE_HIDDEN: 8000,
}
_OFF_THE_TABLE = 200
_DEPTH = 1.5  # A step to the side is better than one forwards or back.
_STRIDES = (*range(0, 96, CELL), *range(96, 256, 2 * CELL), *range(256, 1280, 4 * CELL))


def best_place(engine: Engine, mover: Entity, outlook: Outlook) -> Loose:
    """Its own, if there is no better one. A save that is opened puts it at just the same place."""
    assert isinstance(mover.place, Loose)
    best, showing = mover.place, outlook.showing(mover.place)
    least: float = _DETOURS[showing]
    for far, x, y, above in sorted(_places(engine, mover, best), key=lambda one: one[:3]):
        if far >= least:
            break
        place = Loose(best.room, (x, y), above)
        found = outlook.showing(place, floor=showing)
        cost = far + _DETOURS[found]
        if cost < least and engine.floor.landing(mover, place.room, place.at) == place:
            best, showing, least = place, found, cost
    return best


def _places(
    engine: Engine, mover: Entity, start: Loose
) -> Iterator[tuple[float, float, float, Entity | None]]:
    """Each as (how far it is, x, y, the furniture below)."""
    (x0, y0), box = start.at, engine.layout.own_box(mover)
    xs = [x0 + side * stride for stride in _STRIDES for side in ((-1, 1) if stride else (1,))]
    xs = [x for x in xs if ROOM.left <= x + box.left and x + box.right <= ROOM.right]
    if mover.floats:
        yield from ((abs(x - x0), x, y0, None) for x in xs)
        return
    if table := start.above:
        assert isinstance(table.kind.declared, Furniture)
        ox, oy = engine.layout.frame(table)[:2]
        for top in table.kind.declared.surfaces:
            left, right, y = round(top.left + ox), round(top.right + ox), round(top.y + oy)
            on_it = (x for x in (left, *xs, right) if left <= x <= right)
            yield from ((math.hypot(x - x0, (y - y0) * _DEPTH), x, y, table) for x in on_it)
    step, extra = 3 * CELL, _OFF_THE_TABLE if start.above else 0
    for y in {*range(BACK + round(y0 - BACK) % step, FRONT, step), FRONT}:
        yield from ((math.hypot(x - x0, (y - y0) * _DEPTH) + extra, x, y, None) for x in xs)
