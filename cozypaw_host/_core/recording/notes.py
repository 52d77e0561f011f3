"""Turns a game's inputs, and what it reads from its store, into the lines of a recording."""

from __future__ import annotations

from collections.abc import Callable

from ..inputs import Input, Steps
from ..requests import Store
from .lines import LISTING, STORED, UNREADABLE, Line, line_of

_MOST_STEPS = 60  # In one line, so that a kill loses at most a second of waiting.


class Notes:
    """It is the `Store` that the game has to read from."""

    def __init__(self, store: Store, put: Callable[[Line], object]) -> None:
        self._store, self._put = store, put
        self._noted: set[str] = set()
        self._steps = 0

    def note(self, given: Input) -> None:
        if isinstance(given, Steps):
            self._steps += given.count
            if self._steps >= _MOST_STEPS:
                self.flush()
        else:
            self.flush()
            self._put(line_of(given))

    def flush(self) -> None:
        """Put the steps that have passed since the last line."""
        if self._steps:
            self._put(line_of(Steps(self._steps)))
            self._steps = 0

    def forget_reads(self) -> None:
        """Each key is noted again when it is next read."""
        self._noted.clear()

    def read(self, key: str) -> bytes | None:
        first = key not in self._noted
        self._noted.add(key)
        try:
            data = self._store.read(key)
        except OSError:
            if first:
                self._put([UNREADABLE, key])
            raise
        if first and data is not None:
            self._put([STORED, key, data])
        return data

    def listing(self) -> dict[str, str]:
        try:
            listed = self._store.listing()
        except OSError:
            self._put([UNREADABLE, LISTING])
            raise
        self._put([LISTING, dict(listed)])
        return listed
