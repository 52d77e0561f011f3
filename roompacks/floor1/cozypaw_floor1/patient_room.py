"""The ward."""

from cozypaw_host import (
    Behaviour,
    Box,
    Chest,
    Drawers,
    Dropped,
    Event,
    Furniture,
    Hideout,
    Hint,
    Item,
    Jiggle,
    LightSwitch,
    Likes,
    Pet,
    Plush,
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
)

from .answers import Peekaboo
from .bed import PILLOW, DripStand, PatientBed
from .giving import ForFigures
from .lively import CatClock
from .playthings import StoryBook
from .tv import Remote, Television


class Pillow(ForFigures):
    """Goes under the head of a figure in bed. For any other figure it is a pillow fight."""

    def give(self, thing: Thing, pet: Pet) -> None:
        bed = pet.holder
        if bed and bed.is_a("patient_bed") and thing.put_on(bed, PILLOW.name):
            thing.play("sfx_snap")
        else:
            pet.play("sfx_flump")
            pet.react("giggle")
            pet.sparkle("feather")


class BedsideTable(Behaviour):
    """A get-well present that is set on it delights those who lie awake in the beds."""

    def heard(self, thing: Thing, event: Event) -> None:
        if not isinstance(event, Dropped) or event.thing.stands_on != thing:
            return
        if any(event.thing.is_a(name) for name in ("flowers", "picture", "toy", "fruit")):
            thing.play("sfx_twinkle")
            event.thing.sparkle("host:ui/heart")
            for bed in thing.world.things("patient_bed", room=thing.room):
                if (patient := bed.patient()) and not patient.asleep:
                    patient.cheer()


class FollowsTheSky(Behaviour):
    """A window that shows night whenever the room has it."""

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if thing.world.dark(thing.room):
            sketch.hide("on")
            sketch.show("off")


CURTAINS = (
    Hideout((-98, 40), towards="right", behind="curtain_left", reach=64),
    Hideout((98, 40), towards="left", behind="curtain_left", reach=64),
)
SQUIRREL = Peekaboo("sfx_chitter")

KINDS: tuple[Furniture | Item, ...] = (
    Furniture(
        "patient_bed",
        tags=["springy"],
        companions=["iv_hook"],
        snaps=[Snap((-10, -114), "lying")],
        slots=[
            PILLOW,
            Slot((-4, -136), ["plush"], name="toy", turn=-70),
            Slot((180, -146), ["balloon"], name="balloon", turn=8),
        ],
        behaviours=[
            PatientBed(),
            SharedPlace("toy"),
        ],
    ),
    Furniture(
        "iv_hook",
        companions=["patient_bed"],
        slots=[Slot((40, -290), ["iv_bag"])],
        behaviours=[
            DripStand(),
        ],
    ),
    Furniture(
        "bedside_table",
        snaps=[Snap((0, -118))],
        surfaces=[Surface(-70, 70, -118)],
        behaviours=[Drawers("sfx_drawer", travel=17, shuts=True), BedsideTable()],
    ),
    Furniture("tv", behaviours=[Television(), Wants("tv_remote")]),
    Furniture("sun_window", tags=["window"], behaviours=[LightSwitch("sfx_twinkle"), *CURTAINS]),
    Furniture(
        "garden_window",
        tags=["surprise", "window"],
        behaviours=[FollowsTheSky(), SQUIRREL, Likes(["food"], SQUIRREL.tapped), *CURTAINS],
    ),
    Furniture("cat_clock", tags=["lively"], behaviours=[CatClock("sfx_tick_tock")]),
    Furniture(
        "night_light",
        behaviours=[
            Jiggle("sfx_lullaby", parts=["cap", "glow"], turn=10, squash=0.2, burst="note")
        ],
    ),
    Item("iv_bag", behaviours=[Jiggle("sfx_bubble", parts=["bag"], turn=0, squash=0.14)]),
    Item("tv_remote", behaviours=[Remote()]),
    Item(
        "pillow",
        behaviours=[
            Pillow(),
            Jiggle("sfx_flump", parts=["pillow"], turn=0, squash=0.25, burst="feather"),
        ],
    ),
    Item("patient_gown", wear=Wear(1, place="body")),
    Item("pyjamas", wear=Wear(1, place="body")),
    Item("slippers", wear=Wear(2, place="feet")),
    Item("night_cap", wear=Wear(3, place="head")),
    Item("teddy", tags=["toy", "plush"], behaviours=[Plush("squash", "sfx_bear_hum")]),
    Item("story_book", behaviours=[StoryBook()]),
)

ROOM = Room(
    "patient_room",
    "floor1",
    furniture=[
        Put("iv_hook", (135, 566), name="iv_hook_0"),
        Put("patient_bed", (367, 574), name="patient_bed_0"),
        Put("bedside_table", (620, 564)),
        Put("tv", (610, 222)),
        Put("iv_hook", (738, 566), name="iv_hook_1"),
        Put(
            "patient_bed",
            (970, 574),
            name="patient_bed_1",
            colours={"quilt": "#a2d9a0", "quilt_shade": "#86c38c"},
        ),
        Put("sun_window", (338, 216)),
        Put("garden_window", (975, 216)),
        Put("cat_clock", (1216, 196)),
        Put("night_light", (50, 552)),
    ],
    items=[
        Put("tv_remote", (620, 436)),
        Put("iv_bag", (80, 660)),
        Put("pillow", (200, 690)),
        Put("patient_gown", (1030, 690)),
    ],
    chest=Chest(
        (1186, 690),
        [
            "iv_bag",
            "tv_remote",
            "pillow",
            "patient_gown",
            "pyjamas",
            "slippers",
            "night_cap",
            "teddy",
            "story_book",
            "hot_water_bottle",
            "lemon_tea",
            "wipe",
            "comb",
            "wash_tub",
            "toothbrush",
            "mouth_mirror",
        ],
    ),
    rugs=[Box(330, 650, 920, 720)],
    emblem="patient_bed",
    hint=Hint("iv_bag", "iv_hook"),
)
