"""The nursery, under an evening sky."""

import math

from cozypaw_host import (
    Behaviour,
    Box,
    Chest,
    Food,
    Furniture,
    Hint,
    Item,
    Jiggle,
    LightSwitch,
    Likes,
    Pet,
    Plush,
    Point,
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

from .bedtime import Dozer, Lamb, Mobile, MusicBox
from .bottle import Bottle
from .pram import PRAM
from .stork import StorkBasket

ROCKER_RADIUS = 200


class Cradle(Behaviour):
    """The timer "rock" is the motion; "lull" is how long its guest has to stay."""

    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_cradle_rock")
        # Eager taps neither jolt the cradle nor keep the baby awake.
        if thing.progress("rock") is None:
            thing.start_timer("rock", 3.2)
        self._lull(thing)

    def rubbed(self, thing: Thing, by: Thing | None, at: Point) -> None:
        if thing.progress("rock") is None:
            self.tapped(thing)
        else:
            self._lull(thing)

    def arrived(self, thing: Thing, spot: str, guest: Thing) -> None:
        if spot == "toy":
            self.tapped(thing)
        elif thing.progress("rock") is not None:
            self._lull(thing)

    def left(self, thing: Thing, spot: str, guest: Thing) -> None:
        if spot == "snap_0":
            thing.stop_timer("lull")

    def _lull(self, thing: Thing) -> None:
        if thing.patient() and thing.progress("lull") is None:
            thing.start_timer("lull", 1.4)

    def timer(self, thing: Thing, name: str) -> None:
        if name != "lull" or (guest := thing.patient()) is None:
            return
        if guest.baby:
            thing.play("sfx_baby_coo")
            guest.fall_asleep()
        elif not guest.asleep:
            guest.cheer()

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (rock := sketch.progress("rock")) is not None:
            turn = 7 * easing.wave(rock * 3) * math.sqrt(max(0, easing.hump(rock)))
            # It rolls on its rockers, so no tip dips through the floor.
            roll = ROCKER_RADIUS * math.radians(turn)
            sketch.sway(shift=(roll, 0), turn=turn, about=(0, -ROCKER_RADIUS))


class Incubator(Behaviour):
    def arrived(self, thing: Thing, spot: str, guest: Thing) -> None:
        thing.play("sfx_heartbeat")
        thing.start_timer("warm", 1.5)

    def left(self, thing: Thing, spot: str, guest: Thing) -> None:
        if not thing.guests():  # A toy may have made way for a baby.
            thing.stop_timer("warm")

    def timer(self, thing: Thing, name: str) -> None:
        if baby := thing.patient():
            baby.sparkle("host:ui/heart")
            baby.cheer()

    def tapped(self, thing: Thing) -> None:
        if thing.guests():
            thing.play("sfx_heartbeat")
            thing.bounce()
        else:
            thing.refuse("host:ui/wants_baby")

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if thing.guests():
            sketch.show("warmth")
            sketch.pose("warmth", alpha=sketch.progress("warm", 1))
            sketch.pose("pulse", scale=1 + 0.3 * easing.hump(sketch.time * 1.2 % 1) ** 4)


class Rattle(Behaviour):
    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_rattle")
        thing.animate("shake", 0.9)
        baby = thing.holder
        if isinstance(baby, Pet) and baby.baby and not baby.asleep:
            baby.cheer()

    def usable(self, thing: Thing, on: Thing) -> bool:
        return isinstance(on, Pet)

    def use(self, thing: Thing, on: Thing) -> None:
        if isinstance(on, Pet):
            on.hold(thing)
        self.tapped(thing)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (shake := sketch.progress("shake")) is not None:
            sketch.sway(turn=32 * easing.wobble(shake, 4), about=(0, -28))


KINDS = (
    Furniture(
        "cradle",
        snaps=[Snap((4, -140), "lying")],
        slots=[
            Slot((46, -152), ["plush"], name="toy", turn=-70),
            Slot((104, -140), ["balloon"], name="balloon", turn=10),
        ],
        behaviours=[Cradle(), SharedPlace("toy"), Wants("host:ui/wants_baby")],
    ),
    Furniture(
        "incubator",
        snaps=[Snap((8, -164), "lying", babies_only=True)],
        slots=[Slot((44, -192), ["plush"], name="toy", turn=-78)],
        behaviours=[Incubator(), SharedPlace("toy")],
    ),
    Furniture(
        "stork_basket",
        tags=["figure_home"],
        behaviours=[
            StorkBasket(),
            Likes(["food"], StorkBasket().flap, at=(10, -300)),
            Wants("host:ui/wants_baby"),
        ],
    ),
    Furniture("cloud_shelf", surfaces=[Surface(-108, 108, -54)], behaviours=[Dozer()]),
    Furniture("toadstool_lamp", behaviours=[LightSwitch()]),
    Furniture("sleepy_moon", behaviours=[Dozer()]),
    Furniture("mobile", tags=["lively"], behaviours=[Mobile()]),
    Furniture(
        "sheep_cloud",
        tags=["surprise"],
        behaviours=[Lamb(), Likes(["food", "flowers", "bottle"], Lamb().tapped)],
    ),
    PRAM,
    Item("baby_bottle", tags=["bottle", "for_baby"], behaviours=[Bottle()]),
    Item("rattle", tags=["toy", "small_toy", "for_baby", "musical"], behaviours=[Rattle()]),
    Item(
        "pacifier",
        wear=Wear(3, babies_only=True, place="mouth"),
        behaviours=[Jiggle("sfx_squeaker", jump=30)],
    ),
    Item(
        "teddy_bear",
        tags=["toy", "plush", "for_baby"],
        behaviours=[Plush("wiggle", "sfx_bear_hum")],
    ),
    Item("music_box", tags=["toy", "musical"], behaviours=[MusicBox()]),
    Item("porridge", tags=["food", "hot", "dairy"], behaviours=[Food()]),
    Item(
        "star_sleepsuit",
        tags=["for_baby"],
        wear=Wear(1, place="body"),
        behaviours=[Jiggle(jump=30)],
    ),
    Item("bib", tags=["for_baby"], wear=Wear(2, place="neck"), behaviours=[Jiggle(jump=30)]),
    Item(
        "sleep_cap",
        tags=["for_baby"],
        wear=Wear(3, place="head"),
        behaviours=[Jiggle("sfx_twinkle", jump=30)],
    ),
)

ROOM = Room(
    "nursery",
    "floor2",
    furniture=[
        Put("cloud_shelf", (470, 316)),
        Put("cradle", (226, 580), name="cradle_1"),
        Put("cradle", (486, 580), name="cradle_2", colours={"cloth": "#8fc6ee", "trim": "#e3f3fc"}),
        Put("incubator", (748, 572)),
        Put("stork_basket", (1024, 566)),
        Put("toadstool_lamp", (54, 546)),
        Put("sleepy_moon", (752, 192)),
        Put("mobile", (228, 270)),
        Put("sheep_cloud", (1044, 164)),
    ],
    items=[Put("baby_bottle", (410, 250)), Put("pacifier", (530, 250)), Put("rattle", (800, 690))],
    figures=[Put("bunny_baby", (356, 696)), Put("kitten_baby", (620, 696))],
    chest=Chest(
        (1176, 700),
        [
            "baby_bottle",
            "rattle",
            "pacifier",
            "teddy_bear",
            "music_box",
            "porridge",
            "star_sleepsuit",
            "bib",
            "sleep_cap",
            "pram",
        ],
        colours={"chest": "#f28fa0", "lid": "#f7b8c2"},
    ),
    rugs=[Box(220, 636, 860, 720)],
    emblem="cradle",
    hint=Hint("baby", "cradle"),
)
