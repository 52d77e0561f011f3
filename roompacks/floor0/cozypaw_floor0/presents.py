"""What flowers, toys, baskets and cards do."""

from cozypaw_host import Arrived, Behaviour, Event, Pet, Sketch, Thing, easing

CARDS = ("heart", "sun", "flower")
HEART = "host:ui/heart"


class Present(Behaviour):
    """Delights whoever is handed it. Let go on a figure, it goes into a paw."""

    def usable(self, thing: Thing, on: Thing) -> bool:
        return isinstance(on, Pet)

    def use(self, thing: Thing, on: Thing) -> None:
        if isinstance(on, Pet) and not on.hold(thing):
            on.refuse("host:ui/wants_hand")

    def heard(self, thing: Thing, event: Event) -> None:
        if not isinstance(event, Arrived) or event.thing != thing:
            return
        if isinstance(event.holder, Pet) and not event.holder.asleep:
            thing.sparkle(HEART)
            event.holder.cheer()


class Pollen(Behaviour):
    """Flowers that are shaken in a paw tickle the nose."""

    def tapped(self, thing: Thing) -> None:
        if isinstance(thing.holder, Pet):
            thing.holder.react("sneeze")


class PopUpCard(Behaviour):
    """A tap opens it on a rainbow, or folds it again. Whoever is given it opens it."""

    def usable(self, thing: Thing, on: Thing) -> bool:
        return isinstance(on, Pet)

    def use(self, thing: Thing, on: Thing) -> None:
        if not thing.get("open"):
            self.tapped(thing)

    def tapped(self, thing: Thing) -> None:
        thing.set(open=not thing.get("open"))
        thing.animate("fold", 0.4)
        thing.play("sfx_gift_open" if thing.get("open") else "sfx_whoosh", gain=0.7)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        t = sketch.progress("fold", 1)
        spread = t if thing.get("open") else 1 - t
        # The cover turns edge-on, and then the inside unfolds.
        if spread < 0.3:
            for look in CARDS:
                sketch.pose(f"look_{look}", scale=(1 - 0.9 * easing.smooth(spread / 0.3), 1))
            return
        size = easing.overshoot(0.05 + 0.95 * (spread - 0.3) / 0.7)
        sketch.hide(*(f"look_{look}" for look in CARDS))
        sketch.show("inside", "pop_up")
        sketch.pose("inside", scale=(size, 1))
        sketch.pose("pop_up", scale=size)
