"""Leads through the gate to the parents' page, and takes the shell's answers for it.

It is there from the start, so it imports each page only when that is needed.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from ..._core.inputs import Answer, FileOffered, FilePicked, PhotoDecoded, TellParents
from ..._core.requests import LARGEST_PHOTO
from ..._core.world.engine import Engine
from ..._plugins.photos.album import Album
from ...hookspecs import hookimpl

if TYPE_CHECKING:
    from .transfer import Transfer


class ParentsEntrance:
    def __init__(
        self, engine: Engine, transfer: Callable[[], Transfer] | None, album: Album
    ) -> None:
        """Without `transfer`, nothing can be exported, imported or started anew."""
        self._engine, self._make_transfer, self._album = engine, transfer, album

    @cached_property
    def _transfer(self) -> Transfer | None:
        return self._make_transfer() if self._make_transfer else None

    def open_gate(self, file: bytes | None = None) -> None:
        """A `file` is opened once the gate is passed."""
        from .gate import Gate

        self._engine.open(Gate(self._engine, partial(self._enter, file)))

    @hookimpl
    def host_answer(self, answer: Answer) -> None:
        engine = self._engine
        match answer:
            case FilePicked(data):
                self._picked(data)
            case FileOffered(done, where):
                key = "export.failed" if not done else "export.at" if where else "export.done"
                engine.notices.tell(key, where, good=done)
                if self._transfer:
                    left_out, self._transfer.left_out = self._transfer.left_out, []
                    if done and left_out:
                        engine.notices.add("export.partial", ", ".join(map(str, left_out)))
            case PhotoDecoded() if engine.pages:
                from ..drawing.page import DrawingPage

                if isinstance(page := engine.pages[-1].activity, DrawingPage):
                    page.decoded(answer)
            case TellParents(message):
                engine.notices.tell(message)

    def _enter(self, file: bytes | None) -> None:
        from .menu import ParentsPage

        self._engine.open(ParentsPage(self._engine, self._transfer, self._album))
        self._picked(file)

    def _picked(self, data: bytes | None) -> None:
        """A file means something only behind the gate, so one dropped in play waits there."""
        from ..._plugins.save.unpacking import looks_like_hospital
        from .gate import Gate
        from .menu import ParentsPage
        from .replace import ReplacingPage

        engine = self._engine
        pages = [page.activity for page in engine.pages]
        if pages and isinstance(pages[-1], ReplacingPage):
            return
        parents = next((page for page in pages if isinstance(page, ParentsPage)), None)
        if parents:
            asked, parents.asked = parents.asked, None
            if data is not None:
                engine.notices.forget_outcome()
                for above in pages[pages.index(parents) + 1 :][:1]:
                    engine.close(above)
                photo = asked.photo if asked else not looks_like_hospital(data)
                (self._open_photo if photo else self._open_hospital)(data)
        elif data is not None:
            if pages and isinstance(pages[-1], Gate):
                engine.close(pages[-1])
            self.open_gate(data)

    def _open_photo(self, data: bytes) -> None:
        from ..drawing.page import DrawingPage

        engine = self._engine
        if len(data) > LARGEST_PHOTO:
            engine.notices.tell("drawing.too_large")
        elif engine.do.full:
            engine.notices.tell("drawing.full")
        else:
            engine.open(DrawingPage(engine, data))

    def _open_hospital(self, data: bytes) -> None:
        if self._transfer:
            self._transfer.ask_to_import(data)
