"""What any full-length bed or table has beyond its snap point: a pillow's end, and an edge."""

from __future__ import annotations

from ..._api.declarations import Snap
from ..._api.geometry import Box, Point

_HALF_MATTRESS = 126  # A cradle's picture ends sooner.
_EDGE, _FROM_THE_END = (136, 22), 40
TO_THE_PILLOW = {"baby": 30, "child": 14}  # How much nearer to it the small ones lie.


def is_full_length(spot: Snap, picture: Box) -> bool:
    """Whether it is a lying spot on which a grown figure has room to stretch out."""
    if spot.pose != "lying" or spot.babies_only:
        return False
    return min(spot.at[0] - picture.left, picture.right - spot.at[0]) >= _HALF_MATTRESS


def edge_of(spot: Snap, picture: Box) -> Point:
    """Where a visitor sits, by the patient's feet. It is measured as the snap point is."""
    x, y = spot.at
    room = x - picture.left if spot.flip else picture.right - x
    return x + min(_EDGE[0], room - _FROM_THE_END) * (-1 if spot.flip else 1), y + _EDGE[1]
