"""Sorts all that the loaded packs have by kind, for the catalogue."""

from __future__ import annotations

from ...._api.declarations import Furniture, Item, Species
from ...._api.stock.switches import LightSwitch
from ...._core.own.catalogue import HospitalCatalogue
from ...._core.packs.known import CHEST, KnownKind
from ...._core.packs.loader import HOST

# Each with the art of its tab.
SHELVES = {
    "wallpapers": "decor/wall_hearts",
    "floors": "decor/floor_checks",
    "windows": "decor/window_cottage",
    "rugs": "decor/rug_flower",
    "lamps": "decor/lamp_mushroom",
    "pictures": "decor/picture_boat",
    "plants": "decor/plant_cactus",
    "furniture": "decor/throne",
    "machines": "cast/stethoscope",
    "things": "ui/chest",
}
_BY_TAG = {"window": "windows", "rug": "rugs", "wall_picture": "pictures", "plant": "plants"}
_WIDEST = 1000  # A wider picture belongs to its room, as the home's wallpaper does.


def kinds_on(catalogue: HospitalCatalogue, shelf: str) -> list[KnownKind]:
    """The host's first, and then each pack's in its own order."""
    kinds = dict.fromkeys(catalogue.of_packs.kinds.values())
    sorted_in = (kind for kind in kinds if _shelf_of(kind) == shelf)
    return [one for one in sorted_in if catalogue.drawing(one.art, one.pack).view.width <= _WIDEST]


def _shelf_of(kind: KnownKind) -> str | None:
    declared = kind.declared
    if isinstance(declared, Species) or kind.id == f"{HOST}:{CHEST}":
        return None
    if isinstance(declared, Item) and not declared.furniture:
        return "things"
    if tagged := next((shelf for tag, shelf in _BY_TAG.items() if tag in declared.tags), None):
        return tagged
    if any(isinstance(one, LightSwitch) for one in kind.behaviours):
        return "lamps"
    if kind.pack == HOST or not isinstance(declared, Furniture):
        return "furniture"
    if declared.companions or any(map(kind.doing, ("timer", "pulled"))):
        return "machines"
    if declared.snaps or declared.surfaces:
        return "furniture"
    return "machines" if declared.slots or kind.doing("heard") else "pictures"
