"""Ways to answer a tap that things in several rooms share."""

from dataclasses import dataclass

from cozypaw_host import Behaviour, Sketch, Thing, easing


@dataclass(frozen=True)
class Peekaboo(Behaviour):
    """On a tap the part `cover` gives way, and a `visitor` pops up, waves its `paw` and leaves.

    The cover folds like a door, turns, or is lifted by `rise`.
    """

    voice: str
    fold: float = 0
    turn: float = 0
    rise: float = 0

    def tapped(self, thing: Thing) -> None:
        if thing.progress("visit") is None:
            thing.animate("visit", 3.4)
        else:
            thing.animate("tickle", 0.4)
        thing.play(self.voice)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        visit = sketch.progress("visit")
        if visit is None:
            return
        if "cover" in thing.parts:
            ajar = easing.plateau(visit, 0.1)
            sketch.pose(
                "cover",
                shift=(0, -self.rise * ajar),
                turn=self.turn * ajar,
                scale=(1 - self.fold * ajar, 1),
            )
        size = easing.overshoot(easing.span(visit, 0.04, 0.18)) * easing.overshoot(
            1 - easing.span(visit, 0.84, 0.94)
        )
        stretch = 1 + 0.2 * easing.hump(sketch.progress("tickle", 0))
        sketch.show("visitor", "paw")
        sketch.pose("visitor", scale=(size, size * stretch), turn=4 * easing.wave(visit / 0.4))
        sketch.pose(
            "paw",
            scale=easing.plateau(easing.span(visit, 0.16, 0.86)),
            turn=20 * easing.wave(visit / 0.16),
        )
