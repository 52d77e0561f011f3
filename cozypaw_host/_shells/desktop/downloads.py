"""Writes an exported file to the Downloads folder, piece by piece."""

from __future__ import annotations

import contextlib
import itertools
import os
from pathlib import Path

import platformdirs

from ..._core.inputs import FileOffered
from ..._core.packs.faults import log
from ..._core.requests import OfferFile


class Download:
    """The file gets its name only once it is whole."""

    def __init__(self) -> None:
        self._draft: Path | None = None
        self._error: OSError | None = None

    def add(self, data: bytes, *, last: bool = False) -> None:
        if self._error:
            return
        mode = "ab" if self._draft else "wb"
        self._draft = platformdirs.user_downloads_path() / f"cozypaw-{os.getpid()}.part"
        try:
            self._draft.parent.mkdir(parents=True, exist_ok=True)
            with self._draft.open(mode) as file:
                file.write(data)
                if last:
                    file.flush()
                    os.fsync(file.fileno())
        except OSError as error:
            self.drop()  # On a full disk the saves need the room.
            self._error = error

    def finish(self, request: OfferFile) -> FileOffered:
        self.add(request.data, last=True)
        folder, name = platformdirs.user_downloads_path(), Path(request.name)
        numbered = (f"{name.stem}-{n}{name.suffix}" for n in itertools.count(2))
        paths = (folder / one for one in itertools.chain([name.name], numbered))
        try:
            if self._error or not self._draft:
                raise self._error or FileNotFoundError()
            path = self._draft.rename(next(path for path in paths if not path.exists()))
        except OSError as error:
            log.warning("Cannot write to %s: %s", folder, error.strerror)
            return FileOffered(False)
        finally:
            self.drop()
        return FileOffered(True, f"{folder.name}/{path.name}")

    def drop(self) -> None:
        if self._draft:
            with contextlib.suppress(OSError):
                self._draft.unlink()
        self._draft = self._error = None
