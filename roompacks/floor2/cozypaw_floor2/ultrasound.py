"""The ultrasound room, painted like the sea."""

from cozypaw_host import (
    Behaviour,
    Chest,
    Drawers,
    Event,
    Food,
    Furniture,
    Hint,
    Item,
    Jiggle,
    Lifted,
    LightSwitch,
    Likes,
    Pet,
    Put,
    Room,
    SharedPlace,
    Sketch,
    Slot,
    Snap,
    Surface,
    Thing,
    Toy,
    Wants,
    Wear,
    easing,
)

from .fittings import Hideout
from .photo import Photo
from .scan import Screen, explain, on_couch, scan_of
from .toiletries import Gel, GelBlob, Towel

SCAN_SECONDS = 6


def _table_under(thing: Thing) -> Thing | None:
    """The couch, if this lies on it."""
    holder = thing.holder
    return holder if holder and holder.is_a("exam_table") and on_couch(holder) == thing else None


def _tidy(probe: Thing) -> None:
    """Back into the holster, or else onto the floor."""
    machines = probe.world.things("ultrasound_machine", room=probe.room)
    if not any(probe.put_on(machine, "holster") for machine in machines):
        probe.put_down()


class ExamTable(Behaviour):
    """Its slot "tummy" lets a probe rest on the patient."""

    def accepts(self, thing: Thing, spot: str, guest: Thing) -> bool:
        return spot != "tummy" or on_couch(thing) is not None

    def left(self, thing: Thing, spot: str, guest: Thing) -> None:
        if spot in ("snap_0", "toy") and (probe := thing.guest("tummy")):
            _tidy(probe)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        patient = thing.patient()
        if thing.guest("tummy"):
            x, y = -14, 44 if patient else 26
            if patient and not patient.baby:
                x, y = 4, -24 if patient.expecting else 0
            sketch.pose_guest("tummy", shift=(x + 5 * easing.wave(sketch.time / 2.4), y))


class Console(Behaviour):
    """A tap prints what the screen shows, once for each picture."""

    def tapped(self, thing: Thing) -> None:
        scan = scan_of(thing)
        if scan is None or scan.get("printed"):
            explain(thing)
        elif thing.make(
            "baby_photo",
            (0, -130),
            state={k: scan.get(k) for k in ("picture", "inside") if scan.get(k)},
        ):
            scan.set(printed=True)
            thing.bounce()
            thing.play("sfx_ticket")

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if scan_of(thing):
            sketch.show(f"lamp_{int(sketch.time * 2) % 3}")


class Probe(Behaviour):
    """On the couch's patient it stays. Any other figure that it is let go on is scanned for a
    while, and is meanwhile its state "subject"."""

    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_sonar")
        thing.animate("ping", 1)

    def usable(self, thing: Thing, on: Thing) -> bool:
        return isinstance(on, Pet) or _table_under(on) is not None

    def use(self, thing: Thing, on: Thing) -> None:
        if thing.holder is None and (table := _table_under(on)):
            if other := table.guest("tummy"):
                _tidy(other)
            thing.put_on(table, "tummy")
        elif isinstance(on, Pet):
            thing.set(subject=on.id)
            thing.start_timer("subject", SCAN_SECONDS)
            thing.visit(on.centre, 1.3, turn=-20, tip=(0, -10))
            if thing.holder is None:
                thing.put_back()
            if not thing.world.things("ultrasound_screen", room=thing.room):
                self.tapped(thing)
                on.examine("ultrasound")

    def heard(self, thing: Thing, event: Event) -> None:
        if isinstance(event, Lifted) and event.thing == thing:
            thing.stop_timer("subject")
            thing.set(subject=None)

    def timer(self, thing: Thing, name: str) -> None:
        thing.set(subject=None)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        scan = scan_of(thing)
        ping = sketch.progress("ping")
        if ping is not None:
            sketch.sway(turn=10 * easing.wobble(ping, 3), about=(0, -50))
        if ping is not None or (scan and scan.get("probe") == thing.id):
            ripple = sketch.time * 1.2 % 1 if ping is None else ping * 2 % 1
            sketch.show("waves")
            sketch.pose("waves", shift=(0, 12 * ripple - 6), alpha=easing.hump(ripple))


class Trolley(Behaviour):
    """It rolls to and fro, and its load jumps."""

    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_wheels")
        thing.animate("roll", 0.9)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (roll := sketch.progress("roll")) is not None:
            sketch.sway(shift=(12 * easing.wobble(roll, 2), 0))
            for load, height in enumerate((4, 10, 17, 14)):
                sketch.pose(f"load_{load}", shift=(0, -height * abs(easing.wobble(roll, 1.5))))


class Jellyfish(Behaviour):
    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_bubble", pitch=0.7)
        thing.sparkle("host:ui/drop")
        thing.animate("swim", 1.4)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        swim = easing.wobble(sketch.progress("swim", 0), 3)
        sketch.pose("bell", scale=(1 + 0.2 * swim, 1 - 0.2 * swim))
        for arm in range(4):
            drift = 7 * easing.wave(sketch.time / 3 + arm / 6)
            sketch.pose(f"arm_{arm}", turn=drift + 22 * (1.5 - arm) * abs(swim))


OCTOPUS = Hideout("sfx_squeaker", 40, inside="open")

KINDS = (
    Furniture(
        "exam_table",
        snaps=[Snap((6, -166), "lying")],
        slots=[
            Slot((46, -222), ["ultrasound_probe"], name="tummy", turn=14),
            Slot((40, -186), ["plush"], name="toy", turn=-75),
        ],
        behaviours=[
            ExamTable(),
            SharedPlace("toy"),
            Drawers("sfx_drawer", travel=19, contents="contents"),
        ],
    ),
    Furniture(
        "ultrasound_machine",
        companions=["exam_table"],
        slots=[Slot((114, -152), ["ultrasound_probe"], name="holster")],
        behaviours=[Console()],
    ),
    Furniture(
        "ultrasound_screen",
        companions=["exam_table"],
        behaviours=[Screen(), Wants("ultrasound_probe")],
    ),
    Furniture("supply_trolley", surfaces=[Surface(-62, 62, -128)], behaviours=[Trolley()]),
    Furniture("bay_porthole", tags=["window"], behaviours=[LightSwitch(sound="sfx_twinkle")]),
    Furniture("jelly_lamp", tags=["lively"], behaviours=[Jellyfish()]),
    Furniture(
        "clam", tags=["surprise"], behaviours=[OCTOPUS, Likes(["food", "toy"], OCTOPUS.tapped)]
    ),
    Item("ultrasound_probe", tags=["instrument"], behaviours=[Probe()]),
    Item("gel_tube", behaviours=[Gel()]),
    Item("gel_blob", wear=Wear(2, place="body"), behaviours=[GelBlob()]),
    Item("soft_towel", tags=["care", "towel", "rubs"], behaviours=[Towel()]),
    Item("baby_photo", tags=["picture"], behaviours=[Photo()]),
    Item("pickle", tags=["food", "sour"], behaviours=[Food()]),
    Item(
        "squeaky_whale",
        tags=["toy", "small_toy", "squeaky"],
        behaviours=[Toy("squash", "sfx_squeaker")],
    ),
    Item("sailor_shirt", wear=Wear(1, place="body"), behaviours=[Jiggle(jump=30)]),
    Item("sailor_hat", wear=Wear(3, place="head"), behaviours=[Jiggle(jump=30)]),
)

ROOM = Room(
    "ultrasound",
    "floor2",
    furniture=[
        Put("supply_trolley", (176, 552)),
        Put("exam_table", (450, 560)),
        Put("ultrasound_machine", (800, 556)),
        Put("ultrasound_screen", (800, 316)),
        Put("bay_porthole", (1100, 295)),
        Put("jelly_lamp", (560, 164), name="jelly_lamp_1"),
        Put("jelly_lamp", (168, 234), name="jelly_lamp_2", colours={"jelly": "#f7a8b8"}),
        Put("clam", (54, 560)),
    ],
    items=[Put("ultrasound_probe", on="ultrasound_machine/holster"), Put("gel_tube", (176, 410))],
    chest=Chest(
        (1110, 590),
        [
            "ultrasound_probe",
            "gel_tube",
            "soft_towel",
            "pickle",
            "squeaky_whale",
            "sailor_shirt",
            "sailor_hat",
        ],
        colours={"chest": "#f2a48c", "lid": "#ffc9a8"},
    ),
    emblem="ultrasound_screen",
    hint=Hint("ultrasound_probe", "exam_table"),
)
