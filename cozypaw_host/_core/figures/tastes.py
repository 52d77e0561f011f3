"""Each figure's tastes. They follow from its id, so that no save or pack can change them."""

from __future__ import annotations

import hashlib
from functools import lru_cache
from typing import Literal, TypeAlias, get_args

from ..._api.tastes import Flavour, Tastes, ToySort
from ..packs.animations import KnownAnimation
from ..packs.catalogue import Catalogue
from ..packs.loader import HOST
from ..things.entity import Entity

Verdict: TypeAlias = Literal["favourite", "bleh"]

FLAVOURS: tuple[Flavour, ...] = get_args(Flavour)
# A change to any of these four would change the tastes of figures that children have come to know.
_FAVOURITES = FLAVOURS[:7]
_BLEHS: tuple[Flavour, ...] = ("vegetable", "sour", "dairy", "biscuit")
_TOYS: tuple[ToySort, ...] = get_args(ToySort)[:5]
_FIDGETS = ("hum", "tap_foot", "stretch", "scratch_ear", "skip", "peer", "drum_tummy", "flap")


def tastes_of(catalogue: Catalogue, figure: Entity) -> Tastes:
    assert figure.body
    member = catalogue.figures.get(figure.body.cast)
    return (member and member.declared.tastes) or _by_id(figure.id)


def fidget_of(catalogue: Catalogue, figure: Entity) -> KnownAnimation:
    assert figure.body
    member = catalogue.figures.get(figure.body.cast)
    pack = member.pack if member and member.declared.tastes else HOST
    return catalogue.animation(tastes_of(catalogue, figure).fidget, pack)


def flavours_of(food: Entity) -> list[Flavour]:
    """Those in its state "flavours", as a cooked dish has them, or else among its tags."""
    cooked = food.state.get("flavours")
    names = cooked if isinstance(cooked, list) else food.kind.declared.tags
    return [flavour for flavour in FLAVOURS if flavour in names]


def verdict_on(catalogue: Catalogue, figure: Entity, thing: Entity) -> Verdict | None:
    """Of a food or a toy. A dish with both of its flavours is a favourite."""
    tastes, flavours = tastes_of(catalogue, figure), flavours_of(thing)
    if tastes.favourite in flavours or thing.is_a(tastes.toy):
        return "favourite"
    return "bleh" if tastes.bleh in flavours else None


@lru_cache(256)
def _by_id(name: str) -> Tastes:
    first, second, third, fourth = hashlib.sha256(name.encode()).digest()[:4]
    favourite = _FAVOURITES[first % len(_FAVOURITES)]
    blehs = [one for one in _BLEHS if one != favourite]
    toy, fidget = _TOYS[third % len(_TOYS)], _FIDGETS[fourth % len(_FIDGETS)]
    return Tastes(favourite, blehs[second % len(blehs)], toy, fidget)
