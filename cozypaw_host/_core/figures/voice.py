"""How high a figure's voice is."""

from __future__ import annotations

import math

from ..packs.catalogue import Catalogue
from ..things.entity import Entity


def pitch_of(catalogue: Catalogue, figure: Entity) -> float:
    """By its age and its ailments. A sound that all species share also takes `Manner.pitch`."""
    assert figure.body
    known = (catalogue.ailments.get(one.ailment) for one in figure.body.conditions)
    return figure.body.pitch * math.prod(one.declared.pitch for one in known if one)
