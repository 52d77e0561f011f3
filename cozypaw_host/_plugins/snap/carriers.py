"""Items that carry a figure, as a stretcher does."""

from __future__ import annotations

from functools import partial

from ..._api.interaction import Target
from ..._core.engine.engine import Engine
from ..._core.things.entity import INSIDE, Entity
from ..._core.touch.aim import Aim
from .spots import Spot, spots_of


def passenger_of(carrier: Entity) -> Entity | None:
    riders = (one for one in carrier.guests if one.body and one.spot != INSIDE and not one.pushes)
    return next(riders, None) if carrier.is_a("carrier") else None


def pick_up_offers(engine: Engine, aim: Aim) -> list[Target]:
    """A carrier takes a standing figure that it touches, and any other that the finger is on."""
    if not aim.dragged.is_a("carrier"):
        return []
    seats = [spot for spot in spots_of(engine, aim.dragged) if spot.is_seat and spot.free]
    targets = []
    for figure, distance in aim.under.items():
        if figure.body and (figure is aim.meant or figure.holder is None):
            owner, rank = engine.handle(figure), aim.rank(figure)
            if seat := next((seat for seat in seats if _picks_up(seat, figure, aim)), None):
                drop = partial(_pick_up, engine, seat, figure)
                targets.append(Target(owner.centre, distance, drop, rank=rank, owner=owner))
    return targets


def _picks_up(seat: Spot, figure: Entity, aim: Aim) -> bool:
    """A bystander is not made to push it."""
    pushes = getattr(seat.declared, "pose", None) == "walking"
    return seat.fits(figure) and (figure is aim.meant or not pushes)


def _pick_up(engine: Engine, seat: Spot, figure: Entity) -> None:
    """The carrier comes to stand where the figure stood, or before what it was on."""
    near = engine.layout.frame(figure.root)[:2]
    seat.take(figure)
    engine.do.put_down(seat.holder, near)
