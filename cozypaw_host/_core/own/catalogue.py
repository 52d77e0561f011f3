"""The catalogue of one hospital: that of the packs, with the child's rooms and things."""

from __future__ import annotations

from collections.abc import Callable

from ..._api.declarations import Area, Kind, Room
from ..._api.geometry import Box
from ..art.drawing import Drawing
from ..packs.catalogue import Catalogue
from ..packs.known import KnownArea, KnownKind, KnownRoom
from ..packs.loader import HOST

AREA = "own"
_ORDER = 50  # Above the floors of packs.


class HospitalCatalogue(Catalogue):
    """It shares the art of the catalogue that it is made from, and does not change that one."""

    def __init__(self, packs: Catalogue) -> None:
        of_packs: Catalogue = getattr(packs, "of_packs", packs)
        vars(self).update(vars(of_packs))
        self.of_packs = of_packs
        self.kinds, self.areas, self.rooms = dict(self.kinds), dict(self.areas), dict(self.rooms)
        self._own_art: dict[str, Callable[[], Drawing]] = {}

    def drawing(self, name: str, pack: str = HOST) -> Drawing:
        own = self._own_art.get(name)
        return own() if own else super().drawing(name, pack)

    def box(self, name: str, pack: str = HOST) -> Box:
        own = self._own_art.get(name)
        return own().box if own else super().box(name, pack)

    def add_art(self, name: str, drawing: Callable[[], Drawing]) -> None:
        self._own_art[name] = self._own_art[f"{HOST}:{name}"] = drawing

    def add_kind(self, kind: Kind) -> None:
        self.kinds[f"{HOST}:{kind.name}"] = KnownKind(HOST, kind)

    def set_room(self, room: Room) -> None:
        """It plays the tune of the home, or else of the first floor that has one."""
        if AREA not in self.areas:
            tuned = [one for one in self.areas.values() if one.declared.tune]
            floor = max(tuned, key=lambda one: one.declared.home, default=None)
            area = Area(AREA, _ORDER, tune=floor.declared.tune if floor else None)
            self.areas[AREA] = KnownArea(floor.pack if floor else HOST, area)
        known = KnownRoom(f"{AREA}/{room.name}", HOST, room)
        self.rooms[known.id] = known
        own = sorted((name for name in self.rooms if name not in self.of_packs.rooms), key=_number)
        self.rooms = {name: self.rooms[name] for name in (*self.of_packs.rooms, *own)}


def _number(room: str) -> int:
    return int(room.rpartition("/")[2])
