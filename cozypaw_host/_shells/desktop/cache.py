"""Files that only save time. One that is damaged, missing or cannot be written is made again."""

from __future__ import annotations

import contextlib
import json
import zlib
from pathlib import Path

from ..._core.art.drawing import Measures
from .files import cache_folder, replace_file

_FORMAT = "1"  # Raise it when the same art file comes to give other pixels or boxes.
_MOST_BYTES = 400_000_000
_MEASURES, _MOST_MEASURED = "measures", 3000


def checksum(*pieces: bytes | memoryview) -> bytes:
    total = 0
    for piece in pieces:
        total = zlib.crc32(piece, total)
    return total.to_bytes(4, "big")


class Cache:
    """Each file starts with the checksum of its rest."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or cache_folder() / f"art-{_FORMAT}"
        self._measured = 0

    def write(self, name: str, data: bytes) -> None:
        with contextlib.suppress(OSError):
            replace_file(self.folder / name, checksum(data) + data, durable=False)

    def read_measures(self) -> Measures:
        measures: Measures = {}
        with contextlib.suppress(OSError, ValueError):
            data = (self.folder / _MEASURES).read_bytes()
            measures = json.loads(data[4:]) if data[:4] == checksum(data[4:]) else {}
        measures = measures if len(measures) < _MOST_MEASURED else {}
        self._measured = sum(map(len, measures.values()))
        return measures

    def write_measures(self, measures: Measures) -> None:
        if (count := sum(map(len, measures.values()))) != self._measured:
            self._measured = count
            self.write(_MEASURES, json.dumps(measures).encode())

    def trim(self) -> None:
        """The oldest go first."""
        with contextlib.suppress(OSError):
            files = [(file.stat(), file) for file in self.folder.iterdir()]
            excess = sum(about.st_size for about, _ in files) - _MOST_BYTES
            for about, file in sorted(files, key=lambda one: one[0].st_mtime):
                if excess > 0:
                    excess -= about.st_size
                    file.unlink()
