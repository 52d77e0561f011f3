"""The stork, which takes any baby for a flight, and keeps it in its basket until it is wanted."""

from cozypaw_host import Behaviour, Pet, Point, Portrait, Sketch, Thing, easing

FLIGHT_SECONDS = 4.5
SWOOP_SECONDS = 0.5
BASKET = (-50, -140)


def _flown(flight: float) -> Point:
    """How far from its place the stork is: out over the ceiling, and back in from the left."""
    away = easing.plateau(easing.span(flight, 0.06, 1), 0.4)
    return -260 * easing.hump(away) * (0.4 if flight < 0.5 else 1), -760 * away


class StorkBasket(Behaviour):
    """A tap or pull gives the latest baby back. In mid-flight it calls the stork down first."""

    def takes(self, thing: Thing, other: Thing) -> bool:
        return isinstance(other, Pet) and other.baby

    def take(self, thing: Thing, other: Thing) -> None:
        if other.put_on(thing, "inside"):
            thing.play("sfx_baby_coo")
            thing.sparkle("host:ui/heart", at=BASKET)
            if thing.progress("fly") is None and thing.progress("swoop") is None:
                thing.start_timer("fly", FLIGHT_SECONDS)
                thing.play("sfx_wings")

    def wants(self, thing: Thing, other: Thing) -> str | None:
        return "host:ui/wants_baby" if isinstance(other, Pet) else None

    def tapped(self, thing: Thing) -> None:
        if not thing.guests("inside"):
            thing.refuse("host:ui/wants_baby")
        elif thing.world.full:
            thing.refuse("host:ui/wants_free")
        elif (flight := thing.progress("fly")) is not None:
            thing.stop_timer("fly")
            thing.set(called_at=flight)
            thing.start_timer("swoop", SWOOP_SECONDS)
            thing.play("sfx_wings")
        elif thing.progress("swoop") is None:
            self._give_back(thing)

    def pulled(self, thing: Thing, at: Point) -> Thing | None:
        babies = thing.guests("inside")
        if not babies or thing.world.full:
            return None
        if thing.progress("fly") is not None or thing.progress("swoop") is not None:
            self.tapped(thing)
            return None
        self._give_back(thing)
        return babies[-1]

    def timer(self, thing: Thing, name: str) -> None:
        thing.set(called_at=None)
        if name == "swoop" and not thing.world.full:
            self._give_back(thing)
        else:
            thing.play("sfx_baby_coo")
            self.flap(thing)

    def flap(self, thing: Thing) -> None:
        thing.animate("swing", 1.6)

    def _give_back(self, thing: Thing) -> None:
        x, y = thing.position
        for baby in thing.guests("inside")[-1:]:
            baby.put_down((x - 90, y + 110))
            thing.play("sfx_baby_coo")
            thing.sparkle(at=BASKET)
            self.flap(thing)
            if isinstance(baby, Pet):
                baby.cheer()

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        hanging = ["basket", "front", *self._draw_passenger(thing, sketch)]
        flight, swoop = sketch.progress("fly"), sketch.progress("swoop")
        if flight is not None:
            self._draw_flying(sketch, _flown(flight), flight * FLIGHT_SECONDS, hanging)
        elif swoop is not None:
            (x, y), left = _flown(thing.get("called_at", 0)), 1 - easing.smooth(swoop)
            self._draw_flying(sketch, (x * left, y * left), swoop * SWOOP_SECONDS, hanging)
        elif (swing := sketch.progress("swing")) is not None:
            for part in hanging:
                sketch.pose(part, turn=11 * easing.wobble(swing, 2.5))
            sketch.pose("wing", turn=-55 * abs(easing.wave(swing * 1.5)) * easing.hump(swing))
            sketch.hide("eye_open")
            sketch.show("eye_happy")

    def _draw_passenger(self, thing: Thing, sketch: Sketch) -> list[str]:
        """Gives the parts that it showed in the basket."""
        babies = thing.guests("inside")
        if not babies:
            return []
        top, parts = babies[-1], ["bundle"]
        if isinstance(top, Pet) and f"ears_{top.species}" in thing.parts:
            parts.append(f"ears_{top.species}")
            sketch.colour(**top.unborn.colours)
        else:
            sketch.add(Portrait(top.id, (-54, -170), 70), after="basket")
        sketch.show("front_moon", *parts)
        sketch.pose("front_moon", shift=(-14, 4 * easing.wave(sketch.time / 3) - 10))
        return parts

    def _draw_flying(
        self, sketch: Sketch, shift: Point, seconds: float, hanging: list[str]
    ) -> None:
        up, beat = min(1, -shift[1] / 80), easing.wave(seconds * 2.4)
        sketch.sway(shift=(shift[0], shift[1] + 8 * up * beat), turn=-10 * up, about=(40, -220))
        sketch.pose("shadow", alpha=1 - up)
        sketch.pose("wing", turn=-50 + 45 * beat, scale=round(1 + 0.8 * up, 1))
        for part in hanging:
            sketch.pose(part, turn=up * (10 + 4 * beat))
