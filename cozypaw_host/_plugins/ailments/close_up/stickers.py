"""The sheet of stickers at the end of a close-up. Any outfit piece tagged "sticker" is on it."""

from __future__ import annotations

import math
from dataclasses import replace
from functools import partial

from ...._api.easing import hump, overshoot, smooth, span
from ...._api.geometry import Point
from ...._api.interaction import Button, Touch
from ...._api.shapes import Picture, Shape
from ...._core.engine.engine import Engine
from ...._core.packs.known import KnownKind
from ...._core.painting.style import square
from ...._core.state import insides
from ...._core.things.entity import LAYERS, Entity
from .scenery import SCREEN

FLIGHT_SECONDS = 0.5
_MOST, _COLUMNS = 6, 3
_SIZE, _APART, _ZOOM = 164, (176, 210), 1.5


class Stickers:
    """The one that is picked is worn at once. Its flight to the patient is only drawn."""

    def __init__(self, engine: Engine, figure: Entity) -> None:
        self._engine, self._figure = engine, figure
        kinds = [kind for kind in engine.catalogue.kinds_tagged(["sticker"]) if kind.wear]
        kinds = [k for k in kinds if k.wear and (figure.is_a("baby") or not k.wear.babies_only)]
        # With more than fit, each visit starts at another.
        first = figure.touched % len(kinds) if len(kinds) > _MOST else 0
        cells = (divmod(index, _COLUMNS) for index in range(_MOST))
        x, y = SCREEN.centre
        places = ((x + (c - 1) * _APART[0], y + (row - 0.5) * _APART[1]) for row, c in cells)
        self._places = dict(zip([*kinds[first:], *kinds[:first]], places, strict=False))
        self._held: dict[KnownKind, Point] = {}
        self.picked: KnownKind | None = None
        self.place = "body"  # Where the picked one is worn.
        self.since_picked = 0.0

    def buttons(self) -> list[Button]:
        return [
            Button(
                f"sticker/{kind.name}",
                square(at, _SIZE),
                [],
                partial(self._pick, kind),
                follow=partial(self._follow, kind),
            )
            for kind, at in self._places.items()
            if not self.picked
        ]

    def shapes(self, seconds: float, goal: Point, *, calm: bool) -> list[Shape]:
        """`seconds` since the sheet came. The picked one flies to `goal`."""
        shapes: list[Shape] = []
        for index, (kind, home) in enumerate(self._places.items()):
            shapes.insert(0, Picture("ui/close_up", home, part="sticker_place"))
            picture = insides.swallowed(self._engine.catalogue, kind.id)
            assert picture
            (x, y), size = self._held.get(kind, home), overshoot(span(seconds, 0.06 * index, 0.6))
            turn = 0 if calm else 7 * math.sin(2.4 * seconds + 1.9 * index)
            if kind is self.picked:
                t = smooth(self.since_picked / FLIGHT_SECONDS)
                x, y = x + (goal[0] - x) * t, y + (goal[1] - y) * t - 110 * hump(t)
                size, turn = (1 - 0.5 * t) * (t < 1), -360 * t
            elif self.picked:
                picture = replace(picture, alpha=0.45)
            shapes.append(picture.placed((x, y), scale=round(_ZOOM * size, 1), turn=turn))
        return shapes

    def _follow(self, kind: KnownKind, touch: Touch) -> None:
        """A sticker that is dragged is picked wherever it is let go."""
        if self.picked:
            return
        if touch.phase == "cancel":
            self._held.pop(kind, None)
        elif touch.moved:
            self._held[kind] = touch.point
            if touch.phase == "up":
                self._pick(kind)

    def _pick(self, kind: KnownKind) -> None:
        """It takes a free place, or else that of the oldest sticker, so that no dressing drops."""
        if self.picked:
            return
        assert kind.wear
        worn = self._figure.guests
        taken = {one.body_place: one for one in worn if one.spot == LAYERS[kind.wear.layer - 1]}
        free = [place for place in kind.body_places if place not in taken]
        old = [p for p, one in taken.items() if p in kind.body_places and one.is_a("sticker")]
        place = next(iter((*free, *old)), None)
        if place is None and kind.body_places:
            engine = self._engine
            engine.do.make(kind, self._figure.room, engine.layout.centre(self._figure))
        else:
            self._engine.services.dress(self._figure, kind, place)
        self.picked, self.place = kind, place or "body"
        self._engine.play("sfx_dress")
