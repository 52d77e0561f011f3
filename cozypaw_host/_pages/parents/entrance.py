"""Leads through the gate to the parents' page, and takes the shell's answers for it."""

from __future__ import annotations

from functools import partial

from ..._core.inputs import Answer, FileOffered, FilePicked, PhotoDecoded, StoreFailed, TellParents
from ..._core.requests import LARGEST_PHOTO
from ..._core.storage.document import Unreadable
from ..._core.world.engine import Engine
from ..._plugins.photos.album import Album
from ..._plugins.save import SaveService, archive
from ...hookspecs import hookimpl
from ..drawing.page import DrawingPage
from .gate import Gate
from .menu import ParentsPage
from .replace import ask_to_replace


class ParentsEntrance:
    def __init__(self, engine: Engine, save: SaveService | None, album: Album) -> None:
        """Without `save`, nothing can be exported, imported or started anew."""
        self._engine, self._save, self._album = engine, save, album

    def open_gate(self, file: bytes | None = None) -> None:
        """A `file` is opened once the gate is passed."""
        self._engine.open(Gate(self._engine, partial(self._enter, file)))

    @hookimpl
    def host_answer(self, answer: Answer) -> None:
        engine = self._engine
        match answer:
            case FilePicked(data):
                self._picked(data)
            case FileOffered(done, where):
                key = "export.failed" if not done else "export.at" if where else "export.done"
                engine.notices.tell(key, where)
            case PhotoDecoded() if engine.pages:
                if isinstance(page := engine.pages[-1].activity, DrawingPage):
                    page.decoded(answer)
            case StoreFailed(failing):
                (engine.notices.tell if failing else engine.notices.withdraw)("store.failed")
            case TellParents(message):
                engine.notices.tell(message)

    def _enter(self, file: bytes | None) -> None:
        self._engine.open(ParentsPage(self._engine, self._save, self._album))
        self._picked(file)

    def _picked(self, data: bytes | None) -> None:
        """A file means something only behind the gate, so one dropped in play waits there."""
        engine = self._engine
        pages = [page.activity for page in engine.pages]
        parents = next((page for page in pages if isinstance(page, ParentsPage)), None)
        if parents:
            asked, parents.asked = parents.asked, None
            if data is not None:
                for above in pages[pages.index(parents) + 1 :][:1]:
                    engine.close(above)
                photo = asked.photo if asked else not archive.looks_like_hospital(data)
                (self._open_photo if photo else self._open_hospital)(data)
        elif data is not None:
            if pages and isinstance(pages[-1], Gate):
                engine.close(pages[-1])
            self.open_gate(data)

    def _open_photo(self, data: bytes) -> None:
        engine = self._engine
        if len(data) > LARGEST_PHOTO:
            engine.notices.tell("drawing.too_large")
        elif engine.do.full:
            engine.notices.tell("drawing.full")
        else:
            engine.open(DrawingPage(engine, data))

    def _open_hospital(self, data: bytes) -> None:
        if self._save is None:
            return
        try:
            saved = archive.unpack(data)
            pictures = archive.unpack_pictures(data, saved)
            ask_to_replace(self._engine, self._save, "import", saved, pictures)
        except Unreadable as problem:
            self._engine.notices.tell("import.newer" if problem.newer else "import.unreadable")
