"""Notes all that comes into a game, line by line, so that a crash keeps what led to it."""

from __future__ import annotations

import json
from collections.abc import Callable
from importlib.metadata import version

from ..._core.inputs import Drawn, Input, Pointer, Steps, StoreFailed, Suspend
from ..._core.packs.catalogue import Catalogue
from ..._core.packs.loader import HOST
from ..._core.packs.sources import HOST_DISTRIBUTION
from ..._core.requests import Store
from ..._game import Game
from ..wrapper import GameWrapper
from .recording import FORMAT, LISTING, MARK, UNREADABLE, as_line, as_text, fingerprint

_MOST_STEPS = 60  # In one line, so that a kill loses at most a second of waiting.


class _NotedStore:
    def __init__(self, store: Store, note: Callable[..., None]) -> None:
        self._store, self._note = store, note
        self._noted: set[str] = set()

    def read(self, key: str) -> bytes | None:
        first = key not in self._noted
        self._noted.add(key)
        try:
            data = self._store.read(key)
        except OSError:
            if first:
                self._note(UNREADABLE, key)
            raise
        if first and data is not None:
            self._note("stored", key, as_text(data))
        return data

    def listing(self) -> dict[str, str]:
        try:
            listed = self._store.listing()
        except OSError:
            self._note(UNREADABLE, LISTING)
            raise
        self._note(LISTING, listed)
        return listed


class Recorder(GameWrapper):
    def __init__(
        self,
        catalogue: Catalogue,
        store: Store,
        write: Callable[[str], object],
        *,
        seed: int,
        language: str = "en",
        muted: bool = False,
        strict: bool = False,
    ) -> None:
        self._write, self._steps = write, 0
        packs = {name: pack.origin for name, pack in catalogue.packs.items() if name != HOST}
        start = {MARK: FORMAT, "host": version(HOST_DISTRIBUTION), "packs": packs}
        write(json.dumps(start | {"seed": seed, "language": language, "muted": muted}) + "\n")
        noted = _NotedStore(store, self._put)
        super().__init__(
            Game(catalogue, noted, seed=seed, language=language, muted=muted, strict=strict)
        )

    def send(self, given: Input) -> None:
        if isinstance(given, Steps):
            self._steps += given.count
            if self._steps >= _MOST_STEPS:
                self.flush()
        elif not self._changes_nothing(given):
            self.flush()
            self._put(*as_line(given))
        self.game.send(given)
        if isinstance(given, Suspend):
            self._put("saved", fingerprint(self.game))

    def flush(self) -> None:
        """Write the steps that have passed since the last line."""
        if self._steps:
            self._put(*as_line(Steps(self._steps)))
            self._steps = 0

    def _changes_nothing(self, given: Input) -> bool:
        if isinstance(given, Pointer):
            return given.phase != "down" and not self.game.session.pointers.is_down(given.finger)
        if isinstance(given, StoreFailed):
            return given.failing == self.game.engine.notices.store_failing
        return isinstance(given, Drawn)

    def _put(self, *line: object) -> None:
        self._write(json.dumps(line) + "\n")
