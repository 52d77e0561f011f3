"""The stork's basket, which takes babies that were born in play home, and gives them back."""

from cozypaw_host import Behaviour, Pet, Sketch, Thing, easing

from .scan import SPECIES


class StorkBasket(Behaviour):
    def takes(self, thing: Thing, other: Thing) -> bool:
        return isinstance(other, Pet) and other.baby and other.added

    def take(self, thing: Thing, other: Thing) -> None:
        if other.put_on(thing, "inside"):
            thing.play("sfx_baby_coo")
            thing.sparkle("host:ui/heart", at=(-50, -140))
            thing.animate("swing", 1.6)

    def wants(self, thing: Thing, other: Thing) -> str | None:
        if not isinstance(other, Pet):
            return None
        # The cast's babies live here, so the stork asks them for one that has yet to be born.
        return "host:ui/mood_expecting" if other.baby else "host:ui/wants_baby"

    def tapped(self, thing: Thing) -> None:
        babies = thing.guests("inside")
        if not babies:
            thing.refuse("host:ui/wants_baby")
        elif thing.world.full:
            thing.refuse("host:ui/wants_free")
        else:
            baby = babies[-1]
            x, y = thing.position
            baby.put_down((x - 90, y + 110))
            thing.play("sfx_baby_coo")
            thing.sparkle(at=(-50, -140))
            thing.animate("swing", 1.6)
            if isinstance(baby, Pet):
                baby.cheer()

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        hanging = ["basket", "front"]
        if babies := thing.guests("inside"):
            hanging.append("bundle")
            top = babies[-1]
            if isinstance(top, Pet) and top.species in SPECIES:
                hanging.append(f"ears_{top.species}")
            sketch.show("front_moon", *hanging)
            sketch.pose("front_moon", shift=(-14, 4 * easing.wave(sketch.time / 3) - 10))
        if (swing := sketch.progress("swing")) is not None:
            for part in hanging:
                sketch.pose(part, turn=11 * easing.wobble(swing, 2.5))
            sketch.pose("wing", turn=-55 * abs(easing.wave(swing * 1.5)) * easing.hump(swing))
            sketch.hide("eye_open")
            sketch.show("eye_happy")
