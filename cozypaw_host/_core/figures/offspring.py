"""The looks of a newborn: its parent's, and birthmarks that tell it from its siblings."""

from __future__ import annotations

import random
from itertools import product
from typing import NamedTuple

from ..._api.declarations import Species
from ..art.colours import difference
from ..packs.catalogue import Catalogue
from ..things.entity import Entity
from ..things.tree import ThingTree

_ROMPERS = ("#ffd98a", "#9ccfee", "#a9dd9b", "#f7a8b8", "#c9b6ec")
# All are on the head, since a blanket or a cradle hides the rest.
_PATCHES = tuple(f"host:cast/birth_{name}" for name in ("left", "right", "blaze", "cap", "cheeks"))
_TOPKNOTS = tuple(f"host:cast/birth_{name}" for name in ("curl", "tuft", "flower"))
BIRTHMARKS = (*_PATCHES, *_TOPKNOTS)
_PATCH_COLOURS = ("#fffaf4", "#e0a060", "#a87858", "#9a94a6", "#ffd98f")
_MOST_PATCH_COLOURS = 3  # That makes 64 different babies, more than a hospital holds.


class _Signs(NamedTuple):
    """Each is "" if the baby has none."""

    patch: str
    colour: str
    topknot: str

    def apart_from(self, other: _Signs) -> int:
        """Another patch shows most, and the same one in another colour least."""
        patch = 4 if self.patch != other.patch else self.colour != other.colour
        return patch + 2 * (self.topknot != other.topknot)


def newborn_looks(
    catalogue: Catalogue, tree: ThingTree, parent: Entity, dice: random.Random
) -> tuple[tuple[str, ...], dict[str, str]]:
    """Its features and colours. The first baby of a species is its parent in small; each later
    one differs as much as it can from all that were born before and are still there."""
    species = parent.kind.declared
    assert parent.body and isinstance(species, Species)
    born = [
        one
        for one in tree.entities.values()
        if one.kind is parent.kind and "_baby_" in one.id and one is not parent
    ]
    colours = {name: colour for name, colour in parent.colours.items() if name != "birthmark"}
    worn = [one.colours.get("cloth") for one in born]
    rarest = min(map(worn.count, _ROMPERS))
    colours["cloth"] = dice.choice([one for one in _ROMPERS if worn.count(one) == rarest])
    signs = _Signs("", "", "")
    if born:
        signs = _unlike(born, catalogue.colours(parent.kind) | colours, dice)
    if signs.colour:
        colours["birthmark"] = signs.colour
    given = [catalogue.drawing(name, parent.kind.pack) for name in species.baby_features]
    inherited = [
        drawing
        for drawing in catalogue.features(parent.body.features)
        if not drawing.is_clothing and drawing.name not in BIRTHMARKS
    ]
    names = (*(drawing.name for drawing in (*given, *inherited)), signs.patch, signs.topknot)
    return tuple(filter(None, names)), colours


def _unlike(born: list[Entity], colours: dict[str, str], dice: random.Random) -> _Signs:
    fur, *others = (colours.get(name, "") for name in ("fur", "marks", "belly"))

    def contrast(colour: str) -> float:
        return min(difference(colour, fur), *(2 * difference(colour, one) for one in others))

    showing = sorted(_PATCH_COLOURS, key=contrast, reverse=True)[:_MOST_PATCH_COLOURS]
    patches = [("", ""), *product(_PATCHES, showing)]
    possible = [_Signs(*patch, topknot) for patch, topknot in product(patches, ("", *_TOPKNOTS))]
    dice.shuffle(possible)
    taken = [_signs_of(one) for one in born]
    return max(
        possible, key=lambda one: (min(map(one.apart_from, taken)), one.colour == showing[0])
    )


def _signs_of(figure: Entity) -> _Signs:
    features = figure.body.features if figure.body else ()
    patch, topknot = (
        next((name for name in features if name in names), "") for names in (_PATCHES, _TOPKNOTS)
    )
    return _Signs(patch, figure.colours.get("birthmark", "") if patch else "", topknot)
