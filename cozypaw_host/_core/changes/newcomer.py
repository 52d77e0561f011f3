"""A new figure joins the hospital."""

from __future__ import annotations

from dataclasses import replace

from ..._api.geometry import Point
from ..figures.pet_design import figure_of, random_design
from ..state.engine_state import EngineState
from ..things.entity import Entity, Loose
from ..things.motions import FLY

_MIDDLE = (640, 690)
_AGES = {"baby": 15, "child": 15, "grown": 60, "grandparent": 10}  # Of a hundred patients.


def move_in(engine: EngineState, model: Entity, start: Point) -> Entity | None:
    """A figure like `model` hops from `start` to free floor in view, if the hospital has room."""
    figure = _add(engine, model, engine.camera.room, start)
    if figure is None:
        return None
    engine.tree.move(figure, engine.floor.free_spot(figure, figure.room, _MIDDLE))
    engine.services.came_to_rest(figure)
    x, y = engine.layout.centre(figure)
    engine.do.fly(figure, (start[0] - x, start[1] - y), hop=True, sound="sfx_place")
    engine.do.cheer(figure)
    return figure


def add_by_chance(engine: EngineState, pack: str, holder: Entity, spot: str) -> Entity | None:
    """A figure from the pet maker's dice is on that spot, or else on the floor near its holder."""
    if engine.do.full:
        return None
    dice = engine.chance.next_for(pack)
    design = random_design(engine.catalogue, dice)
    (design["age"],) = dice.choices(list(_AGES), list(_AGES.values()))
    model = figure_of(engine.catalogue, design)
    figure = _add(engine, model, holder.room, engine.layout.frame(holder)[:2])
    if figure and not engine.do.attach(figure, holder, spot):
        engine.do.put_down(figure)
    if figure:
        figure.animations.pop(FLY, None)
    return figure


def _add(engine: EngineState, model: Entity, room: str, start: Point) -> Entity | None:
    assert model.body
    if engine.do.full:
        return None
    tree = engine.tree
    body = replace(model.body, added=True)
    name = tree.new_id(model.kind.name)
    figure = Entity(name, model.kind, Loose(room, start), body, dict(model.colours))
    tree.add(figure)
    tree.touch(figure)
    return figure
