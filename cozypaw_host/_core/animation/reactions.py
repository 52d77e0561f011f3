"""Short scenes that a figure plays on top of its pose. `t` runs from 0 to 1."""

from __future__ import annotations

import math

from ..figures.rig import Pose


def pulse(t: float, length: float) -> float:
    """Up to 1 and back, while `t` runs from 0 to `length`."""
    return math.sin(math.pi * t / length) if 0 <= t <= length else 0.0


def raise_arms(pose: Pose, angle: float, share: float) -> None:
    left, right = (arm + (angle - arm) * share for arm in pose.arms)
    pose.arms = (pose.arms[0] if pose.stance == "lying" else left, right)


def _giggle(pose: Pose, t: float) -> None:
    shake = math.sin(t * 8 * math.pi) * pulse(t, 1)
    pose.eyes, pose.mouth = "happy", "open"
    pose.breath, pose.head = 3.5 * shake, pose.head + 7 * pulse(t, 1)
    pose.tail += 16 * shake
    raise_arms(pose, 8, pulse(t, 1))


def _chew(pose: Pose, t: float) -> None:
    chomp = math.sin(t * 6 * math.pi)
    pose.eyes, pose.mouth = "happy", "open" if chomp > 0.3 else "small"
    pose.nod += 2.5 * chomp


def _gape(pose: Pose, t: float) -> None:
    pose.eyes, pose.mouth = "open", "open"
    pose.nod -= 4 * min(1.0, 3 * pulse(t, 1))


def _sneeze(pose: Pose, t: float) -> None:
    """Back, and then forward on the burst of the sound."""
    rise, burst = pulse(t, 0.72) if t < 0.36 else 0.0, pulse(t - 0.33, 0.3)
    if t < 0.75:
        pose.eyes, pose.mouth = "shut", "open"
    pose.nod += 15 * burst - 9 * rise
    pose.head += 9 * burst - 8 * rise
    pose.ears = (pose.ears[0] - 32 * burst, pose.ears[1] - 30 * burst)
    raise_arms(pose, 75, burst)


def _yawn(pose: Pose, t: float) -> None:
    stretch = min(1.0, 1.4 * pulse(t, 1))
    if stretch > 0.35:
        pose.eyes, pose.mouth = "shut", "open"
    pose.breath, pose.head = 5 * stretch, pose.head - 10 * stretch
    raise_arms(pose, 112, stretch)


def _wonder(pose: Pose, t: float) -> None:
    start = min(1.0, t * 8, (1 - t) * 4)
    pose.eyes, pose.mouth, pose.ears = "open", "small", (-6 * start, -6 * start)
    pose.hop += 10 * pulse(t, 0.3)
    raise_arms(pose, 66, start)


def _wave(pose: Pose, t: float) -> None:
    pose.eyes, pose.mouth = "happy", "open"
    up = min(1.0, t * 8, (1 - t) * 8)
    pose.arms = (
        pose.arms[0],
        pose.arms[1] + (118 + 22 * math.sin(t * 8 * math.pi) - pose.arms[1]) * up,
    )


REACTIONS = {
    "giggle": _giggle,
    "chew": _chew,
    "gape": _gape,
    "sneeze": _sneeze,
    "yawn": _yawn,
    "wonder": _wonder,
    "wave": _wave,
}
