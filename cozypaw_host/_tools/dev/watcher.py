"""Tells which of a pack's files were saved."""

from __future__ import annotations

import queue
import threading
from collections.abc import Sequence
from pathlib import Path

import watchfiles

_QUIET_MS = 40  # An editor saves in several steps.


class Watcher:
    def __init__(self, folders: Sequence[Path]) -> None:
        self._saved: queue.SimpleQueue[Path] = queue.SimpleQueue()
        self._stop, self._watching = threading.Event(), threading.Event()
        self._thread = threading.Thread(target=self._watch, args=folders, daemon=True)
        self._thread.start()
        self._watching.wait(5)

    def saved(self) -> set[Path]:
        """Since the last call."""
        return {self._saved.get() for _ in range(self._saved.qsize())}

    def close(self) -> None:
        self._stop.set()
        self._thread.join()

    def _watch(self, *folders: Path) -> None:
        for changes in watchfiles.watch(
            *folders,
            step=_QUIET_MS,
            debounce=300,
            stop_event=self._stop,
            rust_timeout=100,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        ):
            self._watching.set()
            for _, path in changes:
                self._saved.put(Path(path))
