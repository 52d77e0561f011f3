"""Where a thing is seen on its way: in a walk, a flight, a visit or a hug's step."""

from __future__ import annotations

from ..formulas.curve import flowing, straight
from ..formulas.signal import along, eased, least, mix
from ..things.clock import Clock
from ..things.entity import Entity
from ..things.motions import EMBRACE, FLY, HUG, PATH, VISIT, Flight, Visit
from ..things.transform import Transform

_NEARNESS = flowing([(EMBRACE - 0.14, 0), (EMBRACE, 1), (0.86, 1), (1, 0)])


def on_the_ground(clock: Clock, entity: Entity, at: Transform, time: float) -> Transform:
    """`at`, or where it has come to along its path."""
    if path := entity.animations.get(PATH):
        x, y = (along(curve, clock.passed(path, time)) for curve in path.detail)
        return at._replace(x=x, y=y)
    return at


def off_its_place(clock: Clock, entity: Entity, at: Transform, time: float) -> Transform:
    if stay := entity.animations.get(VISIT):
        at = _on_visit(at, stay.detail, clock.share(stay, time))
    elif flying := entity.animations.get(FLY):
        at = _in_flight(at, flying.detail, clock.share(flying, time))
    if hugging := entity.animations.get(HUG):
        (x, y), near = hugging.detail.step, along(_NEARNESS, clock.share(hugging, time))
        at = at.moved(x * near, y * near)
    return at


def _in_flight(at: Transform, flight: Flight, t: float) -> Transform:
    if keys := flight.course:
        curves = (straight([(key[0], key[axis]) for key in keys]) for axis in (1, 2, 3))
        x, y, turn = (along(curve, t * keys[-1][0]) for curve in curves)
        return at.moved(x, y).about(flight.pivot, turn if keys[0][3] else 0)
    x, y = flight.start
    if flight.arc:
        at = at.moved(x * (1 - t), (y - 4 * flight.arc * t) * (1 - t))
    else:
        slowly = eased(t)
        at = at.moved(x * (1 - slowly), y * (1 - (t * t if flight.falls else slowly)))
    size = least(1.0, 0.3 + 1.6 * t) if flight.grows else 1
    return at.then(sx=size, sy=size)


def _on_visit(at: Transform, visit: Visit, t: float) -> Transform:
    come, gone = eased(t / 0.2), eased((t - 0.7) / 0.3)
    x, y = (
        mix(mix(start, stop, come), rest, gone)
        for start, stop, rest in zip(visit.start, visit.stop, at.apply(visit.tip), strict=True)
    )
    turn = mix(visit.turn * come, at.turn, gone)
    return Transform(x, y, turn, at.sx, at.sy, at.alpha).then((-visit.tip[0], -visit.tip[1]))
