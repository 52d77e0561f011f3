"""The fridge and what is in it."""

from cozypaw_host import (
    Behaviour,
    Drink,
    Food,
    Item,
    Picture,
    Point,
    Sketch,
    Surface,
    Thing,
    easing,
)

from .turns import after

SHELVES = {"milk": -162, "cheese": -94, "strawberry": -26}  # Each food, and the y where it stands.
HALF_WIDTH = 46  # Of the shelves.
OPEN_SECONDS = 6
MOST_LYING_ABOUT, MOST_KEPT = 6, 8


class Fridge(Behaviour):
    """A tap opens it on something to eat, and more can be pulled from its shelves.

    It keeps food and drink that is let go on it, and gives that back first.
    """

    def tapped(self, thing: Thing) -> None:
        if thing.get("open"):
            self._swing(thing, opens=False)
            return
        self._swing(thing, opens=True)
        if kept := thing.guests("inside"):
            kept[-1].put_down()
            return
        if sum(_lying_about(thing, kind) for kind in SHELVES) < MOST_LYING_ABOUT:
            kind = after(thing.get("given", "milk"), list(SHELVES))
            thing.set(given=kind)
            thing.make(kind, (0, SHELVES[kind] - 30))

    def pulled(self, thing: Thing, at: Point) -> Thing | None:
        if not thing.get("open") or abs(at[0]) > HALF_WIDTH:
            return None
        thing.start_timer("shut", OPEN_SECONDS)
        return thing.make(min(SHELVES, key=lambda kind: abs(SHELVES[kind] - 30 - at[1])), at)

    def takes(self, thing: Thing, other: Thing) -> bool:
        edible = other.is_a("food") or other.is_a("drink")
        return edible and (_is_stocked(other) or len(thing.guests("inside")) < MOST_KEPT)

    def take(self, thing: Thing, other: Thing) -> None:
        if _is_stocked(other):
            other.remove()
        else:
            other.put_on(thing, "inside")
        thing.play("sfx_put_away")
        self._swing(thing, opens=True)
        thing.start_timer("shut", 1)

    def timer(self, thing: Thing, name: str) -> None:
        self._swing(thing, opens=False)

    def _swing(self, thing: Thing, *, opens: bool) -> None:
        if opens != bool(thing.get("open")):
            thing.animate("swing", 0.3)
            thing.play("sfx_chest_open" if opens else "sfx_chest_close", pitch=0.8)
        thing.set(open=opens or None)
        if opens:
            thing.start_timer("shut", OPEN_SECONDS)
        else:
            thing.stop_timer("shut")

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        swing = easing.smooth(sketch.progress("swing", 1))
        wide = round(swing if thing.get("open") else 1 - swing, 1)
        if not wide:
            return
        sketch.show("inside")
        sketch.add(*(Picture(k, (0, y), scale=0.85) for k, y in SHELVES.items()), after="inside")
        if wide < 0.7:
            sketch.pose("door", scale=(1 - wide / 0.7, 1))
        else:
            sketch.hide("door")
            sketch.show("door_open")


def _lying_about(fridge: Thing, kind: str) -> int:
    return sum(one.holder is None for one in fridge.world.things(kind, room=fridge.room))


def _is_stocked(food: Thing) -> bool:
    return any(food.is_a(f"garden:{kind}") for kind in SHELVES)


KINDS = (
    Item("fridge", furniture=True, surfaces=[Surface(0, 0, -236)], behaviours=[Fridge()]),
    Item("milk", tags=["drink", "cold", "dairy"], behaviours=[Drink()]),
    Item("cheese", tags=["food", "dairy"], behaviours=[Food()]),
    Item("strawberry", tags=["food", "fruit"], behaviours=[Food(bites=2)]),
)
