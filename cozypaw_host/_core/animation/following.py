"""How things follow a finger: a carried one swings behind it, and eyes turn to it."""

from __future__ import annotations

from typing import NamedTuple

from ..._api.geometry import Point
from ..formulas.curve import flowing
from ..formulas.signal import Trail, along, fraction, least, mix, most, sign_of, within
from ..things.transform import Transform

_SWING, _MOST_SWING = 0.16, 24  # Degrees for each unit that a thing lags behind, and at most.
_GLANCE_EVERY = 9
_GLANCE = flowing([(0, 0), (0.25, 1), (2.2, 1), (2.45, 0)])
_LEAN = 6  # Degrees by which a head follows its eyes.
_CLOSE = 70  # Eyes turn less to what is nearer.


class Following(NamedTuple):
    swing: float = 0  # Degrees, from -24 to 24; positive while its finger goes to the right.
    trail: float = 0  # The same, a moment later.
    sink: float = 0  # As `swing`, while its finger goes down.
    look: Point = (0, 0)  # The direction of the latest finger, from a figure's face.
    late_look: float = 0  # The same across, a moment later.
    presence: float = 0  # Of that finger.


NO_FINGER = Following()


def in_units(finger: Trail, scale: float, corner: Point) -> Trail:
    """`corner` is where the pixel (0, 0) is."""
    left, top = corner
    places = zip(finger[:5], (left, top, left, top, left), strict=True)
    x, y, lagging_x, lagging_y, trailing_x = (pixel / scale + start for pixel, start in places)
    return Trail(x, y, lagging_x, lagging_y, trailing_x, finger.presence)


def carried_by(finger: Trail) -> Following:
    lags = (
        finger.x - finger.lagging_x,
        finger.lagging_x - finger.trailing_x,
        finger.y - finger.lagging_y,
    )
    swing, trail, sink = (within(lag * _SWING, -_MOST_SWING, _MOST_SWING) for lag in lags)
    return Following(swing, trail, sink)


def watching(finger: Trail, face: Point, figure: Transform) -> Following:
    across, down = finger.x - face[0], finger.y - face[1]
    nearness = most(across * across + down * down, _CLOSE**2) ** -0.5
    sideways = nearness * sign_of(figure.sx)
    late = within((finger.lagging_x - face[0]) * sideways, -1, 1)
    return Following(0, 0, 0, (across * sideways, down * nearness), late, finger.presence)


def gaze(own_time: float, neighbour: Point | None, finger: Following) -> tuple[Point, float]:
    """Where the eyes look, and how far the head leans after them."""
    x = y = 0.0
    if neighbour:
        glancing = along(_GLANCE, fraction(own_time / _GLANCE_EVERY) * _GLANCE_EVERY)
        x, y = neighbour[0] * glancing, neighbour[1] * glancing
    quickly = least(1.0, finger.presence * 4)
    look = mix(x, finger.look[0], quickly), mix(y, finger.look[1], quickly)
    return look, mix(x, finger.late_look, finger.presence) * _LEAN
