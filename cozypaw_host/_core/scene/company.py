"""What goes with friends who hold hands, with a figure that hides, and with a visitor."""

from __future__ import annotations

from ..animation.following import Following
from ..animation.mixing import Channels
from ..animation.own_time import own_time
from ..formulas.curve import flowing, straight
from ..formulas.signal import along, fraction, mix, within
from ..painting.painter import Painter
from ..placement.floor import BACK
from ..things.entity import HANDS, Entity, Loose
from ..things.transform import Transform

_STRIDE, _LIFT = 56, 12  # Of a grown figure that is led by a finger.
# Over two steps. In the first the foot stays where it is on the floor, and in the second it swings.
_FOOT_X = straight([(0, 0.5), (0.5, -0.5), (1, 0.5)])
_FOOT_UP = straight([(0, 0), (0.5, 0), (0.75, 1), (1, 0)])
_OFF_THE_FLOOR = 40
_PEEK_EVERY, _PEEK_RISE = 5.5, 40
_PEEK = flowing([(0, 0), (3.6, 0), (4, 1), (5, 1), (5.2, -0.15), (5.4, 0)])


def stroll(
    painter: Painter, figure: Entity, channels: Channels, at: Transform, finger: Following
) -> None:
    """Those who hold hands or push walk while a finger moves them. Feet go by their place."""
    size = painter.engine.layout.skeleton(figure).size
    moving = within(abs(finger.swing) / 3, 0, 1)
    heading = within(finger.swing / 8, -1, 1)
    walks = within(1 + (at.y - BACK) / _OFF_THE_FLOOR, 0, 1)
    for number, side in enumerate(("left", "right")):
        phase = fraction(at.x / (2 * _STRIDE * size) + number / 2)
        channels[f"foot_x_{side}"] = along(_FOOT_X, phase) * _STRIDE * 0.5 * moving
        channels[f"foot_y_{side}"] = along(_FOOT_UP, phase) * -_LIFT * moving
        channels[f"leg_{side}"] = mix(14 + channels[f"leg_{side}"] * 0.5, 0, walks)
        if not figure.pushes and figure.paw_is_free(number):
            channels[f"arm_{side}"] = mix(88, 36, walks)
    channels["swing"], channels["look_x"] = 0, heading
    channels["breath"] += 3 * moving * along(_FOOT_UP, fraction(at.x / (_STRIDE * size)))
    channels["crane"] += 6 * heading


def paint_clasp(painter: Painter, figure: Entity, at: Transform, side: int) -> None:
    """A heart over two paws. A tap there parts them."""
    layout = painter.engine.layout
    (x, y), rest = layout.skeleton(figure).paw(HANDS[side]), layout.frame(figure)
    painter.art("ui/heart", Transform(at.x + x - rest.x, at.y + y - rest.y + 22, 0, 0.55, 0.55))


def peeking(painter: Painter, hider: Entity, at: Transform) -> Transform:
    """Now and then its eyes come out."""
    if painter.still or not hider.body or hider.body.asleep:
        return at
    out = along(_PEEK, fraction(own_time(hider, painter.time) / _PEEK_EVERY) * _PEEK_EVERY)
    return at.then((0, -_PEEK_RISE * out * (0.64 if hider.body.baby else 1)))


def paint_stool(painter: Painter, visitor: Entity, at: Transform) -> None:
    """For one that sits beside a bed. It comes along when she leans over for a hug."""
    place = visitor.place
    if not (visitor.body and isinstance(place, Loose) and place.above) or painter.touching:
        return
    if place.at in painter.engine.layout.stools(place.above).values():
        painter.art("ui/stool", Transform(at.x, at.y))
