"""What the pet maker offers, and the figure that a set of choices gives."""

from __future__ import annotations

import random
from collections.abc import Mapping
from typing import TypeAlias

from ..._api.declarations import Species
from ..packs.catalogue import Catalogue
from .entity import Body, Entity, Loose

Design: TypeAlias = Mapping[str, str]  # One option for each trait.

OWN = "own"  # As the species has it.
_FUR_COLOURS = ("fur", "shade", "belly", "marks", "paws")
_FURS = {
    "snow": "#fffaf4 #e6d5d2 #ffffff #d9b08c #ffffff",
    "honey": "#ffd98f #eab766 #fffaf2 #e39a52 #fffaf2",
    "ginger": "#f99a52 #e07c3e #fffaf2 #c9663c #fffaf2",
    "cocoa": "#b98462 #996548 #f7dfc2 #e8c39c #f7dfc2",
    "smoke": "#aaa5b4 #898397 #f6f2f4 #7d768e #f6f2f4",
    "rose": "#ffc4d2 #ec9db2 #fffaf2 #f288a3 #fffaf2",
    "cherry": "#f7868e #dd6573 #fff0e8 #ffd0c4 #fff0e8",
    "lilac": "#d2bdf2 #b299dc #fffaf2 #a486d8 #fffaf2",
    "sky": "#a8d8f5 #80b7de #fffaf2 #6ea8dc #fffaf2",
    "mint": "#a9e4d2 #7fc7b4 #fffaf2 #62b8a8 #fffaf2",
    "lime": "#c6e593 #a0c86e #fffbe4 #86bb62 #fffbe4",
}
CLOTHS = {  # With the trim that suits each.
    "berry": ("#f2748c", "#ffe9a8"),
    "butter": ("#ffd070", "#fffaf2"),
    "leaf": ("#7fc878", "#fffaf2"),
    "blue": ("#6fa6dc", "#ffd98a"),
    "violet": ("#b198e4", "#ffc2cd"),
}
_FEATURES = {
    "markings": ("patch", "stripes", "spots", "mask", "fringe", "heart_mark", "star_mark"),
    "ears": ("long", "pointed", "round", "floppy", "lop", "fluffy", "leaf"),
    "eyes": ("lashes", "stars", "hearts", "buttons", "wide", "wink", "glasses"),
}
_CLOTHES = ("dungarees", "dress", "tshirt", "pinafore", "scrubs", "nurse_dress", "romper", "none")


def options(catalogue: Catalogue) -> dict[str, tuple[str, ...]]:
    species = {
        kind.id: None  # Once each, whatever its aliases.
        for kind in catalogue.kinds.values()
        if isinstance(kind.declared, Species) and "paper" not in kind.declared.tags
    }
    return {
        "species": tuple(species),
        "fur": (OWN, *_FURS),
        **{trait: (OWN, *names) for trait, names in _FEATURES.items()},
        "clothes": _CLOTHES,
        "age": ("grown", "baby"),
        "cloth": tuple(CLOTHS),
    }


def random_design(catalogue: Catalogue, dice: random.Random) -> dict[str, str]:
    return {trait: dice.choice(offered) for trait, offered in options(catalogue).items()}


def figure_of(catalogue: Catalogue, design: Design) -> Entity:
    """It is in no house yet."""
    kind = catalogue.kinds[design["species"]]
    # Features are told every colour, since their own defaults are not this species'.
    colours = catalogue.colours(kind)
    if design["fur"] != OWN:
        colours.update(zip(_FUR_COLOURS, _FURS[design["fur"]].split(), strict=True))
    colours["cloth"], colours["trim"] = CLOTHS[design["cloth"]]
    names = [
        design[trait] if trait == "markings" else f"{trait}_{design[trait]}"
        for trait in _FEATURES
        if design[trait] != OWN
    ]
    if design["clothes"] != "none":
        names.append(design["clothes"])
    features = tuple(catalogue.drawing(f"cast/{name}").name for name in names)
    body = Body(baby=design["age"] == "baby", features=features)
    return Entity(kind.id, kind, Loose(catalogue.start_room, (0, 0)), body, colours)
