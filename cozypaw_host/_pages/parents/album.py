"""The pages on which parents look at the camera's pictures, export them and delete them."""

from __future__ import annotations

import math
from functools import partial

from ..._api.geometry import Box, Point
from ..._api.handles import World
from ..._api.interaction import Button
from ..._api.shapes import Picture, Shape
from ..._core.engine.engine import Engine
from ..._core.painting.host_shapes import Label
from ..._core.painting.style import ROSE, SKY
from ..._plugins.photos.album import MOST_PHOTOS, Album
from ..._plugins.photos.prints import photo_print
from ..cards import word_button
from .confirm import SHOWN_AT, ConfirmPage
from .export import export
from .paged import PagedCard

_COLUMNS, _ROWS = 3, 2
_SMALL, _LARGE = 290, 790  # The widths of prints.


class _AlbumCard(PagedCard):
    def __init__(self, engine: Engine, album: Album) -> None:
        super().__init__(engine)
        self.album = album

    @property
    def slots(self) -> list[int]:
        """Newest first."""
        return self.album.slots[::-1]

    def print_of(self, slot: int, at: Point, width: float) -> list[Picture]:
        return photo_print(self.album.drawing(slot, small=width < _LARGE), at, width)

    def ask_to_delete(self, topic: str, slots: list[int]) -> None:
        shown = self.print_of(slots[0], SHOWN_AT, 380)
        delete = partial(self.album.remove, slots)
        self.engine.open(ConfirmPage(self.engine, topic, delete, shown, no="album.keep"))


class AlbumPage(_AlbumCard):
    def step(self, world: World, seconds: float) -> None:
        """The first is also shown when all are to be deleted."""
        in_view = self.slots[self.sheet * _COLUMNS * _ROWS :][: _COLUMNS * _ROWS]
        self.album.want([*in_view, *self.slots[:1]], small=True)

    @property
    def sheets(self) -> int:
        return math.ceil(len(self.slots) / (_COLUMNS * _ROWS))

    def draw(self, world: World) -> list[Shape]:
        title = self.say("album.title", str(len(self.slots)), str(MOST_PHOTOS))
        shapes = [*super().draw(world), self.title(title, 72)]
        if not self.slots:
            shapes.append(Picture("ui/camera", (640, 300), scale=1.8))
            shapes.append(self.line(self.say("album.empty"), 440, 30))
        return [*shapes, *self.notices("album.full" if self.album.full else "")]

    def buttons(self, world: World) -> list[Button]:
        buttons, first = super().buttons(world), self.sheet * _COLUMNS * _ROWS
        for index, slot in enumerate(self.slots[first : first + _COLUMNS * _ROWS]):
            at = (640 + (index % _COLUMNS - 1) * 310, 210 + index // _COLUMNS * 192)
            face, look = self.print_of(slot, (0, 0), _SMALL), partial(self._look, first + index)
            box = Box.around(at, _SMALL, _SMALL * 0.6)
            buttons.append(Button(f"photo/{first + index + 1}", box, face, look))
        if self.slots:
            clear = partial(self.ask_to_delete, "album.clear", self.slots)
            for name, x, tap, fill in (
                ("album.export", 420, self._export, SKY),
                ("album.clear", 860, clear, ROSE),
            ):
                box = Box.around((x, 570), 400, 92)
                buttons.append(word_button(name, self.say(name), box, tap, fill))
        return buttons

    def _look(self, index: int) -> None:
        page = _PhotoPage(self.engine, self.album)
        page.sheet = index
        self.engine.open(page)

    def _export(self) -> None:
        album = self.album
        export(self.engine, album.store, "album", lambda file: file.photos(album, "cozypaw-"))


class _PhotoPage(_AlbumCard):
    @property
    def sheets(self) -> int:
        return len(self.slots)

    def step(self, world: World, seconds: float) -> None:
        if not self.slots:
            world.close(self)
        self.album.want(self.slots[max(0, self.sheet - 1) : self.sheet + 2], small=False)
        self.album.want(self.slots[self.sheet :][:1], small=True)

    def draw(self, world: World) -> list[Shape]:
        shapes = super().draw(world)
        if self.slots:
            place = self.say("album.place", str(self.sheet + 1), str(self.sheets))
            shapes += self.print_of(self.slots[self.sheet], (640, 295), _LARGE)
            shapes.append(Label(place, (420, 610), size=32, width=400))
        return shapes

    def buttons(self, world: World) -> list[Button]:
        name, box = "album.delete", Box.around((860, 610), 350, 92)
        delete = partial(self.ask_to_delete, name, self.slots[self.sheet :][:1])
        own = [word_button(name, self.say(name), box, delete, ROSE)] if self.slots else []
        return [*super().buttons(world), *own]
