"""Where the sheet lies in a photo, and how it is lit.

Brightness is kept as a logarithm here, so a shadow takes the same amount from paper and crayon.
"""

from __future__ import annotations

import math
from statistics import median

from .blobs import area, blobs, border, hull, painted, touching
from .planes import Plane, Steps

LEVELS = 70  # For a factor of e; one level is 1.4 % of brightness.
_WIDEST_STROKE = 7  # As a radius, like all sizes here, in a photo of 400 pixels.
_DEEPEST_SHADOW = 82
_TINT = 7  # How far paper may stray from its own colour. A shadow adds to that.
_GREY, _SHARP, _STROKE = 16, 7, 14
_EDGE = 4


def logarithm(channel: Plane) -> Plane:
    return channel.mapped(255 + LEVELS * math.log(max(value, 1) / 255) for value in range(256))


def without_strokes(channel: Plane) -> Plane:
    """Lines vanish, while the edges of shadows, tables and filled areas stay where they are."""
    return channel.blurred(1).highest(_WIDEST_STROKE).lowest(_WIDEST_STROKE)


def bare_paper(smooth: list[Plane]) -> tuple[Plane, Plane]:
    """Where paper shows, in light or shadow, and how deep that shadow is."""
    grid = smooth[0].grid
    # Counted from 40, since paper can be lighter than its usual colour.
    red, green, blue = (
        channel.mapped(40 + usual - value for value in range(256))
        for channel, usual in zip(smooth, _usual_colour(smooth), strict=True)
    )
    least, most = red.lower(green).lower(blue), red.higher(green).higher(blue)
    shadow = least - grid.flat(40)
    plain = shadow.mapped(_TINT + value * 0.3 for value in range(256)).at_least(most - least)
    return (plain & ~shadow.at_least(_DEEPEST_SHADOW)).shrunk(2).grown(2), shadow


def _usual_colour(smooth: list[Plane]) -> list[float]:
    """Paper is the lightest thing that there is much of, away from the photo's edge."""
    width, height = smooth[0].grid.width, smooth[0].grid.height
    channels = [channel.values() for channel in smooth]
    samples = [
        [values[height * row // 40 * width + width * column // 40] for values in channels]
        for row in range(4, 37)
        for column in range(4, 37)
    ]
    lightest = sorted(samples, key=min)[-len(samples) // 8 :]
    return [median(channel) for channel in zip(*lightest, strict=True)]


def sheet_around(paper: Plane) -> Plane:
    """The sheet without its edge. A drawing may part its paper into several pieces."""
    pieces = blobs(paper)
    runs = [run for piece in pieces if area(piece) * 4 >= area(pieces[0]) for run in piece]
    return painted(paper.grid, [hull(runs)] if runs else []).shrunk(_EDGE)


def without_grey_paint(bare: Plane, shadow: Plane, sheet: Plane) -> Steps[Plane]:
    """A shadow comes in over the sheet's edge. What is dim or sharp-edged and does not is paint."""
    outside = (~sheet | border(sheet.grid)).grown(3)
    dim = shadow.at_least(_GREY)
    bare &= ~dim | touching(dim, outside)
    yield
    near, far = (shadow.highest(radius) - shadow.lowest(radius) for radius in (1, 3))
    sharp = near.at_least(_SHARP) & (near + near).at_least(far)
    yield
    open_paper = touching(bare & ~sharp.grown(1), outside)
    # The edge of a hard shadow is sharp too, and has open paper on both sides.
    return bare & open_paper.grown(5).shrunk(3)


def coloured_in(channel: Plane, smooth: Plane) -> Plane:
    """Where strokes lie so close that no bare paper shows between them."""
    return (smooth - channel).at_least(_STROKE).blurred(1, 2, 3).at_least(150).grown(1)


def grain(light: Plane) -> Plane:
    """How many levels of a camera's noise to expect. It grows in the dark."""
    return light.mapped(math.exp((255 - value) / LEVELS) * 0.7 for value in range(256))


def carried_on(channel: Plane, known: Plane) -> Steps[Plane]:
    """The known values, spread smoothly over the rest."""
    reached = known
    for far in (1, 2, 4, 8, 16, 32, 64, 128, 128):
        for way in ((far, 0), (-far, 0), (0, far), (0, -far)):
            channel = reached.choose(channel, channel.shifted(*way))
            reached |= reached.shifted(*way)
        yield
        if not ~reached:
            break
    for far in (16, 8, 4, 2, 1):
        channel = known.choose(channel, channel.around(far))
        channel = known.choose(channel, channel.around(far))
        yield
    return channel
