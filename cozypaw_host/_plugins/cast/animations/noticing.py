"""How a figure answers something on its right: the eyes go first, then the head, then the paw."""

from ...._api.animation import Animation
from .keys import hops, to_and_fro

_BEAT = 0.4


def _turning(name: str, seconds: float, pose: dict[str, object], **add: object) -> Animation:
    turn = {"head": {0.1: 0, 0.4: 9}, "crane": {0.1: 0, 0.4: 7}, "lean": {0.2: 0, 0.55: 3}}
    pose = {"look_x": 1, "look_y": 0, **pose}
    return Animation(name, seconds, pose=pose, add=turn | add, layer="feeling", fade=0.25)


def _dance(name: str, pose: dict[str, object], **add: object) -> Animation:
    return Animation(name, 4 * _BEAT, pose=pose, add=add, layer="feeling", loop=True, fade=0.3)


def _beats(*values: float) -> dict[float, float]:
    """Spread evenly over one bar."""
    return {4 * _BEAT * index / len(values): value for index, value in enumerate(values)}


_MERRY = {"eyes": {0: "happy", 3 * _BEAT: "open"}, "mouth": "open"}
_CLAPS = {1.1 + time: turn - 40 for time, turn in to_and_fro(18, 0.15, 1.5, 8).items()}

NOTICING = (
    _turning("notice", 1.8, {}, ears={0: 0, 0.2: -10}),
    _turning(
        "concern",
        2.4,
        {"eyes": "worried", "mouth": "small"},
        arm_right={0.4: 0, 0.8: 50},
        reach_right={0.4: 0, 0.8: 0.35},
        ears={0.2: 0, 0.7: 22},
    ),
    _turning(
        "chuckle",
        1.8,
        {"eyes": {0.45: "happy", 1.6: None}, "mouth": {0.45: "open", 1.6: None}},
        breath=to_and_fro(3, 0.45, 1.7, 10),
        arms={0.3: 0, 0.6: -50},
    ),
    _turning(
        "greet",
        2.2,
        {"mouth": {0.3: "open", 1.9: None}},
        arm_right={t: 84 + turn for t, turn in to_and_fro(16, 0.6, 2.2, 6).items()} | {0.3: 0},
        reach_right={0.3: 0, 0.6: 0.5},
        tail=to_and_fro(18, 0.2, 2.2, 10),
    ),
    # It looks, leaps with its arms up, and claps.
    _turning(
        "rejoice",
        3,
        {"eyes": {0: "open", 0.45: "happy"}, "mouth": {0: "small", 0.45: "open"}},
        arms={0.3: 0, 0.55: 92, 1: 92, **{t: turn - 22 for t, turn in _CLAPS.items()}},
        reaches={0.3: 0, 0.55: 0.55, 1: 0.55, 1.25: 0.1},
        squash={0.2: 0, 0.4: 0.08, 0.55: -0.06, 0.95: 0, 1.03: 0.07, 1.2: 0},
        hop={**hops(36, 0.45, 1, 1), **hops(7, 1.4, 2.6, 4)},
        ears={0.45: 0, 0.7: 20, 1: -6, 1.2: 12, 1.4: 0},
        tail=to_and_fro(22, 0.4, 3, 14),
    ),
    # From side to side, with one arm up and one foot out.
    _dance(
        "dance",
        {**_MERRY, "arms": 76, "reaches": 0.4},
        arm_left=_beats(44, -40, 44, -40),
        arm_right=_beats(-40, 44, -40, 44),
        lean=_beats(7, -7, 7, -7),
        head=_beats(-8, 8, -8, 8),
        leg_left=_beats(26, 0, 26, 0),
        leg_right=_beats(0, 26, 0, 26),
        nod=_beats(*(4, -2) * 4),
        tail=_beats(-20, 20, -20, 20),
    ),
    # Star jumps.
    _dance(
        "dance_hop",
        {**_MERRY, "arms": 70, "reaches": 0.4},
        arms=_beats(*(-36, 52) * 4),
        legs=_beats(*(0, 26) * 4),
        hop=_beats(*(0, 18) * 4),
        squash=_beats(*(0.06, -0.04) * 4),
        ears=_beats(*(18, -8) * 4),
        head=_beats(9, 9, -9, -9),
    ),
    # The hips one way and both arms the other, down and up again.
    _dance(
        "dance_twist",
        {**_MERRY, "arms": 16, "reaches": 0.3},
        arm_left=_beats(70, -70, 70, -70),
        arm_right=_beats(-70, 70, -70, 70),
        x=_beats(9, -9, 9, -9),
        lean=_beats(-8, 8, -8, 8),
        head=_beats(10, -10, 10, -10),
        squash=_beats(0, 0.1),
        legs=_beats(4, 16),
        tail=_beats(24, -24, 24, -24),
    ),
    _dance(
        "nod_along", {"mouth": "smile", "look_x": 1}, head=_beats(7, -7), nod=_beats(3, 0, 3, 0)
    ),
)
