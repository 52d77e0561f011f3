"""The birthday cake and its server."""

from cozypaw_host import Behaviour, Food, Item, Pet, Sketch, Thing, easing

SLICES = 3
CANDLES = (0, -104)


def _left(cake: Thing) -> int:
    return max(0, SLICES - int(cake.get("cut", 0)))


def _blow_out(cake: Thing) -> None:
    cake.set(blown_out=True)
    cake.play("sfx_blow")
    cake.sparkle("host:ui/puff", at=CANDLES)


def _cut(cake: Thing) -> Thing | None:
    piece = cake.make("cake_slice", (0, -40))
    if piece:
        cake.set(cut=int(cake.get("cut", 0)) + 1)
        cake.play("sfx_slice")
        cake.bounce()
    return piece


class Cake(Behaviour):
    """A tap blows the candles out or lights them; on the empty plate it brings a new cake.

    A figure that is brought the cake blows the candles out, and next time takes a slice.
    """

    def tapped(self, thing: Thing) -> None:
        if _left(thing) and not thing.get("blown_out"):
            _blow_out(thing)
            return
        if not _left(thing):
            thing.set(cut=None)
            thing.bounce()
        thing.set(blown_out=None)
        thing.play("sfx_bell")
        thing.sparkle(at=CANDLES)

    def usable(self, thing: Thing, on: Thing) -> bool:
        return isinstance(on, Pet) and _left(thing) > 0

    def use(self, thing: Thing, on: Thing) -> None:
        if not thing.get("blown_out"):
            _blow_out(thing)
        elif (piece := _cut(thing)) and isinstance(on, Pet):
            on.hold(piece)
        if isinstance(on, Pet):
            on.cheer()
        thing.put_back()

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        left = _left(thing)
        for number in range(1, SLICES + 1):
            (sketch.show if number == left else sketch.hide)(f"cake_{number}")
            for part in (f"flame_{number}", f"glow_{number}"):
                if number > left or thing.get("blown_out"):
                    sketch.hide(part)
                else:
                    sketch.pose(part, turn=7 * easing.wave(sketch.time / 1.5 + number / SLICES))


class Server(Behaviour):
    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_clink", pitch=1.25)
        thing.animate("twang", 0.7)

    def usable(self, thing: Thing, on: Thing) -> bool:
        return on.is_a("cake") and _left(on) > 0

    def use(self, thing: Thing, on: Thing) -> None:
        _cut(on)
        # Left lying on the cake, the server would be in the way of the next tap.
        thing.put_back()

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (twang := sketch.progress("twang")) is not None:
            sketch.sway(turn=-30 * abs(easing.wobble(twang, 2)), about=(-44, -12))


KINDS = (
    Item("cake", behaviours=[Cake()]),
    Item("cake_slice", tags=["food", "sweet"], behaviours=[Food()]),
    Item("cake_server", behaviours=[Server()]),
)
