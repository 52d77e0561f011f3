"""The furniture that the child moves about."""

from collections.abc import Mapping
from dataclasses import dataclass

from cozypaw_host import (
    Behaviour,
    Box,
    Item,
    Pet,
    Point,
    SharedPlace,
    Sketch,
    Slot,
    Snap,
    Surface,
    Thing,
    easing,
)

from .bedtime import Lamp, Restful, figures_on
from .party import Table

VISITOR = "visitor"
ABOVE_THE_FLOOR = Box(-400, -600, 400, -24)
HIGHER = {"baby": 42, "child": 20}  # In the double bed.
BEDS = {
    "heart": {"paint": "#f7a8b8", "quilt": "#c9b6ec"},
    "moon": {"paint": "#9ccfee", "quilt": "#ffc857"},
    "star": {"paint": "#c9b6ec", "quilt": "#7cc7c0"},
}
SOFAS = {
    "flower": {"cloth": "#f58fa2"},
    "star": {"cloth": "#7cc7c0"},
    "heart": {"cloth": "#b9a4e6"},
}
ARMCHAIRS = {"paw": {"cloth": "#ffd98a"}, "moon": {"cloth": "#9ccfee"}}


@dataclass(frozen=True)
class Painted(Behaviour):
    """Gives each look its colours."""

    colours: Mapping[str, Mapping[str, str]]

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        sketch.colour(**self.colours.get(str(thing.get("look")), {}))


class Springy(Behaviour):
    """A tap bounces whoever is on it."""

    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_boing", pitch=0.75)
        thing.bounce()
        thing.animate("spring", 0.9)
        for pet in figures_on(thing):
            pet.react("giggle")

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (spring := sketch.progress("spring")) is not None:
            for guest in thing.guests():
                hop = -20 * abs(easing.wobble(spring, 1.5))
                sketch.pose_guest(guest.spot or "", shift=(0, hop))


class Bed(Behaviour):
    """Its quilt covers who lies in it. Only then is there a stool beside it."""

    def accepts(self, thing: Thing, spot: str, guest: Thing) -> bool:
        return spot != VISITOR or thing.patient() is not None

    def arrived(self, thing: Thing, spot: str, guest: Thing) -> None:
        if spot != VISITOR:
            thing.animate("tuck", 0.45)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        sleeper = thing.patient()
        if thing.guest(VISITOR):
            sketch.show("front_stool")
        if sleeper and not sleeper.bandaged:
            rise = 0.5 + 0.5 * easing.overshoot(sketch.progress("tuck", 1))
            sketch.hide("quilt_flat")
            sketch.show("front_quilt")
            sketch.pose("front_quilt", scale=(1, rise * (0.8 if sleeper.baby else 1)))


class Rocking(Behaviour):
    """It rocks at a tap, and when somebody gets on."""

    turn = 9.0

    def arrived(self, thing: Thing, spot: str, guest: Thing) -> None:
        thing.animate("rock", 2.1)

    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_cradle_rock")
        thing.animate("rock", 2.1)
        if rider := thing.patient():
            rider.react("giggle")

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (rock := sketch.progress("rock")) is not None:
            sketch.sway(turn=self.turn * easing.wobble(rock, 3), about=(0, -40))


@dataclass(frozen=True)
class Cot(Rocking):
    """A tap, or swaying it, rocks its babies to sleep. Its `blankets` are parts, by their spots."""

    blankets: Mapping[str, str]

    def tapped(self, thing: Thing) -> None:
        super().tapped(thing)
        thing.start_timer("lull", 2.1)

    def rubbed(self, thing: Thing, by: Thing | None, at: Point) -> None:
        if by is None and thing.progress("lull") is None:
            self.tapped(thing)

    def timer(self, thing: Thing, name: str) -> None:
        for baby in figures_on(thing) if name == "lull" else ():
            if not baby.asleep:
                baby.play("sfx_baby_coo")
                baby.fall_asleep()

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        super().draw(thing, sketch)
        for spot, blanket in self.blankets.items():
            if (baby := thing.patient(spot)) and not baby.bandaged:
                sketch.show(blanket)


class TwinCot(Cot):
    turn = 4.0


class DoubleBed(Springy):
    """Those in it sit up against the pillows. The small ones sit higher, so that they show."""

    def arrived(self, thing: Thing, spot: str, guest: Thing) -> None:
        thing.animate("tuck", 0.45)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        hop = 16 * abs(easing.wobble(sketch.progress("spring", 0), 1.5))
        sketch.pose(
            "front_quilt", scale=(1, 0.6 + 0.4 * easing.overshoot(sketch.progress("tuck", 1)))
        )
        for guest in thing.guests():
            higher = HIGHER.get(guest.age, 0) if isinstance(guest, Pet) else 0
            sketch.pose_guest(guest.spot or "", shift=(0, -higher - hop), clip=ABOVE_THE_FLOOR)


KINDS = (
    Item(
        "double_bed",
        furniture=True,
        tags=["restful", "springy"],
        snaps=[
            Snap((-124, -62)),
            Snap((124, -62), name="snap_1", flip=True),
            Snap((0, -62), name="middle"),
        ],
        slots=[Slot((0, -104), ["plush"], name="toy")],
        behaviours=[DoubleBed(), Restful(), SharedPlace("toy", "middle")],
    ),
    Item(
        "twin_cot",
        furniture=True,
        tags=["restful"],
        snaps=[
            Snap((-62, -70), "lying", babies_only=True),
            Snap((62, -70), "lying", name="snap_1", babies_only=True, flip=True),
        ],
        slots=[Slot((-68, -62), ["plush"], name="toy")],
        behaviours=[
            TwinCot({spot: f"front_blanket_{spot}" for spot in ("snap_0", "snap_1")}),
            Restful(),
            SharedPlace("toy"),
        ],
    ),
    Item(
        "home_bed",
        furniture=True,
        tags=["restful", "springy"],
        looks=list(BEDS),
        snaps=[Snap((-10, -92), "lying"), Snap((90, -34), name=VISITOR, in_front=True)],
        slots=[
            Slot((-84, -104), ["plush"], name="toy"),
            Slot((146, -112), ["balloon"], name="balloon", turn=8),
        ],
        behaviours=[Bed(), Restful(), Springy(), Painted(BEDS), SharedPlace("toy")],
    ),
    Item(
        "cot",
        furniture=True,
        tags=["restful"],
        snaps=[Snap((6, -70), "lying", babies_only=True)],
        slots=[Slot((0, -62), ["plush"], name="toy")],
        behaviours=[Cot({"snap_0": "front_blanket"}), Restful(), SharedPlace("toy")],
    ),
    Item(
        "sofa",
        furniture=True,
        tags=["restful", "springy"],
        looks=list(SOFAS),
        snaps=[Snap((-64, -66)), Snap((64, -66), name="snap_1")],
        slots=[Slot((-60, -64), ["plush"], name="toy")],
        behaviours=[Restful(), Springy(), Painted(SOFAS), SharedPlace("toy")],
    ),
    Item(
        "armchair",
        furniture=True,
        tags=["restful", "springy"],
        looks=list(ARMCHAIRS),
        snaps=[Snap((0, -66))],
        slots=[Slot((0, -64), ["plush"], name="toy")],
        behaviours=[Restful(), Springy(), Painted(ARMCHAIRS), SharedPlace("toy")],
    ),
    Item(
        "table",
        furniture=True,
        tags=["table"],
        snaps=[Snap((-56, -102)), Snap((56, -102), name="snap_1")],
        surfaces=[Surface(-92, 92, -92)],
        behaviours=[Table()],
    ),
    Item("lamp", furniture=True, tags=["home_light"], behaviours=[Lamp()]),
    Item("rocking_horse", furniture=True, snaps=[Snap((10, -100))], behaviours=[Rocking()]),
)
