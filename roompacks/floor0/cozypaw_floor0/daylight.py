"""The suns and the lantern that turn a room's day to night."""

from cozypaw_host import LightSwitch, Sketch, Thing, easing


class Sun(LightSwitch):
    """A tap swaps it for the moon, and the sky behind it darkens."""

    def tapped(self, thing: Thing) -> None:
        thing.set(on=not self.is_on(thing))
        thing.play("sfx_chirp" if self.is_on(thing) else "sfx_owl_hoot", gain=0.7)
        thing.animate("rise", 0.6)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        super().draw(thing, sketch)
        day, t = self.is_on(thing), sketch.progress("rise")
        if not day:
            sketch.hide("rays")
            sketch.show("night")
        if t is not None:
            for part in ("on", "rays", "off", "glow_moon"):
                sketch.pose(
                    part, scale=0.2 + 0.8 * easing.overshoot(t), turn=-90 * (1 - easing.smooth(t))
                )
            sketch.pose("glow_stars", alpha=t)


class Lantern(LightSwitch):
    """It swings on its cord when it is switched."""

    def tapped(self, thing: Thing) -> None:
        thing.set(on=not self.is_on(thing))
        thing.play(self.sound)
        thing.animate("swing", 1.2)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        super().draw(thing, sketch)
        if (t := sketch.progress("swing")) is not None:
            # Not a sway of the whole, which would take the room's fairy lights along.
            for part in ("lantern", "on", "off", "glow_star"):
                sketch.pose(part, turn=24 * easing.wobble(t, 2.5), scale=1 + 0.1 * easing.hump(t))
