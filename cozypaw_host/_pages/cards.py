"""What the host's pages have in common."""

from __future__ import annotations

from collections.abc import Callable

from .._api.geometry import Box, Point
from .._api.handles import World
from .._api.interaction import Activity, Button, Touch
from .._api.shapes import INK, Picture, Rectangle, Shape, Text
from .._core.world.engine import Engine
from .words import say

CREAM, PEACH, BUTTER, LEAF, ROSE = "#fffaf2", "#ffeedd", "#ffd98a", "#a9dd9b", "#f7a8b8"
TEAL, LILAC, SKY, WOOD = "#7cc7c0", "#c9b6ec", "#bfe6f7", "#e8b07a"
_BUTTON_ART = 86


def round_button(
    name: str, art: str, box: Box, tap: Callable[[], object], *, flip: bool = False
) -> Button:
    return Button(name, box, [Picture(f"ui/{art}", scale=box.width / _BUTTON_ART, flip=flip)], tap)


def square(at: Point, size: float = _BUTTON_ART) -> Box:
    return Box.around(at, size, size)


def word_button(
    name: str, words: str, box: Box, tap: Callable[[], object], fill: str = PEACH
) -> Button:
    plate = Rectangle(Box.around((0, 0), box.width, box.height), fill, radius=26, outline=INK)
    return Button(name, box, [plate, Text(words, (0, 0), size=32)], tap)


class Card(Activity):
    """A page on a cream card. A short tap outside the card closes it."""

    card = Box(290, 110, 990, 610)

    def draw(self, world: World) -> list[Shape]:
        return [
            Rectangle(world.screen.grown(2), INK, alpha=0.45),
            Rectangle(self.card.moved(0, 10), INK, radius=48, alpha=0.2),
            Rectangle(self.card, CREAM, radius=48, outline=INK),
        ]

    def buttons(self, world: World) -> list[Button]:
        corner = square((self.card.right - 14, self.card.top + 14))
        return [round_button("close", "close", corner, lambda: world.close(self))]

    def touch(self, world: World, touch: Touch) -> None:
        if touch.short_tap and not self.card.contains(touch.start):
            world.close(self)


class WordedCard(Card):
    """A page for parents."""

    card = Box(170, 40, 1110, 680)

    def __init__(self, engine: Engine) -> None:
        self.engine = engine

    def say(self, key: str, *values: str) -> str:
        return say(self.engine.settings.spoken, key).format(*values)
