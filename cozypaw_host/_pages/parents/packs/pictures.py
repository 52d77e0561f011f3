"""A pack's picture. Of one that is not loaded, it is found without running any of its code."""

from __future__ import annotations

import contextlib
from collections.abc import Callable
from functools import lru_cache
from importlib.abc import FileLoader
from importlib.util import find_spec

from ...._api.geometry import Box
from ...._api.shapes import INK, Clip, Picture, Rectangle, Shape
from ...._core.added.built_in import built_in_points
from ...._core.added.index import Entry
from ...._core.art.bitmap import Pasted
from ...._core.art.drawing import Drawing
from ...._core.engine.engine import Engine
from ...._core.packs.wheels.reading import read_wheel
from ...._core.packs.wheels.wheel import BadWheel, Wheel
from ...._core.painting.style import SKY
from ...._core.placement.layout import ROOM
from ...._core.storage.store import BufferedStore, Values

_STAND_IN = "ui/errands"
_LARGEST_FILE = 2**21
_LONGEST_SIDE = 4000  # Units. A larger one would take too much memory to rasterise.
_MOST_TRIED = 8


def find_picture(
    entry: Entry, engine: Engine, store: BufferedStore, found: Callable[[Drawing | None], object]
) -> None:
    """`found` is called at once, or when the wheel of a pack that is not in play is loaded."""

    def loaded(values: Values) -> None:
        with contextlib.suppress(BadWheel):
            found(picture_in(read_wheel(values.get(entry.key, b""))))

    if (picture := _picture_at_hand(entry, engine)) or not entry.digest:
        found(picture)
    else:
        store.load([entry.key], loaded)


def _picture_at_hand(entry: Entry, engine: Engine) -> Drawing | None:
    catalogue = engine.catalogue
    loaded = entry.on and not engine.added.fault_of(entry)
    for name in (name for name in entry.ids if loaded and name in catalogue.packs):
        if picture := catalogue.packs[name].declared.picture:
            return catalogue.drawing(picture, name)
        for room in (room for room in catalogue.rooms.values() if room.pack == name):
            return catalogue.background(room.id)
    return None if entry.digest else _built_in_picture(entry, engine)


def picture_in(wheel: Wheel) -> Drawing | None:
    """The one that it names, or else the background of one of its rooms."""
    named = [pack.picture for pack in wheel.packs if pack.picture]
    art = [path for path in wheel.paths if "/art/" in f"/{path}" and path.endswith(".svg")]
    for path in [*named, *sorted(art, key=wheel.size_of, reverse=True)[:_MOST_TRIED]]:
        try:
            drawing = _drawing(wheel.read(path)) if wheel.size_of(path) <= _LARGEST_FILE else None
        except BadWheel:
            return None
        if drawing and (path in named or drawing.is_background):
            return drawing
    return None


def framed(drawing: Drawing | None, frame: Box) -> list[Shape]:
    """A background fills the frame, and any other picture stands in it whole."""
    shown: Shape = Picture(_STAND_IN, frame.centre, scale=frame.height / 84, part="packs")
    if drawing:
        box = ROOM if drawing.is_background else drawing.box.grown(drawing.box.height / 12 + 1)
        scales = (frame.width / box.width, frame.height / box.height)
        scale = max(scales) if drawing.is_background else min(*scales, 2)
        at = (frame.centre[0] - box.centre[0] * scale, frame.centre[1] - box.centre[1] * scale)
        shown = Pasted(_STAND_IN, at, scale=scale, drawing=drawing)
    return [Rectangle(frame.grown(3), INK, radius=5), Rectangle(frame, SKY), Clip(frame, (shown,))]


def _built_in_picture(entry: Entry, engine: Engine) -> Drawing | None:
    """Only the packages around its own are imported."""
    point = built_in_points(engine.added.entries).get(entry.ids[0])
    with contextlib.suppress(ImportError, OSError):
        spec = find_spec(point.module) if point and entry.picture else None
        if spec and spec.origin and isinstance(spec.loader, FileLoader):
            folder = spec.origin.replace("\\", "/").rpartition("/")[0]
            return _drawing(spec.loader.get_data(f"{folder}/art/{entry.picture}.svg"))
    return None


@lru_cache(32)  # A shell keeps an image for each drawing, so a page opened again makes none.
def _drawing(data: bytes) -> Drawing | None:
    try:
        drawing = Drawing("pack:picture", data)
        boxes = [drawing.box, *(part.box for part in drawing.parts.values())]
        fits = all(box.width <= _LONGEST_SIDE >= box.height for box in boxes)
        return drawing if fits and all(part.markup for part in drawing.parts.values()) else None
    except Exception:  # It is a stranger's file, and whatever is wrong with it costs a picture.
        return None
