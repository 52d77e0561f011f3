"""The emergency room."""

import math

from cozypaw_host import (
    Behaviour,
    Chest,
    Drawers,
    Furniture,
    Hint,
    Item,
    Jiggle,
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
    Wants,
    Wear,
    easing,
)

from . import doctors_bag
from .ambulance import BAY, DRIVER, Ambulance, Stretcher
from .daylight import Sun
from .home_board import HomeBoard
from .surprises import Cabinet
from .trips import Trips


class TreatmentTable(Behaviour):
    """The lamp comes on for a patient, and the monitor listens to its heart."""

    def arrived(self, thing: Thing, spot: str, guest: Thing) -> None:
        thing.animate("switch_on", 0.8)
        self.tapped(thing)

    def left(self, thing: Thing, spot: str, guest: Thing) -> None:
        thing.animate("switch_off", 0.3)

    def tapped(self, thing: Thing) -> None:
        if not thing.guests():
            thing.refuse("host:ui/wants_figure")
            thing.animate("search", 1.2)
            return
        thing.play("sfx_heartbeat")
        thing.animate("listen", 2.4)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if not thing.guests():
            if (t := sketch.progress("switch_off")) is not None:
                sketch.show("light")
                sketch.pose("light", alpha=1 - t)
            elif (t := sketch.progress("search")) is not None:
                # The lamp looks about for a patient.
                sketch.show("light")
                sketch.pose("light", alpha=easing.hump(t), turn=12 * easing.wobble(t, 2))
                sketch.pose("lamp", turn=12 * easing.wobble(t, 2))
            return
        sketch.show("light", "pulse")
        if (t := sketch.progress("switch_on")) is not None:
            sketch.pose("light", alpha=easing.smooth(t))
            sketch.pose("lamp", turn=12 * easing.wobble(t, 2))
        if (t := sketch.progress("listen")) is not None:
            beat = easing.hump(4 * t % 1) ** 2
            sketch.pose("monitor_heart", scale=1 + 0.35 * beat)
            sketch.pose("pulse", scale=(1, 1 - 0.8 * beat))


class IcePack(Behaviour):
    """It cools any forehead. Where it is the remedy, as for a fever, the host treats with it."""

    def usable(self, thing: Thing, on: Thing) -> bool:
        return isinstance(on, Pet)

    def use(self, thing: Thing, on: Thing) -> None:
        if not isinstance(on, Pet):
            return
        x, y = on.mouth
        thing.visit((x, y - (50 if on.baby else 80)), 1.3, turn=10)
        thing.play("sfx_shiver")
        on.sparkle("host:ui/drop")
        if not on.needs(thing):
            on.react("giggle")
        thing.put_back()


class Bluebird(Behaviour):
    """It pecks about by itself, and flies a loop on a tap."""

    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_chirp")
        if thing.progress("fly") is None:
            thing.animate("fly", 1.8)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (t := sketch.progress("fly")) is None:
            peck = max(0, math.sin(1.3 * sketch.time)) * abs(math.sin(5.2 * sketch.time))
            sketch.pose("bird", turn=round(40 * peck))
            return
        angle = math.tau * easing.smooth(t)
        sketch.show("wing")
        sketch.pose("wing", turn=30 + 45 * math.sin(50 * t))
        shift = (90 * math.sin(angle), 60 * (1 - math.cos(angle)))
        sketch.sway(shift=shift, turn=math.degrees(angle), about=(0, -22))


KINDS: tuple[Furniture | Item, ...] = (
    Furniture(
        "ambulance",
        snaps=[Snap((-178, -92), name=DRIVER)],
        slots=[Slot((66, -66), ["stretcher"], name=BAY)],
        behaviours=[Ambulance(), Trips()],
    ),
    Furniture("home_board", behaviours=[HomeBoard()]),
    Furniture(
        "er_table",
        snaps=[Snap((0, -120), "lying")],
        slots=[Slot((20, -152), ["plush"], name="toy", turn=-80)],
        behaviours=[
            TreatmentTable(),
            SharedPlace("toy"),
        ],
    ),
    Furniture(
        "supply_trolley", surfaces=[Surface(-54, 54, -145)], behaviours=[Drawers("sfx_drawer")]
    ),
    Furniture(
        "first_aid_cabinet",
        tags=["surprise"],
        behaviours=[Cabinet(), Likes(["medicine", "care", "food"], Cabinet().greet)],
    ),
    Furniture(
        "bluebird",
        tags=["lively"],
        behaviours=[Bluebird(), Likes(["food"], Bluebird().tapped), Wants("cupcake")],
    ),
    Furniture("town_sun", behaviours=[Sun()]),
    Item("stretcher", snaps=[Snap((0, -72), "lying")], behaviours=[Stretcher()]),
    Item(
        "bandage_roll",
        tags=["care", "bandage", "dressing"],
        wear=Wear(2, place=["head", "body", "arm_left", "arm_right", "leg_left", "leg_right"]),
        behaviours=[Jiggle()],
    ),
    *doctors_bag.KINDS,
    Item("ice_pack", tags=["care", "cold"], behaviours=[IcePack(), Jiggle("sfx_rattle")]),
    Item("paramedic_jacket", wear=Wear(1, place="body"), behaviours=[Jiggle()]),
    Item("paramedic_cap", wear=Wear(3, place="head"), behaviours=[Jiggle()]),
    Item("traffic_cone", wear=Wear(3, place="head"), behaviours=[Jiggle("sfx_toot")]),
)

ROOM = Room(
    "emergency",
    "floor0",
    furniture=[
        Put("ambulance", (396, 610)),
        Put("er_table", (892, 590)),
        Put("supply_trolley", (1118, 566)),
        Put("first_aid_cabinet", (1056, 192)),
        Put("home_board", (1190, 306)),
        Put("bluebird", (600, 58)),
        Put("town_sun", (392, 206)),
    ],
    items=[
        Put("stretcher", on=f"ambulance/{BAY}"),
        Put("bandage_roll", (1118, 415)),
        Put("bandage_roll", (800, 680)),
        Put("first_aid_kit", (1010, 690)),
        Put("traffic_cone", (54, 600)),
    ],
    chest=Chest(
        (1176, 704),
        [
            "stretcher",
            "bandage_roll",
            "first_aid_kit",
            "ice_pack",
            "paramedic_jacket",
            "paramedic_cap",
            "traffic_cone",
        ],
        colours={"chest": "#ffc9a8", "lid": "#ffdcc4"},
    ),
    emblem="ambulance",
    hint=Hint("ambulance"),
)
