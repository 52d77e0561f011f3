"""What a memory snapshot holds, and how a game starts from one. See page/snapshot.js."""

from __future__ import annotations

import gc
import importlib
import random
import sys
from pathlib import Path

from ..._core.packs import running
from ..._core.requests import Restart
from ..._game import import_everything
from ..starting import Opened
from .bridge import Bridge
from .opening import load_for_browser
from .page import Page

_packs: Opened | None = None


def prepare(page: Page) -> None:
    """Does all that every start would do alike. `page` holds the added packs and no save."""
    global _packs
    import_everything()
    _packs = load_for_browser(page, Restart(), page.running)
    _draw_first_room(Bridge(page, 0, "en", "{}", _packs))
    # A snapshot cannot hold the page's objects.
    running.watch((), None)
    _delete_imported_bytecode()
    gc.unfreeze()
    gc.collect()
    gc.disable()


def resume(page: Page, seed: int, language: str, note: str) -> Bridge:
    random.seed()  # Or a pack that uses it would get the same numbers at every start.
    importlib.invalidate_caches()  # The files are new.
    return Bridge(page, seed, language, note, _packs)


def _draw_first_room(bridge: Bridge) -> None:
    """A game that is thrown away, so that the catalogue has read the figures' and buttons' art."""
    bridge.resize(1280, 720, 1, 0, 0, 0, 0)
    bridge.answer("tick", 0)
    bridge.suspend()


def _delete_imported_bytecode() -> None:
    """The snapshot keeps the files too, and each of them costs time at every start."""
    for module in list(sys.modules.values()):
        file = str(getattr(module, "__file__", ""))
        if file.startswith("/game/cozypaw_host/") and not file.endswith("/__init__.pyc"):
            Path(file).unlink(missing_ok=True)
