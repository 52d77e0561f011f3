"""The pages on which parents choose a doll that lives here, and give it dots."""

from __future__ import annotations

import math
from functools import partial

from ..._api.geometry import Box
from ..._api.handles import World
from ..._api.interaction import Button
from ..._api.shapes import INK, Rectangle, Shape
from ..._core.art.bitmap import Pasted
from ..._core.art.png import png_size
from ..._core.inputs import Photo
from ..._core.requests import WHOLE_PHOTO
from ..._core.view.style import PEACH
from ..._core.world.doll_file import whole_of
from ..._core.world.engine import Engine
from ..._core.world.pictures import STAND_IN
from ..._plugins.save import SaveService
from ..parents.paged import PagedCard
from .preview import PreviewPage
from .scissors import cleaning
from .scissors.planes import Steps
from .scissors.sheet import MARGIN, SIDE
from .workshop import Workshop

_COLUMNS, _ROWS, _TILE = 4, 2, 216
_OUTLINE = 5.2  # In units, a little more than any doll's.


class ChooseDollPage(PagedCard):
    def __init__(self, engine: Engine, save: SaveService | None) -> None:
        super().__init__(engine)
        self._save = save

    @property
    def sheets(self) -> int:
        return math.ceil(len(self._dolls()) / (_COLUMNS * _ROWS))

    def draw(self, world: World) -> list[Shape]:
        title, advice = (
            self.title(self.say("dolls"), 72),
            self.line(self.say("dolls.advice"), 128, 26),
        )
        return [*super().draw(world), title, advice, *self.notices()]

    def buttons(self, world: World) -> list[Button]:
        buttons, first = super().buttons(world), self.sheet * _COLUMNS * _ROWS
        for index, (key, name) in enumerate([*self._dolls().items()][first:][: _COLUMNS * _ROWS]):
            row, column = divmod(index, _COLUMNS)
            at = (640 + (column - (_COLUMNS - 1) / 2) * (_TILE + 14), 270 + row * (_TILE + 14))
            drawing, plate = (
                self.engine.pictures.doll(key).drawing,
                Box.around((0, 0), _TILE, _TILE),
            )
            face: list[Shape] = [
                Rectangle(plate, PEACH, radius=26, outline=INK),
                Pasted(STAND_IN, (0, drawing.box.height * 0.4), scale=0.8, drawing=drawing),
            ]
            buttons.append(Button(f"doll/{name}", plate.moved(*at), face, partial(self._open, key)))
        return buttons

    def _dolls(self) -> dict[str, str]:
        """Each picture's key, and the first figure that shows it."""
        dolls: dict[str, str] = {}
        for figure in sorted(self.engine.house.entities.values(), key=lambda one: one.number):
            if figure.body and figure.body.picture:
                dolls.setdefault(figure.body.picture, figure.id)
        return dolls

    def _open(self, key: str) -> None:
        self.engine.notices.forget_outcome()
        if file := self.engine.pictures.png(key):
            self.engine.open(DotsPage(self.engine, self._save, key, file))
        else:
            self.engine.notices.tell("dolls.lost")


class DotsPage(PreviewPage):
    """Gives dots to a doll that lives here, or changes them. Its babies get the same."""

    words = "dots"

    def __init__(self, engine: Engine, save: SaveService | None, key: str, file: bytes) -> None:
        super().__init__(engine, whole_of(file))
        self._save, self._key = save, key
        self._anatomy = engine.pictures.doll(key).anatomy
        self._ask(min(max(png_size(file)), SIDE + 2 * MARGIN), WHOLE_PHOTO, self._cut)

    def keep(self, file: bytes) -> None:
        engine, key = self.engine, self.engine.pictures.add(file)
        for figure in engine.house.entities.values():
            if figure.body and figure.body.picture == self._key:
                figure.body.picture = key
                engine.house.changed(figure)
        if self._save:
            self._save.erase_unused([self._key])
        engine.close(self)

    def _cut(self, photo: Photo) -> Steps[None]:
        box = self._anatomy.box
        scale = photo.width / box.width
        sheet = yield from cleaning.without_outline(photo, round(_OUTLINE * scale))
        dots = {
            name: ((x - box.left) * scale + MARGIN, (y - box.top) * scale + MARGIN)
            for name, (x, y) in self._anatomy.dots.items()
        }
        yield from self._begin(Workshop(sheet, dots))
