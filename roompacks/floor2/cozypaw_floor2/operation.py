"""An operation: the table, the sleep mask, the tongs, and the ice lolly on waking."""

from cozypaw_host import (
    Ailment,
    Arrived,
    Behaviour,
    Changed,
    Event,
    Food,
    Left,
    Pet,
    Remedy,
    Sketch,
    Task,
    Thing,
    easing,
)

_AFTERWARDS = (
    Task("host:ailments/task_bubbles", sound="sfx_bubble", reaction="giggle"),
    Task("host:ailments/task_patch", at=[(0, 10)], sound="sfx_dress"),
)
# What is found in a patient who has swallowed nothing. It has no sign, and makes nobody sick.
BUTTERFLIES = Ailment(
    "butterflies", mark=True, remedies=[Remedy(["soft_tongs"], "pull", then=_AFTERWARDS)]
)
MASK_SPOT = "layer_3"
DOZE_SECONDS = 1.6


def on_the_table(thing: Thing) -> Thing | None:
    """The figure or plush toy on the operating table in that thing's room."""
    tables = thing.world.things("operating_table", room=thing.room)
    return next((guest for table in tables for guest in table.guests()), None)


def fetch(asker: Thing, kind: str) -> Thing | None:
    """An item of that kind that nobody is wearing or dragging, or else a new one."""
    items = asker.world.things(kind, room=asker.room)
    free = (item for item in items if not item.dragged and item.spot != MASK_SPOT)
    return next(free, None) or asker.make(kind)


def hang_up(tool: Thing, hook: str) -> None:
    """On its hook if that is in the room and free, or else on the floor."""
    machines = tool.world.things("sleep_machine", room=tool.room)
    if not any(tool.put_on(machine, hook) for machine in machines):
        tool.put_down()


def send_to_sleep(asker: Thing, patient: Thing) -> None:
    """Have a sleep mask go to the patient."""
    if any(piece.is_a("sleep_mask") for piece in patient.guests(MASK_SPOT)):
        return
    if isinstance(patient, Pet):
        mask = fetch(asker, "sleep_mask")
        if not (mask and mask.put_on(patient, MASK_SPOT)):  # Something else is on its mouth.
            patient.dress("sleep_mask")
    elif mask := fetch(asker, "sleep_mask"):
        _lull_toy(mask, patient)


def operate(tongs: Thing, patient: Thing) -> None:
    """Open the close-up for a swallowed toy, or else for butterflies. A plush toy has no page."""
    if isinstance(patient, Pet):
        if not patient.needs("operation"):
            patient.add_ailment(BUTTERFLIES.name)
        patient.treat(tongs)
    else:
        tongs.visit(patient.centre, 1, tip=(0, -8))
        tongs.animate("snap", 1)
        patient.bounce()
        patient.sparkle("floor2:butterfly")
        patient.play("sfx_twinkle")


def _lull_toy(mask: Thing, toy: Thing) -> None:
    mask.visit(toy.centre, DOZE_SECONDS, tip=(-16, -16))
    mask.play("sfx_lullaby")
    toy.sparkle("host:ui/moon")


class OperatingTable(Behaviour):
    """Each tap does what comes next: the mask, the operation, waking up.

    Its state "operated" tells that the sleeper on it has had its operation.
    """

    def arrived(self, thing: Thing, spot: str, guest: Thing) -> None:
        thing.set(operated=None)
        thing.animate("tuck", 0.4)

    def heard(self, thing: Thing, event: Event) -> None:
        patient = thing.patient()
        if not (isinstance(event, Changed) and patient and event.thing == patient):
            return
        if patient.needs("operation"):
            patient.cure(BUTTERFLIES.name)  # Those of an operation that was left half-way.
        if event.cause == "slept":
            thing.set(operated=None)
        elif event.cause in ("treated", "healed") and patient.asleep:
            unfinished = patient.needs("operation") or BUTTERFLIES.name in patient.marks
            thing.set(operated=not unfinished)
            patient.sparkle("host:ui/heart")

    def tapped(self, thing: Thing) -> None:
        patient = on_the_table(thing)
        if patient is None:
            thing.refuse("host:ui/wants_figure")
            return
        thing.bounce()
        thing.play("sfx_click")
        if isinstance(patient, Pet) and not patient.asleep:
            send_to_sleep(thing, patient)
        elif isinstance(patient, Pet) and thing.get("operated"):
            patient.wake()
        elif tongs := fetch(thing, "soft_tongs"):
            operate(tongs, patient)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (patient := thing.patient()) and not patient.baby:
            sketch.hide("sheet")
            sketch.show("front_sheet")
            sketch.pose("front_sheet", alpha=sketch.progress("tuck", 1))


class SleepMask(Behaviour):
    """Who wears it falls asleep. On waking, the mask goes back and an ice lolly comes."""

    def tapped(self, thing: Thing) -> None:
        thing.bounce()
        thing.play("sfx_yawn")
        thing.sparkle("host:ui/moon")
        if isinstance(thing.holder, Pet):
            thing.put_on(thing.holder, MASK_SPOT)

    def usable(self, thing: Thing, on: Thing) -> bool:
        return on.is_a("plush") or _serves_a_patient(on)

    def use(self, thing: Thing, on: Thing) -> None:
        patient = on if on.is_a("plush") else on_the_table(on)
        if patient and not isinstance(patient, Pet):
            _lull_toy(thing, patient)
        if not (isinstance(patient, Pet) and thing.put_on(patient, MASK_SPOT)):
            thing.put_back()

    def heard(self, thing: Thing, event: Event) -> None:
        wearer = thing.holder if thing.spot == MASK_SPOT else None
        if isinstance(event, Left) and event.thing == thing and not wearer:
            thing.stop_timer("doze")
        if not isinstance(wearer, Pet):
            return
        if isinstance(event, Arrived) and event.thing == thing:
            thing.start_timer("doze", DOZE_SECONDS)
            thing.play("sfx_lullaby")
            wearer.comfort()
            wearer.react("yawn")
        elif isinstance(event, Changed) and not wearer.asleep and thing.progress("doze") is None:
            hang_up(thing, "mask")
            _give_lolly(wearer)

    def timer(self, thing: Thing, name: str) -> None:
        if thing.dragged:
            thing.start_timer("doze", DOZE_SECONDS)
        elif isinstance(wearer := thing.holder, Pet):
            wearer.fall_asleep()


def _give_lolly(pet: Pet) -> None:
    """Unless it has one, or both its paws are full."""
    held = [item for paw in ("hand_left", "hand_right") if (item := pet.guest(paw))]
    wanted = len(held) < 2 and not any(item.is_a("ice_lolly") for item in held)
    if wanted and (lolly := pet.make("floor2:ice_lolly")):
        if not lolly.put_on(pet, "hand_right"):  # Lying, that paw is the upper one.
            pet.hold(lolly)
        lolly.play("sfx_twinkle")


def _serves_a_patient(furniture: Thing) -> bool:
    """Whether it is the table or its lamp, and somebody is on the table."""
    serves = furniture.is_a("operating_table") or furniture.is_a("theatre_lamp")
    return serves and on_the_table(furniture) is not None


class Tongs(Behaviour):
    """They operate on a figure or plush toy anywhere, asleep or awake."""

    def usable(self, thing: Thing, on: Thing) -> bool:
        return isinstance(on, Pet) or on.is_a("plush") or _serves_a_patient(on)

    def use(self, thing: Thing, on: Thing) -> None:
        if patient := on_the_table(on) if _serves_a_patient(on) else on:
            operate(thing, patient)
        if thing.holder is None:
            thing.put_back()

    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_squeaker", pitch=1.2)
        thing.animate("snap", 0.6)
        if patient := on_the_table(thing):
            operate(thing, patient)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (snap := sketch.progress("snap")) is not None:
            gape = 14 * abs(easing.wave(snap))
            sketch.pose("jaw_left", turn=gape)
            sketch.pose("jaw_right", turn=-gape)


class IceLolly(Food):
    """It wakes a sleeper that it is given to."""

    def consume(self, thing: Thing, pet: Pet) -> None:
        if pet.asleep:
            pet.hold(thing)  # So that waking brings no second one.
            pet.wake()
        super().consume(thing, pet)
