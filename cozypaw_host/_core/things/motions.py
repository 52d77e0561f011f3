"""The host's own entries in `Entity.animations`, beside those that the animator plays."""

from typing import NamedTuple, TypeAlias

from ..._api.geometry import Point
from .entity import Entity
from .transform import Transform

FLY = "host:fly"  # To its new place. Its detail is a Flight.
VISIT = "host:visit"  # It is seen instead of a flight. Its detail is a Visit.
REACH = "host:reach"  # A figure brings an item that is on a visit. Its detail is a Reach.
ARRIVED, LEAVING = 0.25, 0.75  # The shares of a reach between which the item is at its goal.
PATH = "host:path"  # Along which it is seen to go. Its detail is a curve for x, and one for y.
HUG = "host:hugging"  # Its detail is a Hug.
EMBRACE = 0.42  # The share of a hug that has passed when the two hold each other.
REFUSE = "host:refuse"  # Its detail is the drawing of what is wanted.
SPARKLE = "host:sparkle"  # Its detail is the drawing, and where it starts.
SNEEZE = "host:sneeze"
WOBBLE = "host:wobble"  # Furniture that is pulled at.
FIT = "host:fit"  # An ailment shows itself. Its detail is the Condition.
LENS = "host:lens"  # Its detail is the list of Findings.
OPEN = "host:open"  # A chest's row, or a figure's bubble.

_KEYS_IN_AN_ARC = 6

CourseKey: TypeAlias = tuple[float, float, float, float]  # Seconds, x, y and turn.


class Flight(NamedTuple):
    """How a thing is seen to reach the place where it already is."""

    start: Point  # Measured from that place.
    arc: float = 0  # The height of a hop; without one it falls or glides.
    falls: bool = False
    grows: bool = False
    sound: str | None = None
    course: tuple[CourseKey, ...] = ()  # Measured from that place. It replaces `start` and `arc`.
    pivot: Point = (0, 0)  # Of the course's turns.


def arc_keys(
    time: float, start: Point, end: Point, seconds: float, height: float
) -> list[CourseKey]:
    """A parabola from that time on, which rises `height` above the straight line."""
    (x0, y0), (x1, y1) = start, end
    shares = (index / _KEYS_IN_AN_ARC for index in range(_KEYS_IN_AN_ARC + 1))
    return [
        (time + seconds * t, x0 + (x1 - x0) * t, y0 + (y1 - y0) * t - 4 * height * t * (1 - t), 0)
        for t in shares
    ]


class Hug(NamedTuple):
    """One figure's half of a hug."""

    partner: str
    step: Point  # How far it is seen to go, in the room.


class Visit(NamedTuple):
    """How an item is seen to stop somewhere on the way to its place."""

    tip: Point  # On the item.
    start: Point  # Where the tip is at first, in the room.
    stop: Point
    turn: float
    by: str = ""  # The id of the figure that brings it.


class Reach(NamedTuple):
    """How a figure is seen to bring an item to its mouth or its tummy."""

    item: Entity
    side: int | None  # Of the paw, if it has one to spare.
    grip: Point  # On the item.
    there: Transform  # The item at its goal, in the room.
    off: Point = (0, 0)  # From the paw to the grip, where the arm is too short.
    over: bool = False  # Whether the arm is drawn over the item.
