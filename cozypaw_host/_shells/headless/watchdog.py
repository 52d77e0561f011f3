"""Interrupts an added pack that hangs, where there is no second process to end it."""

from __future__ import annotations

import signal
import threading
from types import FrameType
from typing import Any

from ..._core.packs import running
from ..starting import PATIENCE

_AGAIN = 0.01  # Seconds. For a pack that catches the interruption, or is called once more.


class Hung(BaseException):
    """Raised inside the pack's code."""


class Watchdog:
    """A `tell` for `running.watch`. It needs POSIX timers and the main thread, or does nothing."""

    patience: float = PATIENCE

    def __init__(self) -> None:
        self.hung = ""  # The pack that was interrupted.
        self._running = ""
        self._before: tuple[Any, tuple[float, float]] | None = None  # Such as pytest-timeout's.

    def __call__(self, pack: str) -> None:
        self._running = pack
        if pack and self._before is None and _can_interrupt():
            handler = signal.signal(signal.SIGALRM, self._interrupt)
            seconds = _AGAIN if pack == self.hung else self.patience
            self._before = handler, signal.setitimer(signal.ITIMER_REAL, seconds, _AGAIN)
        elif not pack and self._before:
            (handler, timer), self._before = self._before, None
            signal.setitimer(signal.ITIMER_REAL, *timer)
            signal.signal(signal.SIGALRM, handler or signal.SIG_DFL)

    def _interrupt(self, number: int, frame: FrameType | None) -> None:
        # Not in the code that reports to this watchdog, or the timer would be left running.
        module = frame.f_globals.get("__name__") if frame else None
        if self._running and module not in (__name__, running.__name__, "contextlib"):
            self.hung = self.hung or self._running
            raise Hung


def _can_interrupt() -> bool:
    return hasattr(signal, "setitimer") and threading.current_thread() is threading.main_thread()
