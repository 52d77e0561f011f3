"""What the pet maker offers, the figure that a set of choices gives, and the way back."""

from __future__ import annotations

import random
from collections.abc import Mapping
from typing import TypeAlias, get_args

from ..._api.declarations import Species
from ..._api.handles import Age
from ..._api.pet_options import Trait
from ..art.colours import difference
from ..packs.catalogue import Catalogue
from ..packs.pet_options import FUR_COLOURS, OWN_COLOURS
from ..things.entity import Body, Entity, Loose
from .breeds import BREEDS
from .offspring import BIRTHMARKS

Design: TypeAlias = Mapping[str, str]  # One option for each trait.

OWN, NONE = "own", "none"  # As the species, or the fur, has it; and no clothes.
KEPT = ""  # A colour of the pet that is being changed, which no tile offers.
CLOTHS = {  # With the trim that suits each.
    "berry": ("#f2748c", "#ffe9a8"),
    "butter": ("#ffd070", "#fffaf2"),
    "leaf": ("#7fc878", "#fffaf2"),
    "blue": ("#6fa6dc", "#ffd98a"),
    "violet": ("#b198e4", "#ffc2cd"),
}
CLOTHES_BY_AGE = {
    "baby": "romper",
    "child": "tshirt",
    "grown": "dungarees",
    "grandparent": "cardigan",
}
_STAGES: dict[str, Age] = {"child": "child", "grandparent": "grandparent"}
_FEATURES: tuple[str, ...] = get_args(Trait)  # In the order of drawing.
BARE: Design = {**dict.fromkeys(("fur", *OWN_COLOURS, *_FEATURES), OWN), "clothes": NONE}
FIRST: Design = {
    **BARE,
    "species": "host:bunny",
    "clothes": CLOTHES_BY_AGE["grown"],
    "cloth": "blue",
    "age": "grown",
}
_LEAST_CONTRAST = 40  # Between a fur and the markings that a feature brings.
_BREEDS_SHARE = 0.3  # Of the dice's pets.


def options(catalogue: Catalogue) -> dict[str, tuple[str, ...]]:
    species = {
        kind.id: None  # Once each, whatever its aliases.
        for kind in catalogue.kinds.values()
        if isinstance(kind.declared, Species) and "paper" not in kind.declared.tags
    }

    def declared(trait: str) -> list[str]:
        return [name for of, name in catalogue.pet_options if of == trait]

    return {
        "species": tuple(species),
        **dict.fromkeys(("fur", *OWN_COLOURS), (OWN, *declared("fur"))),
        **{trait: (OWN, *declared(trait)) for trait in _FEATURES},
        "clothes": (*declared("clothes"), NONE),
        "age": tuple(CLOTHES_BY_AGE),
        "cloth": tuple(CLOTHS),
    }


def random_design(catalogue: Catalogue, dice: random.Random) -> dict[str, str]:
    """A breed, or a fancy pet. One with a choice of its own for every trait would be a muddle."""
    design = {trait: dice.choice(offered) for trait, offered in options(catalogue).items()}
    breeds = BREEDS.get(design["species"])
    if breeds and dice.random() < _BREEDS_SHARE:
        return {**design, **BARE, "clothes": design["clothes"], **dice.choice([*breeds.values()])}
    return design | dict.fromkeys((*OWN_COLOURS, dice.choice(("coat", "markings")), "tail"), OWN)


def figure_of(catalogue: Catalogue, design: Design, before: Entity | None = None) -> Entity:
    """It is in no room yet. Of the pet `before`, it keeps what the pet maker does not offer:
    an inherited bow, birthmarks unless the design has "birthmarks": NONE, a missing pack's ears."""
    kind, known = catalogue.kinds[design["species"]], catalogue.pet_options
    arts = [
        known[key].art if (key := (trait, design[trait])) in known else "" for trait in _FEATURES
    ]
    if before and before.body:
        had = _features_of(catalogue, before)
        changed = {trait for trait in had if had[trait] != design[trait]}
        gone = {*arts, *(one.art for (trait, _), one in known.items() if trait in changed)}
        gone.update(BIRTHMARKS if design.get("birthmarks") == NONE else ())
        at = _FEATURES.index("ears")  # Over the markings, and under whatever replaces a part.
        arts[at:at] = (name for name in before.body.features if name not in gone)
    body = Body(baby=design["age"] == "baby", features=tuple(dict.fromkeys(filter(None, arts))))
    body.stage = _STAGES.get(design["age"], "grown")
    colours = _colours(catalogue, design, before)
    return Entity(kind.id, kind, Loose(catalogue.start_room, (0, 0)), body, colours)


def design_of(catalogue: Catalogue, pet: Entity) -> dict[str, str]:
    """The choices from which `figure_of`, given the pet, makes it as it is."""
    assert pet.body
    has, furs = _all_colours(catalogue, pet), options(catalogue)["fur"]
    design = {**BARE, "species": pet.kind.id, "age": pet.body.age}
    design |= _features_of(catalogue, pet)
    cloth = (has.get("cloth"), has.get("trim"))
    design["cloth"] = next((name for name in CLOTHS if CLOTHS[name] == cloth), KEPT)
    for trait in ("fur", *OWN_COLOURS):
        names = ("fur", "shade") if trait == "fur" else (trait,)
        tried = ((one, _colours(catalogue, design | {trait: one}, pet)) for one in furs)
        fitting = (one for one, got in tried if all(got.get(n) == has.get(n) for n in names))
        design[trait] = next(fitting, KEPT)
    return design


def _features_of(catalogue: Catalogue, pet: Entity) -> dict[str, str]:
    """For each trait, the last of its options that the pet has."""
    return {
        trait: name
        for art in (pet.body.features if pet.body else ())
        for (trait, name), option in catalogue.pet_options.items()
        if art and option.art == art
    }


def _all_colours(catalogue: Catalogue, pet: Entity) -> dict[str, str]:
    return catalogue.colours(pet.kind) | pet.colours


def _colours(catalogue: Catalogue, design: Design, before: Entity | None) -> dict[str, str]:
    """Features are told every colour, since their own defaults are not this species'."""
    known, old = catalogue.pet_options, _all_colours(catalogue, before) if before else {}
    colours = catalogue.colours(catalogue.kinds[design["species"]])
    same = before is not None and before.kind.id == design["species"]
    kept = [name for name in old if name not in FUR_COLOURS and (same or name not in colours)]
    kept += FUR_COLOURS if design["fur"] == KEPT else ()
    colours |= {name: old[name] for name in kept if name in old}
    if fur := known.get(("fur", design["fur"])):
        colours.update(fur.colours)
    for feature in filter(None, (known.get((trait, design[trait])) for trait in _FEATURES)):
        colours |= _showing(feature.colours, colours)
    for name in OWN_COLOURS:
        if design[name] == KEPT and name in old:
            colours[name] = old[name]
        elif fur := known.get(("fur", design[name])):
            colours[name] = fur.colours["fur"]
    if design["cloth"] != KEPT:
        colours["cloth"], colours["trim"] = CLOTHS[design["cloth"]]
    return colours


def _showing(brought: Mapping[str, str], colours: Mapping[str, str]) -> dict[str, str]:
    """Black spots on black fur, or a white bib on white, take the fur's own markings instead."""
    pattern = "marks" if "marks" in brought else "belly"
    lost = difference(brought.get(pattern, ""), colours.get("fur", "")) < _LEAST_CONTRAST
    if pattern in brought and lost and "marks" in colours:
        return {**brought, pattern: colours["marks"]}
    return dict(brought)
