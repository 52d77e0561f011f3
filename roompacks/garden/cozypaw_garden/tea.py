"""The tea pot and its cups."""

import math

from cozypaw_host import (
    Behaviour,
    Box,
    Drink,
    Dropped,
    Event,
    Item,
    Lifted,
    Line,
    Pet,
    Picture,
    Point,
    Sketch,
    Thing,
    easing,
)

TEA = "#c9772f"
TEA_LIGHT = "#f3bd7a"
GLAZES = {"rose": "#f7a8b8", "sky": "#9ccfee", "leaf": "#a9dd9b"}
SPOUT = (66, -70)
TIP = 42
HANDLE = -56
IN_THE_PAW = (20, -14)  # From the handle: keeps it by the paw while the pot tips.
RIM_ABOVE_CENTRE = 17
# Where a cup is in reach, from the pot's foot. The pot turns round and leans over to it.
REACH = Box(-200, -80, 200, 260)
STRAIGHT_UNDER = (110, 0)


def _from_pot(pot: Thing, cup: Thing) -> Point:
    return cup.position[0] - pot.position[0], cup.position[1] - pot.position[1]


def _empty(cup: Thing) -> bool:
    """Another pack's cup starts full, unless its state says otherwise."""
    return not cup.get("full", not cup.is_a("tea_cup"))


def _nearest_cup(pot: Thing) -> Thing | None:
    """An empty one goes first, and of two that are as near, the one that the spout points at."""
    cups = pot.world.things("drink", room=pot.room)
    return min(
        (cup for cup in cups if REACH.contains(_from_pot(pot, cup)) and not cup.dragged),
        key=lambda cup: (not _empty(cup), math.dist(_from_pot(pot, cup), (10, 0))),
        default=None,
    )


class TeaPot(Behaviour):
    """While it pours, its state "aim" is where the stream ends, and "cup" is that cup's id."""

    def tapped(self, thing: Thing) -> None:
        if thing.progress("pour") is None:
            self._pour(thing, _nearest_cup(thing))
        else:
            thing.play("sfx_clink")

    def usable(self, thing: Thing, on: Thing) -> bool:
        return isinstance(on, Pet) or on.is_a("drink")

    def use(self, thing: Thing, on: Thing) -> None:
        """A figure's cup is filled. One that holds none has a sip from the spout."""
        cup = next((one for one in (on, *on.guests()) if one.is_a("drink")), None)
        if cup:
            thing.set(cup=cup.id)  # It takes aim once it is back in its own place.
        elif isinstance(on, Pet):
            thing.visit(on.mouth, 0.9, turn=30, tip=SPOUT)
            on.play("sfx_gulp")
            on.react("giggle")
            on.treat("tea")
        thing.put_back()

    def heard(self, thing: Thing, event: Event) -> None:
        if isinstance(event, Lifted) and thing.dragged:
            thing.stop_timer("pour")
            thing.stop_timer("fill")
            thing.set(aim=None, cup=None)
        elif isinstance(event, Dropped) and event.thing == thing and (cup := self._cup(thing)):
            self._pour(thing, cup)

    def _cup(self, thing: Thing) -> Thing | None:
        cups = thing.world.things("drink", room=thing.room)
        return next((cup for cup in cups if cup.id == thing.get("cup")), None)

    def _pour(self, thing: Thing, cup: Thing | None) -> None:
        aim: Point = STRAIGHT_UNDER
        if cup:
            aim = (_from_pot(thing, cup)[0], cup.centre[1] - RIM_ABOVE_CENTRE - thing.position[1])
        thing.set(aim=list(aim), cup=cup.id if cup else None)
        thing.play("sfx_pour")
        thing.start_timer("pour", 1.8)
        thing.start_timer("fill", 0.8)

    def timer(self, thing: Thing, name: str) -> None:
        if name == "pour":
            thing.set(aim=None, cup=None)
            return
        cup = self._cup(thing)
        # A cup that was taken away in the meantime stays empty.
        if cup and _empty(cup) and abs(_from_pot(thing, cup)[0] - thing.get("aim")[0]) < 40:
            cup.set(full=True)
            cup.animate("fill", 0.6)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        pour = sketch.progress("pour")
        if pour is None:
            return
        x, y = thing.get("aim")
        tipped = easing.smooth(pour * 5) * easing.smooth((1 - pour) * 5)
        # A standing pot hops over to the cup; a held one stays in the paw and pours in an arc.
        side = -1 if x < 0 else 1
        if isinstance(thing.holder, Pet):
            reach = (HANDLE + side * IN_THE_PAW[0], IN_THE_PAW[1])
        else:
            reach = (x - side * 122, min(-26, y - 56))
        shift = (reach[0] * tipped, reach[1] * tipped)
        turn = side * (TIP + 2 * easing.wave(pour * 4)) * tipped
        facing = 1 if side > 0 else math.copysign(max(abs(1 - 2 * tipped), 0.4), 0.5 - tipped)
        sketch.pose("body", shift=shift, turn=turn, scale=(facing, 1))
        head, tail = easing.smooth((pour - 0.16) * 8), easing.smooth((pour - 0.72) * 8)
        if head <= tail:
            return
        cos, sin = math.cos(math.radians(turn)), math.sin(math.radians(turn))
        left = shift[0] + side * SPOUT[0] * cos - SPOUT[1] * sin
        top = shift[1] + side * SPOUT[0] * sin + SPOUT[1] * cos
        steps = (tail + (head - tail) * step / 12 for step in range(13))
        loft = 0.7 * max(y - top, 0) + 2 * max(top - y + 30, 0)
        stream = tuple((left + (x - left) * t, top + (y - top - loft * (1 - t)) * t) for t in steps)
        sketch.add(
            Line(stream, width=13), Line(stream, TEA, width=8), Line(stream, TEA_LIGHT, width=2.5)
        )
        if head == 1:
            for way, lag in ((-1, 0), (1, 0.5)):
                hop = (pour * 5 + lag) % 1
                at = (x + way * (6 + 18 * hop), y - 20 * easing.hump(hop))
                sketch.add(Picture("tea_drop", at))


class TeaCup(Drink):
    """A figure that is given it empty takes it, and thinks of the pot."""

    def usable(self, thing: Thing, on: Thing) -> bool:
        return isinstance(on, Pet) or super().usable(thing, on)

    def use(self, thing: Thing, on: Thing) -> None:
        if isinstance(on, Pet) and not super().usable(thing, on):
            on.hold(thing)
            on.refuse("tea_pot")
        else:
            super().use(thing, on)

    def tapped(self, thing: Thing) -> None:
        if not self.some_left(thing):
            thing.refuse("tea_pot")
        elif isinstance(thing.holder, Pet):
            super().tapped(thing)
        else:
            thing.bounce()
            thing.play("sfx_clink")

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        super().draw(thing, sketch)
        sketch.colour(glaze=GLAZES.get(thing.get("look"), GLAZES["rose"]))
        if thing.get("full"):
            level = easing.smooth(sketch.progress("fill", 1))
            sketch.show("steam")
            sketch.pose("drink", shift=(0, 4 - 4 * level), scale=0.4 + 0.6 * level)
            sketch.pose("steam", shift=(0, 3 * easing.wave(sketch.time / 2)), alpha=level)


KINDS = (
    Item("tea_pot", tags=["refill", "hot"], unique=True, behaviours=[TeaPot()]),
    Item(
        "tea_cup", tags=["drink", "tea"], looks=list(GLAZES), behaviours=[TeaCup(starts_full=False)]
    ),
)
