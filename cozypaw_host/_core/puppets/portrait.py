"""A thing in small: a figure's face, or an item's picture."""

from __future__ import annotations

from ..art.images import palette
from ..painting.painter import Painter
from ..things.entity import Entity
from ..things.transform import Transform
from .paper import PaperDoll
from .puppet import Puppet

_HEAD_WIDTH = 136


def paint_portrait(painter: Painter, entity: Entity, at: Transform, size: float) -> None:
    if entity.body:
        pose = painter.engine.animator.layers.portrait(entity)
        scale = size / _HEAD_WIDTH
        if doll := painter.engine.pictures.doll_of(entity):
            PaperDoll(painter, entity, doll).portrait(at, size * 1.2, pose)
        else:
            Puppet(painter, entity, bold=1.5).head(at.then(sx=scale, sy=scale), pose)
    else:
        colours = palette({**entity.kind.declared.colours, **entity.colours})
        drawing = painter.engine.layout.drawing(entity)
        painter.fitted(drawing, at, size, colours, entity.state.get("look"))
