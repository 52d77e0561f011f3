"""The delivery room, where babies arrive and are weighed."""

import math
import zlib

from cozypaw_host import (
    Behaviour,
    Chest,
    Drawers,
    Furniture,
    Hint,
    Item,
    Jiggle,
    LightSwitch,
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

from .diapers import ChangingTable, Diaper
from .fittings import Hideout
from .toiletries import Blanket, Powder, Rubbing

BIRTH_SECONDS = 2
HEARTS = 3
STARS = 5
SEAT = "seat"
# For each age: the least turn of the scale's needle, and how much more it may be.
WEIGHTS = {"baby": (-20, 40), "child": (24, 20), "grown": (50, 30), "grandparent": (50, 30)}
NEEDLE_AT_REST, NEEDLE_AT_MOST = -78, 100


class DeliveryBed(Behaviour):
    """Hearts light up and stars gather, and then a swaddled baby is in its parent's arms."""

    def arrived(self, thing: Thing, spot: str, guest: Thing) -> None:
        self.changed(thing, guest)

    def left(self, thing: Thing, spot: str, guest: Thing) -> None:
        self.changed(thing, guest)

    def changed(self, thing: Thing, guest: Thing) -> None:
        parent = thing.patient()
        if parent is None or not parent.expecting:
            thing.stop_timer("birth")
        elif thing.progress("birth") is None:
            thing.start_timer("birth", BIRTH_SECONDS)
            thing.play("sfx_heartbeat")

    def timer(self, thing: Thing, name: str) -> None:
        parent = thing.patient()
        x, y = thing.position
        if parent and parent.give_birth((x + 210, y + 95), blanket="baby_blanket"):
            thing.play("sfx_birth")
            thing.animate("born", 1.2, {"hello": 0.6})
            thing.sparkle(at=(20, -200))
            parent.cheer()

    def moment(self, thing: Thing, animation: str, mark: str) -> None:
        if mark == "hello":
            thing.play("sfx_baby_coo")

    def tapped(self, thing: Thing) -> None:
        if thing.progress("birth") is None:
            thing.refuse("host:ui/mood_expecting")
        else:
            thing.bounce()
            thing.play("sfx_heartbeat")

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (guest := thing.patient()) and not guest.baby:
            sketch.hide("front_quilt")
            (sketch.hide if guest.bandaged else sketch.show)("front_tucked")
        if (birth := sketch.progress("birth")) is not None:
            sketch.show("aura")
            sketch.pose("aura", alpha=birth)
            for heart in range(HEARTS):
                if (lit := birth * HEARTS - heart) > 0:
                    sketch.show(f"front_heart_{heart}")
                    sketch.pose(
                        f"front_heart_{heart}", scale=0.2 + 0.8 * easing.spring(min(lit, 1))
                    )
            self._stars(sketch, birth * 1.2, 150 - 100 * birth**2, min(1, birth * 5))
        elif (born := sketch.progress("born")) is not None:
            sketch.show("aura", *(f"front_heart_{heart}" for heart in range(HEARTS)))
            sketch.pose("aura", alpha=1 - born)
            self._stars(sketch, 1.2 + born / 4, 50 + 170 * math.sqrt(born), 1 - born)

    def _stars(self, sketch: Sketch, turns: float, radius: float, alpha: float) -> None:
        for star in range(STARS):
            angle = turns + star / STARS
            shift = (radius * easing.wave(angle + 0.25), 0.6 * radius * easing.wave(angle) - 20)
            sketch.show(f"front_star_{star}")
            sketch.pose(f"front_star_{star}", shift=shift, alpha=alpha)


def _needle(guest: Thing) -> int:
    """Each figure has a weight of its own, the same every time, and more with what it carries.

    Items are lighter, by their size.
    """
    if isinstance(guest, Pet):
        lightest, spread = WEIGHTS[guest.age]
        babies = guest.expecting + guest.twins + sum(isinstance(one, Pet) for one in guest.guests())
        return min(lightest + zlib.crc32(guest.id.encode()) % spread + 12 * babies, NEEDLE_AT_MOST)
    if guest.is_a("balloon"):
        return NEEDLE_AT_REST
    return NEEDLE_AT_REST + 10 + min(50, round(guest.position[1] - guest.centre[1]))


class BabyScale(Behaviour):
    """Weighs a baby that lies in it, anybody else who sits in it, or any item."""

    def accepts(self, thing: Thing, spot: str, guest: Thing) -> bool:
        if any(isinstance(one, Pet) and one != guest for one in thing.guests()):
            return False
        return not guest.is_a("carrier") and not (spot == SEAT and guest.is_a("baby"))

    def arrived(self, thing: Thing, spot: str, guest: Thing) -> None:
        thing.set(needle=_needle(guest))
        thing.start_timer("weigh", 1.4)
        thing.play("sfx_scale")

    def left(self, thing: Thing, spot: str, guest: Thing) -> None:
        if not thing.guests():  # An item may have made way for a baby.
            thing.stop_timer("weigh")
            thing.animate("empty", 0.6)

    def timer(self, thing: Thing, name: str) -> None:
        thing.sparkle(at=(0, -90))
        if pet := thing.patient() or thing.patient(SEAT):
            pet.cheer()

    def tapped(self, thing: Thing) -> None:
        if load := thing.guests():
            if thing.progress("weigh") is None:
                self.arrived(thing, "snap_0", load[0])
            else:
                thing.bounce()
                thing.play("sfx_click")
        else:
            thing.refuse("host:ui/wants_figure")

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if thing.guests():
            load = easing.spring(sketch.progress("weigh", 1), 2.5)
        else:
            load = 1 - easing.spring(sketch.progress("empty", 1))
        swing = thing.get("needle", 0) - NEEDLE_AT_REST
        sketch.pose("needle", turn=NEEDLE_AT_REST + swing * load)
        sink = (0, (16 if thing.guest(SEAT) else 6) * load)
        sketch.pose("pan", shift=sink)
        sketch.pose("front", shift=sink)
        for spot in ("snap_0", SEAT, "item"):
            sketch.pose_guest(spot, shift=sink)


class Curtains(Behaviour):
    """They billow when day turns to night, or back."""

    def tapped(self, thing: Thing) -> None:
        thing.animate("billow", 1.2)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (billow := sketch.progress("billow")) is not None:
            sketch.pose("curtain_left", turn=6 * easing.wobble(billow, 2))
            sketch.pose("curtain_right", turn=-6 * easing.wobble(billow, 2))


class TulipLamp(Behaviour):
    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_bell", pitch=0.75)
        thing.animate("nod", 1.1)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (nod := sketch.progress("nod")) is not None:
            for part in ("flower", "glow"):
                sketch.pose(part, turn=28 * easing.wobble(nod, 3))


class Clock(Behaviour):
    """A tap sends its hands round."""

    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_cuckoo")
        thing.sparkle("host:ui/heart", at=(0, -110))
        thing.animate("race", 1.3)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        race = sketch.progress("race", 0)
        sketch.pose("pendulum", turn=(11 + 20 * easing.hump(race)) * easing.wave(sketch.time / 2))
        sketch.pose("hand_long", turn=1080 * easing.smooth(race) % 360)
        sketch.pose("hand_short", turn=360 * easing.smooth(race))


CHICK = Hideout("sfx_peep", 34)

KINDS = (
    Furniture(
        "delivery_bed",
        tags=["springy"],
        snaps=[Snap((-14, -134), "lying")],
        slots=[Slot((4, -152), ["plush"], name="toy", turn=-70)],
        behaviours=[DeliveryBed(), SharedPlace("toy"), Wants("host:ui/mood_expecting")],
    ),
    Furniture(
        "baby_scale",
        snaps=[Snap((8, -204), "lying", babies_only=True), Snap((0, -222), name=SEAT)],
        slots=[Slot((0, -204), name="item")],
        behaviours=[BabyScale(), SharedPlace("item"), SharedPlace("item", SEAT)],
    ),
    Furniture(
        "changing_table",
        snaps=[Snap((10, -134), "lying", babies_only=True)],
        surfaces=[Surface(-80, 80, -132)],
        behaviours=[ChangingTable(), Drawers("sfx_drawer", travel=19, contents="contents")],
    ),
    Furniture(
        "sunrise_window", tags=["window"], behaviours=[LightSwitch(sound="sfx_twinkle"), Curtains()]
    ),
    Furniture("tulip_lamp", behaviours=[TulipLamp()]),
    Furniture("heart_clock", tags=["lively"], behaviours=[Clock()]),
    Furniture(
        "nest",
        tags=["surprise"],
        behaviours=[CHICK, Likes(["food", "bottle"], CHICK.tapped), Wants("porridge")],
    ),
    Item(
        "baby_blanket",
        tags=["swaddle"],
        wear=Wear(2, babies_only=True, place="body"),
        behaviours=[Blanket()],
    ),
    Item(
        "diaper",
        wear=Wear(1, babies_only=True, place="body"),
        behaviours=[Diaper(), Jiggle(jump=30)],
    ),
    Item("booties", tags=["for_baby"], wear=Wear(2, place="feet"), behaviours=[Jiggle(jump=30)]),
    Item("bonnet", tags=["for_baby"], wear=Wear(3, place="head"), behaviours=[Jiggle(jump=30)]),
    Item("baby_powder", tags=["care", "for_baby"], behaviours=[Powder()]),
    Item("hairbrush", tags=["care"], behaviours=[Rubbing(pitch=1.3)]),
)

ROOM = Room(
    "delivery",
    "floor2",
    furniture=[
        Put("delivery_bed", (400, 590)),
        Put("baby_scale", (790, 584)),
        Put("changing_table", (1020, 552)),
        Put("sunrise_window", (862, 262)),
        Put("tulip_lamp", (160, 250)),
        Put("heart_clock", (646, 232)),
        Put("nest", (84, 556)),
    ],
    items=[Put("diaper", (1020, 400)), Put("baby_blanket", (930, 680))],
    chest=Chest(
        (1170, 680),
        ["baby_blanket", "diaper", "booties", "bonnet", "baby_powder", "hairbrush"],
        colours={"chest": "#b29ddf", "lid": "#c9b6ec"},
    ),
    emblem="baby_scale",
    hint=Hint("figure", "delivery_bed"),
)
