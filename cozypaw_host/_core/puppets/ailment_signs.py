"""How ailments show on a figure."""

from __future__ import annotations

from typing import get_args

from ..._api.ailments import BodyPart
from ..animation.own_time import own_time
from ..art.drawing import Part
from ..art.fur import is_coat
from ..art.images import palette
from ..figures.rig import Skeleton
from ..formulas.signal import eased, fraction, sine, tenths
from ..painting.figure_parts import ink_of
from ..painting.painter import Painter
from ..things.condition import Condition
from ..things.entity import Entity
from ..things.motions import FIT
from ..things.transform import Transform

BODY_PARTS: tuple[BodyPart, ...] = get_args(BodyPart)
_SWALLOWED_SIZE = 50
_DRIFTS = ((-58, 1), (56, 0.8), (-22, 0.6), (34, 1.1))  # Where each starts across, and its size.
_DRIFT_SECONDS = 3.2


def coats_of_ailments(painter: Painter, figure: Entity) -> tuple[str, ...]:
    """The names of the pictures that are painted into its fur, and so are no signs on it."""
    assert figure.body
    engine = painter.engine
    if not figure.body.conditions or engine.pictures.doll_of(figure):
        return ()
    if "fur" not in engine.layout.drawing(figure).default_colours:
        return ()
    drawings = (engine.ailments.drawing(known) for _, known in engine.ailments.of(figure))
    return tuple(one.name for one in drawings if is_coat(one))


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
    coats = coats_of_ailments(painter, figure)
    for condition, known in painter.engine.ailments.of(figure):
        drawing = painter.engine.ailments.drawing(known)
        art = drawing.parts
        for part in () if drawing.name in coats else parts:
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
    """From the head rises an ailment's `puff` while it shows itself, and its `drift` always."""
    for order, (_, had) in enumerate(painter.engine.ailments.of(figure)):
        if drift := painter.engine.ailments.drawing(had).parts.get("drift"):
            _paint_drift(painter, drift, own_time(figure, painter.time) + order * 1.2, head)
    fit = figure.animations.get(FIT)
    known = fit and painter.engine.catalogue.ailments.get(fit.detail.ailment)
    if fit and known and (puff := painter.engine.ailments.drawing(known).parts.get("puff")):
        t, size = painter.engine.clock.share(fit, painter.time), head.size
        grown, alpha = size * (0.7 + 0.5 * t), eased(t / 0.15) * eased((1 - t) / 0.15)
        painter.sprite(
            ((puff, ()),), Transform(head.x, head.y - 34 * t * size, 0, grown, grown, alpha)
        )


def _paint_drift(painter: Painter, drift: Part, time: float, head: Transform) -> None:
    drifts = _DRIFTS[:2] if painter.engine.settings.calm else _DRIFTS
    for index, (across, large) in enumerate(drifts):
        t = fraction(time / _DRIFT_SECONDS + index / len(drifts))
        x, y = across * (1 + 0.5 * t) + 7 * sine(t * 9), -34 - 110 * t
        size = tenths(head.size * large * eased(t / 0.2) * eased((1 - t) / 0.1))
        at = Transform(head.x + x * head.size, head.y + y * head.size, 0, size, size)
        painter.sprite(((drift, ()),), at)
