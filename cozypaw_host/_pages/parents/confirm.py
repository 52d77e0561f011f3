"""Asks a parent before something is lost."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from ..._api.geometry import Box
from ..._api.handles import World
from ..._api.interaction import Button
from ..._api.shapes import Shape, Text
from ..._core.view.style import LEAF, ROSE
from ..._core.world.engine import Engine
from ..cards import WordedCard, word_button

SHOWN_AT = (640, 375)


class ConfirmPage(WordedCard):
    def __init__(
        self,
        engine: Engine,
        topic: str,
        act: Callable[[], object],
        shown: Sequence[Shape],
        *,
        no: str = "keep",
    ) -> None:
        """`topic` starts its message keys, and `shown` pictures what it is about."""
        super().__init__(engine)
        self._topic, self._act, self._shown, self._no = topic, act, shown, no

    def draw(self, world: World) -> list[Shape]:
        return [
            *super().draw(world),
            Text(self.say(f"{self._topic}.title"), (640, 105), size=44),
            Text(self.say(f"{self._topic}.warning"), (640, 175), size=30),
            Text(self.say(f"{self._topic}.warning_2"), (640, 217), size=30),
            *self._shown,
        ]

    def buttons(self, world: World) -> list[Button]:
        # The buttons that lead here lie on the right, under "no": a double tap loses nothing.
        yes, no = Box.around((420, 570), 400, 96), Box.around((860, 570), 400, 96)
        name = f"{self._topic}.yes"
        return [
            *super().buttons(world),
            word_button(name, self.say(name), yes, partial(self._agree, world), ROSE),
            word_button(
                f"{self._topic}.no", self.say(self._no), no, partial(world.close, self), LEAF
            ),
        ]

    def _agree(self, world: World) -> None:
        world.close(self)
        self._act()
