"""The page on top: its shapes, its buttons and its keys."""

from __future__ import annotations

from functools import partial
from typing import Any

from ..._api.geometry import Box
from ..._api.interaction import Button
from ..._api.shapes import Shape
from ..._pages.cards import round_button
from ..packs.loader import HOST
from ..world.engine import Engine, Page
from ..world.guarded import owned


class Pages:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._held: dict[str, Page] = {}  # Each key that is down, and the page that heard it.

    def shapes(self) -> list[Shape]:
        return self._answer(self._engine.pages[-1], "draw", Shape)

    def buttons(self) -> list[Button]:
        engine, page = self._engine, self._engine.pages[-1]
        buttons: list[Button] = self._answer(page, "buttons", Button)
        if page.pack == HOST or any(button.name == "close" for button in buttons):
            return buttons
        # A child always has a way back.
        camera, edge = engine.camera, engine.camera.touch_size * 0.6
        corner = (camera.safe.right - edge, camera.safe.top + edge)
        box = Box.around(corner, camera.button_size, camera.button_size)
        return [*buttons, round_button("close", "close", box, partial(engine.close, page.activity))]

    def key(self, key: str, down: bool) -> None:
        """A page hears one "down" and one "up" for each press, as it does for a finger."""
        engine = self._engine
        if (page := self._held.pop(key, None)) and page in engine.pages:
            engine.ask(page, "key", key, False)
        if down and engine.pages:
            self._held[key] = engine.pages[-1]
            engine.ask(engine.pages[-1], "key", key, True)

    def interrupt(self) -> None:
        for key in list(self._held):
            self.key(key, False)
        for page in self._engine.pages[-1:]:
            self._engine.ask(page, "interrupted")

    def _answer(self, page: Page, method: str, sort: Any) -> list[Any]:
        engine = self._engine
        given = engine.ask(page, method) or ()
        if page.pack == HOST:
            return list(given)
        own = engine.faults.guard(
            page.pack, lambda: [owned(engine, page.pack, one, sort) for one in given]
        )
        page.broken = page.broken or own is None
        return own or []
