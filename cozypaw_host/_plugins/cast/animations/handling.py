"""What a figure or thing does when it is pressed, carried, dropped or hugged."""

from ...._api.animation import Animation
from .keys import dying_away, to_and_fro


def _by_speed(name: str, **add: tuple[float, float, float]) -> Animation:
    """Its time is the finger's speed: 0 is fast to the left or up, 0.5 still, 1 the other way."""
    keys = {channel: dict(zip((0, 0.5, 1), turns, strict=True)) for channel, turns in add.items()}
    return Animation(name, 1, add=keys, even=True)


_WAVING = {time: 108 + turn for time, turn in to_and_fro(18, 0.2, 0.72, 3).items()}
_ROCKING = to_and_fro(2.5, 1.09, 2.24, 3)
_HUG_FACE = {
    "eyes": {1.09: "happy"},
    "mouth": {1.09: "smile"},
    "look_x": {1: 1, 1.1: 0},
    "look_y": 0,
}

HANDLING = (
    Animation("pressed", 1, add={"squash": 0.05, "ears": 10}, layer="overlay"),
    Animation(
        "bounce",
        0.4,
        add={
            "squash": {0: 0, 0.055: 0.132, 0.19: -0.062, 0.31: 0.016, 0.4: 0},
            "ears": {0: 6, 0.12: 14, 0.28: -3, 0.4: 0},
        },
        layer="overlay",
        fade=0,
    ),
    Animation(
        "wobble",
        0.6,
        add={"x": dying_away(6, 0.6, 4), "turn": dying_away(5, 0.6, 4)},
        layer="overlay",
        fade=0,
    ),
    Animation(
        "wiggle",
        0.72,
        add={"x": dying_away(5, 0.72, 4), "turn": dying_away(4, 0.72, 4)},
        layer="overlay",
        fade=0,
    ),
    Animation("shake_head", 0.9, add={"head": dying_away(12, 0.9, 5)}, layer="overlay", fade=0),
    Animation(
        "dangle",
        1.8,
        pose={"arms": 88, "legs": 10},
        add={
            "arms": to_and_fro(9, 0, 1.8, 4),
            "leg_left": {0: 14, 0.3: -14, 0.6: 14, 0.9: -14, 1.2: 14, 1.5: -14},
            "leg_right": {0: -14, 0.3: 14, 0.6: -14, 0.9: 14, 1.2: -14, 1.5: 14},
            "ears": 6,
        },
        loop=True,
    ),
    _by_speed(
        "swing",
        swing=(-24, 0, 24),
        arm_left=(-24, 0, 24),
        arm_right=(24, 0, -24),
        leg_left=(-24, 0, 24),
        leg_right=(24, 0, -24),
        head=(10, 0, -10),
    ),
    _by_speed("trail", ear_left=(-14, 0, 30), ear_right=(30, 0, -14), tail=(-28, 0, 28)),
    _by_speed("sink", arms=(-26, 0, 20), ears=(22, 0, -8), legs=(-8, 0, 14)),
    Animation(
        "fall",
        0.3,
        pose={
            "arms": 108,
            "reaches": 0.5,
            "legs": 24,
            "ears": -8,
            "tail": -22,
            "look_x": 0,
            "look_y": 1,
            "mouth": "open",
        },
        add={
            "arm_left": {0: 28, 0.15: -28},
            "arm_right": {0: -28, 0.15: 28},
            "leg_left": {0: -22, 0.15: 22},
            "leg_right": {0: 22, 0.15: -22},
            "lean": {0: -3, 0.15: 3},
            "squash": -0.06,
        },
        loop=True,
        fade=0.04,
    ),
    Animation(
        "leap",
        0.42,
        pose={"arms": {0: 70, 0.2: 104, 0.42: 80}},
        add={"legs": {0: 0, 0.2: 20, 0.42: 6}, "ears": {0: 20, 0.2: 8, 0.42: -8}},
        fade=0.06,
    ),
    Animation(
        "land",
        0.45,
        add={
            "legs": {0: 14, 0.08: 20, 0.3: 0},
            "arms": {0: 60, 0.14: 24, 0.45: 0},
            "nod": {0: 0, 0.09: 8, 0.26: -1, 0.45: 0},
            "ears": {0: -8, 0.16: 24, 0.32: -4, 0.45: 0},
        },
        layer="overlay",
        fade=0,
    ),
    # From high up it lands on its bottom, blinks, laughs, and hops back onto its feet.
    Animation(
        "plop",
        1.35,
        pose={
            "eyes": {0: "squeezed", 0.4: "open", 0.65: "happy"},
            "mouth": {0: "small", 0.65: "open"},
        },
        add={
            "y": {0: 8, 0.07: 22, 0.2: 10, 0.32: 20, 0.9: 20, 1.1: -14, 1.28: 0},
            "legs": {0: 40, 0.07: 72, 0.2: 100, 0.32: 70, 0.9: 70, 1.1: 14, 1.28: 0},
            "arms": {0: 70, 0.2: 84, 0.4: 22, 0.9: 22, 1.1: 60, 1.35: 0},
            "squash": {0: 0, 0.07: 0.08, 0.2: -0.03, 0.32: 0.05, 0.5: 0},
            "ears": {0: -8, 0.16: 40, 0.3: 4, 0.44: 24, 0.7: 0},
            "head": {0.3: 0, 0.42: 8, 0.56: -8, 0.7: 5, 0.85: 0},
        },
        fade=0,
        marks={"noticed": 0.05},
        sounds={"sfx_plop": 0},
    ),
    # With the other on its right: it waves, steps up, holds her cheek to cheek, and steps back.
    Animation(
        "hug",
        2.6,
        pose={
            "arm_left": {**_WAVING, 1.09: -58, 2.24: -58, 2.6: 30},
            "head": {0.73: 0, 1.09: 11, 2.24: 11, 2.6: 0},
            "lean": {0.73: 0, 1.09: 5, 2.24: 5, 2.6: 0},
            "crane": {0.73: 0, 1.09: -27, 2.24: -27, 2.6: 0},
            "hop": {0.73: 0, 0.91: 10, 1.09: 0, 2.24: 0, 2.42: 10, 2.6: 0},
            **_HUG_FACE,
        },
        add={
            "lean": _ROCKING,
            "tail": to_and_fro(12, 0, 2.6, 14),
        },
    ),
    # Only its upper arm is free.
    Animation(
        "hug_lying",
        2.6,
        pose={
            "arms": {**{time: turn - 50 for time, turn in _WAVING.items()}, 1.09: 36},
            "head": {0.73: 0, 1.09: 11, 2.24: 11, 2.6: 0},
            **_HUG_FACE,
        },
    ),
)
