"""The parents' gate: a multiplication spelt out in words."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from ..._api.geometry import Box
from ..._api.handles import World
from ..._api.interaction import Button, Touch
from ..._api.shapes import INK, Rectangle, Shape
from ..._core.engine.engine import Engine
from ..._core.painting.host_shapes import Label
from ..._core.painting.style import round_button, square
from ..cards import WordedCard, word_button

_MOST_DIGITS = 4


class Gate(WordedCard):
    """One try: a wrong answer closes it, and a touch beside the keys clears what was typed."""

    def __init__(self, engine: Engine, passed: Callable[[], object]) -> None:
        super().__init__(engine)
        self._passed = passed
        pairs = [(a, b) for a in range(6, 10) for b in range(12, 16) if a * b > 100]
        self._factors = engine.chance.unsaved.choice(pairs)
        self._typed = ""

    def draw(self, world: World) -> list[Shape]:
        question = self.say("gate.question", *(self.say(str(n)) for n in self._factors))
        return [
            *super().draw(world),
            self.title(self.say("gate.title"), 115),
            self.line(question, 190, 34),
            Rectangle(Box.around((640, 285), 240, 84), "#ffffff", radius=22, outline=INK),
            Label(self._typed, (640, 285), size=50, width=210),
        ]

    def buttons(self, world: World) -> list[Button]:
        keys = [
            word_button(
                digit,
                digit,
                square((315 + i % 5 * 126, 420 + i // 5 * 130), 108),
                partial(self._type, digit),
            )
            for i, digit in enumerate("1234567890")
        ]
        return [
            *super().buttons(world),
            *keys,
            round_button("erase", "erase", square((965, 420), 104), self._erase),
            round_button(
                "confirm", "confirm", square((965, 550), 104), partial(self._confirm, world)
            ),
        ]

    def touch(self, world: World, touch: Touch) -> None:
        self._typed = ""
        super().touch(world, touch)

    def key(self, world: World, key: str, down: bool) -> None:
        if not down:
            return
        if len(key) == 1 and key in "0123456789":
            self._type(key)
        elif key == "backspace":
            self._erase()
        elif key == "enter":
            self._confirm(world)
        super().key(world, key, down)

    def _type(self, digit: str) -> None:
        self._typed = (self._typed + digit)[:_MOST_DIGITS]

    def _erase(self) -> None:
        self._typed = self._typed[:-1]

    def _confirm(self, world: World) -> None:
        world.close(self)
        if self._typed == str(self._factors[0] * self._factors[1]):
            self._passed()
        else:
            world.play("sfx_refuse")
