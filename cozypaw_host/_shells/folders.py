"""Hands the game a file on the disk, or a folder as the zip file that it was unpacked from."""

from __future__ import annotations

import bisect
import contextlib
import itertools
import zipfile
from collections.abc import Iterable
from pathlib import Path

from .._core.described.folder import is_wanted, root_of
from .._core.inputs import PickedFile
from .._core.requests import LARGEST_FILE
from .._core.storage.picked import InMemory

MOST_FILES = 50_000
_WANTED = (".json", ".png", ".jpg", ".zip", ".whl")
_LARGEST_OTHER = 200_000_000  # A larger folder is read only if it may hold an export.
_PIECE = 2**20


class DiskFile:
    def __init__(self, path: Path) -> None:
        self._path, self.size = path, path.stat().st_size

    def read(self, offset: int, count: int) -> bytes:
        with self._path.open("rb") as file:
            file.seek(offset)
            return file.read(count)


def read_file_or_folder(path: Path) -> PickedFile:
    """Raises OSError."""
    if not path.is_dir():
        return DiskFile(path)
    found = sorted(itertools.islice(path.rglob("*"), MOST_FILES + 1))
    if len(found) > MOST_FILES:  # A part of it must not pass for the whole.
        return _too_large()
    files = (one for one in found if one.is_file())
    return as_zip((one.relative_to(path).as_posix(), DiskFile(one)) for one in files)


def as_zip(files: Iterable[tuple[str, PickedFile]]) -> PickedFile:
    """Of paths and files. Those of an export are read once for their checksums, and not copied."""
    listed = dict(files)
    is_pack = any(path.endswith(".dist-info/WHEEL") for path in listed)
    if not is_pack and (root := root_of(listed)) is not None:
        inside = (path for path in listed if path.startswith(root))
        listed = {path: listed[path] for path in inside if is_wanted(path.removeprefix(root))}
        is_pack = True
    if not is_pack:
        listed = {path: file for path, file in listed.items() if path.lower().endswith(_WANTED)}
    size, joined = sum(file.size for file in listed.values()), _Joined()
    if size > _LARGEST_OTHER and (is_pack or not any(map(_may_be_export, listed))):
        listed = {}
    elif size > LARGEST_FILE:
        return _too_large()
    with zipfile.ZipFile(joined, "w") as archive:  # type: ignore[call-overload]
        for path, file in listed.items():
            info = zipfile.ZipInfo(path.encode(errors="replace").decode())
            info.file_size = file.size
            # A pack has a limit on its packed size, and is held in memory anyway.
            info.compress_type = zipfile.ZIP_DEFLATED if is_pack else zipfile.ZIP_STORED
            with archive.open(info, "w") as member:
                joined.next_part = None if is_pack else file
                with contextlib.suppress(OSError):  # The game finds it cut off, and says so.
                    for offset in range(0, file.size, _PIECE):
                        member.write(file.read(offset, _PIECE))
                joined.next_part = None
    return joined


def _too_large() -> PickedFile:
    """The game refuses it by its size alone."""
    file = _Joined()
    file.size = LARGEST_FILE + 1
    return file


def _may_be_export(path: str) -> bool:
    return path.lower().endswith(("hospital.json", ".zip"))


class _Joined:
    """What is written to it can be read back. Of `next_part` it keeps no copy."""

    def __init__(self) -> None:
        self._starts: list[int] = []
        self._parts: list[PickedFile] = []
        self.size = 0
        self.next_part: PickedFile | None = None  # Whose content is being written.

    def write(self, data: bytes) -> int:
        part = self.next_part or InMemory(bytes(data))
        if self._parts[-1:] != [part]:
            self._starts.append(self.size)
            self._parts.append(part)
        self.size += len(data)
        return len(data)

    def flush(self) -> None:
        pass

    def read(self, offset: int, count: int) -> bytes:
        pieces, end = [], min(offset + count, self.size)
        for index in range(max(0, bisect.bisect(self._starts, offset) - 1), len(self._parts)):
            start, stop, *_ = [*self._starts[index : index + 2], self.size]
            if start >= end:
                break
            first = max(offset, start)
            pieces.append(self._parts[index].read(first - start, min(end, stop) - first))
        return b"".join(pieces)
