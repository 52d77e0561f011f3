"""The way into the house, and the puddle before it."""

from cozypaw_host import (
    Behaviour,
    Dropped,
    Event,
    Furniture,
    Likes,
    Pet,
    Sketch,
    Snap,
    Thing,
    easing,
)

INDOORS = "garden/home"
PUDDLE_WIDTH, PUDDLE_DEPTH = 170, 72  # Of where feet get muddy, from its far edge.


class Door(Behaviour):
    """A tap leads in. A figure that is let go on it goes along, also on a stretcher."""

    def tapped(self, thing: Thing) -> None:
        self._open(thing, None)

    def takes(self, thing: Thing, other: Thing) -> bool:
        return any(isinstance(one, Pet) for one in (other, *other.guests()))

    def take(self, thing: Thing, other: Thing) -> None:
        self._open(thing, other)

    def wants(self, thing: Thing, other: Thing) -> str | None:
        return "host:ui/wants_figure" if other.centre[1] < thing.position[1] else None

    def _open(self, thing: Thing, rider: Thing | None) -> None:
        thing.play("sfx_creak")
        thing.animate("swing", 1)
        thing.world.go(INDOORS, rider)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (swing := sketch.progress("swing")) is not None:
            sketch.pose("leaf_of_door", scale=(round(1 - 0.8 * easing.plateau(swing, 0.12), 1), 1))


def _splash(puddle: Thing) -> None:
    puddle.play("sfx_squelch")
    puddle.animate("splash", 0.7)
    puddle.sparkle("mud_drop", (0, 40))


class Puddle(Behaviour):
    """Whoever comes to stand in it, or is there when it is tapped, is muddy."""

    def arrived(self, thing: Thing, spot: str, guest: Thing) -> None:
        self.tapped(thing)

    def heard(self, thing: Thing, event: Event) -> None:
        dropped = event.thing if isinstance(event, Dropped) else None
        if dropped and dropped.holder is None and _stands_in(thing, dropped):
            self.tapped(thing)

    def tapped(self, thing: Thing) -> None:
        _splash(thing)
        for pet in thing.world.things("figure", room=thing.room):
            if isinstance(pet, Pet) and not pet.dragged and _stands_in(thing, pet):
                for one in (pet, *pet.guests("arms")):
                    if isinstance(one, Pet):
                        one.cure("foam")
                        one.add_ailment("mud")
                        one.react("giggle")

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (splash := sketch.progress("splash")) is not None:
            sketch.show("ripple")
            sketch.pose("ripple", scale=round(0.5 + 0.9 * splash, 1), alpha=1 - splash)
            hop = -36 * easing.hump(easing.span(splash, 0, 0.6))
            for guest in thing.guests():
                sketch.pose_guest(guest.spot or "", shift=(0, hop))


def _stands_in(puddle: Thing, other: Thing) -> bool:
    (x, y), (middle, far_edge) = other.position, puddle.position
    return abs(x - middle) <= PUDDLE_WIDTH / 2 and 0 <= y - far_edge <= PUDDLE_DEPTH


KINDS = (
    Furniture("house_door", behaviours=[Door()]),
    Furniture(
        "puddle",
        snaps=[Snap((-40, 48), "standing"), Snap((40, 48), "standing", name="snap_1")],
        behaviours=[Puddle(), Likes(["duck", "toy_duck", "toy_boat"], _splash)],
    ),
)
