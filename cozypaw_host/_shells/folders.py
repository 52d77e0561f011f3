"""Hands a dropped folder to the game as the zip file that it was unpacked from."""

from __future__ import annotations

import io
import itertools
import zipfile
from collections.abc import Iterable
from pathlib import Path

from .._core.requests import LARGEST_FILE

MOST_FILES = 2000


def is_wanted(name: str) -> bool:
    return name.lower().endswith((".json", ".png", ".jpg", ".zip", ".whl"))


def as_zip(files: Iterable[tuple[str, bytes]]) -> bytes:
    """Of paths and contents. It stops once it is too large for the game to take."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for path, data in files:
            archive.writestr(zipfile.ZipInfo(path.encode(errors="replace").decode()), data)
            if packed.tell() > LARGEST_FILE:
                break
    return packed.getvalue()


def read_file_or_folder(path: Path) -> bytes:
    """At most enough to tell that it is too large. Raises OSError."""
    if not path.is_dir():
        with path.open("rb") as file:
            return file.read(LARGEST_FILE + 1)
    found = sorted(itertools.islice(path.rglob("*"), MOST_FILES))
    wanted = (one for one in found if is_wanted(one.name) and one.is_file())
    return as_zip((one.relative_to(path).as_posix(), read_file_or_folder(one)) for one in wanted)
