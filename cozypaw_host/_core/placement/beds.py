"""What any full-length bed or table has beyond its snap point: a pillow's end, and a stool."""

from __future__ import annotations

from ..._api.declarations import Snap
from ..._api.geometry import Box, Point

_HALF_MATTRESS = 126  # A cradle's picture ends sooner.
_EDGE, _FROM_THE_END = (136, 22), 40
_STOOL = -34  # From the bed's own foot line to a visitor's seat.
TO_THE_PILLOW = {"baby": 30, "child": 14}  # How much nearer to it the small ones lie.


def is_full_length(spot: Snap, picture: Box) -> bool:
    """Whether it is a lying spot on which a grown figure has room to stretch out."""
    if spot.pose != "lying" or spot.babies_only:
        return False
    return min(spot.at[0] - picture.left, picture.right - spot.at[0]) >= _HALF_MATTRESS


def stool_of(spot: Snap, picture: Box) -> Point:
    """The seat of a visitor, on the floor before the patient's legs. It is measured as `at` is."""
    return edge_of(spot, picture)[0], _STOOL


def edge_of(spot: Snap, picture: Box) -> Point:
    """Where a stored hospital may have a visitor: on the bed, by the patient's feet."""
    x, y = spot.at
    room = x - picture.left if spot.flip else picture.right - x
    return x + min(_EDGE[0], room - _FROM_THE_END) * (-1 if spot.flip else 1), y + _EDGE[1]
