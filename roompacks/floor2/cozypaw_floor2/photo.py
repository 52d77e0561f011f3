"""The print of what the ultrasound's screen showed."""

from cozypaw_host import Behaviour, Pet, Picture, Sketch, Thing, easing

from .scan import PICTURES


class Photo(Behaviour):
    """Its state "picture" names a part of the screen, and "colours" are the baby's.

    Whoever is shown it is delighted.
    """

    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_heartbeat" if self._of_a_baby(thing) else "sfx_bubble")
        thing.animate("kick", 0.9)

    def usable(self, thing: Thing, on: Thing) -> bool:
        return isinstance(on, Pet)

    def use(self, thing: Thing, on: Thing) -> None:
        if isinstance(on, Pet):
            on.hold(thing)
            if self._of_a_baby(thing):
                on.cheer()
            else:
                on.react("giggle")

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        kick = sketch.progress("kick", 0)
        sketch.sway(turn=8 * easing.wobble(kick, 2))
        if (picture := thing.get("picture")) in PICTURES:
            turn = 20 * easing.wave(kick * 2)
            sketch.hide("blank")
            sketch.add(
                Picture(
                    "ultrasound_screen",
                    (0, -49),
                    part=picture,
                    turn=turn,
                    scale=0.38,
                    colours=thing.get("colours", {}),
                )
            )

    def _of_a_baby(self, thing: Thing) -> bool:
        return str(thing.get("picture")).startswith("baby_")
