"""The drawing with its dots on it, and beside it those that have been taken away."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from ..._api.geometry import Box, Point
from ..._api.interaction import Button, Touch
from ..._api.shapes import INK, Line, Picture, Rectangle, Shape
from ..._core.art.bitmap import Pasted
from ..._core.dolls.pictures import STAND_IN
from ..._core.painting.style import PEACH, ROSE, square
from ..._core.things.transform import Transform
from .rigging.guessing import DOTS
from .workshop import Workshop

TOOLS = "ui/drawing_tools"
BOARD = Box(190, 112, 700, 522)
_TRAY = Box(84, 112, 176, 522)
_DOT = 60


class DotsBoard:
    def __init__(self, workshop: Workshop, changed: Callable[[], object]) -> None:
        self._workshop, self._changed = workshop, changed
        self._held: dict[str, Point] = {}  # Where each dot under a finger is.
        self._was: dict[str, Point] = {}  # Where each dot was before it was taken away.
        self._rubs: dict[int, list[Point]] = {}

    def shapes(self) -> list[Shape]:
        shapes: list[Shape] = [
            Rectangle(_TRAY, PEACH, radius=30),
            Rectangle(BOARD, "#e6f1f7", radius=30),
        ]
        if views := self._workshop.views:
            at = self._placing
            for drawing, alpha in zip(views, (0.3, 1), strict=True):
                shapes.append(Pasted(STAND_IN, at[:2], scale=at.sx, alpha=alpha, drawing=drawing))
        rubs = (rub for rub in self._rubs.values() if rub[1:])
        return [
            *shapes,
            *(Line(tuple(rub), ROSE, width=22, alpha=0.6) for rub in rubs),
            *(Rectangle(square(_slot(name), 46), INK, radius=23, alpha=0.08) for name in DOTS),
        ]

    def buttons(self) -> list[Button]:
        """The turn's own, and one for each dot, which follows its finger."""
        turn = Picture(TOOLS, part="turn", scale=0.9)
        buttons = [Button("drawing.turn", square((754, 160)), [turn], self._turn)]
        for name in DOTS if self._workshop.views else ():
            held, placed = self._held.get(name), self._workshop.dots.get(name)
            at = held or (self._placing.apply(placed) if placed else _slot(name))
            face = Picture(
                TOOLS,
                part=name.partition("_")[0],
                scale=1.3 if held else 1.08,
                flip=name.endswith("left"),
                alpha=0.8 if placed or held else 1,
            )
            follow = partial(self._follow, name)
            buttons.append(Button(f"dot/{name}", square(at, _DOT), [face], _nothing, follow=follow))
        return buttons

    def touch(self, touch: Touch) -> None:
        """A tap takes a piece away or brings it back, and a stroke rubs out."""
        workshop = self._workshop
        if touch.phase == "down" and BOARD.contains(touch.point) and workshop.views:
            self._rubs[touch.finger] = [touch.point]
        elif touch.phase == "move" and touch.moved and touch.finger in self._rubs:
            self._rubs[touch.finger].append(BOARD.nearest(touch.point))
        elif touch.phase in ("up", "cancel"):
            rub = [self._placing.unapply(point) for point in self._rubs.pop(touch.finger, ())]
            if (
                rub
                and touch.phase == "up"
                and (workshop.rub(rub) if rub[1:] else workshop.tap(rub[0]))
            ):
                self._changed()

    @property
    def _placing(self) -> Transform:
        """From the sheet's pixels to the page."""
        box = self._workshop.sheet.grid.box.grown(-20)
        scale = min(BOARD.width / box.width, BOARD.height / box.height, 1.2)
        return Transform(*BOARD.centre, 0, scale, scale).then((-box.centre[0], -box.centre[1]))

    def _turn(self) -> None:
        self._workshop.turn()
        self._held, self._was, self._rubs = {}, {}, {}
        self._changed()

    def _follow(self, name: str, touch: Touch) -> None:
        workshop = self._workshop
        self._held.pop(name, None)
        if touch.phase == "move" and touch.moved:
            self._held[name] = touch.point
        if touch.phase != "up" or not workshop.views:
            return
        if placed := workshop.dots.get(name):
            self._was[name] = placed
        if touch.moved:
            workshop.place(name, self._placing.unapply(touch.point))
        elif placed:
            workshop.place(name, None)
        else:
            assert workshop.figure
            shape = workshop.figure.shape
            guess = workshop.guessed.get(name) or shape.in_pixels(shape.middle)
            workshop.place(name, self._was.get(name, guess))
        self._changed()


def _slot(name: str) -> Point:
    return _TRAY.centre[0], _TRAY.top + (DOTS.index(name) + 0.5) * _TRAY.height / len(DOTS)


def _nothing() -> None:
    """A dot hears of taps as it follows its finger."""
