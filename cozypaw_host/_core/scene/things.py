"""Draws one thing with all that is on it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from ..._api.ailments import BodyPart
from ..._api.geometry import Box
from ..animation.effects import in_motion, paint_shadow, paint_state
from ..animation.posing import act, smooth_seconds
from ..art.images import palette
from ..figures.rig import Pose, Skeleton, rest_pose, stance_of
from ..painting.painter import Painter
from ..puppets.ailment_signs import BODY_PARTS, paint_ailments, paint_fit, show_ailments
from ..puppets.paper import PaperDoll, puppet_of
from ..puppets.puppet import Puppet
from ..things.entity import HANDS, INSIDE, Entity
from ..things.transform import Transform
from .shapes import paint_shapes
from .sketch import ThingSketch

_Later: TypeAlias = list[Callable[[], None]]
_ARM_PLACES: tuple[BodyPart, ...] = ("arm_left", "arm_right")


def paint_thing(
    painter: Painter, entity: Entity, at: Transform, later: _Later | None = None
) -> None:
    """With `later`, a figure adds to that list the painting of what its paws and arms hold."""
    at = in_motion(painter, entity, at)
    paint_shadow(painter, entity, at)
    if entity.body:
        _figure(painter, entity, at, later)
    else:
        _object(painter, entity, at)


def _object(painter: Painter, entity: Entity, at: Transform) -> None:
    sketch = ThingSketch(painter, entity)
    if entity.kind.doing("draw"):
        painter.scripted = True
        painter.engine.call(entity, "draw", sketch)
    colours, swayed = palette(sketch.colours), sketch.swayed(at)
    held: _Later | None = None
    for name, part in sketch.drawing.parts.items():
        if name.startswith("front") and held is None:
            held = _guests(painter, entity, swayed, sketch)
        if name.startswith("glow"):
            painter.scripted = True  # It follows the room's switch.
            if name in sketch.shown and painter.engine.world.dark(entity.room):
                with painter.glowing():
                    painter.sprite(
                        ((part, colours),), swayed.then(*sketch.poses.get(name, (part.pivot,)))
                    )
        elif name in sketch.shown:
            base = at if name == "shadow" else swayed
            if name.startswith("backdrop"):
                base = painter.engine.layout.frame(entity)
            painter.sprite(
                ((part, colours),), base.then(*sketch.poses.get(name, (part.pivot,))), entity
            )
        paint_shapes(painter, sketch.added.get(name, ()), swayed)
    if held is None:
        held = _guests(painter, entity, swayed, sketch)
    paint_shapes(painter, sketch.added.get(None, ()), swayed)
    for paint in held:
        paint()


def _guests(painter: Painter, holder: Entity, at: Transform, sketch: ThingSketch) -> _Later:
    """Gives the painting of what they hold, which goes over the quilt or the table."""
    engine, held = painter.engine, _Later()
    for spot in holder.kind.spots:
        if spot != INSIDE and (guest := holder.guest(spot)):
            shift, clip = sketch.guests.get(spot, ((0, 0), None))
            clip, later = clip and at.cover(clip), _Later()
            shows_arms = _busy_arms(guest) or _ailing_arms(guest)
            shut_in = shows_arms and any(engine.call(holder, "locks", spot))
            with painter.clipped(clip):
                place = engine.layout.on_thing(guest, at.then(shift))
                paint_thing(painter, guest, place, None if shut_in else later)
            held += (partial(_clipped, painter, clip, paint) for paint in later)
    return held


def _clipped(painter: Painter, clip: Box | None, paint: Callable[[], None]) -> None:
    with painter.clipped(clip):
        paint()


def _figure(painter: Painter, figure: Entity, at: Transform, later: _Later | None) -> None:
    assert figure.body
    if painter.still:
        pose = rest_pose(figure)
    else:
        pose = act(figure, painter.now, painter.engine.settings.calm)
        painter.smooth_for(0 if figure.dragged else smooth_seconds(figure, painter.now))
    if figure.body.conditions and not painter.still:
        show_ailments(painter, figure, pose)
    skeleton, puppet = painter.engine.layout.posed(figure, at, pose), puppet_of(painter, figure)
    # An arm that holds something is painted with it.
    busy = _busy_arms(figure)
    on_quilt = [] if later is None else [one for one in _ailing_arms(figure) if one not in busy]
    held = partial(_held, painter, figure, puppet, skeleton, pose)
    signs = partial(paint_ailments, painter, figure, skeleton)
    puppet.trunk(skeleton, pose)
    signs("body", "leg_left", "leg_right")
    for side in (0, 1):
        if side not in busy + on_quilt:
            puppet.arm(skeleton, side)
    puppet.head(skeleton.head, pose)
    signs("head", "arm_left", "arm_right")
    if not painter.still:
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
    painter: Painter, figure: Entity, puppet: Puppet | PaperDoll, skeleton: Skeleton, pose: Pose
) -> None:
    """What its paws and arms hold, with the arms that hold it."""
    layout, babies, babies_own = painter.engine.layout, figure.babies(), _Later()
    items = [figure.guest(hand) for hand in HANDS]
    # A paw closes over what it holds, unless the arm would then cover much of it.
    over = [bool(item and not babies and not layout.lies_across_arm(item)) for item in items]
    for side in (1, 0)[: len(babies)]:
        over[side] = not items[side] and pose.stance != "lying"
    # To a finger a held thing is in front, or a small one could not be taken out.
    arms = () if painter.still else _busy_arms(figure)
    for side in (side for side in arms if not over[side]):
        puppet.arm(skeleton, side)
    for baby in sorted(babies, key=lambda one: one.spot or ""):
        paint_thing(painter, baby, layout.on_figure(baby, skeleton), babies_own)
    if babies and painter.still:  # To a finger the face is in front of a baby's ears.
        puppet.head(skeleton.head, pose)
    for item in filter(None, items):
        paint_thing(painter, item, layout.on_figure(item, skeleton))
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
    return [side for side, held in enumerate((left or babies[1:], right or babies)) if held]


def _ailing_arms(figure: Entity) -> list[int]:
    """The sides on which a lying figure has a hurt or dressed arm, which lies on the quilt."""
    if not figure.body or stance_of(figure) != "lying":
        return []
    places = {piece.body_place for piece in figure.worn()}
    places |= {condition.on for condition in figure.body.conditions}
    return [side for side, arm in enumerate(_ARM_PLACES) if arm in places]
