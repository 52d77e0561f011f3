"""An item that has been used: where it is seen meanwhile, and the place that it goes back to."""

from __future__ import annotations

import math

from ..._api.geometry import Point
from ..state.engine_state import EngineState
from ..things.entity import Attached, Entity, Loose
from ..things.motions import FLY, REACH, VISIT, Visit
from .reaching import end_reach, start_reach, user_at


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
    if not entity.is_item:
        return
    end_visit(engine, entity)
    user, box = user_at(engine, entity, at), engine.layout.own_box(entity)
    frame = engine.layout.frame(entity)
    if tip is None and user and at == engine.layout.skeleton(user).mouth:
        # Its rim, so that the face stays in view. It lies on the side to which it is not tipped.
        side = math.copysign(1, -turn or frame.apply(box.centre)[0] - at[0])
        tip = (box.centre[0] - side * box.width * 0.36, box.top + box.height * 0.22)
    tip = tip or box.centre
    stay = Visit(tip, frame.apply(tip), at, turn, user.id if user else "")
    engine.clock.animate(entity, VISIT, seconds, detail=stay)
    if user:
        start_reach(engine, user, entity, stay, seconds)


def end_visit(engine: EngineState, item: Entity) -> None:
    """Whoever brings it lets go."""
    for figure in engine.tree.showing(item.room):
        if (reaching := figure.animations.get(REACH)) and reaching.detail.item is item:
            end_reach(engine, figure)
