"""The motion that every thing has, and the small signs that float around it."""

from __future__ import annotations

import math

from ..._api.easing import smooth
from ..._api.geometry import Box
from ..figures.rig import Skeleton
from ..painting.painter import Painter
from ..placement.floor import BACK, FRONT
from ..things.entity import LAYERS, Carried, Entity, Loose
from ..things.motions import BOUNCE, FLY, REACT, REFUSE, SPARKLE, VISIT, WOBBLE, Flight, Visit
from ..things.transform import Transform
from .feelings import paint_feeling
from .hugging import step_of
from .posing import CALM, own_time, until_own_time

_SHADOW_WIDTH = 100
_SPARKS = 7


def in_motion(painter: Painter, entity: Entity, at: Transform) -> Transform:
    """`at`, with the flight, squash, wiggle and swing of this moment."""
    if painter.still:
        return at
    carried = isinstance(entity.place, Carried)
    vigour = CALM if painter.engine.settings.calm else 1
    if entity.floats:
        at = _bobbing(painter, entity, at, vigour)
    pressed = entity.pressed or any(g.pressed and g.spot in LAYERS for g in entity.guests)
    if not (entity.animations or entity.timers or pressed or carried):
        return at
    painter.moving = True
    box = painter.engine.layout.own_box(entity)
    # Big things move less, so that an ambulance does not wobble like a jelly.
    give = min(1.0, 130 / max(box.width, box.height)) * vigour
    if stay := entity.animations.get(VISIT):
        at = _on_visit(at, stay.detail, stay.progress)
    elif flying := entity.animations.get(FLY):
        at = _in_flight(at, flying.detail, flying.progress)
    at = at.moved(*step_of(entity))
    if carried:
        at = at.about((0, box.top * 0.7), entity.swing * give**0.5, 1.06, 1.06)
    squash = 0.05 if pressed else 0.0
    if bounce := entity.animations.get(BOUNCE):
        squash += 0.17 * math.sin(bounce.progress * 3 * math.pi) * (1 - bounce.progress) ** 1.5
    if (refusal := entity.animations.get(REFUSE)) and not entity.body:
        wiggle = math.sin(refusal.progress * 30) * max(0.0, 1 - refusal.progress * 2.5)
        at = at.then((5 * wiggle, 0), 4 * wiggle * give**2)
    if wobble := entity.animations.get(WOBBLE):
        lean = math.sin(wobble.progress * 4 * math.pi) * (1 - wobble.progress)
        at = at.then((6 * lean * vigour, 0), 5 * lean * give)
    return at.then(sx=1 + squash * give, sy=1 - squash * give)


def _bobbing(painter: Painter, entity: Entity, at: Transform, vigour: float) -> Transform:
    """About the end of its string where that is held, and else about its top."""
    painter.smooth_for(math.inf)
    drawing, t = painter.engine.layout.drawing(entity), own_time(entity, painter.now)
    if entity.holder:
        return at.about(drawing.points.get("grip", (0, 0)), 6 * math.sin(t * 1.6) * vigour)
    at = at.moved(0, (5 + 5 * math.sin(t * 1.9)) * vigour)
    return at.about((0, drawing.box.top * 0.8), 3 * math.sin(t * 1.3) * vigour)


def _in_flight(at: Transform, flight: Flight, t: float) -> Transform:
    x, y = flight.start
    if flight.arc:
        at = at.moved(x * (1 - t), y * (1 - t) - 4 * flight.arc * t * (1 - t))
    else:
        at = at.moved(x * (1 - smooth(t)), y * (1 - (t * t if flight.falls else smooth(t))))
    size = min(1.0, 0.3 + 1.6 * t) if flight.grows else 1
    return at.then(sx=size, sy=size)


def _on_visit(at: Transform, visit: Visit, t: float) -> Transform:
    come, gone = smooth(t / 0.2), smooth((t - 0.7) / 0.3)
    x, y = (
        (start + (stop - start) * come) * (1 - gone) + rest * gone
        for start, stop, rest in zip(visit.start, visit.stop, at.apply(visit.tip), strict=True)
    )
    turn = visit.turn * come * (1 - gone) + at.turn * gone
    return Transform(x, y, turn, at.sx, at.sy, at.alpha).then((-visit.tip[0], -visit.tip[1]))


def paint_shadow(painter: Painter, entity: Entity, at: Transform) -> None:
    place = entity.place
    if (
        painter.still
        or entity.is_furniture
        or entity.floats
        or VISIT in entity.animations
        or not isinstance(place, Loose | Carried)
    ):
        return
    y = (
        place.at[1]
        if isinstance(place, Loose)
        else min(max(place.at[1] + 14, BACK + 40), FRONT + 8)
    )
    box = painter.engine.layout.own_box(entity)
    size = box.width * (0.8 if entity.body else 1) / _SHADOW_WIDTH
    size = round(size * max(0.4, 1 - max(0.0, y - at.y) / 500), 1)
    painter.art("ui/shadow", Transform(at.x + box.centre[0], y, 0, size, min(size, 1.2)))
    painter.shadows = len(painter.ops)


def paint_state(painter: Painter, figure: Entity, skeleton: Skeleton) -> None:
    """A moon for sleep, a sneeze for a cold and a heart for a baby on its way."""
    assert figure.body
    t, size = own_time(figure, painter.now), abs(skeleton.head.sy)
    head = Transform(*skeleton.head[:2], 0, size, size)
    if figure.body.asleep:
        painter.art("ui/moon", head.then((84, -74 + 5 * math.sin(t * 1.5))))
        rise = t * 0.45 % 1
        painter.smooth_for(until_own_time(figure, painter.now, 1 / 0.45))
        fade = math.sin(rise * math.pi)
        painter.art("ui/sparkle", head.then((58 + 8 * rise, -44 - 60 * rise), 0, 0.45, 0.45, fade))
    elif figure.body.sniffly:
        painter.smooth_for(until_own_time(figure, painter.now, 1 / 0.4))
        painter.art("ui/drop", skeleton.head.then((56, -30 + 8 * (t * 0.4 % 1)), 0, 0.8, 0.8))
        reaction = figure.animations.get(REACT)
        if reaction and reaction.detail == "sneeze" and (puff := reaction.progress * 1.5 - 0.5) > 0:
            grown = 0.6 + 0.7 * puff
            painter.art("ui/puff", head.then((44 + 46 * puff, 30), 0, grown, grown, 1 - puff**3))
    paint_feeling(painter, figure, skeleton, t)
    if figure.body.expecting:
        painter.smooth_for(0)
        beat = 0.85 + 0.14 * max(0.0, math.sin(t * 5)) ** 2
        for x in (-19, 19) if figure.body.twins else (0,):
            painter.art("ui/heart", Transform(*skeleton.hips.apply((x, -52)), 0, beat, beat))


def paint_signs(painter: Painter, entity: Entity) -> None:
    """Sparkles and wishes, which float in front of the whole room."""
    layout = painter.engine.layout
    if sparkle := entity.animations.get(SPARKLE):
        (drawing, start), t = sparkle.detail, sparkle.progress
        x, y = layout.box(entity).centre if start is None else layout.frame(entity).apply(start)
        near = 46.0
        if entity.body and start is None:  # Round the face, never over it.
            skeleton = layout.skeleton(entity)
            (x, y), near = skeleton.face, 92 * skeleton.head.sy
        for i in range(0, _SPARKS, 3 if painter.engine.settings.calm else 1):
            angle = math.pi * (1.12 * i / (_SPARKS - 1) - 1.06)
            far = near + (62 + 26 * (i % 2)) * (1 - (1 - t) ** 3)
            size = round(min(1.0, t * 6, (1 - t) * 3) * (0.75 + 0.25 * (i % 2)), 1)
            at = (x + far * math.cos(angle), y + far * math.sin(angle) - 20 * t)
            painter.drawing(drawing, Transform(*at, 0, size, size))
    if (refusal := entity.animations.get(REFUSE)) and refusal.detail:
        box, t = layout.box(entity), refusal.progress
        x, y = Box(170, 60, 1110, 600).nearest((box.centre[0] + 50, box.top - 62))
        size = min(1.0, t * 10, (1 - t) * 10) * 1.15
        bubble = Transform(x, y, 0, size, size)
        painter.art("ui/thought", bubble)
        painter.fitted(refusal.detail, bubble, 62)
