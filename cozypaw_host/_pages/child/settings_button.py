"""The button in every room that leads to the settings."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from ..._api.handles import World
from ..._api.interaction import Activity, Button
from ..._api.shapes import Picture, Shape
from ..._core.engine.engine import Engine
from ..._core.painting.style import round_button, square
from ...hookspecs import hookimpl

_BUTTON_DP = 48


def not_saved_mark(engine: Engine, size: float) -> list[Shape]:
    """The mark on a button of that size that leads a parent to what has gone wrong."""
    mark = Picture("ui/not_saved", (size * 0.34, size * 0.34), scale=size / 80)
    return [mark] if engine.notices.call_for_a_parent else []


class SettingsButton:
    """The plugin that opens the page, by its button or by Escape."""

    def __init__(self, engine: Engine, page: Callable[[], Activity]) -> None:
        self._engine, self._page = engine, page

    @hookimpl
    def cozypaw_buttons(self, world: World) -> list[Button]:
        camera = self._engine.camera
        half = camera.touch_size / 2
        size = min(camera.button_size, max(_BUTTON_DP * camera.dp, 56))
        box = square((world.safe.right - half, world.safe.top + half), size)
        button = round_button("settings", "settings", box, self._open)
        face = [*button.face, *not_saved_mark(self._engine, size)]
        if world.muted:
            face.append(Picture("ui/muted", (-size * 0.36, size * 0.36), scale=size / 64))
        return [replace(button, face=face)]

    @hookimpl
    def host_key(self, key: str) -> None:
        if key == "escape":
            self._open()

    def _open(self) -> None:
        self._engine.open(self._page())
