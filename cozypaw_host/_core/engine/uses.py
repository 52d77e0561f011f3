"""One thing acting on another. Only the behaviours that say yes to the question do the deed."""

from __future__ import annotations

from ..things.entity import Entity
from .engine import Engine


def would_use(engine: Engine, item: Entity, on: Entity) -> bool:
    return any(engine.call(item, "usable", on))


def would_take(engine: Engine, taker: Entity, other: Entity) -> bool:
    return not other.is_movable and any(engine.call(taker, "takes", other))


def use(engine: Engine, item: Entity, on: Entity) -> None:
    act(engine, item, "usable", "use", on)


def take(engine: Engine, taker: Entity, other: Entity) -> None:
    act(engine, taker, "takes", "take", other)


def act(engine: Engine, entity: Entity, question: str, deed: str, other: Entity) -> None:
    pack = entity.kind.pack
    things = (engine.handle(entity, pack), engine.handle(other, pack))
    for behaviour in entity.kind.doing(question):
        if engine.faults.guard(pack, getattr(behaviour, question), *things):
            engine.faults.guard(pack, getattr(behaviour, deed), *things)
