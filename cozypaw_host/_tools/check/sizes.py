"""Warns of pictures whose size or origin looks like a wrong setting in a drawing program."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator

from ..._api.declarations import Furniture, Item
from ..._core.art.drawing import Drawing
from ..._core.packs.catalogue import Catalogue
from ..._core.packs.faults import PackError
from ..._core.placement.layout import ROOM

# Of the longer side: what is usual, and past which sizes it is far from that.
_SIZES: dict[type, tuple[str, int, int]] = {
    Item: ("45 to 110", 20, 400),
    Furniture: ("80 to 500", 30, 1000),
}
_MEND = "scale it (a unit is a pixel at 96 to the inch, or two pixels of a PNG)"


def warnings(catalogue: Catalogue, pack: str) -> Iterator[str]:
    for kind in dict.fromkeys(catalogue.kinds.values()):
        limits = _SIZES.get(Furniture if kind.movable else type(kind.declared))
        if kind.pack == pack and limits:
            found = _of_thing(catalogue.drawing(kind.art, pack), *limits)
            yield from (f"kind {kind.name}: {warning}" for warning in found)
    for room in (room for room in catalogue.rooms.values() if room.pack == pack):
        with contextlib.suppress(PackError):
            found = _of_background(catalogue.background(room.id))
            yield from (f"room {room.id}: {warning}" for warning in found)


def _of_thing(drawing: Drawing, usual: str, least: int, most: int) -> Iterator[str]:
    box = drawing.box
    if not least <= (side := max(box.width, box.height)) <= most:
        size = f"{box.width:.0f} x {box.height:.0f} units"
        how = "small" if side < least else "large"
        yield f"its picture is {size}, far too {how} where {usual} are usual; {_MEND}"
    elif drawing.view[:2] == (0, 0):
        yield "its origin is its picture's top left corner; mark where it stands with an `origin`"


def _of_background(drawing: Drawing) -> Iterator[str]:
    view = drawing.view
    size = f"{view.width:.0f} x {view.height:.0f} units"
    if view.width > 1.1 * ROOM.width or view.width < 0.9 * ROOM.width:
        how = "small" if view.width < ROOM.width else "large"
        yield f"its background is {size}, far too {how} for 1280 x 960; {_MEND}"
    elif view.overlap(ROOM) < 0.9 * ROOM.width * ROOM.height:
        yield "its background does not cover the room; make it an SVG page of 1280 x 960"
