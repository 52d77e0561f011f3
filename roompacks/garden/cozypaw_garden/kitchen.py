"""The kitchen: what there is to cook, what cooks it, and what comes out."""

from cozypaw_host import (
    Behaviour,
    Chest,
    Cooked,
    Cooker,
    Drink,
    Food,
    Furniture,
    Hint,
    Item,
    Jiggle,
    Picture,
    Point,
    Put,
    Room,
    Sketch,
    Thing,
    Wants,
    easing,
)

INGREDIENTS = {
    "tomato": "vegetable",
    "broccoli": "vegetable",
    "corn": "vegetable",
    "mushroom": "savoury",
    "egg": "savoury",
    "cookie": "biscuit",
    "banana": "fruit",
    "blueberries": "fruit",
    "grapes": "fruit",
    "lemon": "sour",
    "chocolate": "sweet",
    "honey": "sweet",
}
DISHES = ("pancakes", "pizza", "salad")
_IN_THE_BASIN, _WASH_SECONDS = (0, -160), 1.1


class FoodBasket(Behaviour):
    """A tap or a pull gives the ingredient of its state "food", and it takes that back."""

    def tapped(self, thing: Thing) -> None:
        self.pulled(thing, (0, -44))

    def pulled(self, thing: Thing, at: Point) -> Thing | None:
        if food := thing.make(_food_of(thing), at):
            thing.play("sfx_item_spawn", pitch=1.2)
            thing.animate("refill", 0.9)
            thing.bounce()
        else:
            thing.refuse()
        return food

    def takes(self, thing: Thing, other: Thing) -> bool:
        return other.is_a(_food_of(thing))

    def take(self, thing: Thing, other: Thing) -> None:
        other.remove()
        thing.play("sfx_put_away")
        thing.bounce()

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        scale = 0.2 + 0.8 * easing.overshoot(sketch.progress("refill", 1))
        sketch.add(Picture(_food_of(thing), (0, -14), scale=scale), after="back")


class Sink(Behaviour):
    """Its tap fills a cup and rinses anything. An emptied plate is washed and put away."""

    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_water", pitch=1.4, gain=0.7)
        thing.animate("run", _WASH_SECONDS)
        thing.sparkle("host:ui/drop", _IN_THE_BASIN)

    def takes(self, thing: Thing, other: Thing) -> bool:
        return any(map(other.is_a, ("food", "drink", "toy")))

    def take(self, thing: Thing, other: Thing) -> None:
        self.tapped(thing)
        thing.sparkle("soap_bubble", _IN_THE_BASIN)
        if any(map(other.is_a, DISHES)) and other.get("eaten") == Food.bites:
            other.remove()
            thing.play("sfx_crockery")
            return
        if other.is_a("drink"):
            other.set(full=True)
        other.visit(thing.in_room(_IN_THE_BASIN), _WASH_SECONDS)
        other.sparkle()
        other.put_back()

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (run := sketch.progress("run")) is not None:
            sketch.show("stream")
            sketch.pose("stream", shift=(easing.wave(run * 5), 0))


class Kettle(Behaviour):
    """It steams, and at a tap a chick lifts its lid and whistles."""

    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_toot", pitch=1.6)
        thing.animate("peep", 1.6)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        rise = round(sketch.time / 2.4 % 1 * 24) / 24
        sketch.pose("steam", shift=(-6 * rise, -16 * rise), alpha=easing.hump(rise))
        if (peep := sketch.progress("peep")) is not None:
            sketch.show("chick")
            for part in ("chick", "lid"):
                sketch.pose(part, shift=(0, -34 * easing.plateau(peep)))


def _food_of(basket: Thing) -> str:
    return food if (food := str(basket.get("food"))) in INGREDIENTS else "tomato"


def _cooker(name: str, cooker: Cooker) -> Furniture:
    return Furniture(name, behaviours=[cooker, Wants("tomato")])


def _dish(name: str, *toppings: Point) -> Item:
    return Item(name, tags=["food", "savoury"], behaviours=[Food(), Cooked(toppings)])


KINDS: tuple[Furniture | Item, ...] = (
    _cooker("pan", Cooker("pancakes", "sfx_scrub", at=(-8, -186))),
    _cooker("oven", Cooker("pizza", "sfx_blow", at=(0, -82), size=40)),
    _cooker("blender", Cooker("smoothie", "sfx_drain", at=(0, -222), size=32)),
    _cooker("chopping_board", Cooker("salad", "sfx_slice", at=(-14, -174), seconds=1.2)),
    Furniture("sink", tags=["refill"], behaviours=[Sink()]),
    Furniture("kettle", tags=["lively", "surprise"], behaviours=[Kettle()]),
    Furniture("food_basket", behaviours=[FoodBasket()]),
    Furniture(
        "kitchen_window",
        tags=["window"],
        behaviours=[Jiggle("sfx_leaves", parts=["herbs"], turn=9)],
    ),
    *(Item(name, tags=["food", flavour]) for name, flavour in INGREDIENTS.items()),
    _dish("pancakes", (0, -62), (-24, -52), (24, -52)),
    _dish("pizza", (-36, -30), (-24, -46), (0, -24), (2, -48), (36, -30), (26, -46)),
    _dish("salad", (-14, -70), (14, -70), (-34, -56), (34, -56), (-11, -52), (12, -52)),
    Item("smoothie", tags=["drink", "fruit"], behaviours=[Drink(), Cooked([(-22, -74)], size=30)]),
)

ROOM = Room(
    "kitchen",
    "garden",
    furniture=[
        Put("kitchen_window", (330, 300)),
        Put("cloud_lamp", (1120, 40)),
        *(
            Put(
                "food_basket",
                (500 + 98 * (index % 6), 170 + 98 * (index // 6)),
                name=f"{food}_basket",
                state={"food": food},
            )
            for index, food in enumerate(INGREDIENTS)
        ),
        Put("sink", (364, 556)),
        Put("chopping_board", (536, 556)),
        Put("pan", (708, 556)),
        Put("oven", (880, 556)),
        Put("kettle", (880, 362)),
        Put("blender", (1052, 556)),
    ],
    items=[Put("fridge", (206, 552)), Put("table", (290, 708))],
    chest=Chest(
        (1190, 706),
        ["table", "tomato", "egg", "banana", "lemon", "chocolate", "cookie", "tea_cup"],
        colours={"chest": "#f2748c", "lid": "#f7a8b8"},
    ),
    emblem="oven",
    hint=Hint("tomato_basket"),
)
