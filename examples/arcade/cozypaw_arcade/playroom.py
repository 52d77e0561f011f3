"""The room, and the cabinets that open the games."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from cozypaw_host import (
    Activity,
    Behaviour,
    Chest,
    Furniture,
    Hint,
    Item,
    LightSwitch,
    Put,
    Room,
    Sketch,
    Snap,
    Thing,
    Toy,
    Wear,
)

from .stars.page import StarsPage
from .tower.page import open_tower

_STAND_IN = "bunny_f"


@dataclass(frozen=True)
class Cabinet(Behaviour):
    """`game` is given the cabinet, which keeps its records, and the hero's id."""

    game: Callable[[Thing, str], Activity]

    def tapped(self, thing: Thing) -> None:
        hero = thing.patient()
        thing.play("sfx_confirm")
        thing.world.open(self.game(thing, hero.id if hero else _STAND_IN))

    def arrived(self, thing: Thing, spot: str, guest: Thing) -> None:
        thing.play("sfx_star")
        thing.sparkle()

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        swing = math.sin(sketch.time * 2)
        sketch.pose("demo", shift=(16 * swing, -10 * abs(math.cos(sketch.time * 2))))
        if thing.patient():
            sketch.pose("stick", turn=18 * swing)


KINDS: list[Furniture | Item] = [
    Furniture("star_cabinet", snaps=[Snap((-176, -84))], behaviours=[Cabinet(StarsPage)]),
    Furniture("tower_cabinet", snaps=[Snap((176, -84))], behaviours=[Cabinet(open_tower)]),
    Furniture("mirror_ball", behaviours=[LightSwitch("sfx_gold")]),
    Item("trophy", tags=["toy"], behaviours=[Toy("hop", "sfx_win")]),
    Item("crown", wear=Wear(3, place="head")),
]

ROOM = Room(
    "playroom",
    "arcade",
    furniture=[
        Put("star_cabinet", (470, 560)),
        Put("tower_cabinet", (750, 560)),
        Put("mirror_ball", (610, 74)),
    ],
    chest=Chest((1170, 650), ["trophy", "crown"], colours={"chest": "#b198e4", "lid": "#c9b6ec"}),
    hint=Hint("star_cabinet"),
)
