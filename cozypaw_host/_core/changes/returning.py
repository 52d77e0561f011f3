"""An item that has been used: where it is seen meanwhile, and the place that it goes back to."""

from __future__ import annotations

from ..._api.geometry import Point
from ..state.engine_state import EngineState
from ..things.entity import Attached, Entity, Loose
from ..things.motions import FLY, VISIT, Visit


def last_place(engine: EngineState, entity: Entity) -> Loose | Attached | None:
    """Where a finger last lifted it, if that is in its room."""
    place = engine.tree.lifted_from.get(entity)
    if isinstance(place, Attached):
        there = place.holder in engine.tree and not place.holder.unseen
        return place if there and place.holder.room == entity.room else None
    return place if place and place.room == entity.room else None


def put_back(engine: EngineState, entity: Entity) -> None:
    do, place = engine.do, last_place(engine, entity)
    if isinstance(place, Loose):
        spot = engine.floor.landing(entity, place.room, place.at)
        do.move(entity, spot, hop=True, sound="sfx_place")
    elif not (
        place and do.fits(entity, place.holder, place.spot) and do.move(entity, place, hop=True)
    ):
        do.put_down(entity)
    # It lands when its visit is over.
    if (stay := entity.animations.get(VISIT)) and (flight := entity.animations.get(FLY)):
        engine.clock.animate(entity, FLY, stay.left, detail=flight.detail)


def visit(
    engine: EngineState, entity: Entity, at: Point, seconds: float, turn: float, tip: Point | None
) -> None:
    if entity.is_item:
        tip = tip or engine.layout.own_box(entity).centre
        start = engine.layout.frame(entity).apply(tip)
        engine.clock.animate(entity, VISIT, seconds, detail=Visit(tip, start, at, turn))
