"""Who can be brought from one room into another."""

from __future__ import annotations

from ..things.entity import Entity
from .engine import Engine


def figures_in(engine: Engine, room: str) -> list[Entity]:
    figures = (e for e in engine.tree.showing(room) if e.body and not e.dragged)
    return sorted(figures, key=lambda e: e.id)


def figures_at_home(engine: Engine, room: str) -> list[Entity]:
    """Those that a thing in that room keeps out of sight, with whom they carry left out."""
    everything = (one for root in engine.tree.roots[room] for one in root.family())
    figures = (one for one in everything if one.body and one.unseen and not one.dragged)
    alone = (one for one in figures if not any(e.body and e.unseen for e in one.lineage()[1:]))
    return sorted(alone, key=lambda one: one.id)


def can_fetch(engine: Engine, figure: Entity) -> bool:
    """Also from behind shut doors, but not out of what is on its way, or into a full hospital."""
    if figure not in engine.tree or figure.dragged:
        return False
    if figure.unseen:
        bodies = (one.body for one in figure.family() if one.body)
        return sum(1 + body.expecting + body.twins for body in bodies) <= engine.do.free_places
    return engine.reachable(figure) or not figure.root.timers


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
