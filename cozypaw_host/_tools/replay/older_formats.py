"""Fits the inputs of a recording of format 1 or 2 to the pages as they are now."""

from __future__ import annotations

from dataclasses import replace

from ..._api.geometry import Box
from ..._core.inputs import Input, PhotoDecoded, Pointer
from ..._game import Game
from ..._pages.drawing.preview import PreviewPage
from ..._pages.drawing.working import WorkingPage

# The answers under a doll's preview lay lower, and the other way round.
_ANSWERS = {".no": Box.around((420, 614), 400, 92), ".yes": Box.around((860, 614), 400, 92)}


def migrated(given: Input, game: Game) -> Input:
    """Cutting out takes more steps than it did, so it is finished before what followed it."""
    if isinstance(given, PhotoDecoded) or (isinstance(given, Pointer) and given.phase == "down"):
        while isinstance(page := _top(game), WorkingPage) and page.work:
            game.apply(lambda: game.engine.pages.step(0))
    camera, page = game.engine.camera, _top(game)
    if isinstance(given, Pointer) and given.pixel and isinstance(page, PreviewPage):
        for button in game.screen.buttons():
            old = _ANSWERS.get(button.name.removeprefix(page.words))
            if old and camera.touch_area(old).contains(camera.to_units(given.pixel)):
                return replace(given, pixel=camera.to_pixels(button.box.centre))
    return given


def _top(game: Game) -> object:
    return game.engine.pages[-1].activity if game.engine.pages else None
