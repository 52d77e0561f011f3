"""Reads a pack's file, which is a wheel or a zip of pictures."""

from __future__ import annotations

import contextlib
import zipfile

from ...described.folder import root_of
from ...storage.zips import open_zip
from .rezipped import wheel_folder, zipped_files
from .wheel import LARGEST_WHEEL, BadWheel, Wheel, refused_as


def read_wheel(data: bytes) -> Wheel:
    """Raises `BadWheel`. Only its descriptions are unpacked; `Wheel.verify` tries the rest."""
    if len(data) > LARGEST_WHEEL:
        raise BadWheel("too_large")
    if not data.startswith(b"PK"):
        raise BadWheel("no_wheel")
    with refused_as("damaged"):
        if not holds_pictures(data):
            return Wheel(data)
        from .picture_pack import PicturePack  # A start with wheels alone does without it.

        return PicturePack(data)


def holds_pictures(data: bytes) -> bool:
    """Whether it is the zip of a picture pack."""
    with contextlib.suppress(zipfile.BadZipFile, ValueError, OSError), open_zip(data) as archive:
        files = zipped_files(archive)
        return wheel_folder(files) is None and root_of(files) is not None
    return False
