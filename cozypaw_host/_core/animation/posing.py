"""How a figure moves: its six animations, and what its state does to them."""

from __future__ import annotations

import math
import zlib
from functools import lru_cache

from ..._api.declarations import Manner
from ..changes.feelings import is_upset
from ..figures.rig import Pose, rest_pose, stance_of
from ..things.entity import Body, Entity
from ..things.motions import BOUNCE, HAPPY, REACT, REFUSE
from .feelings import show_face, show_posture
from .hugging import show_hug
from .reactions import REACTIONS, pulse, raise_arms

CALM = 0.4  # What the calm setting leaves of any motion.
_BLINK_EVERY, _BLINK = 3.7, 0.14
_TWITCH_EVERY, _TWITCH = 6.1, 0.35
_LEAN, _LEAN_SPEED = 6, 9  # In degrees, and as the rate at which the rest of its way shrinks.
_UNSEEN_TURN = 0.8  # In degrees: how far a joint may stray from its true way between key frames.


@lru_cache(1024)
def _own_clock(name: str) -> tuple[float, float]:
    """Its speed, and what it shows at the start."""
    salt = zlib.crc32(name.encode()) % 1000 / 1000
    return 0.9 + salt * 0.2, salt * 37 + 0.5


def own_time(figure: Entity, time: float) -> float:
    """Shifted and stretched by its id, so that no two move in step."""
    speed, start = _own_clock(figure.id)
    return time * speed + start


def until_own_time(figure: Entity, time: float, every: float, mark: float = 0) -> float:
    """The seconds of play until `own_time % every` next passes 0 or `mark`."""
    speed, start = _own_clock(figure.id)
    t = (time * speed + start) % every
    return ((mark if t < mark else every) - t) / speed


def lean_of(figure: Entity, time: float) -> float:
    """How far its head has followed its gaze to the side, from -1 to 1."""
    start, goal, since = figure.lean
    return goal + (start - goal) * math.exp(-_LEAN_SPEED * max(0.0, time - since))


def smooth_seconds(figure: Entity, time: float) -> float:
    """For how long the pose from `act` changes evenly, while no animation runs."""
    body, manner = figure.body, figure.manner
    assert body
    if body.asleep:
        return math.inf
    if body.feeling or manner.pace <= 0:
        return 0
    if own_time(figure, time) * manner.pace % _TWITCH_EVERY < _TWITCH:
        return 0
    blink = _BLINK if body.health == "well" else 3 * _BLINK
    leaning = (figure.lean[1] - lean_of(figure, time)) * _LEAN * manner.tilt
    # For each motion, its reach times the square of its speed.
    bend = max(
        7 * min(manner.wag, 2) * (1.7 * max(1.0, manner.wag) * manner.pace) ** 2,
        2 * max(1.5, manner.flop) * (2.1 * manner.pace) ** 2,
        abs(leaning) * _LEAN_SPEED**2,
        12 * 3.4**2 * (stance_of(figure) == "sitting"),
    )
    return min(
        math.sqrt(8 * _UNSEEN_TURN / bend),
        until_own_time(figure, time, _BLINK_EVERY, blink),
        until_own_time(figure, time, _TWITCH_EVERY / manner.pace),
    )


def show_state(pose: Pose, body: Body) -> None:
    if body.asleep:
        pose.eyes, pose.mouth, pose.ears = "shut", "small", (20, 20)
        pose.head, pose.nod = (-6, 0) if pose.stance == "lying" else (9, 6)
    elif body.health == "sick":
        pose.eyes, pose.mouth, pose.ears, pose.tail = "sick", "sad", (33, 30), 14
        pose.head, pose.nod = -5, 5
    elif body.health == "tired":
        pose.eyes, pose.mouth, pose.ears = "tired", "small", (12, 28)
        pose.head, pose.nod = 7, 4
    show_face(pose, body)


def act(figure: Entity, time: float, calm: bool) -> Pose:
    assert figure.body
    manner, vigour = figure.manner, CALM if calm else 1.0
    pose, t = rest_pose(figure), own_time(figure, time)
    show_state(pose, figure.body)
    if figure.body.asleep:
        pose.breath = 2.6 * math.sin(t * 1.5)
        return pose
    _idle(pose, t, manner, vigour)
    cradling = pose.arms
    if pose.stance == "sitting":
        kick = 12 * vigour * math.sin(t * 3.1) * max(0.0, math.sin(t * 0.7))
        pose.legs = (pose.legs[0] + kick, pose.legs[1] - kick)
    elif pose.stance == "held":
        _dangle(pose, t, figure.swing * vigour, vigour)
    if pose.stance != "held":
        show_posture(pose, figure, t, vigour)
    if figure.gaze:
        pose.look = (round(figure.gaze[0] * 2) / 2, round(figure.gaze[1]))
    pose.head += lean_of(figure, time) * _LEAN * manner.tilt * vigour
    if figure.pressed or BOUNCE in figure.animations:
        pose.ears = (pose.ears[0] + 10, pose.ears[1] + 10)
    if figure.eager or (figure.pressed and figure.body.health == "well" and not is_upset(figure)):
        pose.mouth = "open"
    if refusal := figure.animations.get(REFUSE):
        pose.head += 12 * math.sin(refusal.progress * 28) * max(0.0, 1 - refusal.progress * 2)
    show_hug(pose, figure, vigour)
    if joy := figure.animations.get(HAPPY):
        _rejoice(pose, joy.progress, manner.bounce * vigour)
    elif (reaction := figure.animations.get(REACT)) and pose.stance != "held":
        REACTIONS[reaction.detail](pose, reaction.progress)
    if pose.eyes == "happy" and is_upset(figure):  # A tickle or a treat shows through its tears.
        pose.feeling = None
    if figure.babies():
        pose.arms = cradling
    return pose


def _idle(pose: Pose, t: float, manner: Manner, vigour: float) -> None:
    if pose.eyes != "happy" and t % _BLINK_EVERY < (_BLINK if pose.eyes == "open" else 3 * _BLINK):
        pose.eyes = "shut"
    t *= manner.pace
    breath = math.sin(t * 2.1) * vigour
    pose.breath = 1.9 * breath
    pose.head += 2.6 * math.sin(t * 0.63) * manner.tilt * vigour
    pose.tail += 7 * math.sin(t * 1.7 * max(1.0, manner.wag)) * min(manner.wag, 2) * vigour
    flop = (2 - 2 * breath) * manner.flop
    twitch = 13 * pulse(t % _TWITCH_EVERY, _TWITCH) * manner.flop * vigour
    pose.ears = (pose.ears[0] + flop, pose.ears[1] + flop + twitch)
    if pose.stance != "lying":
        pose.arms = (pose.arms[0] + 2 * breath, pose.arms[1] + 2 * breath)


def _dangle(pose: Pose, t: float, swing: float, vigour: float) -> None:
    flap, kick = 9 * vigour * math.sin(t * 7), 14 * vigour * math.sin(t * 9)
    pose.arms = (88 + flap + swing, 88 + flap - swing)
    pose.legs = (10 + kick + swing, 10 - kick - swing)
    pose.ears = (max(-8.0, pose.ears[0] + 6 + swing), max(-8.0, pose.ears[1] + 6 - swing))
    pose.head -= swing * 0.4
    pose.tail += swing
    if pose.mouth == "smile":
        pose.mouth = "open"


def _rejoice(pose: Pose, progress: float, bounce: float) -> None:
    """A crouch, one hop with the arms up, and back."""
    up = min(1.0, progress * 6, (1 - progress) * 5)
    wave = 10 * math.sin(progress * 24)
    air = pulse(progress - 0.11, 0.44)
    pose.eyes, pose.mouth = "happy", "open"
    pose.hop = air * bounce * {"standing": 46, "sitting": 24}.get(pose.stance, 12)
    pose.nod = 7 * (pulse(progress, 0.11) + pulse(progress - 0.55, 0.14))
    raise_arms(pose, 106 + wave, up)
    pose.legs = (pose.legs[0] + 24 * air, pose.legs[1] + 24 * air)
    pose.ears = (22 * air, 22 * air)
    pose.tail += 2 * wave
