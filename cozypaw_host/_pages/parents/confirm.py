"""Asks a parent before something is deleted or replaced."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from ..._api.geometry import Box
from ..._api.handles import World
from ..._api.interaction import Button
from ..._api.shapes import Shape
from ..._core.engine.engine import Engine
from ..cards import ALERT, WordedCard

SHOWN_AT = (640, 375)


class ConfirmPage(WordedCard):
    card = Box(170, 40, 1110, 696)

    def __init__(
        self,
        engine: Engine,
        topic: str,
        act: Callable[[], object],
        shown: Sequence[Shape],
        *,
        no: str = "keep",
        title: str = "",
        lines: Sequence[str] = (),
        alerts: Sequence[str] = (),
    ) -> None:
        """`topic` starts its buttons' names, and the message keys for words that are not given.

        `shown` pictures what it is about.
        """
        super().__init__(engine)
        self._topic, self._act, self._shown, self._no = topic, act, shown, no
        self._title = title or self.say(f"{topic}.title")
        self._lines = lines or [self.say(f"{topic}.warning"), self.say(f"{topic}.warning_2")]
        self._alerts = alerts

    def draw(self, world: World) -> list[Shape]:
        return [
            *super().draw(world),
            self.title(self._title, 105),
            *(self.line(words, 175 + 42 * row, 28) for row, words in enumerate(self._lines)),
            *self._shown,
            *self.footer([(words, ALERT) for words in self._alerts]),
        ]

    def buttons(self, world: World) -> list[Button]:
        agree, decline = partial(self._agree, world), partial(world.close, self)
        return [*super().buttons(world), *self.answers(self._topic, agree, decline, self._no)]

    def _agree(self, world: World) -> None:
        world.close(self)
        self._act()
