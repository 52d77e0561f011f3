"""The wide card behind the parents' gate, with its notice and its arrows."""

from __future__ import annotations

from functools import partial

from ..._api.geometry import Box
from ..._api.handles import World
from ..._api.interaction import Button
from ..._api.shapes import Text
from ..._core.view.style import round_button, square
from ..._core.world.engine import Engine
from ..cards import WordedCard

_ALERT = "#b83d5e"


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

    def notice(self, otherwise: str = "") -> Text:
        """The latest news for parents, or else the message with that key."""
        message = self.engine.notices.latest or ((otherwise,) if otherwise else ())
        return Text(self.say(*message) if message else "", (640, 656), size=27, colour=_ALERT)

    def buttons(self, world: World) -> list[Button]:
        corner = square((self.card.right - 20, self.card.top + 30))
        buttons = [round_button("close", "close", corner, partial(world.close, self))]
        for name, side in (("left", -1), ("right", 1)):
            if 0 <= self.sheet + side < self.sheets:
                box = square((640 + side * 526, 305))
                turn = partial(setattr, self, "sheet", self.sheet + side)
                buttons.append(round_button(name, "arrow", box, turn, flip=side < 0))
        return buttons
