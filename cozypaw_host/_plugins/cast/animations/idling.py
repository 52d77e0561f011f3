"""What a figure plays by itself, and the faces of its health."""

from ...._api.animation import Animation
from .keys import to_and_fro


def _loop(name: str, seconds: float, **add: object) -> Animation:
    return Animation(name, seconds, add=add, layer="posture", loop=True)


def _face(name: str, **pose: object) -> Animation:
    return Animation(name, 1, pose=pose, layer="face")


IDLING = (
    _loop("breathe", 3, breath={0: 1.9, 1.5: -1.9}, ears={0: 0, 1.5: 4}, arms={0: 2, 1.5: -2}),
    _loop("sleep", 4.2, breath={0: 2.6, 2.1: -2.6}),
    _loop("tilt", 10, head={0: 2.6, 5: -2.6}),
    _loop("wag", 3.7, tail={0: 7, 1.85: -7}),
    _loop("twitch", 6.1, ear_right={0: 0, 0.17: 13, 0.35: 0}),
    _loop("swing_legs", 9, leg_left=to_and_fro(10, 0, 4, 4), leg_right=to_and_fro(-10, 0, 4, 4)),
    Animation("blink", 3.7, pose={"eyes": {0: "shut", 0.14: None}}, layer="face", loop=True),
    Animation("slow_blink", 3.7, pose={"eyes": {0: "shut", 0.42: None}}, layer="face", loop=True),
    _face("asleep", eyes="shut", mouth="small", ears=20, head=9, nod=6),
    _face("asleep_lying", eyes="shut", mouth="small", ears=20, head=-6),
    _face("sick", eyes="sick", mouth="sad", ear_left=33, ear_right=30, tail=14, head=-5, nod=5),
    _face("tired", eyes="tired", mouth="small", ear_left=12, ear_right=28, head=7, nod=4),
    _face("smile", mouth="smile"),
    _face("open_mouth", mouth="open"),
    _loop("float", 9.9, y=to_and_fro(5, 0, 9.9, 6), swing=to_and_fro(3, 0, 9.9, 4)),
    _loop("float_on_string", 3.9, swing={0: 6, 1.95: -6}),
)
