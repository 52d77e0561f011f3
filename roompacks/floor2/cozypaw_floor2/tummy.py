"""What is in a tummy, as the ultrasound's screen and its prints keep and draw it.

Their state "picture" names a part of the screen's art, and "inside" has the pictures over it.
"""

from cozypaw_host import Pet, Picture, Thing

FUNNY = ("carrot", "fish", "butterflies", "ice_cream", "apple", "duck")
FOUND = "found"


def look_into(patient: Thing, screen: Thing) -> tuple[str, list[Picture]] | None:
    """The part to show and the pictures over it, or None for an empty tummy."""
    if not isinstance(patient, Pet):
        return FOUND, [Picture("floor2:plush_heart")]
    found = [one.picture for one in patient.findings("ultrasound")]
    if patient.expecting:
        baby = patient.unborn
        part = str(baby.part) if baby.part in screen.parts else "baby_other"
        beside = (one.placed((56 - 112 * (n % 2), 44), scale=0.5) for n, one in enumerate(found))
        babies = [baby]
        if patient.twins:
            babies = [baby.placed((38 * side, 4), scale=0.68, turn=12 * side) for side in (-1, 1)]
        return part, [*babies, *beside]
    if not found and (meal := patient.last_meal):
        found = [meal]
    scale, apart = 1.1 / max(1, len(found)) ** 0.7, 144 / max(1, len(found))
    row = [
        one.placed((apart * (n - (len(found) - 1) / 2), 0), scale=scale)
        for n, one in enumerate(found)
    ]
    return (FOUND, row) if row else None


def is_baby(thing: Thing) -> bool:
    return str(thing.get("picture")).startswith("baby_")


def inside(thing: Thing) -> list[Picture]:
    """About the middle of the part."""
    return [thing.world.picture_from(state) for state in thing.get("inside", [])]
