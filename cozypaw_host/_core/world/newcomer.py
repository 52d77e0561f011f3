"""A new figure joins the house."""

from __future__ import annotations

from dataclasses import replace

from ..._api.geometry import Point
from .entity import Entity, Loose
from .hospital import Hospital
from .motions import FLY
from .pet_design import figure_of, random_design

_MIDDLE = (640, 690)
_AGES = {"baby": 15, "child": 15, "grown": 60, "grandparent": 10}  # Of a hundred patients.


def move_in(hospital: Hospital, model: Entity, start: Point) -> Entity | None:
    """A figure like `model` hops from `start` to free floor in view, unless the house is full."""
    figure = _add(hospital, model, hospital.camera.room, start)
    if figure is None:
        return None
    hospital.house.move(figure, hospital.floor.free_spot(figure, figure.room, _MIDDLE))
    hospital.hook.host_came_to_rest(entity=figure)
    x, y = hospital.layout.centre(figure)
    hospital.do.fly(figure, (start[0] - x, start[1] - y), hop=True, sound="sfx_place")
    hospital.do.cheer(figure)
    return figure


def add_by_chance(hospital: Hospital, pack: str, holder: Entity, spot: str) -> Entity | None:
    """A figure from the pet maker's dice is on that spot, or else on the floor near its holder."""
    if hospital.do.full:
        return None
    dice = hospital.chance.next_for(pack)
    design = random_design(hospital.catalogue, dice)
    (design["age"],) = dice.choices(list(_AGES), list(_AGES.values()))
    model = figure_of(hospital.catalogue, design)
    figure = _add(hospital, model, holder.room, hospital.layout.frame(holder)[:2])
    if figure and not hospital.do.attach(figure, holder, spot):
        hospital.do.put_down(figure)
    if figure:
        figure.animations.pop(FLY, None)
    return figure


def _add(hospital: Hospital, model: Entity, room: str, start: Point) -> Entity | None:
    assert model.body
    if hospital.do.full:
        return None
    house = hospital.house
    body = replace(model.body, added=True)
    name = house.new_id(model.kind.name)
    figure = Entity(name, model.kind, Loose(room, start), body, dict(model.colours))
    house.add(figure)
    house.touch(figure)
    return figure
