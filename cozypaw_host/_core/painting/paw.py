"""The paw that shows a child a tap or a drag."""

from __future__ import annotations

from ..._api.easing import smooth
from ..._api.geometry import Point
from ..._api.shapes import Picture, Shape

PAW_SECONDS = 2.6


def paw_tip(start: Point, end: Point, t: float) -> Point:
    """Where it touches, as `t` runs from 0 to 1."""
    along = smooth(min(max((t - 0.3) / 0.45, 0), 1))
    return start[0] + (end[0] - start[0]) * along, start[1] + (end[1] - start[1]) * along


def paw(start: Point, end: Point, t: float) -> list[Shape]:
    """A drag from `start` to `end`, or a tap if they are the same."""
    x, y = paw_tip(start, end, t)
    lifts = 0.8 if start != end else 0.45
    hover = 26 * (smooth(max(0.0, 1 - t / 0.22)) + smooth(min(max((t - lifts) / 0.15, 0), 1)))
    alpha = round(min(1.0, t * 10, (1 - t) * 10), 1)
    shapes: list[Shape] = [Picture("ui/paw", (x + hover * 0.6, y + hover), alpha=alpha)]
    if 0 < (ripple := (t - 0.22) / 0.3) < 1:
        shapes.insert(0, Picture("ui/ring", start, scale=0.4 + ripple, alpha=1 - ripple**2))
    return shapes
