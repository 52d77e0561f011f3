"""The pieces with which a child furnishes her own rooms, the wardrobe, and its face paints."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ..._api.ailments import Ailment, Remedy
from ..._api.behaviour import Behaviour
from ..._api.declarations import Furniture, Item, Kind, Slot, Snap, Surface
from ..._api.events import Event, Tapped
from ..._api.handles import Thing
from ..._api.sketch import Sketch
from ..._api.stock.drawers import Drawers
from ..._api.stock.jiggle import Jiggle
from ..._api.stock.pairing import SharedPlace
from ..._api.stock.switches import LightSwitch, Switch

_DOZE_SECONDS = 1.6
_WASH = [Remedy(["bath", "wipe", "towel"])]


class _Bed(Behaviour):
    """Its quilt covers who lies in it. She falls asleep if she is tired, or at night."""

    def arrived(self, thing: Thing, spot: str, guest: Thing) -> None:
        thing.start_timer("doze", _DOZE_SECONDS)

    def changed(self, thing: Thing, guest: Thing) -> None:
        if (pet := thing.patient()) and pet.health == "tired" and not pet.asleep:
            thing.start_timer("doze", _DOZE_SECONDS)

    def heard(self, thing: Thing, event: Event) -> None:
        if isinstance(event, Tapped) and event.thing.is_a("lamp") and thing.patient():
            thing.start_timer("doze", _DOZE_SECONDS)

    def timer(self, thing: Thing, name: str) -> None:
        if (pet := thing.patient()) and (pet.health == "tired" or thing.world.dark(thing.room)):
            pet.fall_asleep()

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        if (pet := thing.patient()) and not pet.bandaged and "front_quilt" in thing.parts:
            sketch.show("front_quilt")


def _piece(name: str, *tags: str, does: Sequence[Behaviour] = (), **more: Any) -> Furniture:
    behaviours = does or [Jiggle("sfx_boing", turn=2)]
    return Furniture(f"decor_{name}", art=f"decor/{name}", tags=tags, behaviours=behaviours, **more)


def _seat(name: str, y: float, *xs: float, springy: bool = False) -> Furniture:
    snaps = [Snap((x, y), name=f"snap_{index}") for index, x in enumerate(xs or (0,))]
    does = [Jiggle("sfx_boing", turn=2), SharedPlace("toy")]
    toy = Slot(snaps[0].at, ["plush"], name="toy")
    return _piece(name, *["springy"] * springy, does=does, snaps=snaps, slots=[toy])


def _bed(name: str, y: float) -> Furniture:
    does = [_Bed(), Jiggle("sfx_cradle_rock", turn=2), SharedPlace("toy")]
    toy = Slot((-90, y - 14), ["plush"], name="toy")
    return _piece(name, "springy", does=does, snaps=[Snap((-6, y), "lying")], slots=[toy])


def _lamp(name: str, *tags: str) -> Furniture:
    return _piece(f"lamp_{name}", "lamp", *tags, does=[LightSwitch()])


def _plant(name: str, *tags: str) -> Furniture:
    rustle = Jiggle("sfx_leaves", parts=["leaves"], turn=7)
    return _piece(f"plant_{name}", "plant", *tags, does=[rustle])


_WINDOWS = ("round", "arch", "cottage", "porthole", "castle", "night", "heart", "wide")
_RUGS = ("oval", "stripes", "star", "flower", "cloud", "road", "pond", "paw")
_PICTURES = (
    *("picture_paw", "picture_boat", "picture_flowers", "star_mirror", "cat_clock"),
    *("flag_garland", "planet_mobile", "shield", "shape_chart"),
)
_CHIME = [Jiggle("sfx_chime", turn=4, burst="host:ui/sparkle")]
_PEGS = [Slot((x, 62), name=f"peg_{index}") for index, x in enumerate((-90, 0, 90))]

DECOR: tuple[Kind, ...] = (
    *(_piece(f"window_{name}", "window", "wall", does=_CHIME) for name in _WINDOWS),
    *(_piece(f"rug_{name}", "rug", does=[Jiggle(turn=1)]) for name in _RUGS),
    *map(_lamp, ("arc", "mushroom", "rocket")),
    *(_lamp(name, "wall") for name in ("lantern", "chandelier", "moon", "candle", "jellyfish")),
    *(_piece(name, "wall_picture", "wall", does=_CHIME) for name in _PICTURES),
    _piece("cloud_shelf", "wall_picture", "wall", surfaces=[Surface(-100, 100, -2)]),
    _piece("peg_rail", "wall_picture", "wall", slots=_PEGS),
    *map(_plant, ("cactus", "leafy", "sunflower", "palm", "fir", "tulips", "coral")),
    _plant("basket", "wall"),
    _seat("beanbag", -52, springy=True),
    _seat("toadstool_seat", -88),
    _seat("throne", -94),
    _seat("park_bench", -90, -72, 72),
    _seat("swivel_chair", -98),
    _seat("shell_seat", -66),
    _seat("log_seat", -76, -76, 56),
    _seat("saucer_seat", -84),
    _seat("long_sofa", -88, -122, 0, 122, springy=True),
    *map(_bed, ("canopy_bed", "car_bed", "boat_bed", "hammock"), (-96, -98, -98, -88)),
    _piece("round_table", surfaces=[Surface(-84, 84, -124)]),
    _piece("desk", surfaces=[Surface(-120, 120, -138)]),
    _piece("stump_table", surfaces=[Surface(-50, 50, -100)]),
    _piece("bookcase", surfaces=[Surface(-60, 20, -108), Surface(-80, 80, -290)]),
    _piece("dresser", does=[Drawers()], surfaces=[Surface(-80, 80, -162)]),
    _piece("piano", "musical", does=[Jiggle("sfx_harp", turn=2, burst="host:ui/note")]),
    _piece(
        "fireplace", "hot", does=[Switch("sfx_whoosh", True)], surfaces=[Surface(-108, 108, -220)]
    ),
    _piece("aquarium", does=[Jiggle("sfx_bubble", parts=["fish"], jump=14)]),
    _seat("play_tent", -34),
    Item("wardrobe", art="decor/wardrobe", furniture=True),
)
FACE_PAINTS = tuple(
    Ailment(f"paint_{name}", art=f"decor/paint_{name}", on=["head"], mark=True, remedies=_WASH)
    for name in ("tiger", "butterfly", "rainbow", "stars", "flowers", "clown")
)
