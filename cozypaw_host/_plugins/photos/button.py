"""The camera button. Its print pops up, and slips into the camera; nothing flashes."""

from __future__ import annotations

import math
from collections.abc import Sequence

from ..._api.easing import smooth
from ..._api.interaction import Button
from ..._api.shapes import Picture, Shape
from ..._core.engine.engine import Engine
from ..._core.inputs import Answer, Captured
from ..._core.painting.style import round_button
from ..._core.placement.layout import ROOM
from ..._core.scene.scene import Scene
from ...hookspecs import hookimpl
from .album import Album
from .prints import photo_print

_WIDTHS = (1600, 480)  # Of the picture and of its small copy, in pixels.
_POPS, _LEAVES, _GONE = 0.25, 1.0, 1.45  # In seconds since the picture was taken.
_PRINT_WIDTH = 520
_REFUSAL_SECONDS = 1.8


class PhotoButton:
    def __init__(self, engine: Engine, scene: Scene, album: Album) -> None:
        self._engine, self._scene, self._album = engine, scene, album
        self._asked: int | None = None  # The ticket of the picture that is being made.
        self._slot: int | None = None  # Of the last picture, once it is made.
        self._taken = self._refused = -math.inf

    @hookimpl
    def host_next_moment(self) -> float | None:
        now = self._engine.clock.real_time
        return 0 if self._age < _GONE or now - self._refused < _REFUSAL_SECONDS else None

    @hookimpl
    def cozypaw_buttons(self) -> Sequence[Button]:
        engine = self._engine
        if engine.services.is_filming():
            return []
        button = round_button("camera", "camera", engine.camera.tool(0), self.take)
        age = engine.clock.real_time - self._refused
        if age >= _REFUSAL_SECONDS:
            return [button]
        turn = 14 * math.sin(age * 16) * max(0.0, 1 - age * 1.4) * (not engine.settings.calm)
        face = [
            Picture("ui/camera", scale=button.box.width / 86, turn=turn),
            Picture("ui/album_full", (0, button.box.height * 0.6)),
        ]
        return [Button(button.name, button.box, face, button.tap)]

    @hookimpl
    def cozypaw_draw(self) -> Sequence[Shape]:
        engine = self._engine
        age, album, slot = self._age, self._album, self._slot
        if age >= _GONE:
            return []
        photo = album.drawing(slot, small=True) if slot and slot in album.slots else None
        come, go = min(1.0, age / _POPS), smooth(max(0.0, age - _LEAVES) / (_GONE - _LEAVES))
        if engine.settings.calm:
            return photo_print(photo, ROOM.centre, _PRINT_WIDTH, alpha=come * (1 - go))
        (x0, y0), (x1, y1) = ROOM.centre, engine.camera.tool(0).centre
        at = (x0 + (x1 - x0) * go, y0 + (y1 - y0) * go - 90 * math.sin(go * math.pi))
        size = (0.5 + 0.5 * come + 0.2 * math.sin(come * math.pi)) * (1 - 0.92 * go)
        return photo_print(photo, at, _PRINT_WIDTH * size, turn=-5 * come - 25 * go)

    @hookimpl
    def host_answer(self, answer: Answer) -> None:
        if not isinstance(answer, Captured) or answer.ticket != self._asked:
            return
        self._asked = None
        if answer.files:
            self._slot = self._album.add(*answer.files)
            # A slow picture still gets its time on show.
            self._taken = max(self._taken, self._engine.clock.real_time - _POPS)
        else:
            self._taken = -math.inf
            self._refuse("album.failed")

    @property
    def _age(self) -> float:
        """Of the print. It pops up blank at the click, and waits for its picture."""
        age = self._engine.clock.real_time - self._taken
        return min(age, _POPS) if self._asked else age

    def take(self) -> None:
        engine = self._engine
        # One at a time, so that a drumming finger does not fill the album.
        if self._age < _LEAVES:
            return
        if self._album.full:
            self._refuse("album.full")
            return
        self._asked, self._slot = self._scene.capture(_WIDTHS), None
        self._taken = engine.clock.real_time
        engine.play("sfx_camera")

    def _refuse(self, why: str) -> None:
        self._refused = self._engine.clock.real_time
        self._engine.notices.tell(why)
        self._engine.play("sfx_refuse")
