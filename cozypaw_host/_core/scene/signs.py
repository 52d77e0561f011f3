"""A thing's shadow, and the small signs that float around it."""

from __future__ import annotations

import math

from ..._api.geometry import Box
from ..animation.own_time import own_time
from ..figures.rig import Skeleton
from ..formulas.signal import fraction, least, most, sign_of, sine, tenths, within
from ..painting.painter import Painter
from ..placement.floor import BACK, FRONT
from ..things.entity import Carried, Entity, Loose
from ..things.motions import REFUSE, SNEEZE, SPARKLE, VISIT
from ..things.transform import Transform

FLOATING = (SPARKLE, REFUSE)  # The animations that `paint_floating` draws.
_SHADOW_WIDTH = 100
_SPARKS = 7


def paint_shadow(painter: Painter, entity: Entity, at: Transform, ground: Transform) -> None:
    """`ground` is where it would be without its flight or hop."""
    place = entity.root.place if entity.is_led or entity.pushes else entity.place
    if (
        painter.touching
        or entity.is_furniture
        or entity.floats
        or VISIT in entity.animations
        or not isinstance(place, Loose | Carried)
    ):
        return
    below = 0 if entity.friends() or entity.pushes else 14  # Those walk while they are dragged.
    y = ground.y if isinstance(place, Loose) else within(ground.y + below, BACK + 40, FRONT + 8)
    box = painter.engine.layout.own_box(entity)
    size = box.width * (0.8 if entity.body else 1) / _SHADOW_WIDTH
    size = tenths(size * within(1 - (y - at.y) / 500, 0.4, 1))
    painter.art("ui/shadow", Transform(at.x + box.centre[0], y, 0, size, least(size, 1.2)))


def paint_night_light(painter: Painter, figure: Entity, at: Transform) -> None:
    """The warm light behind it in a dark room."""
    if painter.night and not figure.in_arms:
        layout = painter.engine.layout
        skeleton, rest = layout.skeleton(figure), layout.frame(figure)
        (x, y), size = skeleton.box.centre, tenths(0.2 + skeleton.size)
        painter.art(
            "ui/night_light", Transform(at.x + x - rest.x, at.y + y - rest.y, 0, size, size)
        )


def paint_state(painter: Painter, figure: Entity, skeleton: Skeleton) -> None:
    """A moon for sleep, a sneeze for a cold and a heart for a baby on its way."""
    assert figure.body
    t, size = own_time(figure, painter.time), skeleton.head.size
    head = Transform(*skeleton.head[:2], 0, size, size)
    if figure.body.asleep:
        painter.art("ui/moon", head.then((84, -74 + 5 * sine(t * 1.5))))
        rise = fraction(t * 0.45)
        fade = sine(rise * math.pi)
        painter.art("ui/sparkle", head.then((58 + 8 * rise, -44 - 60 * rise), 0, 0.45, 0.45, fade))
    elif figure.body.sniffly:
        painter.art("ui/drop", skeleton.head.then((56, -30 + 8 * fraction(t * 0.4)), 0, 0.8, 0.8))
        if sneeze := figure.animations.get(SNEEZE):
            progress = painter.engine.clock.share(sneeze, painter.time)
            puff = most(0, progress * 1.5 - 0.5)
            grown, alpha = 0.6 + 0.7 * puff, least(puff * 100, 1 - puff * puff * puff)
            painter.art("ui/puff", head.then((44 + 46 * puff, 30), 0, grown, grown, alpha))
    _paint_feeling(painter, figure, skeleton, t)
    if figure.body.expecting:
        pulse = most(0.0, sine(t * 5))
        beat = 0.85 + 0.14 * pulse * pulse
        for x in (-19, 19) if figure.body.twins else (0,):
            painter.art("ui/heart", Transform(*skeleton.hips.apply((x, -52)), 0, beat, beat))


def _paint_feeling(painter: Painter, figure: Entity, skeleton: Skeleton, t: float) -> None:
    """The sign tells the feeling also under a mask, and on a sleeper."""
    assert figure.body
    doll = painter.engine.pictures.doll_of(figure)
    if not figure.body.feeling or (doll and not doll.anatomy.face):  # That one has a sticker.
        return
    sign = painter.engine.catalogue.drawing("ui/feeling_signs").parts[figure.body.feeling]
    size = skeleton.head.size
    beside = Transform(*skeleton.head[:2], 0, size, size, skeleton.head.alpha)
    x, y = (38 * sign_of(skeleton.head.sx), -94) if skeleton.lying else (-90, -50)
    bob = 0 if painter.engine.settings.calm else 3 * sine(t * 2)
    painter.sprite(((sign, ()),), beside.then((x, y + bob)))


def paint_floating(painter: Painter, entity: Entity) -> None:
    """Sparkles and wishes, which float in front of the whole room."""
    layout, clock = painter.engine.layout, painter.engine.clock
    if sparkle := entity.animations.get(SPARKLE):
        (drawing, start), t = sparkle.detail, clock.share(sparkle, painter.time)
        x, y = layout.box(entity).centre if start is None else layout.frame(entity).apply(start)
        near = 46.0
        if entity.body and start is None:  # Round the face, never over it.
            skeleton = layout.skeleton(entity)
            (x, y), near = skeleton.face, 92 * skeleton.head.sy
        flown, grown = 1 - (1 - t) ** 3, least(least(1.0, t * 6), (1 - t) * 3)
        sizes = (tenths(grown * 0.75), tenths(grown))
        for i in range(0, _SPARKS, 3 if painter.engine.settings.calm else 1):
            angle = math.pi * (1.12 * i / (_SPARKS - 1) - 1.06)
            far, size = near + (62 + 26 * (i % 2)) * flown, sizes[i % 2]
            at = (x + far * math.cos(angle), y + far * math.sin(angle) - 20 * t)
            painter.drawing(drawing, Transform(*at, 0, size, size))
    if (refusal := entity.animations.get(REFUSE)) and refusal.detail:
        box, t = layout.box(entity), clock.share(refusal, painter.time)
        x, y = Box(170, 60, 1110, 600).nearest((box.centre[0] + 50, box.top - 62))
        size = least(least(1.0, t * 10), (1 - t) * 10) * 1.15
        bubble = Transform(x, y, 0, size, size)
        painter.art("ui/thought", bubble)
        painter.fitted(refusal.detail, bubble, 62)
