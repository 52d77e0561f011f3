"""The print of what the ultrasound's screen showed."""

from cozypaw_host import Behaviour, Pet, Sketch, Thing, easing

from .tummy import inside, is_baby


class Photo(Behaviour):
    """Whoever is shown it is delighted."""

    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_heartbeat" if is_baby(thing) else "sfx_bubble")
        thing.animate("kick", 0.9)

    def usable(self, thing: Thing, on: Thing) -> bool:
        return isinstance(on, Pet)

    def use(self, thing: Thing, on: Thing) -> None:
        if isinstance(on, Pet):
            on.hold(thing)
            if is_baby(thing):
                on.cheer()
            else:
                on.react("giggle")

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        kick = sketch.progress("kick", 0)
        sketch.sway(turn=8 * easing.wobble(kick, 2))
        part = thing.get("picture")
        if part:
            sketch.hide("blank")
            screen = thing.world.picture_from({"art": "floor2:ultrasound_screen", "part": part})
            turn = 20 * easing.wave(kick * 2)
            sketch.add(
                *(one.placed((0, -49), scale=0.38, turn=turn) for one in (screen, *inside(thing)))
            )
