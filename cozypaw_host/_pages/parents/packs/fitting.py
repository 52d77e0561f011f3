"""Has the shell fit a picture pack's bitmaps, one after another, before a parent is asked."""

from __future__ import annotations

from collections.abc import Callable

from ...._core.engine.engine import Engine
from ...._core.inputs import PictureFitted
from ...._core.packs.wheels.picture_pack import PictureFolder
from ...._core.packs.wheels.wheel import LARGEST_WHEEL, BadWheel
from ...._core.requests import FitPicture
from ..waiting import WaitingPage


class FittingPage(WaitingPage):
    def __init__(self, engine: Engine, fitted: Callable[[bytes], object]) -> None:
        """`fitted` gets the pack's file. If there is none, the page below says why."""
        super().__init__(engine, "packs.fitting", lambda: self._refuse(BadWheel("damaged")))
        self._fitted = fitted
        self._asked, self._path = 0, ""

    def begin(self, data: bytes, name: str) -> None:
        try:
            if len(data) > LARGEST_WHEEL:
                raise BadWheel("too_large")
            self._folder = PictureFolder(data, name)
        except BadWheel as problem:
            self._refuse(problem)
            return
        self.engine.open(self)
        self._go_on()

    def picture_fitted(self, answer: PictureFitted) -> None:
        if answer.ticket != self._asked:
            return
        try:
            self._folder.take(self._path, answer.picture)
        except BadWheel as problem:
            self.engine.close(self)
            self._refuse(problem)
        else:
            self._go_on()

    def _go_on(self) -> None:
        self._waited = 0
        if unfitted := self._folder.bitmaps():
            self._path, side, trim = unfitted[0]
            self._asked = self.engine.outbox.ticket()
            self.engine.outbox.send(
                FitPicture(self._asked, self._folder.files[self._path], side, trim)
            )
            return
        self.engine.close(self)
        self._fitted(self._folder.as_zip())

    def _refuse(self, problem: BadWheel) -> None:
        self.engine.notices.tell("pack.unusable")
        self.engine.notices.add(f"pack.fault.{problem.cause}", problem.detail)
