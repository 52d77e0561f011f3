"""The furs and features that the pet maker offers with any pack, in the order of its tiles."""

from __future__ import annotations

from ..._api.pet_options import Feature, Fur, Trait

_WHITE, _BROWN, _BLACK = "#fffaf4", "#5f4841", "#433d49"
_FURS = {  # Fur, shade, belly, marks and paws: from white to black, and then the playful ones.
    "snow": "#fffaf4 #e6d5d2 #ffffff #d9b08c #ffffff",
    "cream": "#f8ead2 #e3cbaa #fffaf0 #c9a27c #fffaf0",
    "honey": "#ffd98f #eab766 #fffaf2 #e39a52 #fffaf2",
    "ginger": "#f99a52 #e07c3e #fffaf2 #c9663c #fffaf2",
    "caramel": "#dea260 #b97a42 #fffaf2 #9c6238 #fffaf2",
    "cocoa": "#b98462 #996548 #f7dfc2 #e8c39c #f7dfc2",
    "chocolate": f"{_BROWN} #4d3834 #72574e #a5836c {_BROWN}",
    "silver": "#dcdae2 #bab6c6 #fffaf4 #8f8a9e #fffaf4",
    "smoke": "#aaa5b4 #898397 #f6f2f4 #7d768e #f6f2f4",
    "slate": "#7f7d92 #68657b #f6f2f4 #565266 #f6f2f4",
    "black": f"{_BLACK} #35303b #4b4552 #7d768e {_BLACK}",
    "rose": "#ffc4d2 #ec9db2 #fffaf2 #f288a3 #fffaf2",
    "cherry": "#f7868e #dd6573 #fff0e8 #ffd0c4 #fff0e8",
    "lilac": "#d2bdf2 #b299dc #fffaf2 #a486d8 #fffaf2",
    "sky": "#a8d8f5 #80b7de #fffaf2 #6ea8dc #fffaf2",
    "mint": "#a9e4d2 #7fc7b4 #fffaf2 #62b8a8 #fffaf2",
    "lime": "#c6e593 #a0c86e #fffbe4 #86bb62 #fffbe4",
}
_NAMES: dict[Trait, str] = {
    "coat": "tuxedo calico tabby points spotted saddle blaze husky fluffy curly",
    "markings": "patch stripes spots mask fringe heart_mark star_mark snout whiskers",
    "ears": "long pointed round floppy lop fluffy leaf folded hound woolly upright",
    "tail": "slim tipped thick bushy curled pompom",
    "eyes": "lashes stars hearts buttons wide wink glasses green blue brown",
    "clothes": "dungarees dress tshirt pinafore scrubs nurse_dress romper cardigan collar",
}
_COAT_COLOURS = {
    "tuxedo": {"belly": _WHITE, "paws": _WHITE},
    "calico": {"marks": _BLACK},
    "points": {"marks": _BROWN, "paws": _BROWN},
    "spotted": {"marks": _BLACK},
    "saddle": {"marks": _BLACK, "belly": _WHITE, "paws": _WHITE},
    "blaze": {"belly": _WHITE},
    "husky": {"belly": _WHITE, "paws": _WHITE},
}

FURS = tuple(
    Fur(name, fur, shade=shade, belly=belly, marks=marks, paws=paws)
    for name, colours in _FURS.items()
    for fur, shade, belly, marks, paws in [colours.split()]
)
FEATURES = tuple(
    Feature(
        name,
        trait,
        art=f"cast/{name}" if trait in ("markings", "clothes") else f"cast/{trait}_{name}",
        colours=_COAT_COLOURS.get(name, {}) if trait == "coat" else {},
    )
    for trait, names in _NAMES.items()
    for name in names.split()
)
