"""A picked file as `zipfile` reads it: in parts, however large it is."""

from __future__ import annotations

import io

from ..inputs import PickedFile

_AHEAD = 2**16  # A browser takes a millisecond for each read, and a zip's headers are small.


class InMemory:
    """Bytes as a `PickedFile`."""

    def __init__(self, data: bytes) -> None:
        self._data, self.size = data, len(data)

    def read(self, offset: int, count: int) -> bytes:
        return self._data[offset : offset + count]


def as_picked(data: bytes | PickedFile) -> PickedFile:
    return InMemory(data) if isinstance(data, bytes) else data


def first_bytes(file: PickedFile, count: int) -> bytes:
    """None at all of a file that cannot be read."""
    try:
        return file.read(0, min(count, file.size))
    except OSError:
        return b""


class SeekableFile:
    """It is no `io` class, since those count in 32 bits in a browser."""

    def __init__(self, file: PickedFile, most_at_once: int) -> None:
        """A longer read raises MemoryError."""
        self._file, self._most = file, most_at_once
        self._at = self._held_at = 0
        self._held = b""

    def seekable(self) -> bool:
        return True

    def tell(self) -> int:
        return self._at

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        at = offset + (0, self._at, self._file.size)[whence]
        if at < 0:
            raise OSError("that lies before the file's start")
        self._at = at
        return at

    def read(self, count: int = -1) -> bytes:
        left = max(0, self._file.size - self._at)
        count = left if count < 0 else min(count, left)
        if count > self._most:
            raise MemoryError
        start = self._at - self._held_at
        if count and not 0 <= start <= len(self._held) - count:
            # Nothing is read twice, since going back in a zip that lies in another is slow.
            rest = self._held[start:] if start >= 0 else b""
            more = min(left, max(count, _AHEAD)) - len(rest)
            self._held = rest + self._file.read(self._at + len(rest), more)
            self._held_at, start = self._at, 0
        data = self._held[start : start + count]
        self._at += len(data)
        if len(self._held) > _AHEAD:
            self._held = b""
        return data
