"""The pictures on the pet maker's tiles: as much of the pet as shows one trait."""

from __future__ import annotations

from dataclasses import replace
from functools import reduce

from ..._api.geometry import Box
from ..._api.shapes import Picture, Rectangle, Shape
from ..._core.art.images import Images
from ..._core.view.model import HEIGHT, Model, paint_model
from ..._core.view.painter import HERE, PaintContext, Painter
from ..._core.view.style import ROSE
from ..._core.world.engine import Engine
from ..._core.world.entity import Entity
from ..._core.world.pet_design import OWN, Design, figure_of

_LARGEST_HEAD = 1.1


def sample(engine: Engine, design: Design, trait: str, box: Box) -> tuple[str | None, list[Shape]]:
    """The tile's own colour, if it has one, and what to draw inside `box`."""
    # What would hide the trait is left out.
    plainer = {"species": {"ears": OWN}, "eyes": {"markings": OWN}}.get(trait, {})
    age = design["age"] if trait == "age" else "grown"
    figure = figure_of(engine.catalogue, {**design, **plainer, "age": age})
    fill = figure.colours.get("fur") if trait == "fur" else None
    if trait == "eyes":
        cheeks = (Box.around((x, 36), 30, 19) for x in (-56, 56))
        return fill, [
            *(Rectangle(cheek, ROSE, radius=10, alpha=0.8) for cheek in cheeks),
            Model("", (0, -8), HEIGHT * box.width / 114, figure, show="face"),
        ]
    if trait == "age":
        return fill, [Model("", (0, box.bottom - 12), box.height * 0.7, figure)]
    if trait != "clothes":
        return fill, [_fitted(engine, Model("", (0, 0), HEIGHT, figure, show="head"), box)]
    if design["clothes"] == "none":
        return fill, [_fitted(engine, Model("", (0, 0), HEIGHT, figure), box)]
    return fill, _garment(engine, figure, f"cast/{design['clothes']}", box.width / 128)


def _fitted(engine: Engine, model: Model, box: Box) -> Model:
    painter = Painter(PaintContext(engine, Images()), still=True)
    paint_model(painter, model, HERE)
    taken = reduce(Box.union, (shape for _, shape in painter.touches), Box(-1, -1, 1, 1))
    scale = min(_LARGEST_HEAD, box.width / taken.width, box.height / taken.height)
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
