"""The process that rasterises into the cache, while there is something to do."""

from __future__ import annotations

import contextlib
import json
import queue
import subprocess
import sys
import threading

from . import pixels
from .cache import Cache


class RasterProcess:
    def __init__(self, cache: Cache) -> None:
        self._jobs: queue.SimpleQueue[tuple[str, str, bool] | None] = queue.SimpleQueue()
        self._names: set[str] = set()
        self._process: subprocess.Popen[bytes] | None = None
        self._stopped = False
        command = [sys.executable, "-P", "-m", pixels.__name__, str(cache.folder)]
        self._thread = threading.Thread(target=self._feed, args=[command], daemon=True)
        self._thread.start()

    def add(self, name: str, svg: str, *, backdrop: bool) -> None:
        self._names.add(name)
        self._jobs.put((name, svg, backdrop))

    def was_given(self, name: str) -> bool:
        return name in self._names

    def will_make(self, name: str) -> bool:
        return self.was_given(name) and self._thread.is_alive()

    def finish(self) -> None:
        self._jobs.put(None)

    def stop(self) -> None:
        self._stopped = True
        self.finish()
        if self._process:
            self._process.kill()

    def _feed(self, command: list[str]) -> None:
        quiet = subprocess.DEVNULL
        with (
            contextlib.suppress(OSError),
            subprocess.Popen(command, stdin=subprocess.PIPE, stdout=quiet, stderr=quiet) as process,
        ):
            self._process = process
            assert process.stdin
            while (job := self._jobs.get()) and not self._stopped:
                process.stdin.write(json.dumps(job).encode() + b"\n")
                process.stdin.flush()
