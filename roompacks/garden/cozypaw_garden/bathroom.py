"""The bathroom: teeth, the mirror, the potty and the laundry, and where everything stands."""

from cozypaw_host import (
    Behaviour,
    Box,
    Chest,
    Clip,
    Furniture,
    Hint,
    Item,
    Pet,
    Picture,
    Point,
    Portrait,
    Put,
    Room,
    Shape,
    Sketch,
    Slot,
    Snap,
    Surface,
    Thing,
    easing,
)

from . import bath
from .bedtime import Lamp, figures_in_room
from .hiding import UnderTheLid

BRUSH_SECONDS, POTTY_SECONDS, SPIN_SECONDS = 1.8, 1.6, 1.6
BRISTLES = (18, -77)
GLASS = Box(-84, -186, 84, -24)
MIRROR_REACH = 170  # To each side.
HEAD_WIDTH = 136  # Of a portrait that is as large as the art of a mark.
SEEN_MARKS = ("mud", "foam")
ABOVE_THE_BASKET = Box(-66, -260, 66, -100)


class Toothbrush(Behaviour):
    """It brushes when it is let go or rubbed on a figure, or tapped in its paw.

    For a toothache the host opens its close-up.
    """

    def tapped(self, thing: Thing) -> None:
        if isinstance(thing.holder, Pet):
            self.use(thing, thing.holder)
        else:
            thing.play("sfx_scrub", pitch=1.3)
            thing.bounce()
            thing.sparkle("soap_bubble")

    def usable(self, thing: Thing, on: Thing) -> bool:
        return isinstance(on, Pet)

    def use(self, thing: Thing, on: Thing) -> None:
        if isinstance(on, Pet):
            self._brush(thing, on)
            thing.visit(on.mouth, BRUSH_SECONDS, turn=-80, tip=BRISTLES)
            if thing.holder is None:
                thing.put_back()

    def rubbed_on(self, thing: Thing, on: Thing, at: Point) -> None:
        if isinstance(on, Pet) and thing.progress("brush") is None:
            self._brush(thing, on)

    def _brush(self, thing: Thing, pet: Pet) -> None:
        thing.unsaved.set(pet=pet)
        thing.play("sfx_scrub", pitch=1.3)
        thing.animate("brush", BRUSH_SECONDS, {"again": 0.7})
        pet.react("gape")

    def moment(self, thing: Thing, animation: str, mark: str) -> None:
        if animation != "brush":
            return
        if mark == "again":
            thing.play("sfx_scrub", pitch=1.4)
            return
        for pet in figures_in_room(thing):
            if pet == thing.unsaved.get("pet") and not pet.asleep:
                pet.react("giggle")
                pet.sparkle()

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (brush := sketch.progress("brush")) is not None:
            sketch.hide("paste")
            if thing.dragged:  # Or else a paw moves it.
                sketch.sway(shift=(0, 9 * easing.wave(brush * 6)))
            if size := round(easing.plateau(brush), 1):
                sketch.add(Picture("lather", BRISTLES, turn=80, scale=size))


class Washbasin(Behaviour):
    """Its tap runs for a moment, and whoever stands on its step washes the foam or mud off."""

    def arrived(self, thing: Thing, spot: str, guest: Thing) -> None:
        if isinstance(guest, Pet):
            guest.react("wave")

    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_water", pitch=1.4, gain=0.7)
        thing.animate("run", 1.2)
        thing.sparkle("host:ui/drop", (0, -190))
        if pet := thing.patient():
            pet.cure("foam")
            pet.cure("mud")
            pet.react("giggle")

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (run := sketch.progress("run")) is not None:
            sketch.show("stream")
            sketch.pose("stream", shift=(easing.wave(run * 5), 0))


class Mirror(Behaviour):
    """It shows the face of the nearest figure before it, and that of the baby in its arms."""

    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_clink")
        thing.bounce()
        thing.sparkle()
        for pet in self._before_it(thing):
            pet.react("wave")

    def _before_it(self, thing: Thing) -> list[Pet]:
        def off(pet: Pet) -> float:
            return abs(pet.position[0] - thing.position[0])

        near = (p for p in figures_in_room(thing) if p.spot != "arms" and off(p) <= MIRROR_REACH)
        nearest = min(near, key=off, default=None)
        pets = (nearest, nearest.guest("arms")) if nearest else ()
        return [pet for pet in pets if isinstance(pet, Pet)]

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        # Reading the time has it drawn anew while a figure is carried past.
        carried = any(pet.dragged for pet in figures_in_room(thing))
        tilt = round(4 * easing.wave(sketch.time / 2)) if carried else 0
        pets, faces = self._before_it(thing), list[Shape]()
        for index, pet in enumerate(pets):
            x = (pets[0].position[0] - thing.position[0]) * 0.3
            at, size = ((x + 44, -58), 70) if index else ((x - 18 * (len(pets) - 1), -88), 112)
            faces.append(Portrait(pet.id, at, size, turn=tilt))
            faces += (
                Picture(f"host:ailments/{mark}", at, part="head", scale=size / HEAD_WIDTH)
                for mark in SEEN_MARKS
                if mark in pet.marks and not pet.is_a("paper")  # A drawing has its head anywhere.
            )
        if faces:
            sketch.add(Clip(GLASS, tuple(faces)), after="glass")


class Potty(Behaviour):
    """Whoever sits on it for a moment has done it, and is proud. It is then "used" until a tap."""

    def arrived(self, thing: Thing, spot: str, guest: Thing) -> None:
        thing.start_timer("wait", POTTY_SECONDS)
        if isinstance(guest, Pet):
            guest.react("wonder")

    def left(self, thing: Thing, spot: str, guest: Thing) -> None:
        thing.stop_timer("wait")
        thing.stop_timer("proud")

    def tapped(self, thing: Thing) -> None:
        thing.bounce()
        if thing.patient():
            self.timer(thing, "wait")
        elif thing.get("used"):
            thing.set(used=None)
            thing.play("sfx_drain")
            thing.sparkle()
        else:
            thing.play("sfx_quack", pitch=0.6)

    def timer(self, thing: Thing, name: str) -> None:
        if (pet := thing.patient()) is None:
            return
        if name == "wait":
            thing.stop_timer("wait")
            thing.set(used=True)
            thing.play("sfx_tinkle")
            thing.start_timer("proud", 0.9)
        elif not pet.asleep:
            pet.cure("tummy_ache")
            pet.cheer()

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if thing.get("used"):
            sketch.show("used")


class WashingMachine(Behaviour):
    """It spins at a tap. Clothes and towels that are let go on its door are spun, and come out."""

    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_drain", pitch=1.3)
        thing.sparkle("soap_bubble")
        thing.start_timer("spin", SPIN_SECONDS)

    def takes(self, thing: Thing, other: Thing) -> bool:
        washable = other.is_a("towel") or other.is_a("plush") or "body_round" in other.parts
        at_the_door = other.centre[1] > thing.position[1] - 164
        return washable and at_the_door and not isinstance(other, Pet)

    def take(self, thing: Thing, other: Thing) -> None:
        other.put_on(thing, "inside")
        self.tapped(thing)

    def timer(self, thing: Thing, name: str) -> None:
        for washed in thing.guests("inside"):
            washed.put_down()
            washed.sparkle()
            thing.play("sfx_happy")

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        spin = sketch.progress("spin", 0)
        turn = 24 * easing.wave(sketch.time / 4) + 1080 * easing.smooth(spin)
        sketch.sway(shift=(3 * easing.hump(spin) * easing.wave(spin * 8), 0))
        sketch.pose("laundry", turn=turn)
        for washed in thing.guests("inside")[-1:]:
            sketch.add(Portrait(washed.id, (0, -70), 56, turn=turn), after="laundry")


class LaundryBasket(Behaviour):
    """A tap brings the sock puppet out for a while."""

    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_rubber", pitch=1.2)
        if thing.progress("peek") is None:
            thing.animate("peek", 2.4)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (peek := sketch.progress("peek")) is not None:
            out = easing.plateau(peek, 0.12)
            at, turn = (0, -48 - 78 * out), 8 * out * easing.wave(peek * 3)
            puppet = Picture("laundry_basket", at, part="puppet", turn=turn)
            sketch.add(Clip(ABOVE_THE_BASKET, (puppet,)), after="shadow")
            sketch.pose("lid", shift=(-6 * out, -76 * out), turn=turn - 14 * out)


KINDS = (
    Furniture(
        "washbasin",
        snaps=[Snap((0, -14), "standing")],
        slots=[
            Slot((-100, -164), ["toothbrush"], name="mug_left", turn=-6),
            Slot((100, -164), ["toothbrush"], name="mug_right", turn=6),
        ],
        behaviours=[Washbasin()],
    ),
    Furniture("mirror", companions=["washbasin"], behaviours=[Mirror()]),
    Furniture("cloud_lamp", tags=["home_light"], behaviours=[Lamp()]),
    Furniture(
        "washing_machine",
        tags=["lively"],
        surfaces=[Surface(-44, 44, -164)],
        behaviours=[WashingMachine()],
    ),
    Furniture(
        "laundry_basket",
        tags=["surprise"],
        behaviours=[LaundryBasket(), UnderTheLid((0, -104), behind="basket", lid="lid")],
    ),
    Item(
        "home_toothbrush",
        tags=["toothbrush", "care", "rubs"],
        looks=["star", "heart", "moon"],
        behaviours=[Toothbrush()],
    ),
    Item("potty", furniture=True, snaps=[Snap((0, -46))], behaviours=[Potty()]),
    *bath.KINDS,
)

ROOM = Room(
    "bathroom",
    "garden",
    furniture=[
        Put("laundry_basket", (82, 664)),
        Put("bathtub", (386, 574)),
        Put("towel_rail", (692, 366)),
        Put("cloud_lamp", (700, 0)),
        Put("mirror", (882, 286)),
        Put("washbasin", (882, 552)),
        Put("washing_machine", (1096, 548)),
    ],
    items=[
        Put("duck", on="bathtub/toy"),
        Put("towel", on="towel_rail/towel", state={"look": "duckling"}),
        Put("home_toothbrush", on="washbasin/mug_left", state={"look": "star"}),
        Put("home_toothbrush", on="washbasin/mug_right", state={"look": "heart"}),
        Put("bubble_bath", (1054, 370)),
        Put("sponge", (1132, 370)),
        Put("potty", (1010, 706)),
    ],
    chest=Chest(
        (1190, 706),
        [
            "duck",
            "toy_boat",
            "sponge",
            "bubble_bath",
            "towel",
            "bathrobe",
            "nightshirt",
            "home_toothbrush",
            "potty",
        ],
        colours={"chest": "#f58fa2", "lid": "#f7a8b8"},
    ),
    emblem="bathtub",
    hint=Hint("bathtub"),
)
