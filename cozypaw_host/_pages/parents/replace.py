"""Replaces hospitals, and holds play still until the store has the states that they had."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from ..._core.engine.engine import Engine
from ..._plugins.save import SaveService
from ..._plugins.save.archive import Packed
from .waiting import WaitingPage


def replace_hospitals(
    engine: Engine,
    save: SaveService,
    new: Mapping[int, Packed],
    topic: str,
    done: Callable[[], object] = bool,
) -> None:
    """`topic` is "reset", "import" or "restore". If it is refused, the page below says why."""

    def ended(replaced: bool) -> None:
        engine.close(page)
        if replaced:
            done()
        else:
            engine.notices.tell("replace.refused")

    page = WaitingPage(engine, "replace.busy", lambda: replacement.give_up())
    engine.open(page)
    replacement = save.replace(new, f"before-{topic}", ended)
