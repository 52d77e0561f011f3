"""The recording that every game keeps in memory, until a parent saves it as a bug report."""

from __future__ import annotations

import zlib
from collections.abc import Callable
from dataclasses import replace

from ..inputs import STEP, Captured, FilePicked, Input, Steps
from ..requests import Store
from ..storage.picked import as_picked
from .lines import SAVED, STORED, Line, written
from .notes import Notes

LARGEST = 8_000_000  # Compressed.
_NO_PHOTO = b"-"  # Play never depends on what the camera's pictures show.


class Report:
    """It ends before the input with which it would pass `LARGEST`. It has no photo and no wheel."""

    def __init__(self, store: Store, first_line: Callable[[], str]) -> None:
        self._first_line = first_line
        self._packer, self._packed = zlib.compressobj(1), bytearray()
        self._newest: list[Line] = []  # The last input, and what the game has read since.
        self._steps = 0
        self.ended = False
        self.store = Notes(store, self._put)

    @property
    def seconds(self) -> float:
        """Of the play that it holds."""
        return self._steps * STEP

    def note(self, given: Input) -> None:
        self._keep_newest()
        if self.ended:
            return
        if isinstance(given, Steps):
            self._steps += given.count
        elif isinstance(given, Captured):
            given = replace(given, files=(_NO_PHOTO,) * len(given.files))
        elif isinstance(given, FilePicked) and given.data and as_picked(given.data).size > LARGEST:
            self.ended = True
            return
        self.store.note(given)

    def recording(self, fingerprint: str) -> bytes:
        """`fingerprint` is that of the save as it is now."""
        self.store.flush()
        self._keep_newest()
        lines = zlib.decompress(self._packed + self._packer.copy().flush())
        end = "" if self.ended else written([SAVED, fingerprint])
        return self._first_line().encode() + lines + end.encode()

    def _put(self, line: Line) -> None:
        if not self.ended:
            left_out = line[0] == STORED and str(line[1]).endswith((".jpg", ".whl"))
            self._newest.append([STORED, line[1], _NO_PHOTO] if left_out else line)

    def _keep_newest(self) -> None:
        lines, self._newest = self._newest, []
        if lines and len(self._packed) + _size(lines) > LARGEST:
            self.ended = True
        elif lines:
            self._packed += self._packer.compress("".join(map(written, lines)).encode())


def _size(value: object) -> int:
    """Of the bytes in it."""
    if isinstance(value, list | tuple):
        return sum(map(_size, value))
    return len(value) if isinstance(value, bytes) else 0
