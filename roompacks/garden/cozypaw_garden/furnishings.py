"""The furniture that the child moves about."""

from collections.abc import Mapping
from dataclasses import dataclass

from cozypaw_host import (
    Behaviour,
    Item,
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
    """Its quilt covers who lies in it. Only then is there a seat at its foot."""

    def accepts(self, thing: Thing, spot: str, guest: Thing) -> bool:
        return spot != VISITOR or thing.patient() is not None

    def arrived(self, thing: Thing, spot: str, guest: Thing) -> None:
        if spot != VISITOR:
            thing.animate("tuck", 0.45)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        sleeper = thing.patient()
        if sleeper and not sleeper.bandaged:
            rise = 0.5 + 0.5 * easing.overshoot(sketch.progress("tuck", 1))
            sketch.hide("quilt_flat")
            sketch.show("front_quilt")
            sketch.pose("front_quilt", scale=(1, rise * (0.8 if sleeper.baby else 1)))


class Rocking(Behaviour):
    """It rocks at a tap, and when somebody gets on."""

    def arrived(self, thing: Thing, spot: str, guest: Thing) -> None:
        thing.animate("rock", 2.1)

    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_cradle_rock")
        thing.animate("rock", 2.1)
        if rider := thing.patient():
            rider.react("giggle")

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (rock := sketch.progress("rock")) is not None:
            sketch.sway(turn=9 * easing.wobble(rock, 3), about=(0, -40))


class Cot(Rocking):
    """A tap, or swaying it, rocks its baby to sleep."""

    def tapped(self, thing: Thing) -> None:
        super().tapped(thing)
        thing.start_timer("lull", 2.1)

    def rubbed(self, thing: Thing, by: Thing | None, at: Point) -> None:
        if by is None and thing.progress("lull") is None:
            self.tapped(thing)

    def timer(self, thing: Thing, name: str) -> None:
        if name == "lull" and (baby := thing.patient()) and not baby.asleep:
            baby.play("sfx_baby_coo")
            baby.fall_asleep()

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        super().draw(thing, sketch)
        if (baby := thing.patient()) and not baby.bandaged:
            sketch.show("front_blanket")


KINDS = (
    Item(
        "home_bed",
        furniture=True,
        tags=["restful"],
        looks=list(BEDS),
        snaps=[Snap((-10, -92), "lying"), Snap((82, -124), name=VISITOR)],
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
        behaviours=[Cot(), Restful(), SharedPlace("toy")],
    ),
    Item(
        "sofa",
        furniture=True,
        tags=["restful"],
        looks=list(SOFAS),
        snaps=[Snap((-64, -66)), Snap((64, -66), name="snap_1")],
        slots=[Slot((-60, -64), ["plush"], name="toy")],
        behaviours=[Restful(), Springy(), Painted(SOFAS), SharedPlace("toy")],
    ),
    Item(
        "armchair",
        furniture=True,
        tags=["restful"],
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
