"""Makes a shell's pointer events into well-formed touches, and gives them to whom they concern."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass

from ..._api.geometry import Point
from ..._api.interaction import Button, Touch
from ..inputs import Phase
from ..packs.loader import HOST
from ..world.engine import Engine
from ..world.page_stack import Page
from .buttons import ButtonKey

_SLOP = 20


@dataclass
class _Finger:
    start: Point
    point: Point
    since: float
    page: Page | None
    button: ButtonKey | None
    moved: bool = False


class Pointers:
    def __init__(self, engine: Engine, buttons: Callable[[], dict[ButtonKey, Button]]) -> None:
        self._engine = engine
        self._buttons = buttons
        self._fingers: dict[int, _Finger] = {}

    @property
    def any_down(self) -> bool:
        return bool(self._fingers)

    def is_down(self, number: int) -> bool:
        return number in self._fingers

    def pressing(self, key: ButtonKey) -> bool:
        return any(finger.button == key for finger in self._fingers.values())

    def button_at(self, point: Point) -> ButtonKey | None:
        """The nearest. Of two in one place, the host's, or else the one drawn in front."""
        area = self._engine.camera.touch_area
        boxes = {key: button.box for key, button in reversed(self._buttons().items())}

        def nearness(key: ButtonKey) -> tuple[float, float, bool]:
            return boxes[key].distance(point), math.dist(boxes[key].centre, point), key.pack != HOST

        under = (key for key, box in boxes.items() if area(box).contains(point))
        return min(under, key=nearness, default=None)

    def event(self, phase: Phase, number: int, point: Point | None) -> None:
        if phase == "down" and point:
            self.event("cancel", number, None)  # Its "up" never came.
            key = self.button_at(point)
            self._fingers[number] = _Finger(
                point, point, self._engine.clock.real_time, self._top(), key
            )
            if key and not self._buttons()[key].quiet:
                self._engine.play("sfx_tap")
        finger = self._fingers.get(number)
        if finger is None:
            return
        if point and phase != "cancel":
            finger.point = point
            finger.moved = finger.moved or math.dist(point, finger.start) >= _SLOP
        if phase in ("up", "cancel"):
            del self._fingers[number]
        if finger.button is not None:
            self._on_button(phase, number, finger)
        if finger.button is None:
            self._send(phase, number, finger)

    def cancel_all(self) -> None:
        for number in list(self._fingers):
            self.event("cancel", number, None)

    def follow_pages(self) -> None:
        """A page that opens or closes ends the touches that began before."""
        for number, finger in list(self._fingers.items()):
            if finger.page is not self._top():
                self.event("cancel", number, None)

    def _top(self) -> Page | None:
        return self._engine.pages[-1] if self._engine.pages else None

    def _on_button(self, phase: Phase, number: int, finger: _Finger) -> None:
        button = self._buttons().get(finger.button) if finger.button else None
        if button and button.follow:
            button.follow(self._touch(phase, number, finger))
        if button is None or phase == "cancel":
            return
        if finger.moved and button.pull and finger.page is None:
            finger.button = None
            if thing := button.pull():
                down = self._touch("down", number, finger)
                self._engine.hook.host_pulled(touch=down, entity=self._engine.entity(thing))
                self._send("down", number, finger)
        elif phase == "up" and (
            not finger.moved or self._engine.camera.touch_area(button.box).contains(finger.point)
        ):
            button.tap()

    def _touch(self, phase: Phase, number: int, finger: _Finger) -> Touch:
        seconds = self._engine.clock.real_time - finger.since
        return Touch(phase, number, finger.point, finger.start, seconds, finger.moved)

    def _send(self, phase: Phase, number: int, finger: _Finger) -> None:
        engine, touch = self._engine, self._touch(phase, number, finger)
        if page := finger.page:
            engine.pages.ask(page, "touch", touch)
        else:
            engine.hook.cozypaw_touch(world=engine.world, touch=touch)
