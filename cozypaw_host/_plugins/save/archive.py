"""Zip files: a hospital to take to another device, and the album."""

from __future__ import annotations

import io
import zipfile
import zlib
from collections.abc import Iterable, Iterator

from ..._core.requests import LARGEST_FILE
from ..._core.storage.document import LARGEST, Record, Unreadable, decode, parse, record, text
from ..._core.world.pictures import LARGEST_PICTURE, is_key, is_picture, key_of

NAME = "cozypaw-hospital.zip"
ALBUM_NAME = "cozypaw-album.zip"
_MEMBER = "hospital.json"
_BROKEN = (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError, OSError)


def picture_keys(document: Record) -> list[str]:
    figures = record(document.get("characters")).values()
    return sorted(filter(is_key, {text(record(figure).get("picture")) for figure in figures}))


def pack(save: bytes, pictures: Iterable[bytes] = ()) -> bytes:
    """`pictures` are the PNG files of its paper dolls."""
    return _zipped([(_MEMBER, save), *((f"pictures/{key_of(png)}.png", png) for png in pictures)])


def pack_album(photos: Iterable[bytes]) -> bytes:
    return _zipped((f"cozypaw-{n:03}.jpg", photo) for n, photo in enumerate(photos, 1))


def looks_like_hospital(data: bytes) -> bool:
    """Before the brace may stand white space, and a byte order mark of any encoding."""
    return data[:256].lstrip(b" \t\r\n\0\xef\xbb\xbf\xff\xfe").startswith((b"PK", b"{"))


def unpack(data: bytes) -> bytes:
    """The save in an export. A bare save will do too, since iPads unzip what is tapped."""
    if len(data) > LARGEST_FILE:
        raise Unreadable("is too large")
    if data.startswith(b"PK"):
        data = dict(_members(data, [_MEMBER], LARGEST)).get(_MEMBER, b"")
    if "characters" not in parse(decode(data)):
        raise Unreadable("has no characters")
    return data


def unpack_pictures(data: bytes, save: bytes) -> list[bytes]:
    """Those that the save names and that are whole. The others' dolls get a stand-in."""
    names = [f"{key}.png" for key in picture_keys(decode(save))] if data.startswith(b"PK") else []
    found = _members(data, names, LARGEST_PICTURE) if names else ()
    return [png for name, png in found if is_picture(name.removesuffix(".png"), png)]


def _members(data: bytes, names: list[str], largest: int) -> Iterator[tuple[str, bytes]]:
    """Zipped again by hand, they may lie in any folder. No name is ever used as a path."""
    unpacked = 0
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            paths = {path.rpartition("/")[2]: path for path in reversed(archive.namelist())}
            for name in filter(paths.__contains__, names):
                with archive.open(paths[name]) as member:
                    content = member.read(largest + 1)
                if (unpacked := unpacked + len(content)) > LARGEST_FILE:
                    raise Unreadable("is too large")
                yield name, content
    except _BROKEN:
        raise Unreadable("is in a damaged zip file") from None


def _zipped(members: Iterable[tuple[str, bytes]]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, data in members:
            method = zipfile.ZIP_DEFLATED if name == _MEMBER else zipfile.ZIP_STORED
            info = zipfile.ZipInfo(name)
            info.external_attr = 0o644 << 16
            archive.writestr(info, data, method)
    return file.getvalue()
