"""Colour mixing in test tubes, beakers and the big flask.

A vessel's state "brew" names what is in it. Pouring never empties one, so a colour cannot run out.
"""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from cozypaw_host import Ailment, Behaviour, Line, Pet, Point, Remedy, Sketch, Thing, easing

from .giving import ForFigures, lend, partner, reach


class Brew(NamedTuple):
    made_of: frozenset[str]
    colour: str


BREWS: Mapping[str, Brew] = MappingProxyType(
    {
        "red": Brew(frozenset({"red"}), "#f7849c"),
        "yellow": Brew(frozenset({"yellow"}), "#ffd95e"),
        "blue": Brew(frozenset({"blue"}), "#74b9f0"),
        "orange": Brew(frozenset({"red", "yellow"}), "#ffa04f"),
        "green": Brew(frozenset({"yellow", "blue"}), "#86d47f"),
        "purple": Brew(frozenset({"red", "blue"}), "#b58ae8"),
        "rainbow": Brew(frozenset({"red", "yellow", "blue"}), "#f2c4f0"),
    }
)
_WASH = [Remedy(["bath", "wipe"])]
POTION_MARKS = (
    Ailment("potion_stripes", on=["head"], mark=True, remedies=_WASH),
    Ailment("potion_bubbles", on=["head"], mark=True, remedies=_WASH),
    Ailment("potion_tiny_voice", on=["head"], mark=True, remedies=_WASH, pitch=1.7),
)
# What each mixed brew leaves on whoever drinks it.
POTIONS = {
    "orange": POTION_MARKS[:1],
    "green": POTION_MARKS[1:2],
    "purple": POTION_MARKS[2:],
    "rainbow": POTION_MARKS,
}
PRIMARIES = ("red", "yellow", "blue")
INGREDIENTS = ("brew", "food", "drink", "medicine", "flowers", "bottle")
POUR_SECONDS = 1.7
MIXED_AT = 0.55  # The share of the pouring after which the new colour shows.
POUR_HEIGHT = 34
TUBE_MOUTH, FLASK_MOUTH = (0, -88), (-58, -262)
BUBBLE_DRIFTS = (-46, 30, -12, 58)


def mixed(poured: str, into: str) -> str:
    """A brew that adds nothing new takes over, which is also the way back from the rainbow."""
    both = BREWS[poured].made_of | BREWS[into].made_of
    result = next(name for name, brew in BREWS.items() if brew.made_of == both)
    return poured if result == into else result


def brew_in(vessel: Thing) -> str:
    if (brew := vessel.get("brew")) in BREWS:
        return str(brew)
    if vessel.is_a("test_tube"):
        return "blue" if vessel.get("look") == "blue" else "red"
    return "yellow" if vessel.is_a("beaker") else "blue"


def _mouth(vessel: Thing) -> Point:
    return FLASK_MOUTH if vessel.is_a("lab_bench") else TUBE_MOUTH


class Vessel(Behaviour):
    """Shows its brew, and mixes in what is poured into it."""

    def takes(self, thing: Thing, other: Thing) -> bool:
        return other.is_a("brew")

    def take(self, thing: Thing, other: Thing) -> None:
        was, poured = brew_in(thing), brew_in(other)
        thing.set(brew=mixed(poured, was), was=was, poured=poured)
        thing.animate("fill", POUR_SECONDS, {"mixed": MIXED_AT * POUR_SECONDS})
        thing.play("sfx_pour")
        other.set(partner=thing.id)
        other.animate("pour", POUR_SECONDS)
        other.put_back()

    def moment(self, thing: Thing, animation: str, mark: str) -> None:
        if (animation, mark) == ("fill", "mixed"):
            self.fizz(thing)
            thing.sparkle(f"fizz_{brew_in(thing)}", at=_mouth(thing))

    def fizz(self, thing: Thing) -> None:
        thing.animate("fizz", 1.4)
        thing.play("sfx_fizz", pitch=0.85 + 0.07 * list(BREWS).index(brew_in(thing)))

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        fill = sketch.progress("fill")
        shown = thing.get("was") if fill is not None and fill < MIXED_AT else brew_in(thing)
        sketch.hide(*(f"brew_{name}" for name in BREWS))
        sketch.show(f"brew_{shown}")
        if fill is not None and 0.22 < fill < 0.78:
            x, y = _mouth(thing)
            top = y - POUR_HEIGHT * (1 - easing.span(fill, 0.68, 0.78))
            bottom = y - POUR_HEIGHT + (POUR_HEIGHT + 26) * easing.span(fill, 0.22, 0.32)
            stream = ((x, top), (x + easing.wave(fill / 0.2), bottom))
            sketch.add(Line(stream, BREWS[thing.get("poured")].colour, width=7))


class Tube(Vessel, ForFigures):
    """A test tube or beaker. A figure drinks what was mixed, which leaves the first colour."""

    def tapped(self, thing: Thing) -> None:
        self.fizz(thing)

    def give(self, thing: Thing, pet: Pet) -> None:
        thing.set(was=brew_in(thing), brew=None)
        lend(thing, pet, POUR_SECONDS)
        thing.animate("sip", POUR_SECONDS, {"gulp": 0.4, "swallowed": 1.1})

    def moment(self, thing: Thing, animation: str, mark: str) -> None:
        super().moment(thing, animation, mark)
        if animation == "sip" and isinstance(pet := partner(thing), Pet):
            if mark == "gulp":
                pet.play("sfx_gulp")
            elif mark == "swallowed":
                _take_effect(thing.get("was"), pet)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        super().draw(thing, sketch)
        pour, sip = sketch.progress("pour"), sketch.progress("sip")
        if pour is not None and (vessel := partner(thing)):
            (x, y), (dx, dy) = vessel.position, _mouth(vessel)
            side = 1 if x + dx > 140 else -1
            goal = (x + dx - 4 * side, y + dy - POUR_HEIGHT - 6)
            reach(thing, sketch, pour, TUBE_MOUTH, goal, 105 * side)
        elif sip is not None and isinstance(pet := partner(thing), Pet):
            if sip < 0.65:
                sketch.hide(f"brew_{brew_in(thing)}")
                sketch.show(f"brew_{thing.get('was')}")
            reach(thing, sketch, sip, TUBE_MOUTH, pet.mouth, -70 - 25 * easing.hump(sip))
        elif (fizz := sketch.progress("fizz")) is not None:
            sketch.sway(turn=8 * easing.wobble(fizz, 4))
            sketch.show("fizz")
            sketch.pose(
                "fizz",
                shift=(0, -36 * easing.smooth(fizz)),
                scale=0.6 + fizz,
                alpha=1 - easing.span(fizz, 0.6, 1),
            )


def _take_effect(brew: str, pet: Pet) -> None:
    """An unmixed one only gives a burp."""
    pet.sparkle(f"fizz_{brew}")
    for mark in POTIONS.get(brew, ()):
        pet.add_ailment(mark.name)
    pet.react("giggle" if brew in POTIONS else "burp")
    if brew in POTIONS:
        pet.bounce()
        pet.attract()


def _at_flask(bench: Thing, item: Thing) -> bool:
    """Only near the flask itself, so that things can still be stood on the bench or before it."""
    x, y = bench.position
    return item.centre[0] < x + 20 and item.centre[1] < y - 60


class Flask(Vessel):
    """The big flask on the bench. A tap fills it afresh, with each primary colour in turn."""

    def takes(self, thing: Thing, other: Thing) -> bool:
        return _at_flask(thing, other) and any(other.is_a(name) for name in INGREDIENTS)

    def take(self, thing: Thing, other: Thing) -> None:
        """Whatever is no brew is dipped in, and makes it fizz in another colour."""
        if other.is_a("brew"):
            super().take(thing, other)
            return
        (x, y), (dx, dy) = thing.position, FLASK_MOUTH
        other.visit((x + dx, y + dy - 30), 0.9, turn=100)
        other.put_back()
        thing.set(brew=thing.world.choice([name for name in BREWS if name != brew_in(thing)]))
        self.fizz(thing)

    def wants(self, thing: Thing, other: Thing) -> str | None:
        return "test_tube" if _at_flask(thing, other) and not isinstance(other, Pet) else None

    def tapped(self, thing: Thing) -> None:
        brew = brew_in(thing)
        turn = PRIMARIES.index(brew) + 1 if brew in PRIMARIES else 0
        thing.set(brew=PRIMARIES[turn % len(PRIMARIES)])
        self.fizz(thing)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        super().draw(thing, sketch)
        fizz = sketch.progress("fizz")
        if fizz is None:
            return
        sketch.pose(f"brew_{brew_in(thing)}", turn=24 * easing.wobble(fizz, 3))
        for index, drift in enumerate(BUBBLE_DRIFTS):
            rise = easing.span(fizz, 0.14 * index, 0.58 + 0.14 * index)
            sketch.show(f"bubble_{index}")
            sketch.pose(
                f"bubble_{index}",
                shift=(drift * rise + 6 * easing.wave(rise / 0.5), -110 * rise),
                scale=1.3 * easing.overshoot(easing.span(rise, 0, 0.4)),
                alpha=1 - easing.span(rise, 0.8, 1),
            )
