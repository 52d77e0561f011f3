"""The pictures on the pet maker's tiles: as much of the pet as shows one trait."""

from __future__ import annotations

from dataclasses import replace
from functools import reduce

from ..._api.geometry import Box
from ..._api.shapes import Picture, Rectangle, Shape
from ..._core.art.colours import is_colour
from ..._core.art.images import Images
from ..._core.engine.engine import Engine
from ..._core.figures.pet_design import NONE, OWN
from ..._core.painting.painter import HERE, PaintContext, Painter
from ..._core.painting.style import ROSE
from ..._core.puppets.model import HEIGHT, Model, Shown, paint_model
from ..._core.things.entity import Entity
from .pet_draft import Draft

_LARGEST: dict[Shown, float] = {"head": 1.1, "whole": 1.1, "tail": 1.7}
# What would hide a trait is left out of its tiles.
_PLAINER = {
    "species": {"ears": OWN},
    "eyes": {"markings": OWN, "coat": OWN, "birthmarks": NONE},
    "coat": {"clothes": NONE, "markings": OWN},
}
_SHOWN: dict[str, Shown] = {"coat": "whole", "clothes": "whole", "tail": "tail"}


def sample(
    engine: Engine, draft: Draft, trait: str, option: str, box: Box
) -> tuple[str | None, list[Shape]]:
    """The tile's own colour, if it has one, and what to draw inside `box`."""
    design = {**draft.after(trait, option), **_PLAINER.get(trait, {})}
    figure = draft.figure_of(design if trait == "age" else {**design, "age": "grown"})
    colour = figure.colours.get(trait, "")
    fill = colour if is_colour(colour) else None
    if trait == "eyes":
        size = min(box.width / 120, box.height / 76)
        cheeks = (Box.around((x * size, 26 * size), 19 * size, 12 * size) for x in (-38, 38))
        return fill, [
            *(Rectangle(cheek, ROSE, radius=10, alpha=0.8) for cheek in cheeks),
            Model("", (0, -8), HEIGHT * size, figure, show="face"),
        ]
    if trait == "age":
        return fill, [Model("", (-6, box.bottom - 70), 1.05 * box.width, figure)]
    if trait in ("belly", "paws"):
        icon = Picture("ui/maker_icons", part=trait, scale=box.height / 84, colours=figure.colours)
        return fill, [icon]
    if trait == "clothes" and option != NONE:
        art = engine.catalogue.pet_options[trait, option].art
        drawing = engine.catalogue.drawing(art)
        if "body" in drawing.parts and "bare" not in drawing.points:
            return fill, _garment(engine, figure, art, box.width / 128)
    return fill, [fitted(engine, figure, _SHOWN.get(trait, "head"), box)]


def fitted(engine: Engine, figure: Entity, show: Shown, box: Box) -> Model:
    model = Model("", (0, 0), HEIGHT, figure, show=show)
    painter = Painter(PaintContext(engine, Images()), still=True)
    paint_model(painter, model, HERE)
    taken = reduce(Box.union, [shape for _, shape in painter.touches] or [Box(-1, -1, 1, 1)])
    scale = min(_LARGEST[show], box.width / taken.width, box.height / taken.height)
    x, y = taken.centre
    return replace(model, at=(-x * scale, -y * scale), size=HEIGHT * scale)


def _garment(engine: Engine, figure: Entity, art: str, scale: float) -> list[Shape]:
    body = Picture(art, (0, 62 * scale), part="body", scale=scale, colours=figure.colours)
    if "arm" not in engine.catalogue.drawing(art).parts:
        return [body]
    sleeves = (
        replace(
            body, at=(30 * side * scale, -30 * scale), part="arm", turn=-45 * side, flip=side > 0
        )
        for side in (-1, 1)
    )
    return [*sleeves, body]
