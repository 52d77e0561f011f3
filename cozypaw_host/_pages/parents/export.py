"""Holds play still while a file is exported, and then says what became of it."""

from __future__ import annotations

from collections.abc import Awaitable, Callable

from ..._core.engine.engine import Engine
from ..._core.notices import Notice
from ..._core.packs.faults import log
from ..._core.storage.store import BufferedStore
from ..._plugins.save.archive import TooLarge, offered
from ..._plugins.save.exporting import Export
from .waiting import JobPage


def export(
    engine: Engine, store: BufferedStore, what: str, fill: Callable[[Export], Awaitable[None]]
) -> None:
    """`what` goes into the file's name."""

    async def work() -> None:
        try:
            with offered(engine.outbox.send, what, engine.now) as archive:
                await fill(file := Export(store, archive))
        except TooLarge:
            engine.notices.tell("export.too_large")
            return
        engine.notices.about_export = lines = []
        if file.lost_saves:
            lines.append(Notice("export.partial", (", ".join(map(str, file.lost_saves)),)))
        if file.lost:
            log.warning("The export lacks what cannot be read: %s", ", ".join(file.lost))
            lines.append(Notice("export.lacks", (str(len(file.lost)), ", ".join(file.lost))))

    JobPage(engine, store.jobs, "export.busy", "export.failed").run(work)
