"""Where food and drink come from."""

import math

from cozypaw_host import Behaviour, Cooker, Drink, Pet, Point, Sketch, Thing, easing

TREATS = {"cupcake": -96, "ice_cream": -2, "melon_slice": 94}


class SoupPot(Cooker):
    """It simmers by itself, fills a tray that has been eaten from, and makes soup of other food.

    A toy has a dip in it.
    """

    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_clatter")
        thing.animate("boil", 0.9)

    def takes(self, thing: Thing, other: Thing) -> bool:
        if other.is_a("meal"):
            return bool(other.get("eaten"))
        return super().takes(thing, other) or other.is_a("drink") or other.is_a("toy")

    def take(self, thing: Thing, other: Thing) -> None:
        self.tapped(thing)
        if other.is_a("meal"):
            other.set(eaten=None)
            other.sparkle()
            return
        thing.sparkle("host:ui/drop", at=self.at)
        if other.is_a("food"):
            super().take(thing, other)
            return
        other.visit(thing.in_room((0, -76)), 0.8, turn=50)
        other.put_back()
        if other.is_a("drink"):
            other.set(full=True)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        for i in range(2):
            rise = round((sketch.time / 2.4 + i / 2) % 1 * 24) / 24
            sketch.pose(f"steam_{i}", shift=(0, -20 * rise), alpha=easing.hump(rise))
        if (t := sketch.progress("boil")) is not None:
            sketch.show("carrot")
            sketch.pose(
                "lid", shift=(0, -78 * easing.hump(t) ** 0.6), turn=22 * easing.wobble(t, 2)
            )
            sketch.pose("carrot", shift=(0, -52 * easing.hump(t)), turn=360 * easing.smooth(t))
            sketch.pose(
                "pot", scale=(1 + 0.06 * easing.wobble(t, 3), 1 - 0.08 * easing.wobble(t, 3))
            )


class JuiceFountain(Cooker):
    """It runs on a tap, and for a cup or bottle. It presses fruit into a glass of juice."""

    def takes(self, thing: Thing, other: Thing) -> bool:
        return any(other.is_a(name) for name in ("fruit", "bottle", "drink", "refill"))

    def take(self, thing: Thing, other: Thing) -> None:
        self.tapped(thing)
        if other.is_a("fruit") and other.is_a("food"):
            super().take(thing, other)
            return
        other.visit(thing.in_room((0, 20)), 1)
        thing.sparkle("host:ui/drop", at=self.at)
        other.put_back()

    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_pour")
        thing.animate("pour", 1.2)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (t := sketch.progress("pour")) is not None:
            sketch.show("stream")
            sketch.pose("stream", scale=(min(1, 5 * (1 - t)), min(1, 6 * t)))
            sketch.pose("slice", turn=360 * easing.smooth(t))
            sketch.pose("bubbles", shift=(0, -12 * (3 * t % 1)))


class Glass(Drink):
    """Its juice sinks as it is drunk, and rises under the fountain."""

    def consume(self, thing: Thing, pet: Pet) -> None:
        super().consume(thing, pet)
        thing.animate("level", 0.6)

    def take(self, thing: Thing, other: Thing) -> None:
        super().take(thing, other)
        thing.animate("level", 1)
        if other.is_a("juice_fountain"):
            other.animate("pour", 1.2)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        super().draw(thing, sketch)
        if (t := sketch.progress("level")) is not None:
            level = easing.smooth(t if self.some_left(thing) else 1 - t)
            sketch.show("drink")
            # The glass narrows towards its foot.
            sketch.pose("drink", scale=(0.84 + 0.16 * level, level))


class Buffet(Behaviour):
    """A tap hands out the treat that its state "next" tells, and a pull the one pulled at."""

    def tapped(self, thing: Thing) -> None:
        self._serve(thing, _next(thing))

    def pulled(self, thing: Thing, at: Point) -> Thing | None:
        places = list(TREATS.values())
        return self._serve(thing, places.index(min(places, key=lambda x: abs(x - at[0]))))

    def _serve(self, thing: Thing, index: int) -> Thing | None:
        kind, x = list(TREATS.items())[index]
        if (treat := thing.make(kind, (x, -60))) is None:
            thing.refuse()
            return None
        thing.set(next=(index + 1) % len(TREATS))
        thing.play("sfx_drawer", pitch=1.4)
        thing.animate("serve", 0.7)
        return treat

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (t := sketch.progress("serve")) is not None:
            sketch.pose("pane", scale=(1, 1 - 0.85 * min(1, 2 * easing.hump(t))))
            sketch.pose(list(TREATS)[_next(thing) - 1], scale=(1, 1 + 0.25 * easing.wobble(t, 2)))


class CarrotCrate(Behaviour):
    """A tap or pull gives a carrot, and another grows in its place. It takes carrots back."""

    def takes(self, thing: Thing, other: Thing) -> bool:
        return other.is_a("carrot") and other.centre[1] < thing.position[1] + 20

    def take(self, thing: Thing, other: Thing) -> None:
        other.remove()
        thing.play("sfx_put_away")
        thing.sparkle()
        thing.animate("pull", 0.8)

    def tapped(self, thing: Thing) -> None:
        self.pulled(thing, (0, -60))

    def pulled(self, thing: Thing, at: Point) -> Thing | None:
        if carrot := thing.make("carrot", at):
            thing.play("sfx_item_spawn", pitch=1.2)
            thing.animate("pull", 0.8)
        else:
            thing.refuse()
        return carrot

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (t := sketch.progress("pull")) is not None:
            for i in range(2):
                sketch.pose(f"carrot_{i}", turn=math.copysign(20, i - 0.5) * easing.wobble(t, 3))
            sketch.pose("carrot_2", scale=easing.smooth(t))


def _next(thing: Thing) -> int:
    index = thing.get("next")
    return index % len(TREATS) if isinstance(index, int) else 0
