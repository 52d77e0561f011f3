"""The operating theatre, where an operation and a check-up are rehearsed."""

from cozypaw_host import (
    Arrived,
    Behaviour,
    Chest,
    Event,
    Furniture,
    Hint,
    Item,
    Jiggle,
    LightSwitch,
    Likes,
    Line,
    Pet,
    Point,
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

from .check_up import ARMS, Cuff, Jab
from .fittings import Hideout
from .operation import IceLolly, OperatingTable, SleepMask, Tongs, on_the_table, send_to_sleep
from .walking_aids import Crutches, Wheelchair

WASH_SECONDS = 3.5
# One heartbeat on the screen, from the left.
TRACE = ((-12, 0), (4, 0), (11, -22), (21, 20), (28, -8), (34, 0), (50, 0))


class Sink(Behaviour):
    """Who stands at it is lathered, and then rinsed of foam and mud. It rinses items too."""

    def arrived(self, thing: Thing, spot: str, guest: Thing) -> None:
        self.tapped(thing)

    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_pour")
        thing.start_timer("wash", WASH_SECONDS)
        if washer := thing.patient():
            washer.cure("mud")
            washer.add_ailment("foam")
            washer.react("giggle")
            thing.play("sfx_rub")

    def timer(self, thing: Thing, name: str) -> None:
        if (washer := thing.patient()) and washer.cure("foam"):
            washer.sparkle()
            washer.cheer()

    def takes(self, thing: Thing, other: Thing) -> bool:
        return not (thing.patient() or other.guests() or isinstance(other, Pet))

    def take(self, thing: Thing, other: Thing) -> None:
        x, y = thing.position
        other.visit((x - 30, y - 140), 1.4, turn=-20)
        other.put_back()
        thing.sparkle("host:ui/drop", (-30, -130))
        self.tapped(thing)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (wash := sketch.progress("wash")) is not None:
            flow = easing.plateau(wash, 0.1)
            sketch.show("front_water", "front_foam")
            sketch.pose("front_water", scale=(1 + 0.15 * easing.wave(wash * 9), flow))
            sketch.pose("front_foam", scale=(1, flow * (1 + 0.1 * easing.wave(wash * 6))))
            sketch.pose_guest("snap_0", shift=(4 * flow * easing.wave(wash * 7), 0))


class ParentChair(Behaviour):
    """Whoever sits in it comforts the patient on the table."""

    def heard(self, thing: Thing, event: Event) -> None:
        if isinstance(event, Arrived) and event.thing in (*thing.guests(), on_the_table(thing)):
            self._keep_company(thing)

    def tapped(self, thing: Thing) -> None:
        if not thing.guests():
            thing.refuse("host:ui/wants_figure")
            return
        thing.bounce()
        thing.play("sfx_hug")
        self._keep_company(thing)

    def _keep_company(self, thing: Thing) -> None:
        if thing.guests() and (patient := on_the_table(thing)):
            thing.sparkle("host:ui/heart", (90, -190))
            if isinstance(patient, Pet):
                patient.comfort()


class Lamp(Behaviour):
    """It shines while somebody is on the table, and for a moment after a tap."""

    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_bell", pitch=1.2)
        thing.animate("swing", 1.6)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        swing = sketch.progress("swing", 0)
        sketch.pose("head", turn=14 * easing.wobble(swing, 2))
        if bright := 1 if on_the_table(thing) else easing.plateau(swing, 0.2):
            sketch.show("beam")
            sketch.pose("beam", alpha=bright)


class SleepMachine(Behaviour):
    """Its screen follows the patient's heart. A tap sends the mask to the patient."""

    def tapped(self, thing: Thing) -> None:
        thing.bounce()
        thing.play("sfx_heartbeat")
        if patient := on_the_table(thing):
            send_to_sleep(thing, patient)
        else:
            thing.refuse("host:ui/wants_figure")

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        patient = on_the_table(thing)
        awake = isinstance(patient, Pet) and not patient.asleep
        beat = easing.hump(sketch.time / (1 if awake else 2) % 1)
        sketch.pose("heart", scale=0.9 + 0.25 * beat)
        sketch.pose("bellows", scale=(1, 0.9 + 0.3 * easing.wave(sketch.time / 4)))
        # With nobody on the table the line still waves: it is never flat.
        height = 0.7 + 0.3 * beat if patient else 0.5
        trace = tuple((x, -250 + y * height) for x, y in TRACE)
        sketch.add(Line(trace, "#a9dd9b", width=4.5), after="heart")


class Freezer(Behaviour):
    """A tap or a pull gives an ice lolly."""

    def tapped(self, thing: Thing) -> None:
        self.pulled(thing, (0, -70))

    def pulled(self, thing: Thing, at: Point) -> Thing | None:
        self.flap(thing)
        return thing.make("ice_lolly", at)

    def flap(self, thing: Thing) -> None:
        thing.play("sfx_peep", pitch=0.7)
        thing.animate("flap", 0.9)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (flap := sketch.progress("flap")) is not None:
            sketch.pose("wing_left", turn=50 * abs(easing.wobble(flap, 1.5)))
            sketch.pose("wing_right", turn=-50 * abs(easing.wobble(flap, 1.5)))


SEAL = Hideout("sfx_squeaker", 40)
FREEZER = Freezer()

KINDS = (
    Furniture(
        "operating_table",
        tags=["operation"],
        snaps=[Snap((-8, -152), "lying")],
        slots=[Slot((0, -172), ["plush"], name="toy", turn=-70)],
        behaviours=[OperatingTable(), SharedPlace("toy")],
    ),
    Furniture("theatre_lamp", companions=["operating_table"], behaviours=[Lamp()]),
    Furniture("scrub_sink", snaps=[Snap((10, -74), "standing")], behaviours=[Sink()]),
    Furniture(
        "parent_chair",
        snaps=[Snap((0, -86), "sitting")],
        slots=[
            Slot((0, -84), ["plush"], name="toy"),
            Slot((-72, -112), ["balloon"], name="balloon", turn=-8),
        ],
        behaviours=[ParentChair(), SharedPlace("toy")],
    ),
    Furniture(
        "sleep_machine",
        tags=["lively"],
        companions=["operating_table"],
        slots=[
            Slot((-62, -160), ["sleep_mask"], name="mask"),
            Slot((78, -66), ["soft_tongs"], name="tongs"),
        ],
        behaviours=[SleepMachine()],
    ),
    Furniture(
        "gown_pegs",
        slots=[
            Slot((-48, 70), ["theatre_gown"], name="gown"),
            Slot((48, 34), ["theatre_cap"], name="cap"),
        ],
        behaviours=[Jiggle("sfx_drawer", turn=4)],
    ),
    Furniture(
        "ice_shelf", surfaces=[Surface(-104, 104, -20)], behaviours=[Jiggle("sfx_twinkle", turn=3)]
    ),
    Furniture("snowman_lamp", behaviours=[LightSwitch(sound="sfx_twinkle")]),
    Furniture(
        "igloo",
        tags=["surprise"],
        behaviours=[SEAL, Likes(["food", "toy"], SEAL.tapped), Wants("ice_lolly")],
    ),
    Furniture("lolly_freezer", behaviours=[FREEZER, Likes(["food"], FREEZER.flap)]),
    Item("theatre_gown", wear=Wear(1, place="body"), behaviours=[Jiggle(jump=30)]),
    Item("theatre_cap", wear=Wear(3, place="head"), behaviours=[Jiggle(jump=30)]),
    Item("sleep_mask", wear=Wear(3, place="mouth"), behaviours=[SleepMask()]),
    Item("soft_tongs", tags=["operation", "instrument"], behaviours=[Tongs()]),
    Item("ice_lolly", tags=["food", "cold", "sweet"], behaviours=[IceLolly()]),
    Item(
        "tiny_duck",
        tags=["toy", "small_toy", "squeaky"],
        behaviours=[Toy("squash", "sfx_squeaker")],
    ),
    Item("tiny_car", tags=["toy", "small_toy", "vehicle"], behaviours=[Toy("hop", "sfx_wheels")]),
    Item("pressure_cuff", tags=["instrument", "for_arm"], behaviours=[Cuff()]),
    Item("jab", tags=["instrument", "for_arm"], behaviours=[Jab()]),
    # On layer 3 it lies over a cast, and does not push it off.
    Item(
        "jab_plaster",
        tags=["plaster", "dressing"],
        wear=Wear(3, place=ARMS),
        behaviours=[Jiggle(jump=30)],
    ),
    Item("wheelchair", snaps=[Snap((12, -80), "sitting")], behaviours=[Wheelchair()]),
    Item(
        "crutches",
        tags=["crutches"],
        wear=Wear(3, place="body"),
        behaviours=[Crutches(), Jiggle("sfx_drawer", turn=8)],
    ),
)

ROOM = Room(
    "theatre",
    "floor2",
    furniture=[
        Put("snowman_lamp", (56, 572)),
        Put("scrub_sink", (212, 556)),
        Put("gown_pegs", (410, 176)),
        Put("parent_chair", (410, 566)),
        Put("theatre_lamp", (680, 196)),
        Put("operating_table", (684, 580)),
        Put("sleep_machine", (950, 552)),
        Put("ice_shelf", (1152, 300)),
        Put("igloo", (1068, 572)),
        Put("lolly_freezer", (1192, 562)),
    ],
    items=[
        Put("theatre_gown", on="gown_pegs/gown"),
        Put("theatre_cap", on="gown_pegs/cap"),
        Put("sleep_mask", on="sleep_machine/mask"),
        Put("soft_tongs", on="sleep_machine/tongs"),
        Put("pressure_cuff", (1094, 270)),
        Put("jab", (1210, 270)),
        Put("wheelchair", (986, 706)),
        Put("crutches", (64, 704)),
    ],
    chest=Chest(
        (1186, 706),
        [
            "theatre_gown",
            "theatre_cap",
            "sleep_mask",
            "soft_tongs",
            "pressure_cuff",
            "jab",
            "wheelchair",
            "crutches",
            "tiny_duck",
            "tiny_car",
        ],
        colours={"chest": "#7cc7c0", "lid": "#a8dfd9"},
    ),
    emblem="theatre_lamp",
    hint=Hint("figure", "operating_table"),
)
