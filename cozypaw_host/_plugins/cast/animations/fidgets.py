"""Each figure has one of these, and plays it now and then while it is well and idle."""

from ...._api.animation import Animation
from .keys import hops, to_and_fro


def _fidget(name: str, seconds: float, pose: dict[str, object], **add: object) -> Animation:
    return Animation(name, seconds, pose=pose, add=add, layer="feeling", fade=0.3)


FIDGETS = (
    _fidget(
        "hum",
        2.8,
        {"eyes": {0.3: "shut", 2.5: None}, "mouth": {0.3: "small", 2.5: None}, "arms": 10},
        head=to_and_fro(8, 0, 2.8, 4),
        lean=to_and_fro(3, 0, 2.8, 4),
        tail=to_and_fro(14, 0, 2.8, 4),
    ),
    _fidget(
        "tap_foot",
        2.2,
        {"arms": -30, "look_x": 0.5, "look_y": 1},
        leg_right=hops(20, 0.3, 1.9, 5),
        foot_y_right=hops(-5, 0.3, 1.9, 5),
        head=5,
        nod=hops(2, 0.3, 1.9, 5),
    ),
    _fidget(
        "stretch",
        2.4,
        {"arms": {0: 60, 0.7: 126, 1.8: 130, 2.4: 70}, "eyes": {0.4: "shut", 1.9: None}},
        reaches={0.2: 0, 0.8: 0.6, 1.8: 0.7, 2.3: 0},
        squash={0: 0, 0.25: 0.03, 0.8: -0.05, 1.8: -0.05, 2.2: 0.02},
        lean={0.7: 0, 1.1: -4, 1.6: 4, 2: 0},
        ears=-8,
    ),
    _fidget(
        "scratch_ear",
        2,
        {"arm_right": 134, "reach_right": 0.55, "look_x": 1, "look_y": -1},
        arm_right=to_and_fro(5, 0.3, 1.7, 8),
        ear_right=to_and_fro(12, 0.3, 1.7, 8),
        head=10,
    ),
    _fidget(
        "skip",
        1.8,
        {},
        hop=hops(13, 0.3, 1.5, 3),
        arms=hops(34, 0.3, 1.5, 3),
        legs=hops(12, 0.3, 1.5, 3),
        ears=hops(14, 0.42, 1.62, 3),
    ),
    _fidget(
        "peer",
        3,
        {"look_x": {0.1: 0, 0.3: -1, 1.3: -1, 1.5: 1, 2.6: 1, 2.8: 0}, "look_y": 0},
        head={0.3: 0, 0.6: -9, 1.4: -9, 1.8: 9, 2.7: 9},
        crane={0.3: 0, 0.6: -7, 1.4: -7, 1.8: 7, 2.7: 7},
        lean={0.4: 0, 0.8: -3, 1.5: -3, 2: 3, 2.7: 3},
        ears=-8,
    ),
    _fidget(
        "drum_tummy",
        2.2,
        {"arms": -14, "look_x": 0, "look_y": 1},
        arm_left=to_and_fro(18, 0.3, 1.9, 8),
        arm_right=to_and_fro(-18, 0.3, 1.9, 8),
        breath=to_and_fro(2, 0.3, 1.9, 8),
        nod=3,
    ),
    _fidget(
        "flap",
        1.8,
        {"arms": 66},
        arms=to_and_fro(30, 0.25, 1.55, 8),
        ears=to_and_fro(-16, 0.3, 1.6, 8),
        hop={0.4: 0, 0.9: 8, 1.4: 0},
    ),
)
