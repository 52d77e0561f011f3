"""The fits of ailments. Between two fits, a figure keeps the first moment of its own."""

from collections.abc import Mapping

from ...._api.animation import Animation
from .keys import to_and_fro

_SECONDS = 1.3


def _fit(name: str, pose: Mapping[str, object], **add: object) -> Animation:
    return Animation(name, _SECONDS, pose=pose, add=add, layer="posture")


def _at(keys: Mapping[float, object]) -> dict[float, object]:
    """By shares of the fit."""
    return {share * _SECONDS: value for share, value in keys.items()}


def _hump(rest: float, top: float) -> dict[float, object]:
    return _at({0: rest, 0.5: top, 1: rest})


def _jumps(top: float) -> dict[float, object]:
    return _at({0.05: 0, 0.17: top, 0.29: 0, 0.71: 0, 0.83: top, 0.95: 0})


_LOOKS_AT_IT = {"look_x": _at({0: 0, 0.08: 1}), "look_y": _at({0: 0, 0.08: 1})}
_SCRATCHING = {time: -54 + turn for time, turn in to_and_fro(16, 0.25, _SECONDS - 0.2, 9).items()}

FITS = (
    _fit(
        "shiver",
        {"arms": 6},
        head=to_and_fro(3.5, 0, _SECONDS, 14),
        breath=to_and_fro(1.8, 0, _SECONDS, 18),
    ),
    _fit(
        "scratch",
        {},
        arm_right={0: 0, **_SCRATCHING},
        head={0: 0, 0.25: 8},
        tail=to_and_fro(14, 0, _SECONDS, 12),
    ),
    _fit(
        "jolt",
        {"mouth": _at({0: "small", 0.09: "open", 0.25: "small", 0.75: "open", 0.91: "small"})},
        hop=_jumps(14),
        ears=_jumps(-34),
    ),
    # It holds the head aside, or the limb out, and looks at it during a fit.
    _fit("favour", {"head": _hump(0, 10)}),
    _fit("favour_arm", {"arm_right": _hump(68, 78), "head": _hump(3, 13), **_LOOKS_AT_IT}),
    _fit(
        "favour_leg",
        {"leg_right": _hump(52, 62), "head": _hump(3, 13), **_LOOKS_AT_IT},
        hop=_at({0: 0, 0.17: 9, 0.33: 0, 0.5: 9, 0.67: 0, 0.83: 9, 1: 0}),
    ),
    _fit(
        "hold_tummy",
        {"arms": 12},
        arm_left=to_and_fro(8, 0, _SECONDS, 6),
        arm_right=to_and_fro(-8, 0, _SECONDS, 6),
        nod=_hump(0, 6),
    ),
)
