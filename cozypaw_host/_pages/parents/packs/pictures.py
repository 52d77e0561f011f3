"""A pack's picture, taken from its wheel without running any of it."""

from __future__ import annotations

from functools import lru_cache

from ...._api.geometry import Box
from ...._api.shapes import INK, Clip, Picture, Rectangle, Shape
from ...._core.art.bitmap import Pasted
from ...._core.art.drawing import Drawing
from ...._core.packs.added.wheel import BadWheel, Wheel
from ...._core.view.style import SKY
from ...._core.world.layout import ROOM

_STAND_IN = "ui/errands"
_LARGEST_FILE = 2**21
_LONGEST_SIDE = 4000  # Units. A larger one would take too much memory to rasterise.
_MOST_TRIED = 8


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


@lru_cache(32)  # A shell keeps an image for each drawing, so a page opened again makes none.
def _drawing(data: bytes) -> Drawing | None:
    try:
        drawing = Drawing("pack:picture", data)
        boxes = [drawing.box, *(part.box for part in drawing.parts.values())]
        fits = all(box.width <= _LONGEST_SIDE >= box.height for box in boxes)
        return drawing if fits and all(part.markup for part in drawing.parts.values()) else None
    except Exception:  # It is a stranger's file, and whatever is wrong with it costs a picture.
        return None
