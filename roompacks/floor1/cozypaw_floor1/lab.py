"""The laboratory."""

from cozypaw_host import (
    Behaviour,
    Chest,
    Drink,
    Furniture,
    Hint,
    Item,
    Jiggle,
    LightSwitch,
    Likes,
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

from .answers import Peekaboo
from .brews import Flask, Tube
from .lively import Atom
from .microscope import SPECIMENS, Microscope
from .playthings import BubbleWand, Magnifier


class Stool(Behaviour):
    """Rolls to and fro on its wheels, with whoever sits on it."""

    def tapped(self, thing: Thing) -> None:
        thing.animate("roll", 1.3)
        thing.play("sfx_whirl", pitch=0.8)
        if rider := thing.patient():
            rider.react("giggle")

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (roll := sketch.progress("roll")) is not None:
            shift = (-34 * easing.wobble(easing.smooth(roll), 1.5), 0)
            sketch.sway(shift=shift)
            sketch.pose("shadow", shift=shift)
            sketch.pose("seat", scale=(1 - 0.3 * easing.hump(roll * 3 % 1), 1))


class SlideShelf(Behaviour):
    """A knock makes all that stands on it jump."""

    def tapped(self, thing: Thing) -> None:
        thing.animate("knock", 0.6)
        thing.play("sfx_clink", pitch=0.8)
        for other in thing.world.things(room=thing.room):
            if other.stands_on == thing:
                other.bounce()

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (knock := sketch.progress("knock")) is not None:
            sketch.sway(turn=1.5 * easing.wobble(knock, 2))


class Slide(Behaviour):
    def tapped(self, thing: Thing) -> None:
        thing.animate("tilt", 0.8)
        thing.play("sfx_clink", pitch=1.2)
        thing.sparkle()

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (tilt := sketch.progress("tilt")) is not None:
            sketch.sway(
                shift=(0, -12 * easing.hump(tilt)), turn=14 * easing.wobble(tilt, 2), about=(0, -24)
            )


FROG = Peekaboo("sfx_ribbit", turn=-9, rise=22)

KINDS: tuple[Furniture | Item, ...] = (
    Furniture(
        "microscope",
        slots=[Slot((-140, -196))],
        surfaces=[Surface(-30, 240, -120)],
        behaviours=[Microscope()],
    ),
    Furniture(
        "lab_stool",
        snaps=[Snap((0, -140))],
        slots=[Slot((0, -136), ["plush"], name="toy")],
        behaviours=[Stool(), SharedPlace("toy")],
    ),
    Furniture("lab_bench", surfaces=[Surface(10, 128, -120)], behaviours=[Flask()]),
    Furniture("lab_shelf", surfaces=[Surface(-156, 156, 0)], behaviours=[SlideShelf()]),
    Furniture("pull_lamp", behaviours=[LightSwitch()]),
    Furniture("atom_model", tags=["lively"], behaviours=[Atom("sfx_whirl")]),
    Furniture(
        "terrarium",
        tags=["surprise"],
        behaviours=[FROG, Likes(["food"], FROG.tapped), Wants("orange")],
    ),
    Item("test_tube", tags=["brew"], looks=["rose", "blue"], behaviours=[Tube()]),
    Item("beaker", tags=["brew"], behaviours=[Tube()]),
    Item("microscope_slide", looks=tuple(SPECIMENS), behaviours=[Slide()]),
    Item("magnifier", tags=["instrument"], behaviours=[Magnifier()]),
    Item("bubble_wand", tags=["toy"], behaviours=[BubbleWand()]),
    Item("cocoa_mug", tags=["drink", "tea", "hot", "sweet"], behaviours=[Drink()]),
    Item(
        "cocoa_flask",
        tags=["refill", "hot"],
        behaviours=[Jiggle("sfx_bubble", parts=["flask"], turn=14, burst="host:ui/puff")],
    ),
    Item("lab_goggles", wear=Wear(3, place="eyes")),
    Item("glasses", wear=Wear(3, place="eyes")),
)

ROOM = Room(
    "lab",
    "floor1",
    furniture=[
        Put("microscope", (545, 566)),
        Put("lab_stool", (205, 580)),
        Put("lab_bench", (985, 560)),
        Put("lab_shelf", (1010, 246)),
        Put("pull_lamp", (484, 100)),
        Put("atom_model", (1218, 162)),
        Put("terrarium", (64, 556)),
    ],
    items=[
        Put("microscope_slide", (897, 236), state={"look": "water_bear"}),
        Put("microscope_slide", (1010, 236), state={"look": "butterfly"}),
        Put("microscope_slide", (1123, 236), state={"look": "snowflake"}),
        Put("test_tube", (1066, 430), state={"look": "rose"}),
        Put("test_tube", (556, 436), state={"look": "blue"}),
        Put("beaker", (772, 436)),
        Put("swab", (618, 436)),
    ],
    chest=Chest(
        (1180, 680),
        [
            "test_tube",
            "beaker",
            "microscope_slide",
            "magnifier",
            "lab_goggles",
            "glasses",
            "bubble_wand",
            "cocoa_mug",
            "cocoa_flask",
            "swab",
        ],
        colours={"chest": "#b9a3e6", "lid": "#d6c8f2"},
    ),
    emblem="microscope",
    hint=Hint("microscope_slide", "microscope"),
)
