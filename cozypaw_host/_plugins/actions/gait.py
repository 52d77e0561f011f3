"""The key frames of one walk. They are laid out from its footprints, so that no foot slides."""

from __future__ import annotations

import itertools
import math
from collections import defaultdict
from collections.abc import Sequence

from ..._api.animation import Animation
from ..._api.geometry import Point

WALK = "host:walk"
_STRIDE, _LIFT = 40, 11  # Of a grown figure's foot.
_SIDES = ("left", "right")
# Each for a walk to the right. They grow within the first step, and are gone after the last.
_HEADING = {"lean": 3, "crane": 7, "head": 2, "tail": -8}
# Where one foot passes the other, and where both are down.
_BOBBING = {"breath": (4, -2), "ear_left": (-4, 9), "ear_right": (-4, 9)}
# While the left foot is up. They are the other way round for the right one.
_SWAYING = {"arm_left": -12, "arm_right": 14, "head": 3, "tail": 9}


def point_along(path: Sequence[Point], distance: float) -> Point:
    for (x0, y0), (x1, y1) in itertools.pairwise(path):
        length = math.dist((x0, y0), (x1, y1))
        if distance < length:
            share = max(0.0, distance) / length
            return x0 + (x1 - x0) * share, y0 + (y1 - y0) * share
        distance -= length
    return path[-1]


def length_of(path: Sequence[Point]) -> float:
    return sum(itertools.starmap(math.dist, itertools.pairwise(path)))


def walk_animation(path: Sequence[Point], seconds: float, size: float) -> Animation:
    """For a figure of that size, which goes along the path at an even speed."""
    steps = max(2, round(length_of(path) / (_STRIDE * size)))
    stride = length_of(path) / steps
    pose: dict[str, dict[float, float]] = defaultdict(dict)
    add: dict[str, dict[float, float]] = defaultdict(lambda: defaultdict(float))

    def at(step: float) -> Point:
        return point_along(path, step * stride)

    for half in range(2 * steps + 1):
        step, time = half / 2, seconds * (half / (2 * steps))
        (x, y), passing = at(step), half % 2 == 0
        under_way = 0 < step < steps
        for number, side in enumerate(_SIDES):
            # The left foot is set down at the even steps, and the right one at the odd ones.
            lifted = passing and step % 2 != number
            print_x, print_y = at(step if lifted else 2 * round((step - number) / 2) + number)
            pose[f"foot_x_{side}"][time] = (print_x - x) / size
            pose[f"foot_y_{side}"][time] = (print_y - y) / size - _LIFT * (lifted and under_way)
        heading = (at(step + 0.5)[0] - at(step - 0.5)[0]) / stride * under_way
        pose["look_x"][time] = round(heading)
        for channel, most in _HEADING.items():
            add[channel][time] += most * heading
        for channel, (up, down) in _BOBBING.items():
            add[channel][time] += (up if passing else down) * under_way
        for channel, most in _SWAYING.items():
            add[channel][time] += most * (passing and under_way) * (1 if step % 2 else -1)
    return Animation("walk", seconds, pose=pose, add=add, layer="overlay", fade=0, even=True)
