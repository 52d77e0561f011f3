"""A finished pet gets other looks or another age, and stays who it is."""

from __future__ import annotations

from ..figures.looks import look_of
from ..state.engine_state import EngineState
from ..things.entity import Entity


def changeable_pets(engine: EngineState) -> list[Entity]:
    """Those made or born in play, the one touched last first. The cast and dolls keep theirs."""
    figures = (one for one in engine.tree.entities.values() if one.body and one.body.added)
    pets = (one for one in figures if not one.is_a("paper") and not one.unseen)
    return sorted(pets, key=lambda pet: -pet.touched)


def make_over(engine: EngineState, pet: Entity, model: Entity) -> None:
    """It takes the model's species, age, colours and features, and keeps its own among its earlier
    looks. It leaves a place that no longer suits it, such as a cradle, and puts down what it can no
    longer wear or carry."""
    assert pet.body and model.body
    do, looks = engine.do, model.body
    if look_of(pet) not in (look_of(model), *pet.body.earlier_looks):
        pet.body.earlier_looks += (look_of(pet),)
    pet.kind, pet.colours = model.kind, dict(model.colours)
    do.change(pet, "remade", baby=looks.baby, stage=looks.stage, features=looks.features)
    for one in (pet, *pet.guests):
        if one.holder and one.spot and not do.fits(one, one.holder, one.spot, ask=False):
            do.put_down(one)
    engine.tree.touch(pet)
    engine.services.came_to_rest(pet)
