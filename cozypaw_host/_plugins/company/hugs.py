"""A hug from start to end. It is a motion only: both figures keep their places."""

from __future__ import annotations

import math
from dataclasses import replace

from ..._api.geometry import Point
from ..._core.changes.feelings import comfort, say
from ..._core.engine.engine import Engine
from ..._core.figures.rig import stance_of
from ..._core.things.entity import Entity
from ..._core.things.motions import EMBRACE, HUG, SPARKLE, Hug

_SECONDS = 2.6
_CHEEK_TO_CHEEK, _TO_A_LYING_FACE = 98, 132  # Between the middles of two grown figures.
_OVERHEAD = 56
_LONGEST_STEP = {"standing": 170, "sitting": 26, "lying": 0}
_ALONG_THE_BED = 56
_DEEPEST_STEP = 80


def start_hug(engine: Engine, comer: Entity, other: Entity) -> None:
    """Each goes its share of the way. A sleeper is hugged, and sleeps on."""
    pair = (comer, other)
    if not all(one in engine.tree and not one.dragged for one in pair) or comer.room != other.room:
        return
    for one in pair:
        end_hug(engine, one)
    across, depth = _way(engine, comer, other)
    side = 1 if _middle(engine, other) >= _middle(engine, comer) else -1
    strides = [_stride(comer, other), _stride(other, comer)]
    for one, partner, sign, stride in zip(pair, pair[::-1], (1, -1), strides, strict=True):
        share = sign * stride / (sum(strides) or 1)
        step = (min(max(across * share, -stride), stride), depth * share)
        facing = -1 if engine.layout.frame(one).sx < 0 else 1
        for layer in ("feeling", "action"):
            engine.animator.stop(one, layer)
        _hold(engine, one, partner, on_the_left=side * sign * facing < 0)
        marks = {"embrace": EMBRACE * _SECONDS} if one is comer else {}
        engine.clock.animate(one, HUG, _SECONDS, marks, Hug(partner.id, step))
    say(engine, comer, "sfx_hello")


def embrace(engine: Engine, comer: Entity) -> None:
    if other := _partner(engine, comer):
        say(engine, comer, "sfx_hug")
        for one in (comer, other):
            comfort(engine, one)
            one.animations.pop(SPARKLE, None)  # Hearts round one face would cross the other.
        (x0, y0), (x1, y1) = (engine.layout.skeleton(one).face for one in (comer, other))
        origin = engine.layout.frame(comer)
        above = ((x0 + x1) / 2 - origin.x, min(y0, y1) - _OVERHEAD - origin.y)
        engine.do.sparkle(comer, "ui/heart", at=above)


def end_hug(engine: Engine, figure: Entity) -> None:
    """For both who are in it."""
    for one in filter(None, (_partner(engine, figure), figure)):
        engine.animator.stop(one, "hug")
        if one.animations.pop(HUG, None):
            engine.tree.repaint(one)


def _hold(engine: Engine, figure: Entity, partner: Entity, *, on_the_left: bool) -> None:
    """Play its half, with the near arm at the partner's height."""
    hug = engine.catalogue.animation(
        "hug_lying" if stance_of(figure) == "lying" else "hug"
    ).declared
    if stance_of(figure) != "lying":
        reach = _reach(engine, figure, partner)
        keys = {0.73: 30, EMBRACE * _SECONDS: reach, 2.24: reach, _SECONDS: 30}
        hug = replace(hug, pose={**hug.pose, "arm_right": keys})
    engine.animator.play(figure, hug, layer="hug", mirrored=on_the_left)


def _partner(engine: Engine, figure: Entity) -> Entity | None:
    hugging = figure.animations.get(HUG)
    return engine.tree.entities.get(hugging.detail.partner) if hugging else None


def _middle(engine: Engine, figure: Entity) -> float:
    return engine.layout.skeleton(figure).face[0]


def _way(engine: Engine, comer: Entity, other: Entity) -> Point:
    """What the comer would have to go, if the other stayed."""
    own, theirs = (engine.layout.skeleton(one) for one in (comer, other))
    apart, size = theirs.face[0] - own.face[0], math.sqrt(max(own.size, theirs.size))
    close = (_TO_A_LYING_FACE if theirs.lying else _CHEEK_TO_CHEEK) * size
    both_stand = stance_of(comer) == stance_of(other) == "standing"
    depth = theirs.upright.y - own.upright.y if both_stand else 0
    across = apart - math.copysign(close, apart)
    return across, min(max(depth, -_DEEPEST_STEP), _DEEPEST_STEP)


def _stride(figure: Entity, partner: Entity) -> float:
    """How far it can go towards the other."""
    assert figure.body
    stance = stance_of(figure)
    if figure.body.asleep or (figure.holder and stance == "standing"):
        return 0
    if stance == "sitting" and stance_of(partner) == "lying":
        return 0 if partner.babies() else _ALONG_THE_BED  # A baby lies between them.
    return _LONGEST_STEP[stance]


def _reach(engine: Engine, figure: Entity, partner: Entity) -> float:
    """The angle of the arm that goes round the other: level, or up or down to its height."""
    rise = engine.layout.skeleton(figure).tummy[1] - engine.layout.skeleton(partner).tummy[1]
    return min(max(72 + rise * 0.8, 24), 125)
