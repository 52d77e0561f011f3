"""Reads what parents import: an export as it is, as they zipped it again, or its bare save."""

from __future__ import annotations

import contextlib
import re
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, field

from ..._core.added.index import parse_index
from ..._core.added.state import OfferedPacks, OfferedWheel
from ..._core.dolls.pictures import LARGEST_PICTURE, is_picture, key_of, picture_keys
from ..._core.packs.catalogue import Catalogue
from ..._core.packs.loader import HOST
from ..._core.requests import HOSPITALS
from ..._core.storage.document import LARGEST, Record, Unreadable, decode, parse, record, text
from ..._core.storage.photo import AlbumPhoto
from ..._core.storage.zips import open_zip
from .archive import (
    BUILT_IN_OFF_NAME,
    PACKS_FOLDER,
    PACKS_OFF_FOLDER,
    SAVE_NAME,
    SETTINGS_NAME,
    Packed,
)
from .history import State

LARGEST_FILE = 200_000_000
_BROKEN = (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError, OSError)
_ONE_OF_ALL = re.compile(
    rf"(?P<top>(?:.*/)?)hospital-(?P<number>[1-{HOSPITALS[-1]}])/{re.escape(SAVE_NAME)}"
)
_FORMAT_1 = {"version", "characters", "current_floor"}
_JPEG = b"\xff\xd8"


@dataclass(frozen=True)
class Import:
    """It has either `one` hospital, for the open one's place, or `numbered` ones."""

    one: Packed | None = None
    numbered: dict[int, Packed] = field(default_factory=dict)
    settings: Record | None = None
    packs: OfferedPacks = field(default_factory=OfferedPacks)


def looks_like_hospital(data: bytes) -> bool:
    """Before the brace may stand white space, and a byte order mark of any encoding."""
    return data[:256].lstrip(b" \t\r\n\0\xef\xbb\xbf\xff\xfe").startswith((b"PK", b"{"))


def unpack(data: bytes, catalogue: Catalogue) -> Import:
    """Raises `Unreadable`. A bare save will do, since iPads unzip what is tapped."""
    if len(data) > LARGEST_FILE:
        raise Unreadable("is too large", cause="too_large")
    if not data.startswith(b"PK"):
        _read_save(data, catalogue)
        return Import(Packed(data))
    try:
        return _Zip(data, catalogue).contents()
    except _BROKEN:
        raise Unreadable("is in a damaged zip file", cause="damaged") from None


def _read_save(data: bytes, catalogue: Catalogue) -> Record:
    document = decode(data)
    if not _is_hospital(document, catalogue):
        raise Unreadable("is another program's", cause="foreign")
    return parse(document)


def _is_hospital(document: Record, catalogue: Catalogue) -> bool:
    """Other games have "characters" too, so it takes a field or a figure that only this one has."""
    figures = document.get("characters")
    if not isinstance(figures, dict):
        return False
    return (
        "room_chests" in document
        or (not figures and "version" in document and _FORMAT_1.issuperset(document))
        or any(catalogue.find_figure(name) for name in figures)
        or any(text(record(one).get("kind")).startswith(f"{HOST}:") for one in figures.values())
    )


class _Zip:
    """Its files may lie in any folder, with either slash. No name is ever used as a path."""

    def __init__(self, data: bytes, catalogue: Catalogue, *, inner: bool = False) -> None:
        self._archive, self._catalogue = open_zip(data), catalogue
        self._inner, self._unpacked = inner, 0
        named = {one.filename.replace("\\", "/").lower(): one for one in self._archive.infolist()}
        # macOS adds a "._" file for each real one.
        self._files = {name: named[name] for name in sorted(named) if "/._" not in f"/{name}"}
        self._pictures: dict[str, bytes] | None = None

    def contents(self) -> Import:
        found = [one for one in map(_ONE_OF_ALL.fullmatch, self._files) if one]
        if len({one["top"] for one in found}) == 1:
            settings = found[0]["top"] + SETTINGS_NAME
            if len(found) > 1 or settings in self._files:
                numbered = {int(one["number"]): self._whole(one.string) for one in found}
                packs = self._packs(found[0]["top"])
                return Import(None, numbered, self._settings(settings), packs)
        named = [name for name in self._files if name.rpartition("/")[2] == SAVE_NAME]
        saves = {self._read(name, LARGEST) for name in named} or set(self._renamed_saves())
        zips = [] if saves or self._inner else self._ending(".zip")
        if len(saves) > 1 or len(zips) > 1:
            raise Unreadable("is one of several", cause="several")
        if zips:
            return _Zip(self._read(zips[0], LARGEST_FILE), self._catalogue, inner=True).contents()
        if not saves:
            raise Unreadable("is not in the zip file", cause="absent")
        (save,) = saves
        parse(decode(save))  # A newer format is told as that, whatever its fields are.
        return Import(Packed(save, self._pictures_of([_read_save(save, self._catalogue)])))

    def _renamed_saves(self) -> Iterator[bytes]:
        for name in self._ending(".json"):
            data = self._read(name, LARGEST)
            with contextlib.suppress(Unreadable):
                if _is_hospital(decode(data), self._catalogue):
                    yield data

    def _whole(self, name: str) -> Packed:
        """One hospital of an export of everything."""
        folder, save = name.removesuffix(SAVE_NAME), self._read(name, LARGEST)
        earlier = [
            State.of(parse(decode(self._read(one, LARGEST))))
            for one in self._ending(".json", f"{folder}earlier/")
        ]
        documents = [_read_save(save, self._catalogue), *(state.document for state in earlier)]
        album = list(self._album(f"{folder}album/"))
        return Packed(save, self._pictures_of(documents), album, earlier)

    def _packs(self, top: str) -> OfferedPacks:
        name = top + BUILT_IN_OFF_NAME
        listed = parse_index(self._read(name, LARGEST) if name in self._files else None)
        return OfferedPacks(list(self._wheels(top)), [one for one in listed if not one.digest])

    def _wheels(self, top: str) -> Iterator[OfferedWheel]:
        for name in self._ending(".whl", top + PACKS_FOLDER):
            on = not name.startswith(top + PACKS_OFF_FOLDER)
            yield OfferedWheel(self._read(name, LARGEST_FILE), on)

    def _album(self, folder: str) -> Iterator[AlbumPhoto]:
        for name in self._ending(".jpg", folder):
            own = name.removeprefix(folder)
            if "/" not in own and (large := self._jpeg(name)):
                time = "{:04}-{:02}-{:02}T{:02}:{:02}".format(*self._files[name].date_time)
                yield AlbumPhoto(large, self._jpeg(f"{folder}small/{own}") or large, time)

    def _jpeg(self, name: str) -> bytes | None:
        data = self._read(name, LARGEST) if name in self._files else b""
        return data if data.startswith(_JPEG) and len(data) <= LARGEST else None

    def _settings(self, name: str) -> Record | None:
        try:
            return decode(self._read(name, LARGEST)) if name in self._files else None
        except Unreadable:
            return None

    def _pictures_of(self, documents: list[Record]) -> list[bytes]:
        """Those that are whole, found by their content, whatever they are called."""
        wanted = sorted({key for document in documents for key in picture_keys(document)})
        if wanted and self._pictures is None:
            files = (self._read(name, LARGEST_PICTURE) for name in self._ending(".png"))
            self._pictures = {key_of(png): png for png in files if is_picture(key_of(png), png)}
        return [png for key in wanted if (png := (self._pictures or {}).get(key))]

    def _ending(self, ending: str, folder: str = "") -> list[str]:
        return [name for name in self._files if name.endswith(ending) and name.startswith(folder)]

    def _read(self, name: str, largest: int) -> bytes:
        """At most one byte more than `largest`."""
        with self._archive.open(self._files[name]) as member:
            data = member.read(largest + 1)
        self._unpacked += len(data)
        if self._unpacked > LARGEST_FILE:
            raise Unreadable("is too large", cause="too_large")
        return data
