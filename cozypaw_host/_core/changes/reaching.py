"""A figure brings an item to its mouth or its tummy in a paw. Only their pictures move."""

from __future__ import annotations

import math
from functools import partial

from ..._api.animation import Animation
from ..._api.geometry import Box, Point
from ..figures.rig import rest_pose, stance_of
from ..placement.arms import Arm
from ..state.engine_state import EngineState
from ..things.entity import HANDS, Entity
from ..things.motions import ARRIVED, LEAVING, REACH, Reach, Visit
from ..things.transform import Transform

_TOO_FAR = 46  # An item that would be further from the paw is not held.
_STROKE, _STROKE_SECONDS = 11, 0.15  # Of a rub, to either side and from one side to the other.
# What a unit from its grip and a unit above the shoulder count, against a unit of an arm's strain.
_OFF_ITS_GRIP, _HIGH = 0.3, 0.5


def user_at(engine: EngineState, item: Entity, point: Point) -> Entity | None:
    """The figure whose mouth or middle that point is, if it would use the item by itself."""
    if item.is_a("instrument"):
        return None
    for figure in engine.tree.showing(item.room):
        if figure.body and not figure.body.asleep:
            skeleton = engine.layout.skeleton(figure)
            if min(math.dist(point, at) for at in (skeleton.mouth, skeleton.tummy)) < 1:
                return figure
    return None


def start_reach(
    engine: EngineState, figure: Entity, item: Entity, visit: Visit, seconds: float
) -> None:
    """Without a paw to spare, the item is still drawn in front of the figure."""
    end_reach(engine, figure)
    layout = engine.layout
    size = layout.size_in_paw(item, layout.skeleton(figure))
    hanging = Transform(turn=visit.turn, sx=size, sy=size).then((-visit.tip[0], -visit.tip[1]))
    grip = layout.drawing(item).points.get("grip", layout.own_box(item).centre)
    # The side of the mouth on which the item lies, and else the one that it comes from.
    aside = round(hanging.apply(grip)[0]) or visit.start[0] - visit.stop[0]
    arm = _arm_for(engine, figure, item, aside)
    tip, turn = visit.tip, visit.turn
    box = layout.own_box(item)
    # An arm that holds a short thing comes across the chest, or its sleeve would hide the thing.
    across = arm and arm.stretches and not _is_long(box) and stance_of(figure) != "lying"
    if arm and ((arm.shoulder[0] - visit.stop[0]) * aside > 0) == bool(across):
        tip, turn = (tip if _is_long(box) else (2 * box.centre[0] - tip[0], tip[1])), -turn
    there = Transform(*visit.stop, turn, size, size).then((-tip[0], -tip[1]))
    reach = Reach(item, None, grip, there)
    if arm:
        grip = _best_grip(arm, there, box, grip)
        (x, y), paw = there.apply(grip), arm.paw(arm.towards(there.apply(grip)))
        if math.dist((x, y), paw) <= _TOO_FAR:
            reach = Reach(item, arm.side, grip, there, (x - paw[0], y - paw[1]), not _is_long(box))
            engine.animator.play(
                figure, _motion(arm, (x, y), seconds, item.is_a("rubs")), layer="reach"
            )
    engine.clock.animate(figure, REACH, seconds, detail=reach)


def end_reach(engine: EngineState, figure: Entity) -> None:
    """What is left of the item's visit, it then makes by itself."""
    if reaching := figure.animations.pop(REACH, None):
        engine.animator.stop(figure, "reach")
        for one in (figure, reaching.detail.item):
            if one in engine.tree:
                engine.tree.repaint(one)


def _arm_for(engine: EngineState, figure: Entity, item: Entity, aside: float) -> Arm | None:
    """The one that holds it, or else a free one, on the item's side if it can be."""
    if item.holder is figure and item.spot in HANDS:
        sides = [HANDS.index(item.spot)]
    else:
        sides = [side for side in (0, 1) if figure.paw_is_free(side)]
    if stance_of(figure) == "lying":  # The left one lies on the mattress.
        sides = [side for side in sides if side]
    posed = partial(engine.layout.posed, figure, engine.layout.frame(figure))
    arms = (Arm(posed, rest_pose(figure), side) for side in sides)
    movable = (arm for arm in arms if arm.length > 4)  # A paper doll may have none.
    return max(movable, key=lambda arm: arm.shoulder[0] * aside, default=None)


def _is_long(box: Box) -> bool:
    """Such a thing is used by one end, whichever paw holds it."""
    return box.height > 1.6 * box.width


def _best_grip(arm: Arm, there: Transform, box: Box, own: Point) -> Point:
    """A point near its edge that the arm reaches easily, or the handle of a long thing."""
    (x, y), across, down = box.centre, box.width * 0.42, box.height * 0.42
    angles = (step * math.tau / 12 for step in range(12))
    grips = [(x + across * math.cos(one), y + down * math.sin(one)) for one in angles]
    grips += [own] if _is_long(box) else []

    def cost(grip: Point) -> float:
        paw = there.apply(grip)
        on_the_face = max(0.0, arm.shoulder[1] - paw[1]) * _HIGH
        return arm.strain(paw) + _OFF_ITS_GRIP * math.dist(grip, own) + on_the_face

    return min(grips, key=cost)


def _motion(arm: Arm, goal: Point, seconds: float, rubs: bool) -> Animation:
    first, last = ARRIVED * seconds, LEAVING * seconds
    strokes = max(2, round((last - first) / _STROKE_SECONDS)) if rubs else 1
    turns, reaches = {}, {}
    for stroke in range(strokes + 1):
        aside = _STROKE * (-1) ** stroke if 0 < stroke < strokes else 0
        time = first + (last - first) * stroke / strokes
        turns[time], reaches[time] = arm.towards((goal[0] + aside, goal[1]))
    side = ("left", "right")[arm.side]
    pose = {f"arm_{side}": turns, f"reach_{side}": reaches}
    return Animation("reach_for", seconds, pose=pose, fade=first)
