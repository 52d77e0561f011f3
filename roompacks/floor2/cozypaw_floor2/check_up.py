"""The blood-pressure cuff and the jab."""

import math
from typing import Literal

from cozypaw_host import Behaviour, Pet, Point, Sketch, Thing, easing

Arm = Literal["arm_left", "arm_right"]
ARMS: tuple[Arm, ...] = ("arm_left", "arm_right")
PUMPS = 4
CUFF_SECONDS, JAB_SECONDS = 3.2, 1.6
NEEDLE_AT_REST, NEEDLE_SWING = -110, 220
BAND, JAB_TIP = (-30, -22), (-50, -22)


class _OnAnArm(Behaviour):
    """Used on a figure or plush toy that it is let go on, or on the figure that holds it when it
    is tapped. A tap on a loose one only makes it `run`."""

    def usable(self, thing: Thing, on: Thing) -> bool:
        return isinstance(on, Pet) or on.is_a("plush")

    def use(self, thing: Thing, on: Thing) -> None:
        self.apply(thing, on)
        self.run(thing)
        if thing.holder is None:
            thing.put_back()

    def tapped(self, thing: Thing) -> None:
        if isinstance(thing.holder, Pet):
            self.apply(thing, thing.holder)
        self.run(thing)

    def apply(self, thing: Thing, patient: Thing) -> None:
        raise NotImplementedError

    def run(self, thing: Thing) -> None:
        raise NotImplementedError


def _take_patient(thing: Thing) -> Thing | None:
    """The one that its state "patient" names, if that is still in the room, and forget it."""
    found = thing.world.things(thing.get("patient", ""), room=thing.room)
    thing.set(patient=None)
    return next(iter(found), None)


class Cuff(_OnAnArm):
    """It swells with each squeeze of its bulb, and sighs out again with a heartbeat."""

    def apply(self, thing: Thing, patient: Thing) -> None:
        arm: Point = patient.centre
        if isinstance(patient, Pet):
            arm = patient.point_of("arm_right")  # There the dial is clear of the face.
            patient.react("wonder")
        thing.visit(arm, CUFF_SECONDS * 1.3, tip=BAND)  # It leaves only when it is empty.
        thing.set(patient=patient.id)

    def run(self, thing: Thing) -> None:
        marks = {f"pump_{n}": CUFF_SECONDS * (0.1 + 0.5 * n / PUMPS) for n in range(PUMPS)}
        thing.animate("measure", CUFF_SECONDS, {**marks, "read": CUFF_SECONDS * 0.68})
        thing.play("sfx_dress")

    def moment(self, thing: Thing, animation: str, mark: str) -> None:
        if mark.startswith("pump_"):
            thing.play("sfx_squeaker", gain=0.6, pitch=0.6 + 0.06 * int(mark[-1]))
        elif mark == "read":
            thing.play("sfx_heartbeat")
        elif animation == "measure" and (patient := _take_patient(thing)):
            patient.sparkle("host:ui/heart")
            if isinstance(patient, Pet):
                patient.react("giggle")

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        t = sketch.progress("measure", 0)
        done, stroke = divmod(PUMPS * easing.span(t, 0.1, 0.6), 1)
        full = (done + easing.smooth(stroke)) / PUMPS * (1 - easing.span(t, 0.68, 0.95))
        sketch.pose("needle", turn=NEEDLE_AT_REST + NEEDLE_SWING * full)
        sketch.pose("band", scale=(1 + 0.4 * full, 1 + 0.15 * full))
        sketch.pose("bulb", scale=(1, 1 - 0.5 * easing.hump(stroke)))


class Jab(_OnAnArm):
    """It goes to the nearer arm, and leaves its plaster there."""

    def apply(self, thing: Thing, patient: Thing) -> None:
        at, arm = patient.centre, None
        if isinstance(patient, Pet):
            arms = [arm for arm in ARMS if thing != patient.guest(arm.replace("arm", "hand"))]
            arm = min(arms, key=lambda arm: math.dist(patient.point_of(arm), thing.centre))
            at = patient.point_of(arm)
        from_left = at[0] < patient.centre[0] and arm == "arm_left"
        thing.visit(at, JAB_SECONDS, turn=170 if from_left else -20, tip=JAB_TIP)
        thing.set(patient=patient.id, arm=arm)
        thing.start_timer("plaster", JAB_SECONDS * 0.8)

    def run(self, thing: Thing) -> None:
        thing.animate("press", JAB_SECONDS)
        thing.play("sfx_squirt", pitch=1.2)

    def timer(self, thing: Thing, name: str) -> None:
        if patient := _take_patient(thing):
            patient.sparkle()
            patient.play("sfx_twinkle")
            if isinstance(patient, Pet):
                patient.dress("jab_plaster", thing.get("arm"))
                patient.cheer()
        thing.set(arm=None)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (t := sketch.progress("press")) is not None:
            pushed = easing.span(t, 0.15, 0.6) * (1 - easing.span(t, 0.85, 1))
            sketch.pose("plunger", shift=(-16 * pushed, 0))
            sketch.pose("dose", scale=(1 - 0.8 * pushed, 1))
