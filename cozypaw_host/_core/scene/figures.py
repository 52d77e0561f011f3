"""Draws a figure in its pose, with what it holds."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from ..._api.ailments import BodyPart
from ..animation.layers import pose_of
from ..animation.mixing import Channels
from ..figures.rig import Pose, Skeleton, cradles_in_bed, rest_pose, stance_of
from ..painting.painter import Painter
from ..puppets.ailment_signs import BODY_PARTS, paint_ailments, paint_fit
from ..puppets.paper import PaperDoll, puppet_of
from ..puppets.puppet import Puppet
from ..things.entity import BACK_SPOT, HANDS, Entity
from ..things.transform import Transform
from .reaching import brought_to, reach_of
from .signs import paint_state

Later: TypeAlias = list[Callable[[], None]]
_PaintThing: TypeAlias = Callable[[Painter, Entity, Transform, Later | None], None]
_PaintItem: TypeAlias = Callable[[Painter, Entity, Transform], None]
_ARM_PLACES: tuple[BodyPart, ...] = ("arm_left", "arm_right")


def paint_figure(
    painter: Painter,
    figure: Entity,
    at: Transform,
    channels: Channels | None,
    later: Later | None,
    paint_thing: _PaintThing,
    paint_brought: _PaintItem,
) -> None:
    """Without `channels`, it is at rest."""
    assert figure.body
    pose = rest_pose(figure) if channels is None else pose_of(figure, channels)
    layout = painter.engine.layout
    pose = layout.holding_hands(figure, pose)
    skeleton, puppet = layout.posed(figure, at, pose), puppet_of(painter, figure)
    # An arm that holds something is painted with it.
    reach = reach_of(painter, figure)
    busy = [*_busy_arms(figure), *([reach.side] if reach else [])]
    on_quilt = [] if later is None else [one for one in _ailing_arms(figure) if one not in busy]

    def held() -> None:
        _held(painter, figure, puppet, skeleton, pose, paint_thing, reach and reach.side)
        if reach:
            if reach.side is not None and not reach.over:
                puppet.arm(skeleton, reach.side)
            paint_brought(painter, reach.item, brought_to(painter, figure, reach, skeleton))
            if reach.side is not None and reach.over:
                puppet.arm(skeleton, reach.side)

    signs = partial(paint_ailments, painter, figure, skeleton)
    puppet.trunk(skeleton, pose)
    signs("body", "leg_left", "leg_right")
    for side in (0, 1):
        if side not in busy + on_quilt:
            puppet.arm(skeleton, side)
    puppet.head(skeleton.head, pose)
    signs("head", "arm_left", "arm_right")
    if rider := figure.guest(BACK_SPOT):
        paint_thing(painter, rider, layout.on_figure(rider, skeleton), None)
    if not painter.touching:
        paint_fit(painter, figure, skeleton.head)
        paint_state(painter, figure, skeleton)
    if later is None:
        if busy:
            held()
    else:
        for side in on_quilt:
            later += (partial(puppet.arm, skeleton, side), partial(signs, _ARM_PLACES[side]))
        later += [held] if busy else []
    # The sign on an ailing limb or body shows over a quilt or a table's edge.
    if figure.body.conditions:
        on_top = partial(signs, *BODY_PARTS, on_top=True)
        if later is None:
            on_top()
        else:
            later.append(on_top)


def _held(
    painter: Painter,
    figure: Entity,
    puppet: Puppet | PaperDoll,
    skeleton: Skeleton,
    pose: Pose,
    paint_thing: _PaintThing,
    reaching: int | None,
) -> None:
    """What its paws and arms hold, with the arms that hold it, but for the `reaching` one."""
    layout, babies, babies_own = painter.engine.layout, figure.babies(), Later()
    items = [figure.guest(hand) for hand in HANDS]
    # A paw closes over what it holds, unless the arm would then cover much of it.
    over = [bool(item and not babies and not layout.lies_across_arm(item)) for item in items]
    for side in (1, 0)[: len(babies)]:
        over[side] = not items[side] and pose.stance != "lying"
    over[0] = over[0] or cradles_in_bed(figure)
    # To a finger a held thing is in front, or a small one could not be taken out.
    arms = () if painter.touching else [side for side in _busy_arms(figure) if side != reaching]
    for side in (side for side in arms if not over[side]):
        puppet.arm(skeleton, side)
    for baby in sorted(babies, key=lambda one: one.spot or ""):
        paint_thing(painter, baby, layout.on_figure(baby, skeleton), babies_own)
    if babies and painter.touching:  # To a finger the face is in front of a baby's ears.
        puppet.head(skeleton.head, pose)
    for item in filter(None, items):
        paint_thing(painter, item, layout.on_figure(item, skeleton), None)
    for side in (side for side in arms if over[side]):
        puppet.arm(skeleton, side)
    for paint in babies_own:
        paint()


def _busy_arms(figure: Entity) -> list[int]:
    """The sides, 0 for left and 1 for right, whose arms hold something."""
    if not figure.guests:
        return []
    left, right = (figure.guest(hand) for hand in HANDS)
    babies = figure.babies()
    holding = (left or babies[1:] or cradles_in_bed(figure), right or babies)
    return [side for side, held in enumerate(holding) if held]


def _ailing_arms(figure: Entity) -> list[int]:
    """The sides on which a lying figure has a hurt or dressed arm, which lies on the quilt."""
    if not figure.body or stance_of(figure) != "lying":
        return []
    places = {piece.body_place for piece in figure.worn()}
    places |= {condition.on for condition in figure.body.conditions}
    return [side for side, arm in enumerate(_ARM_PLACES) if arm in places]


def shows_arms(painter: Painter, guest: Entity) -> bool:
    """Whether it has an arm that is drawn over the front of its furniture."""
    return bool(_busy_arms(guest) or _ailing_arms(guest) or reach_of(painter, guest))
