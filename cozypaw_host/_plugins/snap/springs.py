"""A figure that is let go above something springy falls onto it, and bounces."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ..._api.interaction import Rank, Target
from ..._core.placement.floor import BACK
from ..._core.things.entity import Carried
from ..._core.touch.aim import Aim
from .spots import SPRINGY, Spot

_AFTER_OTHERS = 100  # As a distance: whatever else is within reach comes first.


def falling_offers(spots: Iterable[Spot], aim: Aim) -> Iterator[Target]:
    figure = aim.dragged
    if not figure.body or figure.friends():
        return
    assert isinstance(figure.place, Carried)
    x, y = figure.place.at
    for spot in spots:
        if spot.is_seat and spot.holder.is_a(SPRINGY) and y < min(spot.at[1], BACK):
            box = spot.engine.layout.box(spot.holder)
            if box.left < x < box.right and spot.free and spot.fits(figure):
                offer = spot.offer(figure, _AFTER_OTHERS + abs(x - spot.at[0]), Rank.NEAR)
                yield replace(offer, yields=True)
