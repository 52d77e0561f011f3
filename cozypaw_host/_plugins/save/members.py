"""The files in a picked zip. They may lie in any folder, and no name is ever used as a path."""

from __future__ import annotations

import zipfile
from functools import cached_property
from typing import IO

from ..._core.inputs import PickedFile
from ..._core.requests import LARGEST_FILE
from ..._core.storage.document import Unreadable
from ..._core.storage.picked import SeekableFile
from ..._core.storage.zips import open_zip
from .archive import MOST_ENTRIES

_MOST_AT_ONCE = 40_000_000  # Enough for a wheel, and for the directory of `MOST_ENTRIES`.
_MOST_SKIPPED = 2**20  # At once, on the way to a place in a zip that lies in another.


class Members:
    """Names are in lower case, with forward slashes. Raises `Unreadable`."""

    def __init__(self, file: PickedFile) -> None:
        try:
            self._archive = open_zip(SeekableFile(file, _MOST_AT_ONCE))
        except MemoryError:
            raise Unreadable("has too many files", cause="too_large") from None
        except Exception:  # Each damage, and each method of packing, has an error of its own.
            raise Unreadable("is in a damaged zip file", cause="damaged") from None
        listed = self._archive.infolist()
        if len(listed) > MOST_ENTRIES or sum(one.file_size for one in listed) > LARGEST_FILE:
            raise Unreadable("is too large", cause="too_large")
        named = {one.filename.replace("\\", "/").lower(): one for one in listed}
        # macOS adds a "._" file for each real one. "1000.json" comes after "999.json".
        real = sorted((n for n in named if "/._" not in f"/{n}"), key=lambda n: (len(n), n))
        self._files = {name: named[name] for name in real}
        self.names = self._files.keys()

    def ending(self, ending: str, folder: str = "") -> list[str]:
        return [name for name in self._files if name.endswith(ending) and name.startswith(folder)]

    def size(self, name: str) -> int:
        return self._files[name].file_size

    def time(self, name: str) -> str:
        return "{:04}-{:02}-{:02}T{:02}:{:02}".format(*self._files[name].date_time)

    def read(self, name: str, largest: int) -> bytes:
        """Raises `Unreadable`."""
        if self.size(name) > largest:
            raise Unreadable("is too large", cause="too_large")
        try:
            with self._archive.open(self._files[name]) as member:
                return member.read(largest + 1)
        except Exception:
            raise Unreadable("is in a damaged zip file", cause="damaged") from None

    def inner(self, name: str) -> Members:
        """Of a zip in this one, which is never unpacked as a whole. Raises `Unreadable`."""
        return Members(_Member(self._archive, self._files[name]))


class _Member:
    """A `PickedFile`. Going back in it means unpacking it from its start again."""

    def __init__(self, archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> None:
        self._archive, self._info, self.size = archive, info, info.file_size

    @cached_property
    def _open(self) -> IO[bytes]:
        member = self._archive.open(self._info)
        # Its own members have checksums, so that a damaged one costs only itself.
        vars(member).update(_expected_crc=None, MAX_SEEK_READ=_MOST_SKIPPED)
        return member

    def read(self, offset: int, count: int) -> bytes:
        self._open.seek(offset)
        return self._open.read(count)
