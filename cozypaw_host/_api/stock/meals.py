"""Things that figures eat, drink or take."""

from __future__ import annotations

import math
from dataclasses import dataclass

from ..behaviour import Behaviour
from ..handles import Pet, Thing
from ..sketch import Sketch

_AT_MOUTH = 50
_NIBBLE_SECONDS = 0.7


class _Consumed(Behaviour):
    """Given to a figure, tapped in its paw, or held at its mouth."""

    def some_left(self, thing: Thing) -> bool:
        raise NotImplementedError

    def consume(self, thing: Thing, pet: Pet) -> None:
        raise NotImplementedError

    def usable(self, thing: Thing, on: Thing) -> bool:
        return isinstance(on, Pet) and self.some_left(thing)

    def use(self, thing: Thing, on: Thing) -> None:
        if isinstance(on, Pet):
            self.consume(thing, on)

    def tapped(self, thing: Thing) -> None:
        thing.bounce()
        if isinstance(thing.holder, Pet) and self.some_left(thing):
            self.consume(thing, thing.holder)
        else:
            thing.play("sfx_boing")

    def step(self, thing: Thing, seconds: float) -> None:
        if thing.dragged and thing.progress("nibble") is None and self._eater(thing):
            thing.animate("nibble", _NIBBLE_SECONDS)

    def moment(self, thing: Thing, animation: str, mark: str) -> None:
        if animation == "nibble" and thing.dragged and (pet := self._eater(thing)):
            self.consume(thing, pet)

    def _eater(self, thing: Thing) -> Pet | None:
        if thing.holder or not self.some_left(thing):
            return None
        pets = (pet for pet in thing.world.things("figure") if isinstance(pet, Pet))
        near = (pet for pet in pets if math.dist(pet.mouth, thing.centre) < _AT_MOUTH)
        return next((pet for pet in near if not pet.asleep), None)


@dataclass(frozen=True)
class Food(_Consumed):
    """Eaten bite by bite; its state "eaten" counts them. The tag "food" alone gives `Food()`.

    The parts `bite_1`, `bite_2` and so on vanish in turn; without them the whole picture shrinks.
    After the last bite it turns into the kind that it `leaves`, or its other parts stay as a
    plate, or it is gone.
    """

    bites: int = 3
    leaves: str | None = None

    def some_left(self, thing: Thing) -> bool:
        return self._eaten(thing) < self.bites

    def consume(self, thing: Thing, pet: Pet) -> None:
        thing.set(eaten=self._eaten(thing) + 1)
        pet.play("sfx_munch")
        pet.react("chew")
        if self.some_left(thing):
            return
        pet.cheer()
        bitten = [part for part in thing.parts if part.startswith("bite_")]
        holder, spot = thing.holder, thing.spot
        rest = thing.make(self.leaves) if self.leaves else None
        if (self.leaves or len(bitten) in (0, len(thing.parts))) and not thing.remove():
            thing.set(eaten=None)  # A one-of-a-kind dish is never lost: it is whole again.
        if rest and holder and spot:
            rest.put_on(holder, spot)

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        eaten = self._eaten(thing)
        if "bite_1" in thing.parts:
            sketch.hide(*(p for n in range(eaten) if (p := f"bite_{n + 1}") in thing.parts))
        elif eaten:
            for part in thing.parts:
                sketch.pose(part, scale=1 - 0.6 * eaten / self.bites)

    def _eaten(self, thing: Thing) -> int:
        eaten = thing.get("eaten", 0)
        return min(max(eaten, 0), self.bites) if isinstance(eaten, int) else 0


@dataclass(frozen=True)
class Drink(_Consumed):
    """A cup whose part `drink` shows while its state is "full". The tag "drink" gives `Drink()`.

    A thing tagged "refill" fills it, whichever of the two is let go on the other.
    """

    starts_full: bool = True

    def some_left(self, thing: Thing) -> bool:
        return bool(thing.get("full", self.starts_full))

    def consume(self, thing: Thing, pet: Pet) -> None:
        thing.set(full=False)
        pet.play("sfx_gulp")
        pet.cheer()

    def usable(self, thing: Thing, on: Thing) -> bool:
        return super().usable(thing, on) or self.takes(thing, on)

    def use(self, thing: Thing, on: Thing) -> None:
        if isinstance(on, Pet):
            self.consume(thing, on)
        else:
            self.take(thing, on)

    def takes(self, thing: Thing, other: Thing) -> bool:
        return other.is_a("refill") and not self.some_left(thing)

    def take(self, thing: Thing, other: Thing) -> None:
        thing.set(full=True)
        thing.play("sfx_pour")
        thing.sparkle("host:ui/drop")
        other.bounce()

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if "drink" in thing.parts:
            (sketch.show if self.some_left(thing) else sketch.hide)("drink")


class Medicine(Behaviour):
    """Makes a figure well, and is not used up. The tag "medicine" alone gives it."""

    def usable(self, thing: Thing, on: Thing) -> bool:
        return isinstance(on, Pet)

    def use(self, thing: Thing, on: Thing) -> None:
        if isinstance(on, Pet):
            on.heal()
            on.play("sfx_medicine")
            on.cheer()


BY_TAG: dict[str, Behaviour] = {"food": Food(), "drink": Drink(), "medicine": Medicine()}
