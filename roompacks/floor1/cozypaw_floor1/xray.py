"""The X-ray room."""

from cozypaw_host import (
    Behaviour,
    Chest,
    Food,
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
    Toy,
    Wear,
    easing,
)

from .answers import Peekaboo
from .cast_machine import CastMachine
from .lively import Planet
from .scanner import ITEM, XrayMachine, XrayTable
from .xray_picture import LOOKS, Photo, dance

PANES = ("slot_0", "slot_1")


class LightBox(Behaviour):
    """Lights up behind each photo that is clipped to it."""

    def takes(self, thing: Thing, other: Thing) -> bool:
        return other.is_a("picture") and len(thing.guests()) < len(PANES)

    def take(self, thing: Thing, other: Thing) -> None:
        nearer_first = PANES if other.centre[0] < thing.centre[0] else PANES[::-1]
        other.put_on(thing, next(pane for pane in nearer_first if not thing.guest(pane)))

    def arrived(self, thing: Thing, spot: str, guest: Thing) -> None:
        thing.play("sfx_click")

    def tapped(self, thing: Thing) -> None:
        for photo in thing.guests():
            dance(photo)
        if not thing.guests():
            thing.refuse("xray_photo")

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        for index, pane in enumerate(PANES):
            (sketch.show if thing.guest(pane) else sketch.hide)(f"lit_{index}", f"glow_{index}")


class ToyRocket(Toy):
    def tapped(self, thing: Thing) -> None:
        if thing.progress("fly") is None:
            thing.animate("fly", 1.3)
            thing.play("sfx_whoosh")

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (fly := sketch.progress("fly")) is not None:
            shift = (5 * easing.wobble(fly, 3), -70 * easing.hump(easing.smooth(fly)))
            sketch.show("flame")
            sketch.pose("rocket", shift=shift)
            sketch.pose(
                "flame",
                shift=shift,
                scale=(1, easing.hump(fly) * (1 + 0.2 * easing.wave(fly / 0.3))),
            )


ALIEN = Peekaboo("sfx_warble", fold=1.5)

KINDS: tuple[Furniture | Item, ...] = (
    Furniture("xray_machine", companions=["xray_table"], behaviours=[XrayMachine()]),
    Furniture(
        "xray_table",
        snaps=[Snap((0, -142), "lying")],
        slots=[Slot((0, -140), name=ITEM)],
        behaviours=[XrayTable(), SharedPlace(ITEM)],
    ),
    Furniture(
        "cast_machine",
        snaps=[Snap((0, -136))],
        slots=[Slot((0, -130), ["plush"], name="toy")],
        behaviours=[
            CastMachine(),
            SharedPlace("toy"),
        ],
    ),
    Furniture(
        "light_box",
        slots=[
            Slot((-66, -16), ["xray_photo", "picture"]),
            Slot((66, -16), ["xray_photo", "picture"], name="slot_1"),
        ],
        behaviours=[
            LightBox(),
        ],
    ),
    Furniture(
        "star_shelf",
        surfaces=[Surface(-70, 70, 0)],
        behaviours=[Jiggle("sfx_twinkle", parts=["charm", "glow"], turn=50)],
    ),
    Furniture("porthole", tags=["window"], behaviours=[LightSwitch("sfx_twinkle")]),
    Furniture("planet_mobile", tags=["lively"], behaviours=[Planet("sfx_whirl")]),
    Furniture(
        "space_hatch", tags=["surprise"], behaviours=[ALIEN, Likes(["food", "toy"], ALIEN.tapped)]
    ),
    Item("xray_photo", tags=["xray_photo", "picture"], looks=LOOKS, behaviours=[Photo()]),
    Item("eye_patch", wear=Wear(2, place="eyes")),
    Item("space_suit", wear=Wear(1, place="body")),
    Item("star_antennae", wear=Wear(3, place="head")),
    Item("bone_biscuit", tags=["food", "biscuit"], behaviours=[Food()]),
    Item("toy_robot", tags=["toy", "small_toy"], behaviours=[Toy("hop", "sfx_warble")]),
    Item("toy_rocket", tags=["toy", "vehicle"], unique=True, behaviours=[ToyRocket()]),
)

ROOM = Room(
    "xray",
    "floor1",
    furniture=[
        Put("xray_machine", (680, 550)),
        Put("xray_table", (345, 562)),
        Put("cast_machine", (962, 560)),
        Put("light_box", (1002, 166)),
        Put("star_shelf", (1186, 262)),
        Put("porthole", (468, 300)),
        Put("planet_mobile", (492, 68)),
        Put("space_hatch", (182, 240)),
    ],
    items=[Put("toy_rocket", (1196, 250))],
    chest=Chest(
        (1184, 620),
        [
            "xray_photo",
            "cast_arm",
            "eye_patch",
            "space_suit",
            "star_antennae",
            "bone_biscuit",
            "toy_robot",
            "cast_leg",
            "sling",
            "tweezers",
        ],
        colours={"chest": "#ffc96b", "lid": "#ffe0a3"},
    ),
    emblem="xray_photo",
    hint=Hint("figure", "xray_table"),
)
