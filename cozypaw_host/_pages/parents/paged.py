"""The wide card behind the parents' gate, with its notice and its arrows."""

from __future__ import annotations

from functools import partial

from ..._api.geometry import Box
from ..._api.handles import World
from ..._api.interaction import Button
from ..._core.engine.engine import Engine
from ..._core.notices import Notice
from ..._core.painting.host_shapes import Label
from ..._core.painting.style import round_button, square
from ..cards import ALERT, GOOD, WordedCard
from ..words import shortened

_MOST_LETTERS = 70  # Of a name or a path in a notice.


class PagedCard(WordedCard):
    """It has arrows if it has more than one sheet."""

    card = Box(50, 24, 1230, 696)

    def __init__(self, engine: Engine) -> None:
        super().__init__(engine)
        self._sheet = 0

    @property
    def sheets(self) -> int:
        return 1

    @property
    def sheet(self) -> int:
        return max(0, min(self._sheet, self.sheets - 1))

    @sheet.setter
    def sheet(self, number: int) -> None:
        self._sheet = number

    def turn_to(self, sheet: int) -> None:
        self.sheet = sheet

    def notices(self, otherwise: str = "") -> list[Label]:
        """The warning that play is not saved, and the last outcome, or else that message."""
        notices = self.engine.notices
        told = [Notice(key) for key in (notices.not_saved,) if key]
        told += notices.outcome or [Notice(key) for key in (otherwise,) if key]
        return self.footer(
            [(self._said(notice), GOOD if notice.good else ALERT) for notice in told[-3:]]
        )

    def _said(self, notice: Notice) -> str:
        most = 2 * _MOST_LETTERS if notice.key == "pack.fault.pictures" else _MOST_LETTERS
        return self.say(notice.key, *(shortened(value, most) for value in notice.values))

    def buttons(self, world: World) -> list[Button]:
        corner = square((self.card.right - 20, self.card.top + 30))
        buttons = [round_button("close", "close", corner, partial(world.close, self))]
        for name, side in (("left", -1), ("right", 1)):
            if 0 <= self.sheet + side < self.sheets:
                box = square((640 + side * 526, 305))
                turn = partial(self.turn_to, self.sheet + side)
                buttons.append(round_button(name, "arrow", box, turn, flip=side < 0))
        return buttons
