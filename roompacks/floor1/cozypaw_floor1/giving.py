"""Items that are used on a figure or a vessel, and are seen to go there and back."""

from cozypaw_host import Behaviour, Pet, Point, Sketch, Thing, easing

BABY_SCALE = 0.6  # Of what a baby holds.


def lend(thing: Thing, pet: Pet, seconds: float) -> None:
    """Keep an item in a free paw for a while, and then put it back.

    There it is drawn in front of the face.
    """
    pet.hold(thing)
    thing.start_timer("lent", seconds)


def partner(thing: Thing) -> Thing | None:
    """What it was last let go on, if that is still in the room."""
    name = thing.get("partner")
    return next(iter(thing.world.things(name, room=thing.room)), None) if name else None


def reach(
    thing: Thing, sketch: Sketch, progress: float, tip: Point, goal: Point, turn: float
) -> None:
    """Draw an item as if an unseen hand held its `tip` to `goal`, and then put it back."""
    holder = thing.holder
    if thing.dragged:
        return
    size = BABY_SCALE if isinstance(holder, Pet) and holder.baby else 1
    there, (x, y) = easing.plateau(progress, 0.22), thing.position
    shift = (((goal[0] - x) / size - tip[0]) * there, ((goal[1] - y) / size - tip[1]) * there)
    sketch.sway(shift=shift, turn=turn * there, about=tip)


class ForFigures(Behaviour):
    """An item that does something to the figure that it is let go on."""

    def give(self, thing: Thing, pet: Pet) -> None:
        raise NotImplementedError

    def usable(self, thing: Thing, on: Thing) -> bool:
        return isinstance(on, Pet)

    def use(self, thing: Thing, on: Thing) -> None:
        if isinstance(on, Pet):
            thing.set(partner=on.id)
            self.give(thing, on)

    def timer(self, thing: Thing, name: str) -> None:
        if name == "lent" and thing.holder is not None and thing.holder == partner(thing):
            thing.put_back()
