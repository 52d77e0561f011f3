"""The close-up's room, its screen and its row of dishes."""

from __future__ import annotations

from ...._api.geometry import Box, Point
from ...._api.shapes import Clip, Picture, Rectangle, Shape

SCREEN = Box.around((790, 380), 580, 580)
SCREEN_ZOOM = SCREEN.width / 660
_WALL, _FLOOR, _FLOOR_LINE = "#fff1dc", "#bfe3da", 560
_DISHES, _DISHES_APART = (1192, 410), 132


def room(screen: Box, *, couch: bool) -> list[Shape]:
    """It fills a screen of any shape."""
    around = screen.grown(2)
    shapes: list[Shape] = [
        Rectangle(around, _WALL),
        Rectangle(Box(around.left, _FLOOR_LINE, around.right, around.bottom), _FLOOR),
        *(
            Picture("ui/close_up_wall", (x, 0))
            for x in (-1280, 0, 1280)
            if around.left - 1278 < x < around.right - 2
        ),
    ]
    return [*shapes, Picture("ui/close_up_room", part="couch" if couch else "shelves")]


def on_the_screen(shapes: list[Shape]) -> list[Shape]:
    return [
        _part("glass", SCREEN.centre),
        Clip(SCREEN, tuple(shapes)),
        _part("frame", SCREEN.centre),
    ]


def dish_at(index: int, count: int) -> Point:
    apart = min(_DISHES_APART, 3.6 * _DISHES_APART / count)
    return _DISHES[0], _DISHES[1] + (index - (count - 1) / 2) * apart


def dish(at: Point, *, current: bool) -> Picture:
    return _part("dish_now" if current else "dish", at)


def _part(name: str, at: Point) -> Picture:
    return Picture("ui/close_up", at, part=name)
