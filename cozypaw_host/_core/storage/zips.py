"""Opens a zip file that a parent has picked."""

from __future__ import annotations

import io
import zipfile

from .picked import SeekableFile

_MARK = 4  # Bytes, which some programs put before the first file.


def open_zip(data: bytes | SeekableFile) -> zipfile.ZipFile:
    """Raises `BadZipFile` also where one is cut off, and the directory found is an inner zip's."""
    archive = zipfile.ZipFile(io.BytesIO(data) if isinstance(data, bytes) else data)
    if min((one.header_offset for one in archive.infolist()), default=0) > _MARK:
        raise zipfile.BadZipFile("it is cut off")
    return archive
