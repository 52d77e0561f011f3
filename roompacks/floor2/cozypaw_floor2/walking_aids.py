"""The wheelchair and the crutches."""

import math

from cozypaw_host import Arrived, Behaviour, Dropped, Event, Sketch, Thing, easing

WHEELS = {"wheel": 46, "caster": 13}  # Each part's radius.
SQUEAKS_EVERY = 240  # Units of the way.


class Wheelchair(Behaviour):
    """Its wheels turn by the way that it is pushed. A tap rolls it to and fro."""

    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_wheels")
        thing.animate("roll", 1.2)
        if rider := thing.patient():
            rider.react("giggle")

    def step(self, thing: Thing, seconds: float) -> None:
        x, last = thing.position[0], thing.unsaved.get("squeaked_at")
        if not thing.dragged:
            if last is not None:
                thing.unsaved.set(squeaked_at=None)
        elif last is None or abs(x - last) > SQUEAKS_EVERY:
            thing.unsaved.set(squeaked_at=x)
            thing.play("sfx_wheels", gain=0.6)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        rolled = 40 * easing.wobble(sketch.progress("roll", 0), 1)
        # Reading the time has it drawn anew for each frame of a push.
        rattle = easing.wave(sketch.time * 3) if thing.dragged else 0
        sketch.sway(shift=(rolled, rattle))
        for part, radius in WHEELS.items():
            sketch.pose(part, turn=math.degrees((thing.position[0] + rolled) / radius) % 360)


class Crutches(Behaviour):
    """They are worn. Their wearer takes two hops on them at first, and after each move."""

    def heard(self, thing: Thing, event: Event) -> None:
        put_on = isinstance(event, Arrived) and event.thing == thing
        moved = isinstance(event, Dropped) and event.thing == thing.holder
        if (put_on or moved) and thing.worn_at:
            thing.animate("hops", 0.9, {"first": 0.25, "second": 0.65})

    def moment(self, thing: Thing, animation: str, mark: str) -> None:
        wearer = thing.holder
        if mark in ("first", "second") and wearer and wearer.holder is None:
            wearer.bounce()
            wearer.play("sfx_click", pitch=0.7 if mark == "first" else 0.8)
