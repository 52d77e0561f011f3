"""Each feeling has a face, a posture, and an outburst for when the figure voices it."""

from collections.abc import Mapping

from ...._api.animation import Animation
from .keys import to_and_fro


def _feeling(
    name: str,
    face: Mapping[str, object],
    seconds: float,
    pose: Mapping[str, object],
    add: Mapping[str, object],
) -> tuple[Animation, Animation]:
    posture = Animation(name, seconds, pose=pose, add=add, layer="feeling", loop=True)
    return Animation(f"{name}_face", 1, pose=face, layer="face"), posture


def _outburst(name: str, eyes: object = None, **add: object) -> Animation:
    pose = {"eyes": eyes}
    marks = {"noticed": 0.15}
    return Animation(
        f"{name}_outburst", 1.4, pose=pose, add=add, layer="feeling", fade=0.2, marks=marks
    )


def _sway(reach: float, seconds: float) -> dict[float, float]:
    return {0: reach, seconds / 2: -reach}


FEELINGS = (
    # It sways with open arms.
    *_feeling(
        "glad",
        {"eyes": "open", "mouth": "open", "ears": -4},
        1.8,
        {"arms": 84},
        {
            "arm_left": _sway(12, 1.8),
            "arm_right": _sway(-12, 1.8),
            "lean": _sway(3, 1.8),
            "head": _sway(4, 1.8),
            "tail": to_and_fro(12, 0, 1.8, 6),
        },
    ),
    _outburst("glad", arms=26, hop={0: 0, 0.23: 14, 0.46: 0, 0.7: 14, 0.93: 0, 1.16: 12, 1.4: 0}),
    # It leans back, holds its tummy and shakes.
    *_feeling(
        "laughing",
        {"eyes": "happy", "mouth": "open", "ears": 6},
        0.36,
        {"arms": -24, "leg_left": 4, "leg_right": 24, "lean": -4, "head": -9, "nod": -2},
        {
            "arms": _sway(3, 0.36),
            "leg_right": _sway(5, 0.36),
            "breath": _sway(2.1, 0.36),
            "tail": _sway(7, 0.36),
        },
    ),
    _outburst("laughing", lean=-3, head=to_and_fro(2.5, 0, 1.4, 8), leg_right=6),
    # It hangs its head and wipes a tear.
    *_feeling(
        "sad",
        {"eyes": "open", "mouth": "sad", "ears": 52},
        1.25,
        {"arm_left": 7, "arm_right": 155, "head": 7, "nod": 9, "tail": 26, "legs": -5},
        {"arm_right": _sway(6, 1.25)},
    ),
    _outburst(
        "sad",
        eyes={0.1: "shut", 1.3: None},
        nod={0.1: 0, 0.22: -5, 0.34: 0, 0.55: 0, 0.67: -5, 0.79: 0, 1: 0, 1.12: -5, 1.24: 0},
    ),
    # It ducks with its paws on its cheeks, and trembles.
    *_feeling(
        "scared",
        {"eyes": "open", "mouth": "small", "ears": 24},
        0.22,
        {"arms": 148, "legs": -13, "head": 0, "nod": 9, "tail": 30},
        {
            "arm_left": _sway(1.5, 0.22),
            "arm_right": _sway(-1.5, 0.22),
            "head": _sway(0.8, 0.22),
            "x": _sway(0.8, 0.22),
        },
    ),
    _outburst("scared", nod=4, x=to_and_fro(1.8, 0, 1.4, 12), head=to_and_fro(1.5, 0, 1.4, 12)),
    # It folds its arms, and taps or stamps a foot.
    *_feeling(
        "cross",
        {"eyes": "open", "mouth": "sad", "ears": 16},
        1.12,
        {"arm_left": -52, "arm_right": -66, "legs": 9, "head": -4, "nod": 2, "tail": -8},
        {
            "leg_right": {0: 0, 0.14: 12, 0.28: 0, 0.56: 0, 0.7: 12, 0.84: 0},
            "tail": _sway(10, 1.12),
        },
    ),
    _outburst(
        "cross",
        leg_right={0.05: 0, 0.25: 30, 0.36: 0, 0.6: 0, 0.8: 30, 0.91: 0},
        lean={0.05: 0, 0.25: -3, 0.36: 0, 0.6: 0, 0.8: -3, 0.91: 0},
        head=to_and_fro(5, 0, 1.4, 5),
    ),
)
