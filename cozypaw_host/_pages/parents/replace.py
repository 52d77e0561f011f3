"""Replaces hospitals, and holds play still until the store has the states that they had."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from ..._core.engine.engine import Engine
from ..._core.storage.document import Record
from ..._plugins.save import SaveService
from ..._plugins.save.replacing import BringAlong
from .waiting import JobPage


def replace_hospitals(
    engine: Engine,
    save: SaveService,
    new: Mapping[int, Record],
    topic: str,
    done: Callable[[bool], object] = bool,
    bring_along: BringAlong | None = None,
) -> None:
    """`topic` is "reset", "import" or "restore". If it is refused, the page below says why.

    `done` is told whether the parent is still there.
    """
    busy, refused = (
        ("import.busy", "import.refused") if bring_along else ("replace.busy", "replace.refused")
    )

    def ended(replaced: bool) -> None:
        engine.close(page)
        if replaced:
            done(page.parent_is_there)
        else:
            engine.notices.tell(refused)

    page = JobPage(engine, save.store.jobs, busy, refused)
    page.job = save.replace(new, f"before-{topic}", ended, bring_along)
