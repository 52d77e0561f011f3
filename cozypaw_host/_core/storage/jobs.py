"""Work that waits for the shell's answers, written as `async` functions. No thread or clock runs
it: it goes on inside the input that brings each answer, so a recording replays it.
"""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Coroutine, Generator
from typing import Any, Generic, TypeAlias, TypeVar

_T = TypeVar("_T")
Work: TypeAlias = Coroutine[Any, Any, object]


class Cancelled(Exception):
    """Raised inside a job where it waits. It may tidy up, but not wait again."""


class Reply(Generic[_T]):
    """Awaiting it calls `ask` with a function, and gives what that is later called with."""

    def __init__(self, ask: Callable[[Callable[[_T], object]], object]) -> None:
        self.ask = ask

    def __await__(self) -> Generator[Reply[_T], _T, _T]:
        return (yield self)


class Job:
    def __init__(self, work: Callable[[], Work], ended: Callable[[Job], object]) -> None:
        self._make, self._ended = work, ended
        self._work: Work | None = None
        self.over = False
        self.answers = 0  # How many it has had. It rises for as long as the job gets on.

    def begin(self) -> None:
        self._work = self._make()
        self._go_on(None)

    def cancel(self) -> None:
        if self.over:
            return
        try:
            if self._work:
                with contextlib.suppress(Cancelled, StopIteration):
                    self._work.throw(Cancelled())
        finally:
            self._end()

    def _go_on(self, answer: object) -> None:
        if self.over or not self._work:
            return
        self.answers += 1
        reply = None
        try:
            with contextlib.suppress(StopIteration):
                reply = self._work.send(answer)
        finally:
            if reply is None:
                self._end()
        if reply:
            reply.ask(self._go_on)

    def _end(self) -> None:
        self.over, self._work = True, None
        self._ended(self)


class Jobs:
    """Runs one at a time, in order, so that none finds the store half changed by another."""

    def __init__(self) -> None:
        self._queue: list[Job] = []

    @property
    def answers(self) -> int:
        """Those of the running job."""
        return self._queue[0].answers if self._queue else 0

    def run(self, work: Callable[[], Work]) -> Job:
        self._queue.append(job := Job(work, self._ended))
        if len(self._queue) == 1:
            job.begin()
        return job

    def _ended(self, job: Job) -> None:
        was_running = job is self._queue[0]
        self._queue.remove(job)
        if was_running and self._queue:
            self._queue[0].begin()
