"""A background of several pictures, such as a wallpaper and a floor."""

from __future__ import annotations

import copy
from functools import lru_cache

from .drawing import Drawing

LAYER_MARK = "|"  # Between the names of the pictures. No file has it in its name.


@lru_cache(maxsize=32)
def layered(*layers: Drawing) -> Drawing:
    """Each part stays its own picture's, so rooms with the same floor share its bitmap."""
    drawing = copy.copy(layers[0])
    drawing.name, drawing._showing = LAYER_MARK.join(one.name for one in layers), {}
    parts = (part for one in layers for part in one.showing())
    drawing.parts = {f"_{index}": part for index, part in enumerate(parts)}
    return drawing
