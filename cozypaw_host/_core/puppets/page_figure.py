"""A figure of the hospital in a part on a page: walking, jumping, steering."""

from __future__ import annotations

import math

from ..._api.easing import plateau
from ..._api.shapes import Actor
from ..figures.rig import Pose
from ..painting.painter import Painter
from ..things.transform import Transform
from .model import HEIGHT
from .paper import puppet_of


def paint_actor(painter: Painter, actor: Actor, at: Transform) -> None:
    figure = painter.engine.tree.entities.get(actor.thing_id)
    if figure is None or figure.body is None:
        return
    scale, pose = actor.size / HEIGHT, _pose(actor)
    # A puppet's tail is on its right, so the poses here face left.
    at = at.then(actor.at, actor.turn, scale if actor.flip else -scale, scale, actor.alpha)
    at = _carriage(actor, at)
    skeleton, puppet = painter.engine.layout.posed(figure, at, pose), puppet_of(painter, figure)
    puppet.trunk(skeleton, pose)
    puppet.arm(skeleton, 0)
    puppet.arm(skeleton, 1)
    puppet.head(skeleton.head, pose)


def _carriage(actor: Actor, at: Transform) -> Transform:
    """The whole body leans into a walk, squashes in a crouch and stretches in a jump."""
    match actor.motion:
        case "walk":
            return at.then(turn=-5)
        case "crouch":
            return at.then(sx=1.12, sy=0.82)
        case "bow":
            return at.then(sy=1 - 0.14 * plateau(actor.phase % 1))
        case "jump":
            return at.then(sx=0.95, sy=1.06)
    return at


def _pose(actor: Actor) -> Pose:
    """In a walk, a foot lands at the phases 0 and 0.5."""
    angle = actor.phase * math.tau
    swing, lift = math.cos(angle), abs(math.sin(angle))
    match actor.motion:
        case "walk":
            arms, legs = (34 - 26 * swing,) * 2, (6 + 28 * swing,) * 2
            ears = (10 * lift, -6 * lift)
            return Pose("standing", arms, legs, ears, 12 * swing, hop=9 * lift, look=(-1, 0))
        case "sit":
            return Pose("sitting", (40, 40), (26, 26), head=3 * swing, breath=1.9 * swing)
        case "crouch":
            return Pose("standing", (52, 52), (24, 24), (18, 18), nod=8, mouth="small")
        case "jump":
            return Pose("standing", (126, 70), (-14, 22), (16, 24), 20, look=(-1, -1), mouth="open")
        case "fall":
            arms = (104 + 14 * swing, 104 - 14 * swing)
            return Pose("standing", arms, (20, 20), (-8, -8), -20, look=(-0.5, 1), mouth="small")
        case "bow":
            low = plateau(actor.phase % 1)
            arms, ears, eyes = (30 + 50 * low, 30 - 70 * low), (34 * low,) * 2, "happy"
            return Pose("standing", arms, ears=ears, nod=34 * low, look=(0, low), eyes=eyes)
        case "cheer":
            arms, legs, ears = (108 + 12 * swing,) * 2, (22 * lift,) * 2, (20 * lift,) * 2
            return Pose("standing", arms, legs, ears, hop=34 * lift, eyes="happy", mouth="open")
    blinks = 0.45 < actor.phase % 1 < 0.5
    return Pose("standing", (30, 30), breath=1.9 * swing, eyes="shut" if blinks else "open")
