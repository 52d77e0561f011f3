"""Finds a wheel's files in a zip that a person, macOS or Windows has made of them."""

from __future__ import annotations

import contextlib
import re
import unicodedata
import zipfile
from collections.abc import Collection

_WHEEL_FILE = re.compile(r"(.*/)?[^/]+\.dist-info/WHEEL")
_ADDED_BY_SYSTEM = re.compile(r"(^|/)(__MACOSX/|\._|(\.DS_Store|Thumbs\.db|desktop\.ini)$)")
_STATES_UTF8 = 0x800


def zipped_files(archive: zipfile.ZipFile) -> dict[str, zipfile.ZipInfo]:
    """By their paths, without folders and without what the system has added."""
    files = {}
    for one in archive.infolist():
        name = _name(one).replace("\\", "/")  # PowerShell 5 writes backslashes.
        path = "/".join(step for step in name.split("/") if step not in ("", "."))
        if path and not name.endswith("/") and not _ADDED_BY_SYSTEM.search(path):
            files[path] = one
    return files


def wheel_folder(paths: Collection[str]) -> str | None:
    """Where the one unzipped wheel lies: "" or a path that ends in "/".

    None if there is none, or if an export or another wheel lies beside it.
    """
    folders = [found[1] or "" for path in paths if (found := _WHEEL_FILE.fullmatch(path))]
    if not folders:
        return None
    folder = min(folders, key=len)
    beside = (path for path in paths if not path.startswith(folder))
    return None if any(path.endswith((".json", "/WHEEL")) for path in beside) else folder


def _name(one: zipfile.ZipInfo) -> str:
    """macOS writes UTF-8 without stating it, and splits a letter from its accent."""
    if not one.flag_bits & _STATES_UTF8:
        with contextlib.suppress(UnicodeError):
            return unicodedata.normalize("NFC", one.filename.encode("cp437").decode())
    return unicodedata.normalize("NFC", one.filename)
