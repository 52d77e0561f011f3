"""Looks at a paper doll as it is drawn."""

import functools
import math

import numpy as np
from scipy import ndimage

from cozypaw_host import Box
from cozypaw_host._core.draw_list import Frame, Layer, Panel, Sprite
from cozypaw_host._core.things.transform import Transform
from cozypaw_host._shells.desktop.canvas import Canvas, rgb_of

from . import photos

LIMBS = {"arm_left", "arm_right", "leg_left", "leg_right"}
_GROUND, _SIDE = (255, 0, 255), 560


@functools.cache
def scan_of(name, **options):
    return photos.as_file(getattr(photos, name)(**options), "PNG")


def ring(x, y, radius, start=0, end=360):
    turns = map(math.radians, range(start, end + 1, 20))
    return [(x + radius * math.cos(turn), y + radius * math.sin(turn)) for turn in turns]


def assert_a_painted_ring(save, *place):
    """The unfinished painting is one line through every point of that `ring`."""
    (line,) = save["painting"]["strokes"]
    points = np.cumsum([[*map(int, step.split(","))] for step in line["points"].split()], axis=0)
    np.testing.assert_allclose(points, ring(*place), atol=2)


def sprites(player, picture):
    """Those with a picture whose name has that in it, from back to front."""
    found = (op for op in player._ops() if isinstance(op, Sprite))
    return [op for op in found if any(picture in name for name in op.image.names)]


def pieces(player):
    """The sprite of each piece of the one doll in view, such as "arm_left". The trunk is ""."""
    return {op.image.names[0].partition("#")[2]: op for op in sprites(player, "picture:")}


def area_of(sprite):
    """The box that it covers on the screen."""
    return Transform(*sprite[1:]).cover(sprite.image.box)


def alone(player, zoom=1.5):
    """The doll's pixels, on magenta."""
    ops = sprites(player, "picture:")
    x, y = area_of(pieces(player)[""]).centre
    ground = Panel(Box.around((x, y), 2 * _SIDE, 2 * _SIDE), "#ff00ff", 0, None, 0, 1)
    layer = Layer(round(_SIDE / 2 - x * zoom), round(_SIDE / 2 - y * zoom), [ground, *ops])
    pixels = rgb_of(Frame(zoom, [layer]), (_SIDE, _SIDE), _canvas())
    return np.frombuffer(pixels, np.uint8).reshape(_SIDE, _SIDE, 3).astype(int)


def like(pixels, colour, within=60):
    return np.abs(pixels - colour).max(axis=2) < within


def islands(mask, smallest=40):
    labels, _ = ndimage.label(mask)
    return int((np.bincount(labels.ravel())[1:] >= smallest).sum())


def assert_not_torn(pixels, colour=None):
    """Its paper is in one piece within the outline, and so is what is drawn in that colour."""
    doll = ~like(pixels, _GROUND, 40)
    assert doll.sum() > 3000 and islands(doll) == 1
    paper = ndimage.binary_erosion(doll, iterations=7)
    assert islands(paper, 150) == 1, "it hangs by its outline"
    # With more leeway, the doll's own outline would pass for black crayon.
    assert colour is None or islands(like(pixels, colour, 48) & paper, 250) == 1, "a broken line"


@functools.cache
def _canvas():
    return Canvas()
