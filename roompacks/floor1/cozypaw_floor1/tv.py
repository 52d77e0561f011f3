"""The television and its remote control."""

from cozypaw_host import Behaviour, Sketch, Thing, easing

# Each programme has the parts NAME_back, NAME_0 (its star) and NAME_1 (an extra).
PROGRAMMES = ("sea", "space", "pond", "meadow")


def _switch(tv: Thing) -> None:
    tv.set(channel=(tv.get("channel", 0) + 1) % len(PROGRAMMES))
    tv.animate("switch", 0.6)
    tv.play("sfx_click")
    tv.sparkle("host:ui/note")
    tv.attract("dance")


class Television(Behaviour):
    def tapped(self, thing: Thing) -> None:
        _switch(thing)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        channel = thing.get("channel", 0)
        programme = PROGRAMMES[channel]
        star, extra = f"{programme}_0", f"{programme}_1"
        switch = sketch.progress("switch", 1)
        sketch.hide("sea_back", "sea_0", "sea_1")
        sketch.show(f"{programme}_back", star, extra)
        sketch.pose("dial", turn=90 * (channel - 1 + easing.smooth(switch)))
        sketch.pose("aerial", turn=16 * easing.wobble(switch, 2))
        slow, quick = easing.wave(sketch.time / 6), easing.wave(sketch.time / 2)
        if programme == "meadow":  # The flower is rooted, so it sways.
            sketch.pose(star, turn=12 * quick, scale=easing.overshoot(switch))
        else:
            sketch.pose(
                star, shift=(24 * slow, 4 * quick), turn=5 * quick, scale=easing.overshoot(switch)
            )
        sketch.pose(extra, shift=(-8 * slow, -4 * quick), scale=easing.overshoot(switch))


class Remote(Behaviour):
    """Switches the television when tapped in its room, or let go on it."""

    def tapped(self, thing: Thing) -> None:
        thing.bounce()
        thing.animate("signal", 0.5)
        if sets := thing.world.things("tv", room=thing.room):
            _switch(sets[0])
        else:
            thing.play("sfx_click")

    def usable(self, thing: Thing, on: Thing) -> bool:
        return on.is_a("tv")

    def use(self, thing: Thing, on: Thing) -> None:
        _switch(on)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (signal := sketch.progress("signal")) is not None:
            sketch.show("signal")
            sketch.pose(
                "signal", shift=(0, -26 * signal), scale=1 + signal, alpha=easing.hump(signal)
            )
