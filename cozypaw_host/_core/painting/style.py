"""The colours and round buttons that the host's plugins and pages share."""

from __future__ import annotations

from collections.abc import Callable

from ..._api.geometry import Box, Point
from ..._api.interaction import Button
from ..._api.shapes import Picture

CREAM, PEACH, BUTTER, LEAF, ROSE = "#fffaf2", "#ffeedd", "#ffd98a", "#a9dd9b", "#f7a8b8"
TEAL, LILAC, SKY, WOOD = "#7cc7c0", "#c9b6ec", "#bfe6f7", "#e8b07a"
# What a child can colour furniture and outfits with.
TINTS = (
    "#f2748c",
    "#f9a15c",
    "#ffd35c",
    "#8fd080",
    "#6cc5bd",
    "#7db9e6",
    "#b59be6",
    "#f9b9d4",
    "#b98a68",
    "#77738c",
)
_BUTTON_ART = 86


def round_button(
    name: str, art: str, box: Box, tap: Callable[[], object], *, flip: bool = False
) -> Button:
    return Button(name, box, [Picture(f"ui/{art}", scale=box.width / _BUTTON_ART, flip=flip)], tap)


def square(at: Point, size: float = _BUTTON_ART) -> Box:
    return Box.around(at, size, size)
