"""Who hides in the rooms. Each is the part `guest` of its picture."""

import math

from cozypaw_host import Behaviour, Pet, Sketch, Thing, easing


class CuckooClock(Behaviour):
    """The pendulum swings by itself. A tap whirls the hand round, and the cuckoo calls twice."""

    def tapped(self, thing: Thing) -> None:
        if thing.progress("call") is None:
            thing.play("sfx_cuckoo")
            thing.animate("call", 1.6)
        else:
            thing.play("sfx_click")

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        sketch.pose("pendulum", turn=round(12 * math.sin(2.6 * sketch.time)))
        if (t := sketch.progress("call")) is None:
            return
        out, bow = min(1, 5 * easing.hump(t)), easing.hump(2 * t % 1)
        sketch.show("guest")
        sketch.pose("hand", turn=720 * easing.smooth(t))
        sketch.pose("door", scale=(1 - 1.7 * out, 1))
        sketch.pose("guest", shift=(-16 * bow, 4 * bow), turn=-18 * bow, scale=out)


class _Hideout(Behaviour):
    """A tap opens or shuts it; its state is "open". Those who stand by wonder at what they see."""

    greeting: str

    def tapped(self, thing: Thing) -> None:
        self._swing(thing, opening=not thing.get("open"))

    def greet(self, thing: Thing) -> None:
        """Come out, or stay out."""
        self._swing(thing, opening=True)

    def _swing(self, thing: Thing, *, opening: bool) -> None:
        thing.set(open=opening)
        thing.play(self.greeting if opening else "sfx_chest_close", gain=0.8)
        thing.animate("swing", 1.1 if opening else 0.35)
        for pet in thing.world.things("figure") if opening else ():
            if isinstance(pet, Pet) and abs(pet.position[0] - thing.position[0]) < 400:
                pet.react("wonder")

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        t = sketch.progress("swing", 1)
        if thing.get("open"):
            self.reveal(sketch, easing.overshoot(min(1, 3 * t)), easing.wobble(t, 3))
        elif t < 1:
            self.reveal(sketch, 1 - easing.smooth(t), 0)

    def reveal(self, sketch: Sketch, out: float, shake: float) -> None:
        raise NotImplementedError


class JackInTheBox(_Hideout):
    greeting = "sfx_croak"

    def reveal(self, sketch: Sketch, out: float, shake: float) -> None:
        sketch.show("guest", "spring")
        sketch.pose("lid", turn=-125 * min(1, 2 * out))
        sketch.pose("crank", scale=(1, math.cos(math.tau * out)))
        sketch.pose("spring", scale=(1, out), turn=20 * shake)
        sketch.pose("guest", shift=(18 * shake, 70 * (1 - out)), turn=24 * shake, scale=out)


class MouseDoor(_Hideout):
    greeting = "sfx_squeak"

    def reveal(self, sketch: Sketch, out: float, shake: float) -> None:
        sketch.show("guest")
        sketch.pose("door", scale=(1 - 1.5 * out, 1))
        sketch.pose("guest", shift=(0, 6 * out - 14 * abs(shake)), turn=10 * shake, scale=out)


class Cabinet(_Hideout):
    greeting = "sfx_yawn"

    def reveal(self, sketch: Sketch, out: float, shake: float) -> None:
        sketch.show("guest")
        sketch.pose("door", scale=(1 - 1.6 * out, 1))
        sketch.pose("guest", scale=(1, 1 + 0.25 * shake))
