"""What becomes of the shell's answers to a parent's errands."""

from __future__ import annotations

from functools import partial

from ..._core.requests import LARGEST_FILE, DecodePhoto, PhotoProblem
from ..._core.storage.document import Unreadable
from ..._core.world.engine import Engine
from ..._plugins.save import archive
from ..drawing.page import DrawingPage
from ..drawing.scissors import Photo
from .gate import Gate
from .menu import ParentsPage
from .replace import ask_to_replace


def file_picked(engine: Engine, data: bytes | None) -> None:
    """A file means something only behind the gate, so one dropped in play waits there."""
    pages = [page.activity for page in engine.pages]
    parents = next((page for page in pages if isinstance(page, ParentsPage)), None)
    if parents:
        asked, parents.asked = parents.asked, None
        if data is not None:
            for above in pages[pages.index(parents) + 1 :][:1]:
                engine.close(above)
            photo = asked.photo if asked else not archive.looks_like_hospital(data)
            (_open_photo if photo else _open_hospital)(engine, data)
    elif data is not None:
        if pages and isinstance(pages[-1], Gate):
            engine.close(pages[-1])
        engine.open(Gate(engine, partial(file_picked, engine, data)))


def _open_photo(engine: Engine, data: bytes) -> None:
    if len(data) > LARGEST_FILE:
        engine.notice = ("drawing.too_large",)
    elif engine.do.full:
        engine.notice = ("drawing.full",)
    else:
        engine.open(DrawingPage(engine, data))


def _open_hospital(engine: Engine, data: bytes) -> None:
    try:
        save = archive.unpack(data)
        ask_to_replace(engine, "import", save, archive.unpack_pictures(data, save))
    except Unreadable as problem:
        engine.notice = ("import.newer" if problem.newer else "import.unreadable",)


def photo_decoded(engine: Engine, request: DecodePhoto, photo: Photo | PhotoProblem) -> None:
    if engine.pages and isinstance(page := engine.pages[-1].activity, DrawingPage):
        page.decoded(request, photo)


def file_offered(engine: Engine, done: bool, where: str) -> None:
    engine.notice = (
        "export.failed" if not done else "export.at" if where else "export.done",
        where,
    )


def store_failed(engine: Engine, failing: bool) -> None:
    if failing:
        engine.notice = ("store.failed",)
    elif engine.notice[:1] == ("store.failed",):
        engine.notice = ()
