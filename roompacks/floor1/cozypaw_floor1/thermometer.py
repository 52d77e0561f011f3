"""The thermometer: a colour and a face for how a figure feels. It only looks, and never heals."""

import math

from cozypaw_host import Pet, Sketch, Thing, easing

from .giving import ForFigures, lend, partner, reach

# For each reading: the column's colour and height, and the pitch of the beep.
READINGS = {
    "well": ("#6fcf6a", 0.65, 1.0),
    "sick": ("#ff7d7d", 1.0, 1.26),
    "tired": ("#93a8f0", 0.3, 0.75),
}
BY_TAG = {"hot": "sick", "cold": "tired", "plush": "well"}
NEAR = 90
MEASURE_SECONDS = 2.2
IN_MOUTH_TURN = 72


def _reading(subject: Thing) -> str | None:
    if isinstance(subject, Pet):
        if subject.findings("thermometer"):
            return "sick"
        return "tired" if subject.asleep or subject.health == "tired" else "well"
    return next((reading for tag, reading in BY_TAG.items() if subject.is_a(tag)), None)


def _read(thing: Thing, subject: Thing) -> None:
    reading = _reading(subject) or "well"
    thing.set(reading=reading)
    thing.animate("rise", 0.5)
    thing.play("sfx_beep", pitch=READINGS[reading][2])


class Thermometer(ForFigures):
    """Reads a figure when held to its face, let go on it, or tapped in its paw.

    It also reads things that have a tag in `BY_TAG`, unless a figure holds them.
    """

    def usable(self, thing: Thing, on: Thing) -> bool:
        return _reading(on) is not None and (isinstance(on, Pet) or not isinstance(on.holder, Pet))

    def use(self, thing: Thing, on: Thing) -> None:
        super().use(thing, on)
        if not isinstance(on, Pet):
            _read(thing, on)
            thing.visit(on.centre, 1.3, turn=30, tip=(0, -6))
            thing.put_back()

    def give(self, thing: Thing, pet: Pet) -> None:
        _read(thing, pet)
        if pet.findings("thermometer"):
            pet.examine("thermometer")
        thing.animate("measure", MEASURE_SECONDS)
        lend(thing, pet, MEASURE_SECONDS)

    def step(self, thing: Thing, seconds: float) -> None:
        if not thing.dragged or thing.holder:
            return
        pets = [pet for pet in thing.world.things("figure") if isinstance(pet, Pet)]
        pet = min(pets, key=lambda pet: math.dist(pet.mouth, thing.centre), default=None)
        near = pet is not None and math.dist(pet.mouth, thing.centre) < NEAR
        if pet and near and thing.get("reading") != _reading(pet):
            _read(thing, pet)

    def tapped(self, thing: Thing) -> None:
        if isinstance(thing.holder, Pet):
            _read(thing, thing.holder)
        else:
            thing.set(reading=None)
            thing.animate("shake", 0.7)
            thing.play("sfx_clink")

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        upright = 0.0
        measure = sketch.progress("measure")
        if measure is not None and isinstance(pet := partner(thing), Pet):
            reach(thing, sketch, measure, (0, -6), pet.mouth, IN_MOUTH_TURN)
            upright = 0 if thing.dragged else -IN_MOUTH_TURN * easing.plateau(measure, 0.22)
        elif (shake := sketch.progress("shake")) is not None:
            sketch.sway(turn=22 * easing.wobble(shake, 3))
        if (reading := thing.get("reading")) in READINGS:
            colour, height, _ = READINGS[reading]
            rise = sketch.progress("rise", 1)
            sketch.colour(reading=colour)
            sketch.show("column", f"face_{reading}")
            sketch.pose("column", scale=(1, height * easing.smooth(rise)))
            sketch.pose(
                f"face_{reading}", scale=easing.overshoot(easing.span(rise, 0.2, 1)), turn=upright
            )
