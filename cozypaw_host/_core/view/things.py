"""Draws one thing with all that is on it."""

from __future__ import annotations

from ..art.images import palette
from ..world.entity import ARMS, HANDS, INSIDE, Entity
from ..world.rig import Skeleton, rest_pose
from ..world.transform import Transform
from .acting import act
from .effects import in_motion, paint_shadow, paint_state
from .painter import Painter
from .paper import puppet_of
from .shapes import paint_shapes
from .sketch import ThingSketch


def paint_thing(painter: Painter, entity: Entity, at: Transform) -> None:
    at = in_motion(painter, entity, at)
    paint_shadow(painter, entity, at)
    (_figure if entity.body else _object)(painter, entity, at)


def _object(painter: Painter, entity: Entity, at: Transform) -> None:
    sketch = ThingSketch(painter, entity)
    if entity.kind.doing("draw"):
        painter.scripted = True
        painter.engine.call(entity, "draw", sketch)
    colours, swayed = palette(sketch.colours), sketch.swayed(at)
    guests_drawn = False
    for name, part in sketch.drawing.parts.items():
        if name.startswith("front") and not guests_drawn:
            _guests(painter, entity, swayed, sketch)
            guests_drawn = True
        if name.startswith("glow"):
            painter.scripted = True  # It follows the room's switch.
            if name in sketch.shown and painter.engine.world.dark(entity.room):
                with painter.glowing():
                    painter.sprite(
                        ((part, colours),), swayed.then(*sketch.poses.get(name, (part.pivot,)))
                    )
        elif name in sketch.shown:
            base = at if name == "shadow" else swayed
            painter.sprite(
                ((part, colours),), base.then(*sketch.poses.get(name, (part.pivot,))), entity
            )
        paint_shapes(painter, sketch.added.get(name, ()), swayed)
    if not guests_drawn:
        _guests(painter, entity, swayed, sketch)
    paint_shapes(painter, sketch.added.get(None, ()), swayed)


def _guests(painter: Painter, holder: Entity, at: Transform, sketch: ThingSketch) -> None:
    for spot in holder.kind.spots:
        if spot != INSIDE and (guest := holder.guest(spot)):
            shift, clip = sketch.guests.get(spot, ((0, 0), None))
            with painter.clipped(clip and at.cover(clip)):
                paint_thing(painter, guest, painter.engine.layout.on_thing(guest, at.then(shift)))


def _figure(painter: Painter, figure: Entity, at: Transform) -> None:
    assert figure.body
    painter.idling = True
    pose = (
        rest_pose(figure)
        if painter.still
        else act(figure, painter.time, painter.engine.settings.calm)
    )
    skeleton, puppet = Skeleton(at, pose, figure.body.baby), puppet_of(painter, figure)

    def carried(spot: str) -> None:
        if guest := figure.guest(spot):
            paint_thing(painter, guest, painter.engine.layout.on_figure(guest, skeleton))

    puppet.trunk(skeleton, pose)
    # An arm that holds something comes after it, so that the paw closes over it.
    over = [bool(figure.guest(HANDS[0])), bool(figure.guest(HANDS[1]) or figure.guest(ARMS))]
    for side in (0, 1):
        if not over[side]:
            puppet.arm(skeleton, side)
    if painter.still:
        carried(ARMS)  # To a finger the face is in front, or a baby's ears would hide it.
    puppet.head(skeleton.head, pose)
    if not painter.still:
        paint_state(painter, figure, skeleton)
        carried(ARMS)
    for side in (0, 1):
        if over[side]:
            carried(HANDS[side])
            # To a finger the held thing is in front, or a small one could not be taken out.
            if not painter.still:
                puppet.arm(skeleton, side)
