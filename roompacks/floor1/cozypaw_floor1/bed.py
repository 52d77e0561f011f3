"""The patient bed and its drip stand: who falls asleep, and when.

A bed's state "slept" names the guest who has slept since being put into it. Once woken, that
guest stays awake until put to bed again, the bag is hung, or "sleepy" is chosen.
"""

from cozypaw_host import Arrived, Behaviour, Box, Event, Pet, Picture, Sketch, Slot, Thing, easing

DOZE_SECONDS = 8
DROWSE_SECONDS, REST_SECONDS = 4, 8  # For a patient who needs rest: awake, and then asleep.
HOOK = "slot_0"
PILLOW = Slot((-104, -128), ["pillow"], name="pillow", turn=16, scale=1.15)


def _hook(bed: Thing) -> Thing | None:
    """The nearest stand."""
    hooks = bed.world.things("iv_hook", room=bed.room)
    return min(hooks, key=lambda hook: abs(hook.position[0] - bed.position[0]), default=None)


def _has_drip(bed: Thing) -> bool:
    hook = _hook(bed)
    return hook is not None and hook.guest(HOOK) is not None


def _send_to_sleep(bed: Thing, patient: Pet) -> None:
    bed.stop_timer("doze")
    bed.set(slept=patient.id)
    if not patient.asleep:
        patient.fall_asleep()
    if patient.needs("rest") and bed.progress("rest") is None:
        bed.start_timer("rest", REST_SECONDS)


def watch(bed: Thing) -> None:
    """Apply the sleep rules to whoever lies in the bed now."""
    patient = bed.patient()
    if patient is None:
        return
    woken = bed.get("slept") == patient.id
    if patient.asleep or patient.health == "tired" or (_has_drip(bed) and not woken):
        _send_to_sleep(bed, patient)
    elif patient.needs("rest"):
        if bed.progress("doze") is None:
            bed.start_timer("doze", DROWSE_SECONDS)
    elif woken or patient.health == "sick":
        bed.stop_timer("doze")
    elif bed.progress("doze") is None:
        bed.start_timer("doze", DOZE_SECONDS)


class PatientBed(Behaviour):
    def arrived(self, thing: Thing, spot: str, guest: Thing) -> None:
        if spot == "snap_0":
            thing.animate("tuck", 0.45)
            watch(thing)
        elif spot == "toy":
            thing.animate("tuck", 0.45)
        elif spot == PILLOW.name and (patient := thing.patient()):
            patient.react("yawn")

    def left(self, thing: Thing, spot: str, guest: Thing) -> None:
        if spot == "snap_0":
            thing.stop_timer("doze")
            thing.stop_timer("rest")
            thing.set(slept=None)

    def takes(self, thing: Thing, other: Thing) -> bool:
        return other.is_a("pillow") and thing.guest(PILLOW.name) is None

    def take(self, thing: Thing, other: Thing) -> None:
        other.put_on(thing, PILLOW.name)
        thing.play("sfx_snap")

    def locks(self, thing: Thing, spot: str) -> bool:
        return spot == PILLOW.name and thing.patient() is not None

    def tapped(self, thing: Thing) -> None:
        thing.animate("spring", 0.9)
        thing.play("sfx_boing", pitch=0.75)
        if patient := thing.patient():
            patient.react("giggle")

    def changed(self, thing: Thing, guest: Thing) -> None:
        watch(thing)

    def heard(self, thing: Thing, event: Event) -> None:
        hung = isinstance(event, Arrived) and event.holder == _hook(thing)
        if hung and (patient := thing.patient()):
            _send_to_sleep(thing, patient)

    def timer(self, thing: Thing, name: str) -> None:
        if (patient := thing.patient()) is None:
            return
        if name == "doze":
            _send_to_sleep(thing, patient)
        elif patient.asleep:
            patient.treat("rest")

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        patient = thing.patient()
        if (spring := sketch.progress("spring")) is not None:
            hop = abs(easing.wobble(spring, 1.5))
            sketch.pose("quilt_flat", shift=(0, -22 * hop))
            sketch.pose_guest("snap_0", shift=(0, -16 * hop))
            sketch.pose_guest(PILLOW.name, shift=(0, -30 * hop))
        if patient and thing.guest(PILLOW.name):
            # The host draws a slot's guest over the sleeper, so a picture takes the pillow's place.
            sketch.pose_guest(PILLOW.name, clip=Box(0, 0, 1, 1))
            under = Picture("pillow", (-98, -112), turn=12, scale=(1.3, 1.05))
            sketch.add(under, after="back")
        if (patient and not patient.bandaged) or thing.guest("toy"):
            height = 1 if patient and not patient.baby else 0.8
            sketch.hide("quilt_flat")
            sketch.show("front_quilt")
            rise = 0.5 + 0.5 * easing.overshoot(sketch.progress("tuck", 1))
            sketch.pose("front_quilt", scale=(1, height * rise))
        if _has_drip(thing):
            sketch.show("front_tube")
            if patient:
                drip = sketch.time / 1.6 % 1
                sketch.show("front_drip")
                sketch.pose(
                    "front_drip",
                    shift=(0, 80 * easing.smooth(drip)),
                    alpha=1 - easing.span(drip, 0.7, 1),
                )


class DripStand(Behaviour):
    def takes(self, thing: Thing, other: Thing) -> bool:
        """The hook is small and high up, so the whole stand takes the bag."""
        return other.is_a("iv_bag") and thing.guest(HOOK) is None

    def take(self, thing: Thing, other: Thing) -> None:
        other.put_on(thing, HOOK)

    def arrived(self, thing: Thing, spot: str, guest: Thing) -> None:
        thing.play("sfx_bubble")

    def tapped(self, thing: Thing) -> None:
        if thing.guest(HOOK):
            thing.animate("roll", 0.9)
            thing.play("sfx_clink", pitch=0.7)
        else:
            thing.refuse("iv_bag")

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if thing.guest(HOOK):
            sketch.hide("wish")
        if (roll := sketch.progress("roll")) is not None:
            sketch.sway(turn=1.2 * easing.wobble(roll, 2))
