"""How ailments show on a figure."""

from __future__ import annotations

from typing import get_args

from ..._api.ailments import BodyPart
from ..art.drawing import Part
from ..art.images import palette
from ..figures.rig import Skeleton
from ..formulas.signal import eased
from ..painting.figure_parts import ink_of
from ..painting.painter import Painter
from ..things.condition import Condition
from ..things.entity import Entity
from ..things.motions import FIT
from ..things.transform import Transform

BODY_PARTS: tuple[BodyPart, ...] = get_args(BodyPart)
_SWALLOWED_SIZE = 50


def paint_ailments(
    painter: Painter, figure: Entity, joints: Skeleton, *parts: BodyPart, on_top: bool = False
) -> None:
    """The signs on these body parts: with `on_top` those on an ailing limb or body, and else the
    others."""
    assert figure.body
    if painter.touching or not figure.body.conditions:
        return
    catalogue = painter.engine.catalogue
    ink = ink_of(catalogue, figure.kind, figure.colours)
    colours = palette(catalogue.colours(figure.kind) | figure.colours | ink)
    for condition, known in painter.engine.ailments.of(figure):
        art = painter.engine.ailments.drawing(known).parts
        for part in parts:
            if on_top != (part == condition.on != "head"):
                continue
            if sign := painter.engine.ailments.sign(figure, condition, part):
                painter.sprite(((sign, colours),), joints.joint(part))
                if part == "body" and (stand_in := art.get("swallowed")):
                    _paint_swallowed(painter, condition, stand_in, joints.joint(part))


def _paint_swallowed(painter: Painter, condition: Condition, stand_in: Part, at: Transform) -> None:
    catalogue, at = painter.engine.catalogue, at.then(stand_in.pivot)
    if kind := catalogue.kinds.get(condition.swallowed):
        drawing = catalogue.drawing(kind.art, kind.pack)
        painter.fitted(drawing, at, _SWALLOWED_SIZE, palette(kind.declared.colours))
    else:
        painter.sprite(((stand_in, ()),), at)


def paint_fit(painter: Painter, figure: Entity, head: Transform) -> None:
    """The part `puff` rises from the head while an ailment shows itself."""
    fit = figure.animations.get(FIT)
    known = fit and painter.engine.catalogue.ailments.get(fit.detail.ailment)
    if fit and known and (puff := painter.engine.ailments.drawing(known).parts.get("puff")):
        t, size = painter.engine.clock.share(fit, painter.time), head.size
        grown, alpha = size * (0.7 + 0.5 * t), eased(t / 0.15) * eased((1 - t) / 0.15)
        painter.sprite(
            ((puff, ()),), Transform(head.x, head.y - 34 * t * size, 0, grown, grown, alpha)
        )
