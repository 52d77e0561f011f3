"""Where the pet maker's buttons lie: on a grid that is 64 dp wide even on the smallest phone."""

from __future__ import annotations

import math

from ..._api.geometry import Box, Point
from ..._core.painting.style import square

PITCH = 144
CARD_TOP = 140
STAGE = Box(12, 154, 410, 710)
FEET = (214, 622)
MOST_TILES = 18  # At once; more take turns.
MOST_CHIPS = 5
TILES = Box(414, 148, 1274, 580)
_TILE_GAP = 12


def top(column: int) -> Point:
    """Of nine."""
    return 64 + PITCH * column, 72


def chips(count: int) -> list[Box]:
    """Up to `MOST_CHIPS` in a row under the tiles."""
    x, y = 780, 652
    return [square((x + PITCH * (index - (count - 1) / 2), y), 112) for index in range(count)]


def tiles(count: int, *, tall: bool) -> list[Box]:
    """As large as they can be, with a short last row in the middle."""
    rows = 1 if count <= 4 else 2 if count <= (12 if tall else 10) else 3
    columns = math.ceil(count / rows)
    width, height = max(PITCH, TILES.width / max(columns, 4)), TILES.height / rows
    boxes = []
    for index in range(count):
        row, column = divmod(index, columns)
        across = min(columns, count - row * columns)
        x = TILES.centre[0] + (column - (across - 1) / 2) * width
        at = (x, TILES.top + (row + 0.5) * height)
        boxes.append(Box.around(at, width - _TILE_GAP, height - _TILE_GAP).grown(-2))
    return boxes


CLOSE = square(top(8), 100)
DICE, PAINT = square((76, 652), 104), square((348, 652), 104)
DONE = square((1212, 652), 116)
