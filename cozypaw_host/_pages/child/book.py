"""The child's picture book of her photos and films. It has no words, and no way to delete."""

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
from ..._core.films.film import Film
from ..._core.painting.style import LILAC, round_button, square
from ..._plugins.films.library import FilmLibrary
from ..._plugins.photos.album import Album
from ..._plugins.photos.prints import photo_print
from .film_page import FilmPage

_ART = "ui/book"
_SPINE, _MIDDLE = 640, 344
_PAGE_WIDTH, _PRINT_WIDTH = 584, 528
_STICKERS = 5
_TURNS_A_SECOND = 2.2
_FLICK = 0.08  # A page that is pulled this far turns over.


class BookPage(Activity):
    """Each page has one photo or film, the oldest first, and the book opens at the newest.

    A tap on a page or an arrow turns it, and so does a pull, which the page follows.
    """

    covers = True

    def __init__(self, engine: Engine, album: Album, library: FilmLibrary) -> None:
        self._engine, self._album, self._library = engine, album, library
        self._pull: tuple[int, float] | None = None  # The finger, and `_at` when it came down.
        library.look()
        self._open_at_the_newest()
        self._want_photos()

    def _open_at_the_newest(self) -> None:
        """The photos keep their order, and each film goes before the first that is newer."""
        self._films = self._library.films
        self._pages: list[int | Film] = list(self._album.slots)
        for film in reversed(self._films):
            times = (
                self._album.time_of(one) if isinstance(one, int) else "" for one in self._pages
            )
            later = (index for index, time in enumerate(times) if time > film.time)
            self._pages.insert(next(later, len(self._pages)), film)
        self._last = max(0, len(self._pages) - 1) // 2
        self._aim = self._last  # The spread that it is turning to.
        self._at = float(self._last)  # Between two spreads while a page turns.

    def step(self, world: World, seconds: float) -> None:
        if len(self._library.films) != len(self._films):  # They are read after it has opened.
            self._open_at_the_newest()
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
        near = self._pages[first : 2 * int(self._at) + 4]
        self._album.want([one for one in near if isinstance(one, int)], small=False)
        for film in (one for one in near if isinstance(one, Film)):
            self._library.want_poster(film)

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
        if self._at == self._aim:
            buttons += filter(None, (self._button_on(2 * self._aim + side) for side in (0, 1)))
        return buttons

    def _button_on(self, number: int) -> Button | None:
        box = square((_SPINE + (1 if number % 2 else -1) * _PAGE_WIDTH / 2, _MIDDLE - 14), 150)
        if number >= len(self._pages):
            take = Button("book.camera", box, [Picture("ui/camera", scale=1.5)], self._take_photo)
            return take if number == len(self._pages) else None
        if not isinstance(film := self._pages[number], Film):
            return None
        page = partial(FilmPage, self._engine, self._library, film)
        name = f"film/{self._films.index(film)}"
        return round_button(name, "play", box, lambda: self._engine.open(page()))

    def _take_photo(self) -> None:
        self._engine.pages.close_all()
        self._engine.services.take_photo()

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
        side = 1 if number % 2 else -1
        centre = (side * _PAGE_WIDTH / 2, -14)
        flat = [Picture(_ART, part="page", flip=side < 0)]
        if number >= len(self._pages):
            flat.append(Picture(_ART, centre, part="empty"))
        elif isinstance(shown := self._pages[number], Film):
            flat += photo_print(self._library.poster(shown), centre, _PRINT_WIDTH)
            flat.append(Picture("ui/filming", centre, part="strip"))
        else:
            flat += photo_print(self._album.drawing(shown, small=False), centre, _PRINT_WIDTH)
            flat.append(Picture(_ART, centre, part="tape"))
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
