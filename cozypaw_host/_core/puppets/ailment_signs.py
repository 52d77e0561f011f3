"""How ailments show on a figure: their signs, and what they do to its pose."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import get_args

from ..._api.ailments import BodyPart
from ..._api.easing import hump, plateau, wave
from ..art.drawing import Part
from ..art.images import palette
from ..figures.rig import Pose, Skeleton
from ..painting.figure_parts import ink_of
from ..painting.painter import Painter
from ..things.condition import Condition
from ..things.entity import HANDS, Entity
from ..things.motions import FIT
from ..things.transform import Transform

BODY_PARTS: tuple[BodyPart, ...] = get_args(BodyPart)
_SIDES = {"left": 0, "right": 1}
_SWALLOWED_SIZE = 50


def paint_ailments(
    painter: Painter, figure: Entity, joints: Skeleton, *parts: BodyPart, on_top: bool = False
) -> None:
    """The signs on these body parts: with `on_top` those on an ailing limb or body, and else the
    others. Of the limbs, only the ailing one has the sign of a limb's ailment."""
    assert figure.body
    if painter.still or not figure.body.conditions:
        return
    catalogue = painter.engine.catalogue
    ink = ink_of(catalogue, figure.kind, figure.colours)
    colours = palette(catalogue.colours(figure.kind) | figure.colours | ink)
    for condition, known in painter.engine.ailments.of(figure):
        art = painter.engine.ailments.drawing(known).parts
        for part in parts:
            if on_top != (part == condition.on != "head"):
                continue
            name, _, side = part.partition("_")
            tried = (f"{name}_{condition.step + 1}", f"{name}_{figure.kind.name}", name)
            sign = next((art[one] for one in tried if one in art), None)
            if sign and not (side and "_" in condition.on and part != condition.on):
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
        t, size = fit.progress, abs(head.sy)
        grown = size * (0.7 + 0.5 * t)
        painter.sprite(
            ((puff, ()),), Transform(head.x, head.y - 34 * t * size, 0, grown, grown, plateau(t))
        )


def show_ailments(painter: Painter, figure: Entity, pose: Pose) -> None:
    """Each has a posture, and a motion on top of it during its fit."""
    assert figure.body
    if figure.body.asleep or pose.stance == "held" or pose.eyes == "happy":
        return
    fit, arms = figure.animations.get(FIT), pose.arms
    for condition, known in painter.engine.ailments.of(figure):
        if motion := _MOTIONS.get(known.declared.motion or ""):
            t = fit.progress if fit and fit.detail.ailment == known.id else 0.0
            motion(pose, condition, t)
    # An arm that holds something, or lies on a mattress, stays where it is.
    busy = [bool(figure.guest(hand)) or pose.stance == "lying" for hand in HANDS]
    pose.arms = (arms[0] if busy[0] else pose.arms[0], arms[1] if busy[1] else pose.arms[1])


def _with(pair: tuple[float, float], side: int, angle: float) -> tuple[float, float]:
    return (angle, pair[1]) if side == 0 else (pair[0], angle)


def _shiver(pose: Pose, condition: Condition, t: float) -> None:
    pose.arms = (6, 6)
    pose.head += 4 * wave(t * 7) * hump(t)
    pose.breath += 2 * wave(t * 9) * hump(t)


def _scratch(pose: Pose, condition: Condition, t: float) -> None:
    reach = plateau(t)
    pose.arms = _with(pose.arms, 1, pose.arms[1] + (-24 + 16 * wave(t * 6) - pose.arms[1]) * reach)
    pose.head += 8 * reach
    pose.tail += 14 * wave(t * 6) * reach


def _jolt(pose: Pose, condition: Condition, t: float) -> None:
    jump = max(0.0, math.sin(t * 3 * math.pi)) ** 4
    pose.hop += 14 * jump
    pose.mouth = "open" if jump > 0.3 else "small"
    pose.ears = (pose.ears[0] - 34 * jump, pose.ears[1] - 34 * jump)


def _favour(pose: Pose, condition: Condition, t: float) -> None:
    """It holds the limb out, or the head aside, and looks at it during a fit."""
    limb, _, side = condition.on.partition("_")
    index, lift = _SIDES.get(side, 1), 10 * hump(t)
    if limb == "arm":
        pose.arms = _with(pose.arms, index, 68 + lift)
    elif limb == "leg" and pose.stance != "lying":
        pose.legs = _with(pose.legs, index, 52 + lift)
        pose.hop += 9 * abs(wave(t * 1.5)) * (pose.stance == "standing")
    pose.head += (2 * index - 1) * (5 + lift)
    if t and limb != "head":
        pose.look = (2 * index - 1, 1)


def _hold_tummy(pose: Pose, condition: Condition, t: float) -> None:
    rub = 9 * wave(t * 3) * hump(t)
    pose.arms = (12 + rub, 12 - rub)
    pose.nod += 6 * hump(t)


_MOTIONS: dict[str, Callable[[Pose, Condition, float], None]] = {
    "shiver": _shiver,
    "scratch": _scratch,
    "jolt": _jolt,
    "favour": _favour,
    "hold_tummy": _hold_tummy,
}
