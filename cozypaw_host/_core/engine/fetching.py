"""Who can be brought into a room that has nobody."""

from __future__ import annotations

from ..things.entity import Entity
from .engine import Engine


def figures_in(engine: Engine, room: str) -> list[Entity]:
    figures = (e for e in engine.tree.showing(room) if e.body and not e.dragged)
    return sorted(figures, key=lambda e: e.id)


def patient_to_fetch(engine: Engine) -> Entity | None:
    """None if the room in view has somebody. The ill come first, and then the idle ones."""
    if figures_in(engine, engine.camera.room):
        return None
    figures = (one for room in engine.catalogue.rooms for one in figures_in(engine, room))
    return min(filter(engine.reachable, figures), key=_least_in_need, default=None)


def _least_in_need(figure: Entity) -> tuple[bool, ...]:
    assert figure.body
    busy = figure.holder is not None or bool(figure.guests)  # Such as the doctor in his coat.
    return not figure.body.ailing, busy, figure.body.baby
