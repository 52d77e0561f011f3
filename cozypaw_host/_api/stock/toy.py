"""Things that are just for fun."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from .. import easing
from ..behaviour import Behaviour
from ..handles import Pet, Thing
from ..sketch import Sketch
from .pairing import Likes

_CARE = ("food", "drink", "medicine", "bottle", "care")


@dataclass(frozen=True)
class Toy(Behaviour):
    """Moves and sounds on a tap. Let go on a figure, it makes it giggle and goes into its paw."""

    motion: Literal["wiggle", "spin", "hop", "squash"] = "wiggle"
    sound: str = "sfx_boing"

    def tapped(self, thing: Thing) -> None:
        thing.play(self.sound)
        if self.motion == "squash":
            thing.bounce()
        else:
            thing.animate("toy", 0.8)
        if isinstance(thing.holder, Pet):
            thing.holder.react("giggle")

    def usable(self, thing: Thing, on: Thing) -> bool:
        return isinstance(on, Pet)

    def use(self, thing: Thing, on: Thing) -> None:
        if isinstance(on, Pet) and not on.hold(thing):
            on.react("giggle")
        self.tapped(thing)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        t = sketch.progress("toy")
        if t is None:
            return
        (x, y), (middle_x, middle_y) = thing.position, thing.centre
        if self.motion == "spin":
            sketch.sway(turn=360 * easing.smooth(t), about=(middle_x - x, middle_y - y))
        elif self.motion == "hop":
            sketch.sway(shift=(0, -60 * abs(easing.wave(t)) * (1 - t * 0.7)))
        else:
            sketch.sway(turn=16 * easing.wobble(t, 3))


@dataclass(frozen=True)
class Plush(Toy):
    """A toy that also likes to be fed and cared for: by items tagged "food", "drink", "medicine",
    "bottle" or "care". Tag its kind "plush", and beds and chairs take it."""

    def takes(self, thing: Thing, other: Thing) -> bool:
        return Likes(_CARE).takes(thing, other)

    def take(self, thing: Thing, other: Thing) -> None:
        Likes(_CARE, self.tapped).take(thing, other)
