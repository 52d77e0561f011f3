"""The host's own pack: the species, the cast, the clothes it starts in, and the chest."""

from __future__ import annotations

import importlib_resources

from ..._api.declarations import Figure, Furniture, Item, Kind, Manner, Pack, Species, Wear
from ..._api.tastes import Tastes
from ..._core.dolls.pictures import STAND_IN
from ..._core.packs.known import CHEST
from ..._core.packs.loader import HOST, LoadedPack
from .ailments import AILMENTS
from .animations import ANIMATIONS
from .chest_lid import ChestLid
from .decor import DECOR, FACE_PAINTS
from .looks import FEATURES, FURS
from .patients import PATIENT_ANIMATIONS, STICKERS
from .stethoscope import Heartbeat

_SPECIES = {
    "bunny": ("sfx_bunny_sniff", Manner(pace=1.2, bounce=1.5, wag=1.3, flop=1.6, pitch=1.15)),
    "kitten": ("sfx_kitten_meow", Manner(pace=0.9, bounce=1.1, wag=1.7, flop=0.8, tilt=1.3)),
    "fox": ("sfx_fox_yip", Manner(pace=1.05, bounce=1.2, wag=1.2, flop=0.9, pitch=0.92)),
    "owl": ("sfx_owl_hoot", Manner(pace=0.75, bounce=0.8, wag=0.5, flop=0.5, tilt=2.4, pitch=0.8)),
    "puppy": ("sfx_puppy_woof", Manner(pace=1.35, wag=4, flop=1.5, tilt=1.8, pitch=0.86)),
    "guinea_pig": (
        "sfx_guinea_pig_squeak",
        Manner(pace=1.6, bounce=0.7, flop=1.2, tilt=0.6, pitch=1.35),
    ),
    "bear": ("sfx_bear_hum", Manner(pace=0.6, bounce=0.5, wag=0.6, flop=0.6, pitch=0.66)),
    "hamster": ("sfx_hamster_peep", Manner(pace=1.8, bounce=0.8, wag=0.6, tilt=0.8, pitch=1.5)),
    "budgie": ("sfx_budgie_chirp", Manner(pace=1.4, bounce=1.3, wag=0.7, tilt=2.2, pitch=1.42)),
}
_TASTES = {
    "bunny_f": Tastes("vegetable", "biscuit", "plush", "hum"),
    "bunny_m": Tastes("fruit", "sour", "vehicle", "skip"),
    "kitten_f": Tastes("dairy", "sour", "balloon", "stretch"),
    "kitten_m": Tastes("savoury", "vegetable", "musical", "drum_tummy"),
    "bunny_baby": Tastes("sweet", "sour", "squeaky", "scratch_ear"),
    "kitten_baby": Tastes("fruit", "vegetable", "plush", "peer"),
    "fox_doctor": Tastes("biscuit", "dairy", "squeaky", "tap_foot"),
    "owl_nurse": Tastes("sour", "biscuit", "musical", "flap"),
}
_COLOURS = ("fur", "shade", "belly", "marks", "paws", "cloth", "trim")


def _figure(name: str, features: str, colours: str, *outfit: str) -> Figure:
    """`colours` are in the order of `_COLOURS`."""
    return Figure(
        name,
        name.partition("_")[0],
        baby=name.endswith("_baby"),
        features=[f"cast/{feature}" for feature in features.split()],
        colours=dict(zip(_COLOURS, colours.split(), strict=True)),
        outfit=outfit,
        tastes=_TASTES[name],
    )


_CAST = (
    _figure("bunny_f", "dress bow", "#fff6ee #e9cfc6 #ffffff #e9cfc6 #ffffff #f2748c #ffe9a8"),
    _figure(
        "bunny_m", "dungarees patch", "#d9ae86 #bd8d68 #fff0dd #fff0dd #fff0dd #6fa6dc #ffd98a"
    ),
    _figure(
        "kitten_f", "pinafore patch bow", "#fff0dc #ebcdb0 #ffffff #ffbd80 #ffffff #b198e4 #ffc2cd"
    ),
    _figure(
        "kitten_m", "tshirt stripes", "#b9c0de #959dc6 #fffaf2 #858db8 #fffaf2 #7fc878 #fffaf2"
    ),
    _figure("bunny_baby", "romper curl", "#f3d9d4 #deb5b3 #fffaf2 #deb5b3 #fffaf2 #ffd98a #fffaf2"),
    _figure(
        "kitten_baby", "romper stripes", "#ffd699 #efb470 #fffaf2 #eda45c #fffaf2 #9ccfee #fffaf2"
    ),
    _figure(
        "fox_doctor",
        "scrubs",
        "#f99a52 #e07c3e #fffaf2 #7d5560 #8a6068 #7cc7c0 #d9f2ec",
        "white_coat",
        "stethoscope",
    ),
    _figure(
        "owl_nurse",
        "nurse_dress",
        "#bd9070 #9c7057 #fff0d9 #855c4a #9c7057 #9ccfee #ffffff",
        "nurse_cap",
    ),
)
_KINDS: tuple[Kind, ...] = (
    *(
        Species(name, art=f"cast/{name}", voice=voice, manner=manner, baby_features=["cast/romper"])
        for name, (voice, manner) in _SPECIES.items()
    ),
    Species("paper", art=STAND_IN, voice="sfx_giggle", tags=["paper"], manner=Manner(tilt=1.4)),
    Item("white_coat", art="cast/white_coat", wear=Wear(1, place="body")),
    Item(
        "stethoscope",
        art="cast/stethoscope",
        tags=["instrument"],
        wear=Wear(3, place="neck"),
        behaviours=[Heartbeat()],
    ),
    Item("nurse_cap", art="cast/nurse_cap", wear=Wear(3, place="head")),
    *STICKERS,
    *DECOR,
    Furniture(CHEST, art="ui/chest", behaviours=[ChestLid()]),
)


def host_pack() -> LoadedPack:
    files = importlib_resources.files("cozypaw_assets")
    return LoadedPack(
        HOST,
        object(),
        Pack(
            kinds=_KINDS,
            figures=_CAST,
            ailments=(*AILMENTS, *FACE_PAINTS),
            animations=(*ANIMATIONS, *PATIENT_ANIMATIONS),
            furs=FURS,
            features=FEATURES,
        ),
        files,
        HOST,
        bundled=True,
    )
