"""The playground behind the house: its sandpit, its toys, and where everything stands."""

from typing import Literal

from cozypaw_host import (
    Ball,
    Behaviour,
    Chest,
    Container,
    Furniture,
    Hint,
    Item,
    Jiggle,
    Pet,
    Point,
    Put,
    Room,
    Sketch,
    Snap,
    Thing,
    Toy,
    Wear,
    easing,
)

from . import rides
from .bedtime import figures_on

WEATHERS: tuple[Literal["sun", "rain", "autumn", "snow"], ...] = ("sun", "rain", "autumn", "snow")
TALLEST_CASTLE = 3
MOST_SHELLS = 3


class WeatherWheel(Behaviour):
    """A tap or a pull turns it to the next weather."""

    def tapped(self, thing: Thing) -> None:
        weather = WEATHERS[(WEATHERS.index(thing.world.weather) + 1) % len(WEATHERS)]
        thing.world.set_weather(weather)
        thing.play({"rain": "sfx_water", "autumn": "sfx_leaves"}.get(weather, "sfx_chime"))
        thing.animate("turn", 0.6)
        thing.attract("rejoice")

    def pulled(self, thing: Thing, at: Point) -> Thing | None:
        self.tapped(thing)
        return None

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        turns = WEATHERS.index(thing.world.weather) - 1
        sketch.pose("wheel", turn=90 * (turns + easing.overshoot(sketch.progress("turn", 1))))


class Sandpit(Behaviour):
    """Each tap builds on, and the last one knocks the castle down. Its state is "castle"."""

    def tapped(self, thing: Thing) -> None:
        self._build(thing, (self._castle(thing) + 1) % (TALLEST_CASTLE + 1))

    def rubbed(self, thing: Thing, by: Thing | None, at: Point) -> None:
        if (by is None or by.is_a("spade")) and thing.progress("rise") is None:
            self._build(thing, min(self._castle(thing) + 1, TALLEST_CASTLE))

    def arrived(self, thing: Thing, spot: str, guest: Thing) -> None:
        self._build(thing, max(self._castle(thing), 1))

    def takes(self, thing: Thing, other: Thing) -> bool:
        return other.is_a("spade") or other.is_a("bucket")

    def take(self, thing: Thing, other: Thing) -> None:
        x, y = thing.position
        digs = other.is_a("spade")
        other.visit((x, y - 50), 1, turn=-35 if digs else 180)
        other.put_down()
        if digs and len(thing.world.things("seashell", room=thing.room)) < MOST_SHELLS:
            thing.make("seashell", (0, -50))
        self._build(thing, 1 if digs else TALLEST_CASTLE)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if castle := self._castle(thing):
            sketch.show(part := f"castle_{castle}")
            sketch.pose(part, scale=(1, 0.3 + 0.7 * easing.overshoot(sketch.progress("rise", 1))))

    def _castle(self, thing: Thing) -> int:
        return next((one for one in range(TALLEST_CASTLE + 1) if one == thing.get("castle")), 0)

    def _build(self, thing: Thing, castle: int) -> None:
        thing.set(castle=castle or None)
        thing.play("sfx_scrub", pitch=0.8 + 0.12 * castle)
        thing.sparkle("sand_grain", (0, -60))
        thing.animate("rise", 0.5)
        for pet in figures_on(thing):
            pet.react({0: "giggle", TALLEST_CASTLE: "rejoice"}.get(castle, "dig"))


class Umbrella(Jiggle):
    def draw(self, thing: Thing, sketch: Sketch) -> None:
        super().draw(thing, sketch)
        if isinstance(thing.holder, Pet):
            sketch.sway(turn=12 if thing.spot == "hand_left" else -12, about=(0, -26))


KINDS = (
    Furniture("weather_wheel", behaviours=[WeatherWheel()]),
    Furniture(
        "sandpit",
        snaps=[Snap((-104, -40)), Snap((104, -40), name="snap_1", flip=True)],
        behaviours=[Sandpit()],
    ),
    Item("ball", tags=["toy"], behaviours=[Ball()]),
    Item("bucket", tags=["toy"], behaviours=[Container(peep=(0, -62))]),
    Item("spade", tags=["toy"], behaviours=[Toy("wiggle", "sfx_knock")]),
    Item("seashell", tags=["toy", "surprise"], behaviours=[Toy("wiggle", "sfx_water")]),
    Item("umbrella", behaviours=[Umbrella("sfx_flutter")]),
    Item("bobble_hat", wear=Wear(3, place="head"), behaviours=[Jiggle(jump=30)]),
    *rides.KINDS,
)

ROOM = Room(
    "playground",
    "garden",
    furniture=[
        Put("swing", (290, 548)),
        Put("slide", (676, 550)),
        Put("trampoline", (1090, 566)),
        Put("weather_wheel", (900, 200)),
        Put("sun", (640, 150)),
        Put("butterfly", (1080, 330)),
        Put("molehill", (888, 600)),
        Put("sandpit", (196, 712)),
        Put("seesaw", (660, 712)),
    ],
    items=[Put("spade", (412, 706)), Put("ball", (940, 704)), Put("bucket", (1040, 706))],
    chest=Chest(
        (1190, 706),
        ["ball", "bucket", "spade", "umbrella", "bobble_hat"],
        colours={"chest": "#7cc7c0", "lid": "#a9dd9b"},
    ),
    outdoors=True,
    emblem="slide",
    hint=Hint("figure", "swing"),
)
