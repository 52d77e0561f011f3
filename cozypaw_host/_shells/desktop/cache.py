"""Files that only save time. One that is damaged, missing or cannot be written is made again."""

from __future__ import annotations

import contextlib
import json
import marshal
import zlib
from pathlib import Path
from typing import TYPE_CHECKING

import platformdirs

if TYPE_CHECKING:  # A start reads the cache before it imports the game.
    from ..._core.art.drawing import Measures

_FORMAT = "1"  # Raise it when the same art file comes to give other pixels or boxes.
_MOST_BYTES = 400_000_000
_MEASURES, _MOST_MEASURED = f"measures-{marshal.version}", 3000


def cache_folder() -> Path:
    return platformdirs.user_cache_path("cozypaw", appauthor=False)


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

    def read(self, name: str) -> bytes | None:
        with contextlib.suppress(OSError):
            data = (self.folder / name).read_bytes()
            return data[4:] if data[:4] == checksum(data[4:]) else None
        return None

    def write(self, name: str, data: bytes) -> None:
        from .files import replace_file

        with contextlib.suppress(OSError):
            replace_file(self.folder / name, checksum(data) + data, durable=False)

    def read_measures(self) -> Measures:
        measures: Measures = marshal.loads(self.read(_MEASURES) or marshal.dumps({}))
        measures = measures if len(measures) < _MOST_MEASURED else {}
        self._measured = sum(map(len, measures.values()))
        return measures

    def write_measures(self, measures: Measures) -> None:
        if (count := sum(map(len, measures.values()))) != self._measured:
            self._measured = count
            # By way of JSON, which makes plain lists. `marshal` reads five times as fast.
            self.write(_MEASURES, marshal.dumps(json.loads(json.dumps(measures))))

    def trim(self) -> None:
        """The oldest go first."""
        with contextlib.suppress(OSError):
            files = [(file.stat(), file) for file in self.folder.iterdir()]
            excess = sum(about.st_size for about, _ in files) - _MOST_BYTES
            for about, file in sorted(files, key=lambda one: one[0].st_mtime):
                if excess > 0:
                    excess -= about.st_size
                    file.unlink()
