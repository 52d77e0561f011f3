"""From a figure to its look, and back."""

from __future__ import annotations

from ..._api.declarations import Species
from ..packs.catalogue import Catalogue
from ..things.entity import Body, Entity, Loose
from ..things.look import Look


def look_of(figure: Entity) -> Look:
    assert figure.body
    colours = tuple(sorted(figure.colours.items()))
    return Look(figure.kind.id, figure.body.age, colours, figure.body.features)


def figure_with(catalogue: Catalogue, look: Look) -> Entity | None:
    """It is in no house. None if no loaded pack has the species."""
    kind = catalogue.find_kind(look.species)
    if not kind or not isinstance(kind.declared, Species) or "paper" in kind.declared.tags:
        return None
    baby = look.age == "baby"
    body = Body(baby=baby, stage="grown" if baby else look.age, features=look.features)
    return Entity(kind.id, kind, Loose(catalogue.start_room, (0, 0)), body, dict(look.colours))
