"""What both games' screens are made of."""

from collections.abc import Callable
from functools import partial

from cozypaw_host import Activity, Box, Button, Picture, Point, Rectangle, Shape, Text, World

INK, CREAM, PEACH, BUTTER, LEAF = "#5b4150", "#fffaf2", "#ffeedd", "#ffd98a", "#a9dd9b"
CARD = Box(230, 70, 1050, 660)


def icon(name: str, at: Point = (0, 0), scale: float = 1, alpha: float = 1) -> Picture:
    return Picture("icons", at, part=name, scale=scale, alpha=alpha)


def disc(
    name: str, size: float, fill: str = CREAM, *, lit: bool = False, pale: bool = False
) -> list[Shape]:
    """The face of a round button. A `pale` one lets the game show through."""
    box, alpha = Box.around((0, 0), size, size), 0.6 if pale and not lit else 1
    plate = Rectangle(box, BUTTER if lit else fill, radius=size, outline=INK, alpha=alpha)
    return [plate, icon(name, scale=size / 100)]


def round_button(
    name: str, picture: str, at: Point, size: float, tap: Callable[[], object], fill: str = CREAM
) -> Button:
    return Button(name, Box.around(at, size, size), disc(picture, size, fill), tap, quiet=True)


def way_back(world: World, page: Activity) -> Button:
    box = Box.around((world.safe.right - 58, world.safe.top + 58), 86, 86)
    return Button("close", box, [Picture("host:ui/close")], partial(world.close, page))


def pause_button(world: World, pause: Callable[[], object]) -> Button:
    return round_button("pause", "pause", (world.safe.right - 164, world.safe.top + 58), 82, pause)


def card(world: World, box: Box = CARD) -> list[Shape]:
    return [
        Rectangle(world.screen.grown(2), INK, alpha=0.3),
        Rectangle(box.moved(0, 10), INK, radius=48, alpha=0.2),
        Rectangle(box, CREAM, radius=48, outline=INK),
    ]


def plate(box: Box, fill: str = CREAM) -> Rectangle:
    return Rectangle(box, fill, radius=min(30, box.height / 2), outline=INK)


def control(name: str, at: Point, size: float = 64) -> list[Shape]:
    """One of the pad's on-screen buttons, in small."""
    box = Box.around(at, size, size)
    return [Rectangle(box, "#ffffff", radius=size, outline=INK), icon(name, at, size / 100)]


def key_cap(key: str, at: Point) -> list[Shape]:
    """A letter, "Esc", "space", or an arrow by its direction."""
    box = Box.around(at, {"space": 130, "Esc": 66}.get(key, 50), 48)
    label = icon(key, at, 0.5) if key.islower() else Text(key, at, size=25)
    return [
        Rectangle(box.moved(0, 6), "#d9ccf2", radius=12, outline=INK, outline_width=2.6),
        Rectangle(box, "#ffffff", radius=12, outline=INK, outline_width=2.6),
        label,
    ]
