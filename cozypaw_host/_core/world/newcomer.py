"""A figure that a child has made joins the house."""

from __future__ import annotations

from dataclasses import replace

from ..._api.geometry import Point
from .engine import Engine
from .entity import Entity, Loose

_MIDDLE = (640, 690)


def move_in(engine: Engine, model: Entity, start: Point) -> Entity | None:
    """A figure like `model` hops from `start` to free floor in view, unless the house is full."""
    assert model.body
    if engine.do.full:
        return None
    house, room = engine.house, engine.camera.room
    body = replace(model.body, added=True)
    name = house.new_id(model.kind.name)
    figure = Entity(name, model.kind, Loose(room, start), body, dict(model.colours))
    house.add(figure)
    house.touch(figure)
    house.move(figure, engine.floor.free_spot(figure, room, _MIDDLE))
    engine.hook.host_came_to_rest(entity=figure)
    x, y = engine.layout.centre(figure)
    engine.do.fly(figure, (start[0] - x, start[1] - y), hop=True, sound="sfx_place")
    engine.do.cheer(figure)
    return figure
