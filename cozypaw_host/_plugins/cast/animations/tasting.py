"""Eating, and what a figure thinks of a food or a toy."""

from collections.abc import Mapping
from typing import Any

from ...._api.animation import Animation
from .keys import hops, to_and_fro

_BITE, _VERDICT, _END = 0.34, 1.05, 2.4
# It opens wide, bites, and chews three times with full cheeks.
_EYES = {0: "open", _BITE: "happy"}
_MOUTH = {0: "open", _BITE: "full", 0.5: "small", 0.6: "full", 0.76: "small", 0.86: "full"}
_NODS = {0: 0, 0.2: -4, _BITE: 5, 0.5: -1, 0.6: 3, 0.76: -1, 0.86: 3, _VERDICT: 0}


def _verdict(
    name: str, eyes: Mapping[float, str], mouth: Mapping[float, str], sound: str, **add: Any
) -> Animation:
    """It chews first. Its other keys start with the verdict."""
    mark = {"sfx_yum": ("burst", _VERDICT), "sfx_bleh": ("noticed", _VERDICT + 0.3)}[sound]
    chewing = _EYES if sound == "sfx_yum" else {0: "open", _BITE: "shut", 0.76: "worried"}
    return Animation(
        name,
        _END,
        pose={"eyes": {**chewing, **eyes}, "mouth": {**_MOUTH, **mouth}},
        add={**add, "nod": {**_NODS, **add.get("nod", {})}},
        layer="feeling",
        marks=dict([mark]),
        sounds={sound: _VERDICT},
    )


def _then(value: float) -> dict[float, float]:
    return {_VERDICT - 0.05: 0, _VERDICT + 0.15: value}


def _urge(name: str, seconds: float, pose: dict[str, object], **add: object) -> Animation:
    """It lasts while a finger holds the thing on its right."""
    return Animation(name, seconds, pose=pose, add=add, layer="feeling", loop=True)


TASTING = (
    Animation(
        "munch",
        1.2,
        pose={"eyes": _EYES, "mouth": {**_MOUTH, _VERDICT: "smile"}},
        add={"nod": _NODS},
        layer="feeling",
        fade=0.05,
    ),
    # It rubs its tummy, and sways.
    _verdict(
        "yum",
        {_VERDICT: "hearts"},
        {_VERDICT: "open", 1.9: "smile"},
        "sfx_yum",
        arms={time: turn - 52 for time, turn in to_and_fro(14, 1.25, _END, 5).items()} | {1: 0},
        head=to_and_fro(11, _VERDICT, _END, 3),
        lean=to_and_fro(4, _VERDICT, _END, 3),
        ears=_then(-10),
        tail=to_and_fro(24, _VERDICT, _END, 8),
    ),
    # It throws its arms up, and hops.
    _verdict(
        "yum_hop",
        {_VERDICT: "hearts"},
        {_VERDICT: "open"},
        "sfx_yum",
        arms=_then(88),
        reaches=_then(0.45),
        hop=hops(20, 1.15, 2.25, 3),
        legs=hops(18, 1.15, 2.25, 3),
        ears=hops(16, 1.25, 2.35, 3),
        head=to_and_fro(6, _VERDICT, _END, 3),
        tail=to_and_fro(24, _VERDICT, _END, 8),
    ),
    # It recoils with its tongue out, shakes its head, and then has to laugh.
    _verdict(
        "bleh",
        {_VERDICT: "squeezed", 2.1: "happy"},
        {_VERDICT: "tongue", 2.1: "smile"},
        "sfx_bleh",
        head=to_and_fro(15, 1.15, 2.1, 6),
        crane=to_and_fro(7, 1.15, 2.1, 6),
        nod={1.2: 6, 2: 6, 2.2: 0},
        arms={1: 0, 1.2: 50, 1.4: 26, 1.6: 56, 1.8: 26, 2: 46},
        reaches=_then(0.3),
        ears={1: 0, 1.2: 48, 2: 48, 2.25: 0},
        lean=_then(-5),
        leg_right={1: 0, 1.2: 26, 2: 26, 2.2: 0},
    ),
    # It goes stiff, and shudders from its ears to its toes.
    _verdict(
        "bleh_shudder",
        {_VERDICT: "squeezed", 2.1: "happy"},
        {_VERDICT: "tongue", 2.1: "smile"},
        "sfx_bleh",
        squash={0.95: 0, 1.05: 0.08, 1.2: -0.1, 1.5: -0.06, 1.9: 0.07, 2.2: 0},
        x=to_and_fro(4, 1.2, 2.1, 9),
        head=to_and_fro(-5, 1.2, 2.1, 9),
        arms={1: 0, 1.2: 62, 1.9: 40},
        reaches=_then(0.3),
        ears={1: 0, 1.2: -18, 1.6: -18, 1.9: 44, 2.3: 0},
        tail=to_and_fro(18, 1.2, 2.1, 9),
    ),
    # Its cheeks fill, the burp lifts it off its feet, and it giggles behind a paw.
    Animation(
        "burp",
        1.7,
        pose={
            "eyes": {0: "open", 0.5: "squeezed", 0.95: "open", 1.15: "happy"},
            "mouth": {0: "full", 0.5: "open", 0.95: "small", 1.15: "smile"},
        },
        add={
            "squash": {0: 0, 0.45: 0.1, 0.56: -0.1, 0.85: 0.03, 1: 0},
            "hop": {0.48: 0, 0.64: 15, 0.82: 0},
            "nod": {0: 0, 0.45: 7, 0.58: -8, 0.9: 0},
            "ears": {0: 0, 0.45: 16, 0.6: -20, 0.85: 14, 1.1: 0},
            "arms": {0.45: 0, 0.6: 44, 0.95: 0},
            "breath": to_and_fro(2.5, 1.1, 1.7, 6),
            "head": {0.9: 0, 1.2: 9},
        },
        layer="overlay",
        marks={"burst": 0.5, "noticed": 0.8},
        sounds={"sfx_burp": 0.48},
    ),
    # It lays its cheek against the toy in its right paw, and rocks.
    Animation(
        "adore",
        2.2,
        pose={"eyes": {0: "hearts", 1.5: "happy"}, "mouth": {0: "open", 1.1: "smile"}},
        add={
            "arm_right": {0: 0, 0.35: 26, 1.9: 26},
            "arm_left": {0: 0, 0.2: 60, 0.6: 60, 0.95: -78},
            "head": {0: 0, 0.5: 2, 0.9: 15},
            "crane": {0.5: 0, 0.9: 7},
            "hop": hops(18, 0.05, 0.5, 1),
            "lean": to_and_fro(5, 0.6, 2.2, 4),
            "tail": to_and_fro(22, 0, 2.2, 12),
        },
        fade=0.2,
        marks={"burst": 0.1},
        sounds={"sfx_hug": 0.3},
    ),
    _urge(
        "crave",
        0.5,
        {"mouth": "open", "arm_right": 96, "reach_right": 0.4, "arm_left": -62, "ears": -10},
        hop={0: 0, 0.25: 8},
        lean=4,
        head=5,
        tail={0: 20, 0.25: -20},
    ),
    _urge(
        "shy_away",
        0.8,
        {"eyes": "worried", "mouth": "sad", "arm_right": 88, "reach_right": 0.2, "ears": 34},
        lean=-6,
        crane=-6,
        head={0: -14, 0.4: -6},
        arm_right={0: 8, 0.4: -8},
    ),
    _urge(
        "reach_after",
        0.6,
        {"eyes": "worried", "mouth": "small", "arm_right": 104, "arm_left": -76, "ears": 22},
        reach_right={0: 0.55, 0.3: 0.95},
        reach_left={0: 0.6, 0.3: 0.3},
        lean={0: 6, 0.3: 9},
        leg_left={0: 14, 0.3: 26},
        crane=6,
        head=4,
    ),
    Animation(
        "sigh",
        1.4,
        pose={"eyes": {0: "worried", 0.5: "shut", 1: None}, "mouth": {0: "sad", 1.1: None}},
        add={
            "breath": {0: 0, 0.35: 5, 0.8: -3},
            "nod": {0.35: 0, 0.8: 7},
            "ears": {0.3: 0, 0.8: 30},
            "arms": {0: 0, 0.35: 22, 0.8: -16},
            "head": 6,
        },
        layer="feeling",
        fade=0.3,
    ),
)
