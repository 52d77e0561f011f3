"""One figure's half of a hug: it waves, steps up, holds the other, and steps back."""

from __future__ import annotations

from ..._api.easing import hump, plateau, smooth, span, wave
from ..._api.geometry import Point
from ..figures.rig import Pose
from ..things.entity import HANDS, Entity
from ..things.motions import EMBRACE, HUG, Hug

_APPROACH, _PARTING = EMBRACE - 0.14, 0.86  # As shares of the whole.


def step_of(figure: Entity) -> Point:
    """How far from its place it is seen just now."""
    hugging = figure.animations.get(HUG)
    if not hugging:
        return 0, 0
    (x, y), near = hugging.detail.step, _nearness(hugging.progress)
    return x * near, y * near


def show_hug(pose: Pose, figure: Entity, vigour: float) -> None:
    hugging = figure.animations.get(HUG)
    if not hugging:
        return
    hug: Hug = hugging.detail
    t, side = hugging.progress, hug.side
    near, greeting = _nearness(t), plateau(span(t, 0, _APPROACH + 0.06), 0.25)
    rock = wave(span(t, EMBRACE, _PARTING) * 1.5) * vigour
    waving = 108 + 18 * wave(t * 8) * vigour
    if pose.stance == "lying":  # Only its upper arm is free.
        _move_arm(pose, figure, 1, waving - 50, max(greeting, 0.6 * near))
    else:
        inner = (side + 1) // 2
        _move_arm(pose, figure, 1 - inner, waving, greeting)
        _move_arm(pose, figure, 1 - inner, -58, near)
        _move_arm(pose, figure, inner, hug.reach + 4 * rock, near)
    pose.head += (side * 11 - pose.head) * near
    pose.tail += 12 * wave(t * 7) * vigour
    pose.look = (side, 0)
    if pose.stance != "lying":
        pose.lean += (side * 5 + 2.5 * rock - pose.lean) * near
        pose.crane = -side * 27 * near  # So that they are cheek to cheek, and both faces show.
    if pose.stance == "standing":
        pose.hop += 12 * vigour * (hump(span(t, _APPROACH, EMBRACE)) + hump(span(t, _PARTING, 1)))
    if t >= EMBRACE:
        pose.eyes, pose.mouth, pose.look = "happy", "smile", (0, 0)
    elif not pose.feeling and pose.mouth == "smile":
        pose.mouth = "open"


def _move_arm(pose: Pose, figure: Entity, side: int, angle: float, share: float) -> None:
    """Unless it holds something."""
    if not figure.guest(HANDS[side]):
        now = pose.arms[side] + (angle - pose.arms[side]) * share
        pose.arms = (pose.arms[0], now) if side else (now, pose.arms[1])


def _nearness(t: float) -> float:
    return smooth(span(t, _APPROACH, EMBRACE)) * (1 - smooth(span(t, _PARTING, 1)))
