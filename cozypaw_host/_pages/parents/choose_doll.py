"""The page on which parents choose the paper doll whose dots they want to set."""

from __future__ import annotations

import math
from functools import partial

from ..._api.geometry import Box
from ..._api.handles import World
from ..._api.interaction import Button
from ..._api.shapes import INK, Rectangle, Shape
from ..._core.art.bitmap import Pasted
from ..._core.dolls.pictures import STAND_IN
from ..._core.engine.engine import Engine
from ..._core.painting.style import PEACH
from ..._plugins.save import SaveService
from ..drawing.dots_page import DotsPage
from .paged import PagedCard

_COLUMNS, _ROWS, _TILE = 4, 2, 216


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
        for figure in sorted(self.engine.tree.entities.values(), key=lambda one: one.number):
            if figure.body and figure.body.picture:
                dolls.setdefault(figure.body.picture, figure.id)
        return dolls

    def _open(self, key: str) -> None:
        self.engine.notices.forget_outcome()
        if file := self.engine.pictures.png(key):
            self.engine.open(DotsPage(self.engine, self._save, key, file))
        else:
            self.engine.notices.tell("dolls.lost")
