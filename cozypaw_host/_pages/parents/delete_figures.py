"""The page on which parents delete added figures: babies, made pets and paper dolls."""

from __future__ import annotations

import math
from functools import partial

from ..._api.geometry import Box, Point
from ..._api.handles import World
from ..._api.interaction import Button
from ..._api.shapes import INK, Picture, Portrait, Rectangle, Shape
from ..._core.art.bitmap import Pasted
from ..._core.dolls.pictures import STAND_IN
from ..._core.engine.engine import Engine
from ..._core.painting.style import BUTTER, PEACH, ROSE
from ..._core.things.entity import Entity
from ..._plugins.save import SaveService
from ..cards import word_button
from .confirm import SHOWN_AT, ConfirmPage
from .films import still_in_films
from .paged import PagedCard

_COLUMNS, _ROWS, _PITCH = 6, 2, 156
_MOST_SHOWN = 7


class DeleteFiguresPage(PagedCard):
    """Figures are marked first and deleted by a second button, so a double tap deletes nobody."""

    def __init__(self, engine: Engine, save: SaveService | None) -> None:
        super().__init__(engine)
        self._save = save
        self._marked: frozenset[str] = frozenset()

    @property
    def sheets(self) -> int:
        return math.ceil(len(self._added()) / (_COLUMNS * _ROWS))

    def draw(self, world: World) -> list[Shape]:
        advice = self.say("send_home.advice" if self._added() else "send_home.nobody")
        return [
            *super().draw(world),
            self.title(self.say("send_home"), 72),
            self.line(advice, 132 if self._added() else 340, 28),
        ]

    def buttons(self, world: World) -> list[Button]:
        buttons, added = super().buttons(world), self._added()
        first = self.sheet * _COLUMNS * _ROWS
        for index, figure in enumerate(added[first : first + _COLUMNS * _ROWS]):
            column, row = index % _COLUMNS - (_COLUMNS - 1) / 2, index // _COLUMNS
            box = Box.around((640 + column * _PITCH, 255 + row * 170), 144, 158)
            mark = partial(self._mark, self._marked ^ {figure.id})
            buttons.append(Button(f"figure/{figure.id}", box, self._tile(figure), mark))
        everyone = frozenset(figure.id for figure in added)
        mark_all = partial(self._mark, frozenset() if self._marked == everyone else everyone)
        for name, x, tap, fill, offered in (
            ("send_home.all", 420, mark_all, PEACH, added),
            ("send_home.go", 860, self._ask, ROSE, self._marked),
        ):
            if offered:
                words = self.say(name, str(len(self._marked)))
                buttons.append(word_button(name, words, Box.around((x, 590), 400, 92), tap, fill))
        return buttons

    def _added(self) -> list[Entity]:
        figures = (e for e in self.engine.tree.entities.values() if e.body and e.body.added)
        return sorted(figures, key=lambda figure: (-figure.number, figure.id))

    def _mark(self, marked: frozenset[str]) -> None:
        self._marked = marked

    def _tile(self, figure: Entity) -> list[Shape]:
        marked = figure.id in self._marked
        plate = Rectangle(
            Box.around((0, 0), 144, 158), BUTTER if marked else PEACH, radius=26, outline=INK
        )
        tick = [Picture("ui/confirm", (50, -58), scale=0.5)] if marked else []
        return [plate, self._likeness(figure, (0, 0)), *tick]

    def _likeness(self, figure: Entity, at: Point) -> Shape:
        assert figure.body
        size = 0.8 if figure.body.baby else 1
        if not figure.body.picture:
            return Portrait(figure.id, (at[0], at[1] + 24), 84 * size)
        drawing, scale = self.engine.pictures.doll(figure.body.picture).drawing, 0.6 * size
        feet = (at[0], at[1] + drawing.box.height * scale / 2)
        return Pasted(STAND_IN, feet, scale=scale, drawing=drawing)

    def _ask(self) -> None:
        leaving = [figure for figure in self._added() if figure.id in self._marked]
        row, (x, y) = leaving[:_MOST_SHOWN], SHOWN_AT
        shown = [
            self._likeness(figure, (x + (index - (len(row) - 1) / 2) * 122, y))
            for index, figure in enumerate(row)
        ]
        send = partial(self._delete, leaving)
        filmed = still_in_films(
            self.engine, [one.body.picture or "" for one in leaving if one.body]
        )
        self.engine.open(
            ConfirmPage(self.engine, "send_home", send, shown, no="send_home.no", alerts=filmed)
        )

    def _delete(self, leaving: list[Entity]) -> None:
        for figure in leaving:
            self.engine.do.delete(figure)
        self._marked = frozenset()
        if self._save:
            pictures = (figure.body.picture for figure in leaving if figure.body)
            self._save.erase_unused(pictures, sent_home=True)
