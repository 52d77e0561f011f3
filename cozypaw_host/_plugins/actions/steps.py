"""What a figure does for each sort of action.

A restart begins an action anew, so each makes its one lasting change in its last step.
"""

from __future__ import annotations

from ..._api.handles import Pet
from ..._core.engine import uses
from ..._core.engine.engine import Engine
from ..._core.things.action import Action
from ..._core.things.entity import Attached, Entity, Loose
from ..._core.things.motions import FLY, REACH
from .walking import Steps, is_about, walk_to_point, walk_to_spot, walk_to_thing


def carry_out(engine: Engine, figure: Entity, action: Action) -> Steps:
    """It first lets a hop end, and a paw come back from a mouth."""
    while FLY in figure.animations or REACH in figure.animations:
        yield
    if action.do == "perform":
        return (yield from _perform(engine, figure, action))
    if action.to:
        return (yield from walk_to_point(engine, figure, action.to))
    thing, on = (engine.tree.entities.get(name) for name in (action.thing, action.on or figure.id))
    if not (thing and on):
        return False
    if action.do == "use":
        return (yield from _use(engine, figure, thing, on))
    if not action.spot:
        return (yield from walk_to_thing(engine, figure, thing))
    known = action.spot in thing.kind.spots
    return known and (yield from walk_to_spot(engine, figure, thing, action.spot))


def _perform(engine: Engine, figure: Entity, action: Action) -> Steps:
    if action.animation not in engine.catalogue.animations:
        return False
    seconds = engine.animator.play(figure, action.animation, seconds=action.seconds)
    end = engine.clock.time + seconds - 1e-6
    while engine.clock.time < end:
        yield
    return True


def _use(engine: Engine, figure: Entity, thing: Entity, on: Entity) -> Steps:
    if not (yield from walk_to_thing(engine, figure, thing)) or not _is_free(engine, figure, thing):
        return False
    if on is not figure:
        pet = engine.handle(figure)
        assert isinstance(pet, Pet)
        if not pet.hold(engine.handle(thing)):
            return False
        if not (yield from walk_to_thing(engine, figure, on)) or thing.holder is not figure:
            return False
    if isinstance(thing.place, Loose | Attached):
        engine.tree.lifted_from[thing] = thing.place  # For its `put_back`.
    if uses.would_use(engine, thing, on):
        uses.use(engine, thing, on)
    elif uses.would_take(engine, on, thing):
        uses.take(engine, on, thing)
    elif on.body and (needed := engine.ailments.needing(on, thing.is_a)):
        engine.ailments.treat(on, needed)
    elif on is figure and thing.kind.doing("tapped"):
        engine.call(thing, "tapped")
    else:
        return False
    return True


def _is_free(engine: Engine, figure: Entity, thing: Entity) -> bool:
    """Nothing is taken from another figure, or out of what locks it."""
    taken = any(one.body and one is not figure for one in thing.lineage())
    return is_about(engine, figure, thing) and engine.reachable(thing) and not taken
