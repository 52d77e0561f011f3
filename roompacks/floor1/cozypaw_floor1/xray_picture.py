"""What an X-ray shows, on the screen and on a photo. (0, 0) is the skeleton's neck."""

from dataclasses import replace
from types import MappingProxyType

from cozypaw_host import Pet, Picture, Sketch, Thing, easing

from .giving import ForFigures

# The photo's ready-made looks, which are named after the host's skulls.
LOOKS = ("bunny", "kitten", "fox", "owl", "puppy", "guinea_pig", "bear", "other")
STUFFING = Picture("floor1:stuffing")
ARM_AT_REST = -32
_SCALES = MappingProxyType({"head": 0.44, "body": 0.66})  # Of a finding.
_ON_A_LIMB = 0.48
_SIDE_BY_SIDE = 36
_ON_CARD, _CARD_SCALE = (0, -48), 0.31
_SIZES = {"baby": 0.68, "child": 0.84}
_SPECTACLES = Picture("host:cast/age_spectacles", (0, -48), part="head", scale=0.82)


def size_of(pet: Pet) -> float:
    """Of its skeleton, with all that is found in it."""
    return _SIZES.get(pet.age, 1)


def spectacles(pet: Pet) -> list[Picture]:
    """A grandparent keeps them on. They turn with the skull."""
    return [_SPECTACLES] if pet.age == "grandparent" else []


def findings(pet: Pet, zoom: float = 1) -> list[Picture]:
    """Each at its body part, and side by side where they share one."""
    found, pictures = pet.findings("xray"), []
    for part, (x, y) in pet.skeleton_places.items():
        scale = _SCALES.get(part, _ON_A_LIMB)
        here = [one.picture for one in found if one.on == part]
        for index, picture in enumerate(here):
            at = (x + _SIDE_BY_SIDE * (index - (len(here) - 1) / 2), y)
            if part in ("head", "body"):  # Or the bones would show through it.
                pictures.append(Picture("floor1:xray_spot", at, scale=scale * zoom))
            pictures.append(picture.placed(at, scale=scale * zoom))
    return pictures


def photo_of(subject: Thing) -> dict[str, object]:
    """A photo's state: a "look", or "blank" for none, the pictures "shown" over it, a "size"."""
    if not isinstance(subject, Pet):
        return {"blank": True, "shown": [STUFFING.placed((0, -12), scale=1.8).to_state()]}
    skeleton, shown = subject.skeleton, [*spectacles(subject), *findings(subject, zoom=1.35)]
    size = {"size": size_of(subject)} if subject.age in _SIZES else {}
    skull = skeleton.get("skull")
    look = str(skull.part).removeprefix("skull_") if skull and skull.art.startswith("host:") else ""
    if look in LOOKS:
        return {"look": look, "shown": [one.to_state() for one in shown], **size}
    bones = [replace(one, turn=ARM_AT_REST * (name == "wave")) for name, one in skeleton.items()]
    return {"blank": True, "shown": [one.to_state() for one in (*bones, *shown)], **size}


def dance(photo: Thing) -> None:
    photo.animate("dance", 1.4)
    photo.play("sfx_rattle", pitch=1.2)


class Photo(ForFigures):
    """Its skeleton dances on a tap, and for a figure that is shown it."""

    def tapped(self, thing: Thing) -> None:
        dance(thing)

    def give(self, thing: Thing, pet: Pet) -> None:
        pet.hold(thing)
        dance(thing)
        pet.react("wonder")

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        step = easing.wobble(sketch.progress("dance", 0), 3)
        turn, shift = 9 * step, (0, -3 * abs(step))
        size = thing.get("size", 1)
        if thing.get("blank"):
            sketch.hide(*(f"look_{look}" for look in LOOKS))
        elif (step or size != 1) and thing.get("look") in LOOKS:
            # The look shrinks towards the card's foot, and is put back in its middle.
            up = (shift[0], shift[1] + _ON_CARD[1] * (1 - size))
            sketch.pose(f"look_{thing.get('look')}", turn=turn, shift=up, scale=size)
        for state in thing.get("shown", ()):
            picture = thing.world.picture_from(state).placed(_ON_CARD, scale=_CARD_SCALE * size)
            sketch.add(picture.placed(shift, turn=turn))
