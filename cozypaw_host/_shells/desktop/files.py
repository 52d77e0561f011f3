"""Stores: files that are replaced whole or not at all, and memory for a throw-away game."""

from __future__ import annotations

import contextlib
import glob
import itertools
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs

from ..._core.packs.faults import log
from ..._core.requests import (
    HOSPITALS,
    SAVE,
    SAVES,
    SETTINGS,
    Change,
    Erase,
    SetAside,
    StoreRequest,
    Write,
    previous_of,
)
from ..._core.storage.store import Keys
from ..clock import local_time
from .store_python import lasting_folder

if TYPE_CHECKING:
    from filelock import BaseFileLock

_APP = "cozypaw"
_MOST_READ = 34_000_000  # Enough for a wheel, and to tell that a save is too large.
_PACKS = "packs"
_IN_FOLDER = re.compile(
    r"(?P<save>[\w-]+)/(?P<folder>pictures|album|kept|films)/(?P<name>[\w-]+\.[a-z]+)"
)
_OF_PACKS = re.compile(rf"{_PACKS}/(?P<name>\w+\.[a-z]+)")
_BESIDE = re.compile(r"(?P<save>[\w-]+)(?P<ending>\.(?:previous|played|index|[a-z-]+-\d+))")


def data_folder() -> Path:
    return lasting_folder(platformdirs.user_data_path(_APP, appauthor=False))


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


def _files_in(folder: Path, prefix: str) -> Iterator[tuple[str, str]]:
    """The rest of each name that starts with `prefix`, and when that file was written."""
    with contextlib.suppress(FileNotFoundError, NotADirectoryError), os.scandir(folder) as files:
        for file in files:
            if file.name.startswith(prefix):
                with contextlib.suppress(FileNotFoundError):
                    yield file.name[len(prefix) :], local_time(file.stat().st_mtime)


class InUse(Exception):
    """Another running game has this save."""


class FileStore:
    """A key with no path lives in memory alone, and so does all that a `read_only` store gets."""

    def __init__(
        self, paths: dict[str, Path], *, read_only: bool = False, durable: bool = True
    ) -> None:
        self._paths = {key: path.resolve() for key, path in paths.items()}
        self._read_only, self._durable = read_only, durable
        self._memory: dict[str, bytes | None] = {}
        self._unwritten: dict[str, list[Change]] = {}
        self._lock: BaseFileLock | None = None

    @classmethod
    def of_user(cls) -> FileStore:
        paths = {key: data_folder() / f"{key}.json" for key in (*SAVES, SETTINGS)}
        return cls(paths | {_PACKS: data_folder() / _PACKS})

    @classmethod
    def at(cls, save: Path | None, *, read_only: bool = False, durable: bool = True) -> FileStore:
        """A save of one's own choosing is the first hospital, and keeps all else beside it."""
        paths = {}
        if save:
            paths = {key: save.with_name(f"{save.stem}.{key}.json") for key in (*SAVES, SETTINGS)}
            paths[SAVE], paths[_PACKS] = save, save.with_name(f"{save.stem}.{_PACKS}")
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
                # Python sets aside all that is asked for, however short the file.
                return file.read(min(os.fstat(file.fileno()).st_size, _MOST_READ))
        except FileNotFoundError:
            return None

    def listing(self) -> dict[str, str]:
        held, found = self._memory.copy(), dict[str, str]()
        for keys in map(Keys, HOSPITALS):
            if not (save := self._paths.get(keys.save)):
                continue
            for start, folder, prefix in (
                (keys.save, save.parent, save.name),
                (keys.album(""), save.with_name(f"{save.stem}.album"), ""),
                (keys.film(""), save.with_name(f"{save.stem}.films"), ""),
                (f"{keys.save}/kept/", save.with_name(f"{save.stem}.kept"), ""),
            ):
                for name, time in _files_in(folder, prefix):
                    key = start + name
                    if not name or _BESIDE.fullmatch(key) or _IN_FOLDER.fullmatch(key):
                        found[key] = time
        found |= dict.fromkeys(held, "")
        return {key: time for key, time in found.items() if held.get(key, b"") is not None}

    def carry_out(self, request: StoreRequest) -> None:
        """After a `Confirm`, `failing` is the opposite of its answer."""
        if not isinstance(request, Change):  # Any key can be read at any time, and has no copy.
            self.try_again()
            return
        key = request.key
        self._memory[key] = request.data if isinstance(request, Write) else None
        if self._read_only or self._path(key) is None:
            return
        # What cannot be set aside must not be overwritten, so that request keeps its turn.
        told = key in self._unwritten
        before = [one for one in self._unwritten.get(key, ()) if isinstance(one, SetAside)]
        self._unwritten[key] = [*before, request]
        if self._try(key, told=told):
            self.try_again()

    def try_again(self) -> None:
        """What a full disk refused, such as a paper doll's picture, is not asked for twice."""
        for key in list(self._unwritten):
            self._try(key, told=True)

    @property
    def failing(self) -> bool:
        return bool(self._unwritten)

    def _try(self, key: str, *, told: bool) -> bool:
        path, waiting = self._path(key), self._unwritten[key]
        assert path
        try:
            while waiting:
                self._change(waiting[0], path)
                del waiting[0]
        except OSError as error:
            if not told:
                log.warning("Cannot write %s: %s. Play goes on.", path, error.strerror or error)
            return False
        del self._unwritten[key], self._memory[key]
        return True

    def _change(self, request: Change, path: Path) -> None:
        if isinstance(request, Write):
            self._keep_previous(request.key, path)
            replace_file(path, request.data, durable=self._durable)
        elif not path.exists():  # On a read-only disk even erasing nothing would fail.
            return
        elif isinstance(request, Erase):
            path.unlink()
        else:
            stem = f"{path.name}.{request.reason}"
            names = (path.with_name(f"{stem}-{n}") for n in itertools.count(1))
            aside = path.rename(next(name for name in names if not name.exists()))
            log.warning("%s is kept as %s.", path.name, aside)

    def _path(self, key: str) -> Path | None:
        """A hospital's other files, and the folders of its pictures and album, lie beside it."""
        if (found := _IN_FOLDER.fullmatch(key)) and (save := self._paths.get(found["save"])):
            return save.with_name(f"{save.stem}.{found['folder']}") / found["name"]
        if (found := _BESIDE.fullmatch(key)) and (save := self._paths.get(found["save"])):
            return save.with_name(save.name + found["ending"])
        if (found := _OF_PACKS.fullmatch(key)) and (folder := self._paths.get(_PACKS)):
            return folder / found["name"]
        return self._paths.get(key)

    def _keep_previous(self, key: str, save: Path) -> None:
        # Best effort: the new save matters more than the spare.
        if spare := self._path(previous_of(key) or ""):
            with contextlib.suppress(OSError):
                replace_file(spare, save.read_bytes(), durable=self._durable)
