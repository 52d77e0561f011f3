"""The gift shop's toys."""

import math

from cozypaw_host import Behaviour, Point, Sketch, Thing, Toy, easing

_WHEEL_RADII = (7, 7, 10, 7)
_BALLOONS = 6


class Train(Behaviour):
    """It shunts along its shelf by itself. A tap blows the whistle, and the duck jumps."""

    def arrived(self, thing: Thing, spot: str, guest: Thing) -> None:
        self.tapped(thing)

    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_toot")
        thing.animate("toot", 1.4)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        x = round(30 * math.sin(0.6 * sketch.time))
        sketch.sway(shift=(x, 0))
        for i, radius in enumerate(_WHEEL_RADII):
            sketch.pose(f"wheel_{i}", turn=math.degrees(x / radius))
        if thing.guests():
            sketch.hide("duck")
        if (t := sketch.progress("toot")) is not None:
            puff = 3 * t % 1
            sketch.show("steam")
            sketch.pose(
                "steam", shift=(-16 * puff, -26 * puff), scale=0.6 + puff, alpha=easing.hump(puff)
            )
            sketch.pose("train", scale=(1, 1 + 0.12 * easing.wobble(t, 4)))
            sketch.pose(
                "duck", shift=(0, -34 * easing.hump(min(1, 1.5 * t))), turn=-360 * easing.smooth(t)
            )


class BalloonBunch(Behaviour):
    """A tap or pull jostles the balloons, and frees one. It takes its own sort back."""

    def takes(self, thing: Thing, other: Thing) -> bool:
        return other.is_a("heart_balloon")

    def take(self, thing: Thing, other: Thing) -> None:
        other.remove()
        thing.play("sfx_squeak", pitch=0.7)
        thing.sparkle(at=(0, -320))
        thing.animate("jostle", 1.4)

    def tapped(self, thing: Thing) -> None:
        self.pulled(thing, (0, -220))

    def pulled(self, thing: Thing, at: Point) -> Thing | None:
        if balloon := thing.make("heart_balloon", at):
            thing.play("sfx_squeak", pitch=0.7)
            thing.animate("jostle", 1.4)
        else:
            thing.refuse()
        return balloon

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (t := sketch.progress("jostle")) is None:
            return
        turn = 4 * easing.wobble(t, 2)
        sketch.pose("strings", turn=turn)
        for i in range(_BALLOONS):
            sketch.pose(f"balloon_{i}", turn=turn, shift=(0, 8 * abs(easing.wobble(t, 1 + i / 3))))


class SpinningTop(Toy):
    """It hums and wanders about on its tip."""

    def tapped(self, thing: Thing) -> None:
        thing.play(self.sound)
        thing.animate("spin", 1.8)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (t := sketch.progress("spin")) is None:
            return
        wander = 0 if thing.holder else 26 * easing.wobble(t, 1.5)
        sketch.sway(shift=(wander, 0), turn=16 * easing.hump(t * t) * math.sin(30 * t))
        sketch.pose("spots", shift=(20 * ((14 * easing.smooth(t) + 0.5) % 1 - 0.5), 0))
