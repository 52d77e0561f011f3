"""The child's picture book of her photos. It has no words, and nothing in it can be deleted."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ..._api.geometry import Box
from ..._api.handles import World
from ..._api.interaction import Activity, Button, Touch
from ..._api.shapes import Picture, Rectangle, Shape
from ..._core.engine.engine import Engine
from ..._core.painting.style import LILAC, round_button, square
from ..._plugins.photos.album import Album
from ..._plugins.photos.prints import photo_print

_ART = "ui/book"
_SPINE, _MIDDLE = 640, 344
_PAGE_WIDTH, _PRINT_WIDTH = 584, 528
_STICKERS = 5
_TURNS_A_SECOND = 2.2
_FLICK = 0.08  # A page that is pulled this far turns over.


class BookPage(Activity):
    """Each page has one photo, the oldest first, and the book opens at the newest.

    A tap on a page or an arrow turns it, and so does a pull, which the page follows.
    """

    covers = True

    def __init__(self, engine: Engine, album: Album) -> None:
        self._engine, self._album = engine, album
        self._last = max(0, len(album.slots) - 1) // 2
        self._aim = self._last  # The spread that it is turning to.
        self._at = float(self._last)  # Between two spreads while a page turns.
        self._pull: tuple[int, float] | None = None  # The finger, and `_at` when it came down.
        self._want_photos()

    def step(self, world: World, seconds: float) -> None:
        way = self._aim - self._at
        self.lively = bool(way or self._pull)
        if not self._pull:
            # Eager taps speed it up.
            most = seconds * _TURNS_A_SECOND * max(1.0, abs(way))
            self._at = self._at + math.copysign(most, way) if abs(way) > most else self._aim
        self._want_photos()

    def _want_photos(self) -> None:
        """Those in view, and those that a turn either way would show."""
        first = 2 * max(0, int(self._at) - 1)
        self._album.want(self._album.slots[first : 2 * int(self._at) + 4], small=False)

    def draw(self, world: World) -> list[Shape]:
        spread, turned = int(self._at), self._at % 1
        left, right = 2 * spread, 2 * math.ceil(self._at) + 1
        shapes: list[Shape] = [
            Rectangle(world.screen.grown(2), LILAC),
            Picture(_ART, (_SPINE, _MIDDLE), part="cover"),
            *self._page(left),
            *self._page(right),
        ]
        if turned:
            width = math.cos(math.pi * turned)
            shapes += self._page(left + 1 + (width < 0), abs(width))
        return shapes

    def buttons(self, world: World) -> list[Button]:
        buttons = [round_button("close", "close", square((1212, 66)), partial(world.close, self))]
        for name, step in (("book.back", -1), ("book.on", 1)):
            if 0 <= self._aim + step <= self._last:
                box, turn = square((_SPINE + 520 * step, 652), 100), partial(self._turn, step)
                buttons.append(round_button(name, "arrow", box, turn, flip=step < 0))
        return buttons

    def touch(self, world: World, touch: Touch) -> None:
        if touch.phase == "move" and touch.moved and not self._pull:
            self._pull = (touch.finger, self._at)
        if self._pull and self._pull[0] == touch.finger:
            self._follow(touch, self._pull[1])
        elif touch.phase == "up" and not touch.moved:
            self._turn(1 if touch.point[0] > _SPINE else -1)

    def key(self, world: World, key: str, down: bool) -> None:
        super().key(world, key, down)
        if down and key in ("left", "right"):
            self._turn(1 if key == "right" else -1)

    def _follow(self, touch: Touch, start: float) -> None:
        pulled = max(-1.0, min((touch.start[0] - touch.point[0]) / (1.4 * _PAGE_WIDTH), 1.0))
        self._at = max(0.0, min(start + pulled, self._last))
        if touch.phase != "move":
            self._pull = None
            if touch.phase == "up" and abs(pulled) > _FLICK:
                self._turn(1 if pulled > 0 else -1)

    def _turn(self, step: int) -> None:
        if 0 <= self._aim + step <= self._last:
            self._aim += step
            self._engine.play("sfx_whoosh", gain=0.6, pitch=1.5)
        else:
            self._engine.play("sfx_boing", gain=0.5)

    def _page(self, number: int, width: float = 1) -> list[Picture]:
        """`width` is the share of it that shows while it stands up from the spine."""
        side, slots = 1 if number % 2 else -1, self._album.slots
        centre = (side * _PAGE_WIDTH / 2, -14)
        flat = [Picture(_ART, part="page", flip=side < 0)]
        if number < len(slots):
            photo = self._album.drawing(slots[number], small=False)
            flat += photo_print(photo, centre, _PRINT_WIDTH)
            flat.append(Picture(_ART, centre, part="tape"))
        else:
            flat.append(Picture(_ART, centre, part="empty"))
            flat.append(Picture("ui/camera", centre, scale=1.5))
        flat.append(Picture(_ART, (centre[0], 204), part=f"stickers_{number % _STICKERS}"))
        return [_standing(picture, width) for picture in flat]


def _standing(picture: Picture, width: float) -> Picture:
    """From about the spine to the screen. A page that stands up is nearer, and so taller."""
    assert isinstance(picture.scale, int | float)
    (x, y), wide, high = picture.at, max(width, 0.02), 1 + 0.1 * (1 - width)
    scale = (picture.scale * wide, picture.scale * high)
    return replace(picture, at=(_SPINE + x * wide, _MIDDLE + y * high), scale=scale)


def book_button(box: Box, tap: Callable[[], object]) -> Button:
    return round_button("book", "book_button", box, tap)
