"""Names sounds as the page knows them, and hands over those that are not in the build."""

from __future__ import annotations

from importlib.resources.abc import Traversable

from ..._core.packs.prepared import sound_for_browser
from ..._core.requests import KeptSound
from .page import Page

_SITE = "/game/"  # Where page/worker.js unpacks the game.


class SoundNames:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._given: set[str] = set()

    def of(self, file: Traversable | KeptSound) -> str:
        name = file.name if isinstance(file, KeptSound) else str(file)
        if name.startswith(_SITE):
            return name.removeprefix(_SITE)
        if name not in self._given:
            self._given.add(name)
            data, seconds = (
                (file.data, file.seconds)
                if isinstance(file, KeptSound)
                else sound_for_browser(file)
            )
            self._page.ask("sound", name, data, seconds)
        return name
