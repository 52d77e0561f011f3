"""The shop's gift box, in which any toy can be wrapped and carried to a patient."""

from cozypaw_host import Behaviour, Pet, Sketch, Thing, easing

_INSIDE = "inside"
_AJAR, _WIDE_OPEN = 24, 80  # Degrees of the lid.
_UNWRAP_SECONDS = 0.9


class Parcel(Behaviour):
    """It shuts on an item that is let go on it. A tap opens it, and so does who is given it."""

    def takes(self, thing: Thing, other: Thing) -> bool:
        return _can_wrap(other) and not thing.guests(_INSIDE)

    def take(self, thing: Thing, other: Thing) -> None:
        if other.put_on(thing, _INSIDE):
            thing.animate("shut", 0.35)
            thing.bounce()
            thing.play("sfx_chest_close", pitch=1.3)
            thing.sparkle("host:ui/heart")

    def wants(self, thing: Thing, other: Thing) -> str | None:
        return "host:ui/wants_hand" if _can_wrap(other) else None

    def usable(self, thing: Thing, on: Thing) -> bool:
        return isinstance(on, Pet) and bool(thing.guests(_INSIDE))

    def use(self, thing: Thing, on: Thing) -> None:
        if isinstance(on, Pet):
            on.hold(thing)
            on.react("wonder")
            thing.start_timer("unwrap", _UNWRAP_SECONDS)

    def timer(self, thing: Thing, name: str) -> None:
        if not thing.dragged:
            self._open(thing)

    def tapped(self, thing: Thing) -> None:
        if thing.guests(_INSIDE):
            self._open(thing)
        else:
            thing.refuse("plush_toy")

    def _open(self, thing: Thing) -> None:
        for gift in thing.guests(_INSIDE):
            thing.animate("open", 0.9)
            thing.play("sfx_gift_open")
            thing.sparkle()
            gift.put_down()
            if isinstance(pet := thing.holder, Pet):
                thing.put_down()
                pet.hold(gift)
                pet.cheer()

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if thing.guests(_INSIDE):
            sketch.hide("tissue")
            sketch.pose("lid", turn=_AJAR * (1 - easing.smooth(sketch.progress("shut", 1))))
        else:
            flung = easing.hump(sketch.progress("open", 1))
            sketch.pose("lid", turn=_AJAR + (_WIDE_OPEN - _AJAR) * flung)


def _can_wrap(other: Thing) -> bool:
    return not (other.is_a("carrier") or _has_a_figure(other))


def _has_a_figure(thing: Thing) -> bool:
    return isinstance(thing, Pet) or any(map(_has_a_figure, thing.guests()))
