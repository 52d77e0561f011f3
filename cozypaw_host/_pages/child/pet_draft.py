"""The pet that is being made or changed, and how one choice leads to others."""

from __future__ import annotations

import random

from ..._core.figures.breeds import BREEDS
from ..._core.figures.looks import figure_with, look_of
from ..._core.figures.pet_design import (
    BARE,
    CLOTHES_BY_AGE,
    FIRST,
    NONE,
    Design,
    design_of,
    figure_of,
    random_design,
)
from ..._core.packs.catalogue import Catalogue
from ..._core.things.entity import Entity
from ..._core.things.look import Look


class Draft:
    """With a `pet` it starts from that one's looks, and else from the first of each trait."""

    def __init__(self, catalogue: Catalogue, pet: Entity | None = None) -> None:
        self._catalogue, self.pet = catalogue, pet
        self._start: Entity | None = None  # It gives what no tile offers.
        self._dressed = False  # Until the child chooses clothes, they follow the age and the breed.
        self.design: Design = FIRST
        self.figure: Entity = self.figure_of(FIRST)
        if pet:
            self.start_from(look_of(pet))

    @property
    def looks(self) -> list[Look]:
        """The pet's present look, its first, and then the others from the newest back. One whose
        species is of a missing pack is left out."""
        if not (self.pet and self.pet.body):
            return []
        earlier = self.pet.body.earlier_looks
        looks = dict.fromkeys([look_of(self.pet), *earlier[:1], *reversed(earlier)])
        return [look for look in looks if figure_with(self._catalogue, look)]

    def start_from(self, look: Look) -> None:
        """One of `looks`."""
        self._start = figure = figure_with(self._catalogue, look)
        assert figure
        self.design, self.figure = design_of(self._catalogue, figure), figure
        self._dressed = self.design["clothes"] != CLOTHES_BY_AGE[self.design["age"]]

    @property
    def breeds(self) -> list[str]:
        return list(BREEDS.get(self.design["species"], ()))

    def figure_of(self, design: Design) -> Entity:
        return figure_of(self._catalogue, design, self._start)

    def has(self, trait: str, option: str) -> bool:
        if trait != "breed":
            return self.design[trait] == option
        breed = {**BARE, **BREEDS[self.design["species"]][option]}
        return all(self.design[name] == breed[name] for name in breed if name != "clothes")

    def allows(self, trait: str, option: str) -> bool:
        """A pet that expects a baby stays grown until it is born."""
        expecting = self.pet and self.pet.body and self.pet.body.expecting
        return not (expecting and trait == "age" and option != "grown")

    def after(self, trait: str, option: str) -> Design:
        """The design that this choice would give."""
        design = {**self.design, trait: option}
        if trait == "breed":
            design |= {**BARE, "birthmarks": NONE, **BREEDS[design["species"]][design.pop(trait)]}
            if design["clothes"] == "collar" and not self._dressed:
                design["cloth"] = "berry"
        elif trait == "species" and not self.has(trait, option) and self._is_a_breed():
            design |= {**BARE, "clothes": CLOTHES_BY_AGE[design["age"]]}
        elif trait == "age" and not self.has(trait, option):
            design["clothes"] = CLOTHES_BY_AGE[option]
        elif trait == "markings":
            design["birthmarks"] = NONE
        if self._dressed and trait != "clothes":
            design["clothes"] = self.design["clothes"]
        return design

    def choose(self, trait: str, option: str) -> None:
        self._become(self.after(trait, option))
        self._dressed = self._dressed or trait == "clothes"

    def surprise(self, dice: random.Random) -> None:
        self._become({**random_design(self._catalogue, dice), "age": self.design["age"]})

    def _is_a_breed(self) -> bool:
        return any(self.has("breed", name) for name in self.breeds)

    def _become(self, design: Design) -> None:
        self.design, self.figure = design, self.figure_of(design)
