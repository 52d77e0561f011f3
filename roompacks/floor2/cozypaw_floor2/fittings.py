"""What furniture in more than one room does."""

from dataclasses import dataclass

from cozypaw_host import Behaviour, Pet, Picture, Point, Sketch, Thing, easing

NOTES = 3


def pets_near(thing: Thing, reach: float) -> list[Pet]:
    """The figures in its room that are at most `reach` to its left or right."""
    figures = thing.world.things("figure", room=thing.room)
    x = thing.position[0]
    return [pet for pet in figures if isinstance(pet, Pet) and abs(pet.centre[0] - x) <= reach]


def draw_notes(sketch: Sketch, progress: float, source: Point) -> None:
    """Notes of music that drift up from `source`."""
    for note in range(NOTES):
        rise = (progress * 2 + note / NOTES) % 1
        at = (source[0] + (note - 1) * (20 + 40 * rise), source[1] - 60 * rise)
        alpha = min(1, 2 * easing.hump(rise), 4 * easing.hump(progress))
        sketch.add(Picture("note", at, turn=14 * easing.wave(rise), alpha=alpha))


@dataclass(frozen=True)
class Hideout(Behaviour):
    """A tap lifts its `lid` by `lift`, and its `dweller` looks out for a while."""

    sound: str
    lift: float
    inside: str | None = None  # A part that takes the place of the lid while it is up.

    def tapped(self, thing: Thing) -> None:
        thing.play(self.sound)
        thing.animate("hello", 0.7)
        if thing.progress("peek") is None:
            thing.start_timer("peek", 3.5)
            for pet in pets_near(thing, 260):
                pet.react("wonder")

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (peek := sketch.progress("peek")) is None:
            return
        out = easing.smooth(peek * 10) * easing.smooth((1 - peek) * 10)
        hello = sketch.progress("hello", 0)
        turn = out * (5 * easing.wave(peek * 4) + 12 * easing.wobble(hello, 2))
        sketch.show("dweller")
        sketch.pose("dweller", turn=turn, scale=0.3 + 0.7 * out)
        if self.inside and out > 0.5:
            sketch.hide("lid")
            sketch.show(self.inside)
            sketch.pose(self.inside, scale=(1, out))
        else:
            sketch.pose("lid", shift=(0.8 * turn, -self.lift * out), turn=1.5 * turn)
