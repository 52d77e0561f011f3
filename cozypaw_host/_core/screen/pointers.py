"""Makes a shell's pointer events into well-formed touches, and gives them to whom they concern."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from ..._api.geometry import Point
from ..._api.interaction import Button, Touch
from ..world.engine import Engine, Page

Phase = Literal["down", "move", "up", "cancel"]
_SLOP = 20


@dataclass
class _Finger:
    start: Point
    point: Point
    since: float
    page: Page | None
    button: str | None
    moved: bool = False


class Pointers:
    def __init__(self, engine: Engine, buttons: Callable[[], Sequence[Button]]) -> None:
        self._engine = engine
        self._buttons = buttons
        self._fingers: dict[int, _Finger] = {}

    @property
    def any_down(self) -> bool:
        return bool(self._fingers)

    def is_down(self, number: int) -> bool:
        return number in self._fingers

    def pressing(self, button: Button) -> bool:
        return any(finger.button == button.name for finger in self._fingers.values())

    def button_at(self, point: Point) -> Button | None:
        area = self._engine.camera.touch_area
        under = [button for button in self._buttons() if area(button.box).contains(point)]
        return min(
            under,
            key=lambda b: (b.box.distance(point), math.dist(b.box.centre, point)),
            default=None,
        )

    def event(self, phase: Phase, number: int, point: Point | None) -> None:
        if phase == "down" and point:
            self.event("cancel", number, None)  # Its "up" never came.
            button = self.button_at(point)
            self._fingers[number] = _Finger(
                point, point, self._engine.real_time, self._top(), button.name if button else None
            )
            if button and not button.quiet:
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
        button = next((one for one in self._buttons() if one.name == finger.button), None)
        if button and button.follow:
            button.follow(self._touch(phase, number, finger))
        if button is None or phase == "cancel":
            return
        if finger.moved and button.pull and finger.page is None:
            finger.button = None
            if thing := button.pull():
                self._engine.pulled[number] = self._engine.entity(thing)
                self._send("down", number, finger)
        elif phase == "up" and (
            not finger.moved or self._engine.camera.touch_area(button.box).contains(finger.point)
        ):
            button.tap()

    def _touch(self, phase: Phase, number: int, finger: _Finger) -> Touch:
        seconds = self._engine.real_time - finger.since
        return Touch(phase, number, finger.point, finger.start, seconds, finger.moved)

    def _send(self, phase: Phase, number: int, finger: _Finger) -> None:
        engine, touch = self._engine, self._touch(phase, number, finger)
        if page := finger.page:
            engine.ask(page, "touch", touch)
        else:
            engine.hook.cozypaw_touch(world=engine.world, touch=touch)
