"""The pharmacy."""

import math

from cozypaw_host import (
    Behaviour,
    Chest,
    Container,
    Drawers,
    Dropped,
    Event,
    Food,
    Furniture,
    Hint,
    Item,
    Jiggle,
    LightSwitch,
    Likes,
    Medicine,
    Pet,
    Point,
    Put,
    Room,
    Sketch,
    Snap,
    Surface,
    Thing,
    Wants,
    Wear,
    easing,
)

from .answers import Peekaboo
from .lively import Bee
from .playthings import TissueBox
from .thermometer import Thermometer

BOTTLES = ("medicine_bottle_red", "medicine_bottle_blue", "medicine_bottle_yellow")
BALANCE_ARM = 40
MOST_ORANGES = 3


class MedicineBag(Container):
    def takes(self, thing: Thing, other: Thing) -> bool:
        return super().takes(thing, other) and not self._for_bearer(thing, other)

    def wants(self, thing: Thing, other: Thing) -> str | None:
        return None if self._for_bearer(thing, other) else super().wants(thing, other)

    @staticmethod
    def _for_bearer(thing: Thing, other: Thing) -> bool:
        """A bag in a paw must not catch the medicine that is meant for a poorly bearer."""
        bearer = thing.holder
        return isinstance(bearer, Pet) and bearer.health != "well" and other.is_a("medicine")


class OrangeTree(Behaviour):
    """Drops an orange when shaken or watered, unless enough of them lie about.

    One can always be picked.
    """

    def takes(self, thing: Thing, other: Thing) -> bool:
        wet = any(other.is_a(name) for name in ("drink", "refill", "bottle", "brew"))
        return wet and other.centre[1] < thing.position[1] + 20

    def take(self, thing: Thing, other: Thing) -> None:
        x, y = thing.position
        other.visit((x + 50, y - 170), 1.1, turn=-70)
        other.put_back()
        thing.play("sfx_pour")
        thing.sparkle("host:ui/drop", at=(0, -100))
        thing.start_timer("grow", 0.9)

    def pulled(self, thing: Thing, at: Point) -> Thing | None:
        thing.play("sfx_rustle")
        thing.animate("jiggle", 0.8)
        return thing.make("orange", at)

    def timer(self, thing: Thing, name: str) -> None:
        thing.bounce()
        self.tapped(thing)

    def tapped(self, thing: Thing) -> None:
        if len(thing.world.things("orange", room=thing.room)) < MOST_ORANGES:
            thing.make("orange", (20, -100))


class Counter(Behaviour):
    """A tap, or an item set on it, rings its bell and sets its balance swinging."""

    def heard(self, thing: Thing, event: Event) -> None:
        if isinstance(event, Dropped) and event.thing.stands_on == thing:
            self.tapped(thing)

    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_bell")
        thing.animate("ring", 1.8)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        ring = sketch.progress("ring")
        if ring is None:
            return
        ding = easing.span(ring, 0, 0.35)
        sketch.show("front_ring")
        sketch.pose("front_ring", scale=1 + 0.5 * ding, alpha=1 - ding)
        sketch.pose(
            "front_bell", turn=8 * easing.wobble(ding, 2), scale=(1, 1 - 0.15 * easing.hump(ding))
        )
        tilt = 20 * easing.wobble(ring, 2.5)
        dip = BALANCE_ARM * math.sin(math.radians(tilt))
        sketch.pose("front_beam", turn=tilt)
        sketch.pose("front_pan_left", shift=(0, -dip))
        sketch.pose("front_pan_right", shift=(0, dip))


BEE, HEDGEHOG = Bee("sfx_buzz"), Peekaboo("sfx_snuffle", rise=52)

KINDS: tuple[Furniture | Item, ...] = (
    Furniture(
        "pharmacy_counter",
        tags=["table"],
        snaps=[Snap((0, -116))],
        surfaces=[Surface(-150, 110, -126)],
        behaviours=[Counter()],
    ),
    Furniture(
        "medicine_shelf",
        surfaces=[Surface(-150, 150, -228), Surface(-170, 170, -112)],
        behaviours=[Drawers("sfx_drawer", travel=17, shuts=True)],
    ),
    Furniture("herb_window", tags=["window"], behaviours=[LightSwitch("sfx_twinkle")]),
    Furniture(
        "beehive", tags=["lively"], behaviours=[BEE, Likes(["flowers", "fruit"], BEE.tapped)]
    ),
    Furniture(
        "herb_sack",
        tags=["surprise"],
        behaviours=[HEDGEHOG, Likes(["food"], HEDGEHOG.tapped), Wants("orange")],
    ),
    Furniture(
        "orange_tree",
        tags=["plant"],
        behaviours=[
            OrangeTree(),
            Wants("host:ui/drop"),
            Jiggle("sfx_rustle", parts=["crown"], turn=12, squash=0.06),
        ],
    ),
    *(
        Item(
            bottle,
            tags=["medicine"],
            behaviours=[Medicine(), Jiggle("sfx_clink", parts=["bottle"], turn=16)],
        )
        for bottle in BOTTLES
    ),
    Item("medicine_bag", behaviours=[MedicineBag(capacity=4, peep=(0, -74))]),
    Item("thermometer", tags=["instrument"], behaviours=[Thermometer()]),
    Item("tissue_box", tags=["care", "tissue"], behaviours=[TissueBox()]),
    Item("lolly", tags=["food", "sweet"], behaviours=[Food()]),
    Item("orange", tags=["food", "fruit"], behaviours=[Food()]),
    Item("scarf", wear=Wear(2, place="neck")),
)

ROOM = Room(
    "pharmacy",
    "floor1",
    furniture=[
        Put("medicine_shelf", (335, 552)),
        Put("pharmacy_counter", (790, 572)),
        Put("herb_window", (1100, 222)),
        Put("beehive", (494, 14)),
        Put("herb_sack", (1052, 548)),
        Put("orange_tree", (68, 566)),
    ],
    items=[
        Put("medicine_bottle_red", (220, 310)),
        Put("medicine_bottle_blue", (335, 310)),
        Put("medicine_bottle_yellow", (450, 310)),
        Put("medicine_bag", (220, 430)),
        Put("thermometer", (335, 430)),
        Put("tissue_box", (450, 430)),
        Put("cream", (712, 436)),
    ],
    figures=[Put("bunny_m", (560, 700))],
    chest=Chest(
        (1170, 650),
        [
            *BOTTLES,
            "medicine_bag",
            "thermometer",
            "tissue_box",
            "plaster",
            "scarf",
            "lolly",
            "cream",
        ],
        colours={"chest": "#8fc6ee", "lid": "#b5dbf5"},
    ),
    emblem="medicine_bottle_red",
    hint=Hint("medicine", "figure"),
)
