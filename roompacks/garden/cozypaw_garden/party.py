"""The party on the lawn."""

from cozypaw_host import (
    Behaviour,
    Box,
    Chest,
    Container,
    Furniture,
    Hint,
    Item,
    Jiggle,
    Pet,
    Picture,
    Point,
    Put,
    Room,
    SharedPlace,
    Sketch,
    Slot,
    Snap,
    Surface,
    Thing,
    Wear,
    easing,
)

from . import cake, doorstep, gifts, nature, tea

FLAGS = 10
BUBBLES = 6


class Balloon(Behaviour):
    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_rubber")
        thing.animate("bob", 1.6)

    def usable(self, thing: Thing, on: Thing) -> bool:
        return isinstance(on, Pet) and not (on.guest("hand_left") and on.guest("hand_right"))

    def use(self, thing: Thing, on: Thing) -> None:
        if isinstance(on, Pet):
            on.hold(thing)
        self.tapped(thing)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        # In a paw it leans away from the face.
        lean = {"hand_left": -22, "hand_right": 22}.get(thing.spot or "", 0)
        bob = sketch.progress("bob", 0)
        sketch.pose(f"look_{thing.get('look', 'round')}", turn=lean + 24 * easing.wobble(bob, 2.5))


class BubbleWand(Behaviour):
    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_soap")
        thing.animate("blow", 2.2)
        if isinstance(thing.holder, Pet):
            thing.holder.react("wonder")

    def usable(self, thing: Thing, on: Thing) -> bool:
        return isinstance(on, Pet)

    def use(self, thing: Thing, on: Thing) -> None:
        if isinstance(on, Pet):
            on.hold(thing)
        self.tapped(thing)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        side = -1 if thing.spot == "hand_left" else 1
        if isinstance(thing.holder, Pet):
            sketch.sway(turn=26 * side, about=(0, -16))
        if (blow := sketch.progress("blow")) is None:
            return
        sketch.pose("body", turn=10 * easing.wobble(blow, 4))
        for bubble in range(BUBBLES):
            if 0 < (age := blow * 1.6 - bubble * 0.12) < 1:
                x = side * age * (50 + 34 * (bubble * 3 % 5)) + 10 * easing.wave(
                    age * 1.5 + bubble / 3
                )
                size = min(1, age * 6 + 0.2) * (0.7 + 0.25 * (bubble % 3))
                sketch.add(Picture("soap_bubble", (x, -74 - 170 * age), scale=round(size, 1)))


class Chair(Behaviour):
    """It rocks from leg to leg, which tickles whoever sits on it."""

    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_creak")
        thing.animate("rock", 0.9)
        if guest := thing.patient():
            guest.react("giggle")

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (rock := sketch.progress("rock")) is not None:
            turn = 8 * easing.wobble(rock, 2.5)
            sketch.sway(turn=turn, about=(56 if turn > 0 else -56, 0))


class Table(Behaviour):
    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_crockery")
        thing.animate("jolt", 0.5)
        for item in thing.world.things(room=thing.room):
            if item.stands_on == thing:
                item.bounce()

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (jolt := sketch.progress("jolt")) is not None:
            sketch.pose("front", shift=(7 * easing.wobble(jolt, 3), 0))


class GiftStand(Behaviour):
    """A gust runs along its bunting."""

    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_flutter")
        thing.animate("gust", 1.2)
        for box in thing.world.things("gift_box", room=thing.room):
            box.bounce()

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (gust := sketch.progress("gust")) is not None:
            for flag in range(FLAGS):
                sketch.pose(
                    f"flag_{flag}", turn=32 * easing.hump(gust) * easing.wave(gust * 3 - flag / 6)
                )


def _gift(
    number: int, at: Point, present: str, pattern: str, paper: str, ribbon: str, lands: Point
) -> Put:
    state = {
        "present": present,
        "pattern": pattern,
        "wrapping": {"paper": paper, "ribbon": ribbon},
        "lands": list(lands),
    }
    return Put("gift_box", at, name=f"gift_box_{number}", state=state)


KINDS = (
    Furniture(
        "garden_table",
        tags=["table"],
        snaps=[Snap((0, -140))],
        surfaces=[Surface(-205, 205, -120)],
        behaviours=[Table()],
    ),
    Furniture(
        "garden_chair",
        snaps=[Snap((0, -100))],
        slots=[
            Slot((0, -96), ["plush"], name="toy"),
            Slot((54, -190), ["balloon"], name="balloon", turn=14),
        ],
        behaviours=[Chair(), SharedPlace("toy")],
    ),
    Furniture("gift_stand", behaviours=[GiftStand()]),
    Item(
        "balloon",
        tags=["toy", "balloon"],
        looks=["heart", "bear", "round"],
        floats=True,
        behaviours=[Balloon()],
    ),
    Item("heart_wand", tags=["toy"], behaviours=[BubbleWand()]),
    Item("picnic_basket", unique=True, behaviours=[Container(peep=(0, -62))]),
    Item("party_dress", wear=Wear(1, place="body"), behaviours=[Jiggle(jump=30)]),
    Item("hero_cape", wear=Wear(1, place="body"), behaviours=[Jiggle("sfx_flutter", jump=30)]),
    Item("crown", wear=Wear(3, place="head"), behaviours=[Jiggle("sfx_clink", jump=30)]),
    Item("flower_wreath", wear=Wear(3, place="head"), behaviours=[Jiggle(jump=30)]),
    *cake.KINDS,
    *nature.KINDS,
    *tea.KINDS,
    *gifts.KINDS,
    *doorstep.KINDS,
)

ROOM = Room(
    "party",
    "garden",
    furniture=[
        Put("garden_chair", (184, 560), name="garden_chair_1", colours={"paint": "#9ccfee"}),
        Put("garden_table", (490, 556)),
        Put(
            "garden_chair",
            (796, 560),
            name="garden_chair_2",
            colours={"paint": "#c9b6ec", "cloth": "#f7a8b8"},
        ),
        Put("gift_stand", (1078, 550)),
        _gift(1, (950, 420), "party_hat", "dots", "#f7a8b8", "#ffd98a", (840, 620)),
        _gift(2, (1078, 420), "pinwheel", "stars", "#8fc6ee", "#f2748c", (940, 620)),
        _gift(3, (1206, 530), "toy_duck", "hearts", "#ffc857", "#7cc7c0", (1040, 620)),
        Put("sun", (740, 150)),
        Put("butterfly", (618, 176)),
        Put("molehill", (60, 590)),
        Put("apple_twig", (1010, 170)),
        Put("house_door", (62, 520)),
        Put("puddle", (290, 640)),
    ],
    items=[
        Put("tea_pot", (322, 420)),
        Put("tea_cup", (434, 420)),
        Put("tea_cup", (546, 420)),
        Put("cake", (658, 420)),
        Put("balloon", (540, 220)),
        Put("balloon", (880, 220)),
        Put("picnic_basket", (110, 704)),
        Put("cake_server", (1010, 704)),
    ],
    chest=Chest(
        (1180, 706),
        [
            "tea_cup",
            "cake",
            "cake_server",
            "balloon",
            "heart_wand",
            "party_dress",
            "hero_cape",
            "crown",
            "flower_wreath",
            "drum",
        ],
        colours={"chest": "#d99a62", "lid": "#e8b07a"},
    ),
    rugs=[Box(430, 650, 940, 720)],
    outdoors=True,
    emblem="cake",
    hint=Hint("gift_box"),
)
