"""The doctor's bag, with the ear torch, the ear drops and the reflex hammer."""

from typing import Literal

from cozypaw_host import (
    Animation,
    Behaviour,
    Container,
    Instrument,
    Item,
    Jiggle,
    Pet,
    Sketch,
    Thing,
    easing,
)

# What another floor brings is in the bag while that floor is loaded.
STOCK = (
    *("stethoscope", "thermometer", "ear_torch", "reflex_hammer", "magnifier", "mouth_mirror"),
    *("tweezers", "wipe", "plaster", "bandage_roll", "ice_pack", "ear_drops", "cream", "tissue"),
)
LOOK_SECONDS, KNOCK_SECONDS = 2.2, 1.2
TORCH_TIP, HAMMER_HEAD = (-44, -76), (-30, -78)


def _reflex(name: str, **add: object) -> Animation:
    """It is startled by its own limbs, and then laughs."""
    face = {"eyes": {0: "open", 0.6: "happy"}, "mouth": {0: "small", 0.6: "open"}}
    pose = {**face, "look_y": {0: 1, 0.5: 1, 0.6: 0}}
    sounds = {"sfx_boing": 0, "sfx_giggle": 0.6}
    return Animation(name, 1.3, pose=pose, add=add, fade=0.06, sounds=sounds)


def _jerk(far: float) -> dict[float, float]:
    return {0: 0, 0.1: far, 0.3: 0.8 * far, 0.45: -0.1 * far, 0.6: 0.15 * far, 0.75: 0}


# They come in turn: the leg that was tapped, the wrong leg, and all at once.
REFLEXES = (
    _reflex(
        "kick",
        leg_right=_jerk(95),
        foot_x_right=_jerk(14),
        arms=_jerk(40),
        hop=_jerk(10),
        lean=_jerk(-12),
        ears=_jerk(-16),
    ),
    _reflex(
        "wrong_kick",
        leg_left=_jerk(95),
        foot_x_left=_jerk(-14),
        arms=_jerk(40),
        hop=_jerk(10),
        lean=_jerk(12),
        head=_jerk(-10),
    ),
    _reflex("star_jump", legs=_jerk(60), arms=_jerk(85), ears=_jerk(36), hop=_jerk(34)),
)


def _ear(pet: Pet, instrument: str) -> Literal["ear_left", "ear_right"]:
    """The one that has something to find, or else the right one."""
    return (
        "ear_left" if any(one.on == "ear_left" for one in pet.findings(instrument)) else "ear_right"
    )


class EarTorch(Instrument):
    def use(self, thing: Thing, on: Thing) -> None:
        super().use(thing, on)
        thing.animate("shine", LOOK_SECONDS)
        if isinstance(on, Pet) and thing.holder is None:
            ear = _ear(on, self.name)
            turn = -130 if ear == "ear_left" else -20
            thing.visit(on.point_of(ear), LOOK_SECONDS, turn=turn, tip=TORCH_TIP)
            thing.put_back()

    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_click")
        thing.animate("shine", LOOK_SECONDS)
        if isinstance(thing.holder, Pet):
            self.use(thing, thing.holder)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (t := sketch.progress("shine")) is not None:
            sketch.show("light")
            sketch.pose("light", alpha=easing.plateau(t))


class ReflexHammer(Behaviour):
    """It knocks on a knee. A plush toy only bounces."""

    def usable(self, thing: Thing, on: Thing) -> bool:
        return isinstance(on, Pet) or (on.is_a("plush") and not isinstance(on.holder, Pet))

    def use(self, thing: Thing, on: Thing) -> None:
        thing.unsaved.set(patient=on)
        thing.animate("knock", KNOCK_SECONDS, {"hit": KNOCK_SECONDS * 0.45})
        if thing.holder is None:
            knee = on.point_of("leg_right") if isinstance(on, Pet) else on.centre
            thing.visit(knee, KNOCK_SECONDS, tip=HAMMER_HEAD)
            thing.put_back()

    def tapped(self, thing: Thing) -> None:
        if isinstance(thing.holder, Pet):
            self.use(thing, thing.holder)
        else:
            thing.play("sfx_whoosh", gain=0.6, pitch=1.5)
            thing.animate("knock", KNOCK_SECONDS / 2, {"hit": KNOCK_SECONDS * 0.22})

    def moment(self, thing: Thing, animation: str, mark: str) -> None:
        if (animation, mark) != ("knock", "hit"):
            return
        thing.play("sfx_squeak")
        patient, knocks = thing.unsaved.get("patient"), thing.unsaved.get("knocks", 0)
        thing.unsaved.set(patient=None, knocks=knocks + isinstance(patient, Pet))
        if isinstance(patient, Pet):
            patient.wake()
            patient.react(REFLEXES[knocks % len(REFLEXES)].name)
        elif patient:
            patient.bounce()
            patient.sparkle()

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (t := sketch.progress("knock")) is not None:
            swing = 40 * easing.hump(easing.span(t, 0.15, 0.45) ** 2)
            # It springs back, so that the kick is seen.
            back = easing.plateau(easing.span(t, 0.45, 1), 0.2) * (thing.holder is None)
            sketch.pose("hammer", shift=(70 * back, -30 * back), turn=swing + 25 * back)


KINDS = (
    Item("first_aid_kit", stock=STOCK, behaviours=[Container(len(STOCK), peep=(0, -58))]),
    Item("ear_torch", tags=["instrument"], behaviours=[EarTorch("ear_torch", "sfx_click")]),
    Item("reflex_hammer", tags=["instrument"], behaviours=[ReflexHammer()]),
    Item("ear_drops", tags=["care"], behaviours=[Jiggle("sfx_bubble", burst="host:ui/drop")]),
)
