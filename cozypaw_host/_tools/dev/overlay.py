"""Touch areas, snap points, ids, the pointer, hook calls and frame time, drawn over the game."""

from __future__ import annotations

import statistics
import textwrap
import time
from collections import Counter, deque
from collections.abc import Iterator, Mapping
from typing import Any

from ..._api.declarations import Snap
from ..._api.events import Event, Moment
from ..._api.geometry import Box, Point
from ..._api.shapes import INK, Rectangle, Shape, Text
from ..._core.draw_list import Layer
from ..._core.scene.shapes import paint_shapes
from ..._core.screen.screen import Screen
from ..._core.things.entity import LAYERS

_AREA, _SNAP, _SLOT, _BUTTON, _ALERT = "#1f7ae0", "#e0218a", "#0c9b5a", "#e07b00", "#b3173f"
_WIDTH, _LINE = 330, 19


class Overlay:
    def __init__(self) -> None:
        self.showing = True
        self.problem = ""
        self.pointer: Point = (0, 0)
        self._events: deque[str] = deque(maxlen=5)
        self._calls: Counter[str] = Counter()
        self._frames: list[float] = []
        self._since = time.monotonic()
        self._figures = ["frame time: measuring"]

    def hook_called(self, name: str, _: object, arguments: Mapping[str, Any]) -> None:
        if name.startswith("cozypaw_"):
            self._calls[name] += 1
        event = arguments.get("event")
        if isinstance(event, Event) and not (isinstance(event, Moment) and ":" in event.animation):
            told = (getattr(value, "id", value) for value in vars(event).values())
            words = (str(value).rpartition("/")[2] for value in told if isinstance(value, str))
            self._events.append(" ".join([type(event).__name__, *words]))

    def frame_took(self, seconds: float) -> None:
        """The figures change once a second, so that they can be read."""
        self._frames.append(seconds * 1000)
        if (passed := time.monotonic() - self._since) >= 1:
            usual, worst = statistics.median(self._frames), max(self._frames)
            self._figures = [
                f"frame time {usual:.1f} ms, at worst {worst:.1f}",
                *(f"{name} {n / passed:.0f}/s" for name, n in sorted(self._calls.items())),
            ]
            self._since, self._frames, self._calls = time.monotonic(), [], Counter()

    def layer(self, screen: Screen) -> Layer:
        painter, engine = screen.scene.painter(), screen.engine
        if self.showing:
            if not engine.pages and not engine.camera.gliding:
                paint_shapes(painter, _things(screen))
            for button in screen.buttons():
                paint_shapes(painter, _outline(engine.camera.touch_area(button.box), _BUTTON))
            paint_shapes(painter, self._panel(screen))
        paint_shapes(painter, self._banner(engine.camera.screen))
        return screen.scene.layer(painter.ops)

    def _panel(self, screen: Screen) -> Iterator[Shape]:
        x, y = self.pointer
        lines = [f"{screen.engine.camera.room}   ({x:.0f}, {y:.0f})"]
        if not screen.engine.pages and (under := screen.picker.tapped(self.pointer)):
            left, top = screen.engine.layout.frame(under)[:2]
            lines[0] += f"   on it ({x - left:.0f}, {y - top:.0f})"
        lines += ["F1 overlay, F5 new scene", *self._figures, *self._events]
        visible = screen.engine.camera.screen
        middle, top = visible.right - 104 - _WIDTH / 2, visible.top + 6
        box = Box(middle - _WIDTH / 2, top, middle + _WIDTH / 2, top + 10 + _LINE * len(lines))
        yield Rectangle(box, INK, radius=10, alpha=0.78)
        for index, line in enumerate(lines):
            at = (middle, top + 5 + _LINE * (index + 0.5))
            yield Text(line[:52], at, size=14, colour="#ffffff")

    def _banner(self, screen: Box) -> Iterator[Shape]:
        if lines := textwrap.wrap(self.problem, 110)[:5]:
            top = screen.bottom - 20 - 26 * len(lines)
            yield Rectangle(Box(screen.left, top, screen.right, screen.bottom), _ALERT)
            for index, line in enumerate(lines):
                yield Text(line, (640, top + 23 + 26 * index), size=20, colour="#ffffff")


def _things(screen: Screen) -> Iterator[Shape]:
    picker, layout = screen.picker, screen.engine.layout
    for entity in picker.reachable():
        if entity.spot in LAYERS:
            continue
        area = picker.area_of(entity)
        yield from _outline(area, _AREA)
        name = entity.id.rpartition("/")[2]
        yield from _label(name, (area.centre[0], max(area.top, 0) + 9), _AREA)
        for name, spot in entity.kind.spots.items():
            (x, y), colour = layout.spot(entity, name), _SNAP if isinstance(spot, Snap) else _SLOT
            yield Rectangle(Box.around((x, y), 16, 16), colour, radius=8, outline="#ffffff")
            yield from _label(name, (x, y + 19), colour)


def _outline(box: Box, colour: str) -> Iterator[Shape]:
    left, top, right, bottom = box
    for edge in (
        (left, top, right, top),
        (left, bottom, right, bottom),
        (left, top, left, bottom),
        (right, top, right, bottom),
    ):
        yield Rectangle(Box(*edge).grown(1), colour, alpha=0.7)


def _label(text: str, at: Point, colour: str) -> Iterator[Shape]:
    yield Rectangle(Box.around(at, 7.4 * len(text) + 10, 18), colour, radius=5)
    yield Text(text, at, size=13, colour="#ffffff")
