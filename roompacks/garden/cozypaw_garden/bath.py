"""The bathtub, and what is used in and after it."""

from cozypaw_host import (
    Behaviour,
    Furniture,
    Item,
    Jiggle,
    Pet,
    Picture,
    Point,
    Sketch,
    Slot,
    Snap,
    Thing,
    Toy,
    Wear,
    easing,
)

from .bedtime import figures_on
from .gifts import Duck

FILL_SECONDS, DRAIN_SECONDS, SOAK_SECONDS = 2.0, 1.2, 0.8
RUB_SECONDS = 1.6
BUBBLES = 7
FLOATS = "toy"  # The slot on the water.


def _fill(tub: Thing) -> None:
    if not tub.get("full"):
        tub.set(full=True)
        tub.play("sfx_water")
        tub.start_timer("fill", FILL_SECONDS)


def _splash(tub: Thing) -> None:
    """Those in it are washed a moment later."""
    tub.play("sfx_splash")
    tub.sparkle("host:ui/drop", (20, -150))
    tub.animate("bubbles", 2.2)
    if tub.progress("soak") is None:
        tub.start_timer("soak", SOAK_SECONDS)
    for bather in figures_on(tub):
        bather.react("giggle")


def _heap(tub: Thing) -> None:
    if not tub.get("heaped"):
        tub.set(heaped=True)
        tub.animate("heap", 1.1)
    _fill(tub)
    _splash(tub)


class Bathtub(Behaviour):
    """It fills at a tap, or when somebody gets in. Bathers come out clean, and covered in foam.

    A tap on the full tub splashes its bathers, and with none it lets the water out. Its states
    are "full", and "heaped" after bubble bath.
    """

    def tapped(self, thing: Thing) -> None:
        if not thing.get("full"):
            _fill(thing)
        elif figures_on(thing) or thing.progress("fill") is not None:
            _splash(thing)
        else:
            thing.set(full=None, heaped=None)
            thing.play("sfx_drain")
            thing.animate("drain", DRAIN_SECONDS)

    def rubbed(self, thing: Thing, by: Thing | None, at: Point) -> None:
        if by is None and thing.progress("soak") is None:
            (_splash if thing.get("full") else _fill)(thing)

    def arrived(self, thing: Thing, spot: str, guest: Thing) -> None:
        if thing.get("full"):
            _splash(thing)
        elif isinstance(guest, Pet):
            _fill(thing)

    def takes(self, thing: Thing, other: Thing) -> bool:
        return other.is_a("bubble_bath") or other.is_a("sponge")

    def take(self, thing: Thing, other: Thing) -> None:
        x, y = thing.position
        other.visit((x + 30, y - 230), 1.1, turn=-130)
        other.put_back()
        _heap(thing)

    def timer(self, thing: Thing, name: str) -> None:
        if not thing.get("full") or thing.progress("fill") is not None:
            return
        if name == "fill":
            thing.play("sfx_soap")
            thing.animate("bubbles", 2.2)
        for bather in figures_on(thing):
            bather.treat("bath")
            bather.add_ailment("foam")

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        fill = sketch.progress("fill")
        level = (
            (1 if fill is None else fill) if thing.get("full") else 1 - sketch.progress("drain", 1)
        )
        if fill is not None:
            sketch.show(f"rain_{int(fill * FILL_SECONDS * 6) % 2}")
            sketch.pose("tap", turn=144 * easing.plateau(fill))
        if level := round(level, 1):
            self._draw_water(thing, sketch, level)
        if (bubbles := sketch.progress("bubbles")) is not None:
            for bubble in range(BUBBLES):
                if 0 < (age := bubbles * 1.6 - bubble * 0.1) < 1:
                    x = -150 + bubble * 3 % BUBBLES * 54 + 12 * easing.wave(age * 1.5)
                    size = round(min(1, age * 6 + 0.2) * (0.7 + 0.25 * (bubble % 3)), 1)
                    sketch.add(Picture("soap_bubble", (x, -150 - 220 * age), scale=size))

    def _draw_water(self, thing: Thing, sketch: Sketch, level: float) -> None:
        sketch.show("water", "front_level")
        sketch.pose("water", scale=(0.7 + 0.3 * level, level))
        sketch.pose("front_level", scale=(1, level))
        if foam := easing.span(level, 0.5, 1):
            sketch.show("foam", "front_foam")
            sketch.pose("foam", scale=(1, foam))
            sketch.pose("front_foam", scale=(1, foam))
            if thing.get("heaped"):
                sketch.show("heap")
                sketch.pose("heap", scale=(1, foam * round(sketch.progress("heap", 1), 1)))
        if thing.guest(FLOATS):
            sketch.pose_guest(FLOATS, shift=(0, level * (3 * easing.wave(sketch.time / 2) - 5)))


class Rubdown(Behaviour):
    """It is let go or rubbed on a figure, or tapped in its paw, and then goes back.

    The host takes off the marks for which its tags are the remedy.
    """

    def tapped(self, thing: Thing) -> None:
        if isinstance(thing.holder, Pet):
            self._by_paw(thing, thing.holder)
        else:
            thing.play("sfx_scrub", pitch=0.7)
            thing.animate("rub", 1)

    def _by_paw(self, thing: Thing, pet: Pet) -> None:
        thing.play("sfx_scrub", pitch=0.7)
        thing.visit(pet.centre, RUB_SECONDS)
        self.rub(pet)

    def usable(self, thing: Thing, on: Thing) -> bool:
        return isinstance(on, Pet)

    def use(self, thing: Thing, on: Thing) -> None:
        if isinstance(on, Pet):
            self._by_paw(thing, on)
            if thing.holder != on:
                thing.put_back()

    def rubbed_on(self, thing: Thing, on: Thing, at: Point) -> None:
        if isinstance(on, Pet):
            if thing.progress("rub") is None:
                self.tapped(thing)
            self.rub(on)

    def rub(self, pet: Pet) -> None:
        pet.react("giggle")
        pet.sparkle()

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (rub := sketch.progress("rub")) is not None:
            swing = easing.hump(rub) * easing.wave(rub * 4)
            sketch.sway(shift=(14 * swing, 0), turn=10 * swing, about=(0, -40))


class Soap(Rubdown):
    """It leaves foam where there was mud, and heaps up the foam in a bather's tub."""

    def rub(self, pet: Pet) -> None:
        pet.cure("mud")
        pet.add_ailment("foam")
        pet.react("giggle")
        pet.sparkle("soap_bubble")
        if pet.holder and pet.holder.is_a("bathtub") and not pet.holder.get("heaped"):
            _heap(pet.holder)


KINDS = (
    Furniture(
        "bathtub",
        tags=["tub"],
        snaps=[Snap((-24, -100)), Snap((108, -100), name="snap_1")],
        slots=[Slot((-142, -124), ["duck", "toy"], name=FLOATS)],
        behaviours=[Bathtub()],
    ),
    Furniture(
        "towel_rail",
        slots=[Slot((0, 88), ["towel"], name="towel")],
        behaviours=[Jiggle("sfx_quack", parts=["frog"], turn=10, squash=0.2)],
    ),
    Item("duck", tags=["toy", "squeaky"], behaviours=[Duck()]),
    Item("toy_boat", tags=["toy", "vehicle"], behaviours=[Toy("wiggle", "sfx_toot")]),
    Item(
        "towel", tags=["towel", "care", "rubs"], looks=["duckling", "heart"], behaviours=[Rubdown()]
    ),
    Item("sponge", tags=["wipe", "care", "rubs"], behaviours=[Soap()]),
    Item("bubble_bath", tags=["care"], behaviours=[Soap()]),
    Item("bathrobe", tags=["towel"], wear=Wear(1, place="body"), behaviours=[Jiggle(jump=30)]),
)
