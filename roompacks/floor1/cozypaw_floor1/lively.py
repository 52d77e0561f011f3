"""What moves by itself: one small thing in each room. A tap hurries it."""

import math
from dataclasses import dataclass

from cozypaw_host import Behaviour, Sketch, Thing, easing


@dataclass(frozen=True)
class Lively(Behaviour):
    sound: str

    def tapped(self, thing: Thing) -> None:
        if thing.progress("hurry") is None:
            thing.animate("hurry", 1.6)
        thing.play(self.sound)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        self.move(sketch, sketch.progress("hurry", 0))

    def move(self, sketch: Sketch, hurry: float) -> None:
        """Whole extra laps are run during `hurry`, so that nothing jumps when it ends."""
        raise NotImplementedError


class Planet(Lively):
    def move(self, sketch: Sketch, hurry: float) -> None:
        lap = sketch.time / 7 + 2 * easing.smooth(hurry)
        across, near = easing.wave(lap), easing.wave(lap + 0.25)
        moon = "moon" if near > 0 else "moon_behind"
        sketch.hide("moon")
        sketch.show(moon)
        sketch.pose(moon, shift=(58 * across, 24 * near - 10 * across))
        sketch.pose("planet", turn=24 * easing.wobble(hurry, 2))


class Bee(Lively):
    def move(self, sketch: Sketch, hurry: float) -> None:
        lap, wide = sketch.time / 6 + 2 * easing.smooth(hurry), 1 + 0.7 * easing.hump(hurry)
        shift = (54 * wide * easing.wave(lap), 22 * wide * easing.wave(lap / 0.5))
        sketch.pose("bee", shift=shift, scale=(-1 if easing.wave(lap + 0.25) > 0 else 1, 1))
        sketch.pose("hive", turn=10 * easing.wobble(hurry, 2))


class Atom(Lively):
    def move(self, sketch: Sketch, hurry: float) -> None:
        for index in range(3):
            lap = sketch.time / 4 + index * 0.29 + 2 * easing.smooth(hurry)
            x, y, tilt = 39 * easing.wave(lap), 15 * easing.wave(lap + 0.25), index * math.pi / 3
            cos, sin = math.cos(tilt), math.sin(tilt)
            sketch.pose(f"electron_{index}", shift=(x * cos - y * sin, x * sin + y * cos))
        sketch.pose("core", scale=1 + 0.5 * easing.hump(hurry), turn=20 * easing.wobble(hurry, 2))


class CatClock(Lively):
    def move(self, sketch: Sketch, hurry: float) -> None:
        swing = easing.wave(sketch.time / 2.4 + 2 * easing.smooth(hurry))
        sketch.pose("tail", turn=-16 * swing)
        sketch.pose("pupils", shift=(3 * swing, 0))
        sketch.pose("minute", turn=720 * easing.smooth(hurry))
        sketch.pose("hour", turn=360 * easing.smooth(hurry))
