"""Closes the parents' pages when the app is left, so that a child does not come back to them."""

from __future__ import annotations

from ..._core.engine.engine import Engine
from ..._core.inputs import Answer, FileOffered, FilePicked
from ...hookspecs import hookimpl

_MOST_MINUTES = 5  # Away in a file picker or a share sheet, which take the screen themselves.


class ParentsLock:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._left_at: str | None = None  # The time at which a picker took the screen.
        self._answered_at = 0.0

    def app_left(self) -> None:
        """The app has lost the focus or the screen."""
        if not self._engine.outbox.awaits_parent:
            self._lock()
        elif self._left_at is None:
            self._left_at = self._engine.now

    @hookimpl
    def host_answer(self, answer: Answer) -> None:
        if isinstance(answer, FilePicked | FileOffered):
            self._engine.outbox.awaits_parent = False
            self._answered_at = self._engine.clock.real_time
            if isinstance(answer, FilePicked) and answer.data is not None:
                self._left_at = None  # Whoever picked a file is there to answer for it.

    @hookimpl
    def cozypaw_settled(self) -> None:
        engine = self._engine
        if not engine.pages:
            engine.outbox.awaits_parent, self._left_at = False, None
        if self._left_at is None:
            return
        if not _shortly_after(self._left_at, engine.now):
            self._lock()
        # An answer may come before the shell has told the time again, but the next step cannot.
        elif not engine.outbox.awaits_parent and engine.clock.real_time > self._answered_at:
            self._left_at = None

    def _lock(self) -> None:
        engine = self._engine
        pages = [page.activity for page in engine.pages]
        self._left_at = None
        if not pages:
            return
        from .menu import ParentsPage
        from .waiting import WaitingPage

        if any(isinstance(page, ParentsPage) for page in pages):
            engine.pages.close_all()
            if isinstance(pages[-1], WaitingPage):
                engine.open(pages[-1])


def _shortly_after(then: str, now: str) -> bool:
    def minutes(time: str) -> int:
        return int(time[11:13] or 0) * 60 + int(time[14:16] or 0)

    return then[:10] == now[:10] and 0 <= minutes(now) - minutes(then) <= _MOST_MINUTES
