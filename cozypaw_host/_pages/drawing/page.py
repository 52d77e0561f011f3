"""Cuts each figure out of a photo in turn, and lets it move in."""

from __future__ import annotations

from functools import partial

from ..._core.engine.engine import Engine
from ..._core.inputs import Photo
from ..._core.requests import WHOLE_PHOTO
from .arrivals import add_from_photo
from .preview import PreviewPage
from .scissors import cleaning, finding
from .scissors.planes import Steps
from .scissors.sheet import SIDE
from .workshop import Workshop


class DrawingPage(PreviewPage):
    def __init__(self, engine: Engine, file: bytes) -> None:
        super().__init__(engine, file)
        self._found: list[finding.Found] = []
        self._number = 0  # Of the one on show, from 1.
        self._any_arrived = False
        self._ask(SIDE, WHOLE_PHOTO, self._find)

    def question(self) -> str:
        of_many = self.say("drawing.of_many", str(self._number), str(len(self._found)))
        return of_many if self._found[1:] else super().question()

    def decline(self) -> None:
        self._show_next()

    def keep(self, file: bytes) -> None:
        if self.engine.do.full:
            self._fail("drawing.full")
            return
        add_from_photo(self.engine, file)
        self._any_arrived = True
        self._show_next()

    def _show_next(self) -> None:
        """After the last, the room shows those who have moved in."""
        if self._number < len(self._found):
            found, self._number = self._found[self._number], self._number + 1
            self._ask(SIDE, found.part, partial(self._cut, found))
        elif self._any_arrived:
            self.engine.pages.close_all()
        else:
            self.engine.close(self)

    def _find(self, photo: Photo) -> Steps[None]:
        self._found = yield from finding.find(photo)
        if self._found:
            self._show_next()
        else:
            self._fail("drawing.blank")

    def _cut(self, found: finding.Found, close_up: Photo) -> Steps[None]:
        yield from self._begin(Workshop((yield from cleaning.clean(found, close_up)), tidy=True))
