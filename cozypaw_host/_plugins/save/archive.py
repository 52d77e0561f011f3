"""Writes the zip files that parents export: a hospital, an album, or everything."""

from __future__ import annotations

import io
import re
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from ..._core.added.index import Entry, encode_index
from ..._core.dolls.pictures import key_of
from ..._core.storage.photo import AlbumPhoto
from .history import State

SAVE_NAME, SETTINGS_NAME = "hospital.json", "settings.json"
PACKS_FOLDER, PACKS_OFF_FOLDER = "packs/", "packs/off/"
BUILT_IN_OFF_NAME = f"{PACKS_OFF_FOLDER}built-in.json"
_Member: TypeAlias = tuple[str, bytes, str]  # Its name, its content, and its time or "".
_TIME = re.compile(r"(19[89]\d|20\d\d)-([01]\d)-([0-3]\d)(?:T([0-2]\d):([0-5]\d))?")


@dataclass(frozen=True)
class Packed:
    """One hospital on its way out or in."""

    save: bytes
    pictures: Sequence[bytes] = ()  # The PNG files of its paper dolls.
    album: Sequence[AlbumPhoto] = ()  # Oldest first, like the next.
    earlier: Sequence[State] = ()


def file_name(what: str, now: str) -> str:
    return "-".join(filter(None, ("cozypaw", what, now[:10]))) + ".zip"


def pack(save: bytes, pictures: Sequence[bytes] = (), now: str = "") -> bytes:
    return _zipped(_members(Packed(save, pictures)), now)


def pack_album(album: Iterable[AlbumPhoto], now: str) -> bytes:
    photos = ((f"cozypaw-{n:03}.jpg", one.large, one.time) for n, one in enumerate(album, 1))
    return _zipped(photos, now)


def pack_report(recording: bytes, versions: str, now: str) -> bytes:
    members = [("recording.jsonl", recording, ""), ("versions.txt", versions.encode(), "")]
    return _zipped(members, now)


def pack_everything(
    hospitals: Mapping[int, Packed],
    settings: bytes,
    now: str,
    packs: Mapping[Entry, bytes | None] = {},
) -> bytes:
    """`packs` are the index's entries, each with its wheel if it has one that can be read."""
    files = [(_wheel_name(entry), data, "") for entry, data in packs.items() if data]
    if off := [entry for entry in packs if not entry.digest]:
        files.append((BUILT_IN_OFF_NAME, encode_index(off), ""))
    members = (
        (f"hospital-{number}/{name}", data, time)
        for number, packed in hospitals.items()
        for name, data, time in _members(packed)
    )
    return _zipped([(SETTINGS_NAME, settings, ""), *members, *files], now)


def _wheel_name(entry: Entry) -> str:
    """One that pip takes too."""
    name, version = (re.sub(r"[^\w.!+]", "_", part) for part in (entry.name, entry.version))
    return f"{PACKS_FOLDER if entry.on else PACKS_OFF_FOLDER}{name}-{version}-py3-none-any.whl"


def _members(packed: Packed) -> Iterator[_Member]:
    yield SAVE_NAME, packed.save, ""
    for png in packed.pictures:
        yield f"pictures/{key_of(png)}.png", png, ""
    for number, photo in enumerate(packed.album, 1):
        yield f"album/{number:03}.jpg", photo.large, photo.time
        yield f"album/small/{number:03}.jpg", photo.small, photo.time
    for number, state in enumerate(packed.earlier, 1):
        yield f"earlier/{number:03}.json", state.encoded(), state.time


def _zipped(members: Iterable[_Member], now: str) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        for name, data, time in members:
            info = zipfile.ZipInfo(name)
            if found := _TIME.fullmatch(time) or _TIME.fullmatch(now):
                year, month, day, hour, minute = map(int, found.groups("0"))
                info.date_time = (year, month, day, hour, minute, 0)
            info.external_attr = 0o644 << 16
            is_text = name.endswith((".json", ".jsonl"))
            method = zipfile.ZIP_DEFLATED if is_text else zipfile.ZIP_STORED
            archive.writestr(info, data, method)
    return file.getvalue()
