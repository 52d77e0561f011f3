"""The host's own animations, which a thing plays without a behaviour."""

from typing import NamedTuple

from ..._api.geometry import Point

FLY = "host:fly"  # To its new place. Its detail is a Flight.
VISIT = "host:visit"  # It is seen instead of a flight. Its detail is a Visit.
BOUNCE = "host:bounce"
WOBBLE = "host:wobble"  # Furniture that is pulled at.
HUG = "host:hug"  # Its detail is a Hug.
EMBRACE = 0.42  # The share of a hug that has passed when the two hold each other.
OUTBURST = "host:outburst"  # A figure voices its feeling.
REFUSE = "host:refuse"  # Its detail is the drawing of what is wanted.
SPARKLE = "host:sparkle"  # Its detail is the drawing, and where it starts.
HAPPY = "host:happy"
REACT = "host:react"  # Its detail is the name of the reaction.
FIT = "host:fit"  # An ailment shows itself. Its detail is the Condition.
LENS = "host:lens"  # Its detail is the list of Findings.
OPEN = "host:open"  # A chest's row, or a figure's bubble.


class Flight(NamedTuple):
    """How a thing is seen to reach the place where it already is."""

    start: Point  # Measured from that place.
    arc: float = 0  # The height of a hop; without one it falls or glides.
    falls: bool = False
    grows: bool = False
    sound: str | None = None


class Hug(NamedTuple):
    """One figure's half of a hug."""

    partner: str
    side: int  # On which the partner is, -1 or 1, before a flipped seat mirrors the figure.
    step: Point  # How far it is seen to go, in the room.
    reach: float  # The angle of the arm that goes round the partner.


class Visit(NamedTuple):
    """How an item is seen to stop somewhere on the way to its place."""

    tip: Point  # On the item.
    start: Point  # Where the tip is at first, in the room.
    stop: Point
    turn: float
