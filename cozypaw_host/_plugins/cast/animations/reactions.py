"""Short scenes, which packs can play by name."""

from ...._api.animation import Animation
from .keys import to_and_fro

_CHOMPS = {0.3 * bite + late: m for bite in range(3) for late, m in ((0, "open"), (0.14, "small"))}

REACTIONS = (
    # A crouch, one hop with the arms up, and back.
    Animation(
        "cheer",
        1.1,
        pose={"eyes": "happy", "mouth": "open", "arms": 112, "reaches": 0.4, "ears": 0},
        add={
            "arms": to_and_fro(10, 0, 1.1, 8),
            "hop": {0.12: 0, 0.18: 19, 0.36: 46, 0.54: 19, 0.6: 0},
            "nod": {0: 0, 0.06: 7, 0.12: 0, 0.6: 0, 0.68: 7, 0.76: 0},
            "squash": {0: 0, 0.08: 0.08, 0.18: -0.06, 0.36: 0, 0.58: 0, 0.66: 0.08, 0.8: 0},
            "legs": {0.12: 0, 0.36: 24, 0.6: 0},
            "ears": {0.12: 0, 0.3: 22, 0.56: -4, 0.72: 14, 0.92: 0},
            "tail": to_and_fro(20, 0, 1.1, 8),
        },
        layer="overlay",
        fade=0.14,
    ),
    Animation(
        "giggle",
        0.9,
        pose={"eyes": "happy", "mouth": "open", "arms": 8},
        add={"breath": to_and_fro(3.5, 0, 0.9, 8), "tail": to_and_fro(16, 0, 0.9, 8), "head": 7},
        fade=0.3,
        sounds={"sfx_giggle": 0},
    ),
    Animation(
        "chew",
        0.9,
        pose={"eyes": "happy", "mouth": _CHOMPS},
        add={"nod": to_and_fro(2.5, 0, 0.9, 6)},
        fade=0.05,
    ),
    Animation("gape", 2.6, pose={"eyes": "open", "mouth": "open"}, add={"nod": -4}, fade=0.3),
    # Back, and then forward on the burst of the sound.
    Animation(
        "sneeze",
        1.1,
        pose={"eyes": {0: "shut", 0.82: None}, "mouth": {0: "open", 0.82: None}},
        add={
            "nod": {0: 0, 0.36: -9, 0.52: 15, 0.72: 0},
            "head": {0: 0, 0.36: -8, 0.52: 9, 0.72: 0},
            "ears": {0.36: 0, 0.54: -31, 0.76: 0},
            "arms": {0.36: 0, 0.52: 45, 0.72: 0},
        },
        fade=0,
        sounds={"sfx_sneeze": 0},
    ),
    Animation(
        "yawn",
        1.5,
        pose={"eyes": {0.12: "shut", 1.38: None}, "mouth": {0.12: "open", 1.38: None}, "arms": 118},
        add={"breath": 5, "head": -10, "reaches": 0.45},
        fade=0.4,
        sounds={"sfx_yawn": 0},
    ),
    Animation(
        "wonder",
        1,
        pose={"eyes": "open", "mouth": "small", "ears": -6, "arms": 66},
        add={"hop": {0: 0, 0.15: 10, 0.3: 0}},
        fade=0.13,
    ),
    Animation(
        "wave",
        2,
        pose={"eyes": "happy", "mouth": "open", "arm_right": 114, "reach_right": 0.55},
        add={"arm_right": to_and_fro(18, 0, 2, 8), "head": -4},
        fade=0.25,
    ),
)
