"""Stores: files that are replaced whole or not at all, and memory for a throw-away game."""

from __future__ import annotations

import contextlib
import glob
import itertools
import os
import re
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs

from ..._core.packs.faults import log
from ..._core.requests import (
    SAVE,
    SAVES,
    SETTINGS,
    Change,
    Confirm,
    Erase,
    SetAside,
    StoreRequest,
    Write,
    previous_of,
)

if TYPE_CHECKING:
    from filelock import BaseFileLock

_APP = "cozypaw"
_MOST_READ = 21_000_000  # Enough to tell that a file is too large.
_IN_FOLDER = re.compile(
    r"(?P<save>[\w-]+)/(?P<folder>pictures|album|kept)/(?P<name>[\w-]+\.[a-z]+)"
)


def data_folder() -> Path:
    return platformdirs.user_data_path(_APP, appauthor=False)


def cache_folder() -> Path:
    return platformdirs.user_cache_path(_APP, appauthor=False)


def replace_file(path: Path, data: bytes, *, durable: bool = True) -> None:
    """A crash leaves the old file or the new one, never a part."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


class InUse(Exception):
    """Another running game has this save."""


class FileStore:
    """A key with no path lives in memory alone, and so does all that a `read_only` store gets."""

    def __init__(
        self, paths: dict[str, Path], *, read_only: bool = False, durable: bool = True
    ) -> None:
        self._paths = {key: path.resolve() for key, path in paths.items()}
        for key, path in list(self._paths.items()):
            if previous := previous_of(key):
                self._paths[previous] = path.with_name(f"{path.name}.previous")
        self._read_only, self._durable = read_only, durable
        self._memory: dict[str, bytes | None] = {}
        self._unwritten: dict[str, Change] = {}
        self._lock: BaseFileLock | None = None

    @classmethod
    def of_user(cls) -> FileStore:
        return cls({key: data_folder() / f"{key}.json" for key in (*SAVES, SETTINGS)})

    @classmethod
    def at(cls, save: Path | None, *, read_only: bool = False, durable: bool = True) -> FileStore:
        """A save of one's own choosing is the first hospital, and keeps all else beside it."""
        paths = {}
        if save:
            paths = {key: save.with_name(f"{save.stem}.{key}.json") for key in (*SAVES, SETTINGS)}
            paths[SAVE] = save
        return cls(paths, read_only=read_only, durable=durable)

    def claim(self) -> None:
        """Keep other games from this save until `release`, and clear away a killed one's drafts."""
        if (save := self._paths.get(SAVE)) is None:
            return
        import filelock  # Only a game in a window needs it.

        # The name and the kind of lock are those of every release, so each excludes the others.
        # A soft lock would outlast a killed game.
        self._lock = filelock.FileLock(save.with_name(f".{save.name}.lock"), fallback_to_soft=False)
        with contextlib.suppress(OSError):  # Where no lock can be had, play must still go on.
            try:
                self._lock.acquire(blocking=False)
            except filelock.Timeout:
                message = f"another Cozypaw Hospital is playing {save}; close that one first"
                raise InUse(message) from None
            for path in self._paths.values():
                for draft in path.parent.glob(f".{glob.escape(path.name)}.*.tmp"):
                    draft.unlink()

    def release(self) -> None:
        if self._lock:
            self._lock.release()

    def read(self, key: str) -> bytes | None:
        path = self._path(key)
        held = self._memory.copy()  # Another thread may be writing.
        if key in held or path is None:
            return held.get(key)
        try:
            with path.open("rb") as file:
                return file.read(_MOST_READ)
        except FileNotFoundError:
            return None

    def carry_out(self, request: StoreRequest) -> None:
        if isinstance(request, Confirm):
            self.try_again()
            return
        self._memory[request.key] = request.data if isinstance(request, Write) else None
        if self._try(request):
            self.try_again()

    def try_again(self) -> None:
        """What a full disk refused, such as a paper doll's picture, is not asked for twice."""
        for request in list(self._unwritten.values()):
            self._try(request)

    def _try(self, request: Change) -> bool:
        key = request.key
        path = None if self._read_only else self._path(key)
        if path is None:
            return False
        try:
            if isinstance(request, Write):
                self._keep_previous(key, path)
                replace_file(path, request.data, durable=self._durable)
            elif isinstance(request, Erase):
                path.unlink(missing_ok=True)
            elif path.exists():
                self._set_aside(request, path)
        except OSError as error:
            if key not in self._unwritten:
                log.warning("Cannot write %s: %s. Play goes on.", path, error.strerror or error)
            self._unwritten[key] = request
            return False
        self._unwritten.pop(key, None)
        self._memory.pop(key, None)
        return True

    def _path(self, key: str) -> Path | None:
        """A hospital's pictures and album are folders beside its save."""
        found = _IN_FOLDER.fullmatch(key)
        if found and (save := self._paths.get(found["save"])):
            return save.with_name(f"{save.stem}.{found['folder']}") / found["name"]
        return self._paths.get(key)

    @property
    def failing(self) -> bool:
        return bool(self._unwritten)

    def _keep_previous(self, key: str, save: Path) -> None:
        # Best effort: the new save matters more than the spare.
        if previous := previous_of(key):
            with contextlib.suppress(OSError):
                replace_file(self._paths[previous], save.read_bytes(), durable=self._durable)

    def _set_aside(self, request: SetAside, path: Path) -> None:
        names = (path.with_name(f"{path.name}.{request.reason}-{n}") for n in itertools.count(1))
        aside = next(name for name in names if not name.exists())
        # If it cannot be set aside, it must not be overwritten either.
        del self._paths[request.key]
        path.rename(aside)
        self._paths[request.key] = path
        log.warning("%s is kept as %s.", path.name, aside)
