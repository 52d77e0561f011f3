"""Things with which an ailment is found or treated by hand. Their names are the remedies' tags."""

from dataclasses import dataclass
from typing import Final

from cozypaw_host import (
    Behaviour,
    Drink,
    Instrument,
    Item,
    Jiggle,
    Pet,
    Sketch,
    Snap,
    Thing,
    Wear,
    easing,
)

ARMS: Final = ("arm_left", "arm_right")
LEGS: Final = ("leg_left", "leg_right")
VISIT_SECONDS = 1.3
BATH_SECONDS = 2.5


def _bring_to(thing: Thing, pet: Pet, tip: float, down: float = 0, turn: float = -65) -> None:
    """A loose item is seen to touch a point `down` from the mouth, and goes back."""
    if thing.holder is None:
        x, y = pet.mouth
        at = (x, y + down * (0.6 if pet.baby else 1))
        thing.visit(at, VISIT_SECONDS, turn=turn, tip=(0, -tip))
        thing.put_back()


@dataclass(frozen=True)
class Grooming(Behaviour):
    """Tickles a figure that does not need it. Where it is needed, the host treats with it."""

    sound: str
    tip: float
    down: float = 0
    turn: float = -65

    def usable(self, thing: Thing, on: Thing) -> bool:
        return isinstance(on, Pet) and not on.needs(thing) and not isinstance(thing.holder, Pet)

    def use(self, thing: Thing, on: Thing) -> None:
        if isinstance(on, Pet):
            _bring_to(thing, on, self.tip, self.down, self.turn)
            thing.play(self.sound)
            on.react("giggle")
            on.sparkle()


class MouthMirror(Instrument):
    def use(self, thing: Thing, on: Thing) -> None:
        super().use(thing, on)
        if isinstance(on, Pet):
            on.react("gape")
            _bring_to(thing, on, 100, down=16, turn=70)


class Swab(Instrument):
    """Its state "sample" keeps the findings of the last figure, and is None while it is unused."""

    def use(self, thing: Thing, on: Thing) -> None:
        if isinstance(on, Pet):
            thing.set(sample=[one.picture.to_state() for one in on.findings(self.name)])
            thing.play(self.sound)
            on.react("gape")
            _bring_to(thing, on, 96)
        else:
            thing.set(sample=[])
            super().use(thing, on)

    def tapped(self, thing: Thing) -> None:
        if thing.get("sample") is None or isinstance(thing.holder, Pet):
            super().tapped(thing)
        else:
            thing.refuse("microscope")

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (sample := thing.get("sample")) is not None:
            sketch.show("damp", *(["specks"] if sample else []))


class WashTub(Behaviour):
    """Whoever sits in it is lathered, and then has had a bath. A tap does it again."""

    def arrived(self, thing: Thing, spot: str, guest: Thing) -> None:
        self.tapped(thing)

    def tapped(self, thing: Thing) -> None:
        thing.play("sfx_bubble")
        thing.sparkle("host:ui/drop", (0, -80))
        thing.start_timer("bath", BATH_SECONDS)
        if bather := thing.patient():
            bather.add_ailment("foam")
            bather.react("giggle")

    def timer(self, thing: Thing, name: str) -> None:
        if bather := thing.patient():
            bather.cure("foam")
            bather.treat("bath")
            bather.sparkle()

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (bath := sketch.progress("bath")) is not None:
            rise = easing.plateau(bath) * (0.3 + 0.1 * easing.wave(bath * 5))
            sketch.pose("front_foam", scale=(1, 1 + rise))


KINDS = (
    Item("wash_tub", tags=["tub"], snaps=[Snap((0, -66))], behaviours=[WashTub()]),
    Item(
        "wipe",
        tags=["care", "rubs"],
        behaviours=[Grooming("sfx_rustle", 60), Jiggle("sfx_rustle", burst="host:ui/drop")],
    ),
    Item("tweezers", behaviours=[Jiggle("sfx_clink", parts=["tweezers"], turn=0, squash=0.4)]),
    Item(
        "cream", tags=["care"], behaviours=[Grooming("sfx_flump", 80), Jiggle("sfx_flump", jump=14)]
    ),
    Item(
        "comb",
        tags=["care"],
        behaviours=[Grooming("sfx_scratch", 10, down=-64, turn=10), Jiggle("sfx_scratch")],
    ),
    Item(
        "toothbrush",
        tags=["care", "rubs"],
        behaviours=[
            Grooming("sfx_scratch", 86, turn=-90),
            Jiggle("sfx_scratch", burst="host:ui/puff"),
        ],
    ),
    Item(
        "hot_water_bottle",
        tags=["care", "hot"],
        behaviours=[Jiggle("sfx_bubble", parts=["bottle"], turn=6, squash=0.14)],
    ),
    Item("lemon_tea", tags=["drink", "tea", "hot", "sour"], behaviours=[Drink()]),
    Item("mouth_mirror", tags=["instrument"], behaviours=[MouthMirror("mirror")]),
    Item("swab", tags=["instrument"], behaviours=[Swab("microscope", "sfx_rustle")]),
    Item(
        "plaster",
        tags=["care", "plaster", "dressing"],
        wear=Wear(2, place=["head", "body", *ARMS, *LEGS]),
    ),
    Item("cast_arm", tags=["cast", "dressing"], wear=Wear(2, place=[*ARMS, *LEGS])),
    Item("cast_leg", tags=["cast", "dressing"], wear=Wear(2, place=[*LEGS, *ARMS])),
    Item("sling", tags=["dressing"], wear=Wear(3, place=ARMS)),
)
