"""The faces of the pet maker's buttons."""

from __future__ import annotations

from ..._api.geometry import Box, Point
from ..._api.shapes import INK, Picture, Rectangle, Shape
from ..._core.engine.engine import Engine
from ..._core.figures.looks import figure_with
from ..._core.painting.style import PEACH, square
from ..._core.things.look import Look
from .pet_samples import fitted

ICONS = "ui/maker_icons"


def tab_plate(colour: str, chosen: bool) -> list[Shape]:
    """The chosen one grows out of the card."""
    if not chosen:
        return [Rectangle(Box(-56, -54, 56, 56), colour, radius=28, outline=INK)]
    return [
        Rectangle(Box(-59, -62, 59, 66), colour, radius=28, outline=INK),
        Rectangle(Box(-59, 36, 59, 71), INK),
        Rectangle(Box(-55.5, 30, 55.5, 79), colour),
    ]


def trait_face(trait: str, box: Box, chosen: bool) -> list[Shape]:
    disc = Rectangle(
        square((0, 0), box.width).grown(2 if chosen else -4),
        "#ffffff" if chosen else PEACH,
        radius=box.width,
        outline=INK,
        outline_width=7 if chosen else 3,
    )
    return [disc, icon(trait, scale=1.05)]


def look_face(engine: Engine, look: Look, box: Box, chosen: bool, earlier: bool) -> list[Shape]:
    """An earlier one has the arrow that elsewhere takes something back."""
    figure, inside = figure_with(engine.catalogue, look), _centred(box).grown(-8)
    assert figure
    arrow = Picture("ui/undo", (inside.left + 6, inside.top + 6), scale=0.46)
    return plated(box, [fitted(engine, figure, "whole", inside), *[arrow] * earlier], chosen)


def veil(box: Box, colour: str) -> Shape:
    """Over a tile that cannot be chosen now."""
    return Rectangle(_centred(box), colour, radius=26, alpha=0.6)


def plated(box: Box, picture: list[Shape], chosen: bool, fill: str | None = None) -> list[Shape]:
    plate = _centred(box)
    return [
        Rectangle(
            plate.grown(3 if chosen else 0),
            fill or ("#ffffff" if chosen else PEACH),
            radius=26,
            outline=INK,
            outline_width=7 if chosen else 3,
        ),
        *picture,
        *([icon("chosen", (plate.right - 12, plate.top + 12))] if chosen else ()),
    ]


def icon(name: str, at: Point = (0, 0), scale: float = 1) -> Picture:
    return Picture(ICONS, at, part=name, scale=scale)


def _centred(box: Box) -> Box:
    return Box.around((0, 0), box.width, box.height)
