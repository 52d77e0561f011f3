"""Looks through what parents import: an export as it is, zipped again, or its bare save.

It reads each part once, a few at a time, and keeps only the saves and where the rest lies.
"""

from __future__ import annotations

import contextlib
import re
from collections.abc import AsyncIterator, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ..._core.added.index import parse_index
from ..._core.added.needs import LARGEST_TOTAL
from ..._core.added.state import OfferedPacks, OfferedWheel
from ..._core.dolls.pictures import LARGEST_PICTURE, is_key, is_picture, key_of, picture_keys
from ..._core.inputs import PickedFile
from ..._core.packs.catalogue import Catalogue
from ..._core.packs.loader import HOST
from ..._core.packs.wheels.reading import read_wheel
from ..._core.packs.wheels.wheel import LARGEST_WHEEL, BadWheel
from ..._core.requests import HOSPITALS, LARGEST_FILE
from ..._core.storage.document import LARGEST, Record, Unreadable, decode, parse, record, text
from ..._core.storage.picked import first_bytes
from ..._core.storage.store import BufferedStore, in_turns
from . import archive as names
from .members import Members
from .states import decode_state

_OF_A_HOSPITAL = re.compile(
    rf"(?P<top>(?:.*/)?)hospital-(?P<number>[1-{HOSPITALS[-1]}])/"
    rf"(?P<part>hospital\.json$|{names.STATES_FOLDER}|{names.FIGURES_FOLDER}|{names.ALBUM_FOLDER})"
)
_FILM_FILE = r"[0-9a-f]{16}(-\d{1,3})?\.[a-z]{1,10}"
_FORMAT_1 = {"version", "characters", "current_floor"}
LIMITS = ("too_large", "too_many", "nested", "comments")  # As causes of `Unreadable`.


class PhotoInFile(NamedTuple):
    large: str  # The name of a member, like the next.
    small: str
    hash: str  # Of the large one.


@dataclass
class Incoming:
    """One hospital in the file. Its parts are names of members that are whole, oldest first."""

    save: Record | None = None  # None if that is damaged.
    pictures: dict[str, str] = field(default_factory=dict)  # By their keys.
    states: list[str] = field(default_factory=list)
    photos: list[PhotoInFile] = field(default_factory=list)
    films: list[str] = field(default_factory=list)  # All their files; the lists of contents last.


@dataclass
class Import:
    """It has either `one` hospital, for the open one's place, or `numbered` ones."""

    members: Members | None = None
    one: Incoming | None = None
    numbered: dict[int, Incoming] = field(default_factory=dict)
    settings: Record | None = None
    packs: OfferedPacks = field(default_factory=OfferedPacks)
    damaged: dict[str, str] = field(default_factory=dict)  # Each name, with its cause or "".


def looks_like_hospital(file: PickedFile) -> bool:
    """Before the brace may stand white space, a comment, and any encoding's byte order mark."""
    start = first_bytes(file, 256)
    return start.lstrip(b" \t\r\n\0\xef\xbb\xbf\xff\xfe").startswith((b"PK", b"{", b"/"))


def may_be_wheel(file: PickedFile) -> bool:
    """False for a zip with a hospital or a large zip in it, which need not be read whole."""
    if first_bytes(file, 2) != b"PK":
        return False
    with contextlib.suppress(Unreadable):
        members = Members(file)
        large = (name for name in members.ending(".zip") if members.size(name) > LARGEST_WHEEL)
        return bool(members.ending(".dist-info/wheel")) or not (
            members.ending(names.SAVE_NAME) or any(large)
        )
    return True


async def unpack(file: PickedFile, catalogue: Catalogue, store: BufferedStore) -> Import:
    """Raises `Unreadable`. A bare save will do, since iPads unzip what is tapped."""
    zipped = first_bytes(file, 2) == b"PK"
    if file.size > (LARGEST_FILE if zipped else LARGEST):
        raise Unreadable("is too large", cause="too_large")
    if zipped:
        return await _Search(Members(file), catalogue, store).contents()
    return Import(one=Incoming(_as_hospital(decode(first_bytes(file, LARGEST)), catalogue)))


def _as_hospital(document: Record, catalogue: Catalogue) -> Record:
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


class _Search:
    def __init__(self, members: Members, catalogue: Catalogue, store: BufferedStore) -> None:
        self._members, self._catalogue, self._store = members, catalogue, store
        self._found, self._top = Import(members), ""
        self._pictures: dict[str, str] | None = None

    async def contents(self, *, inner: bool = False) -> Import:
        members = self._members
        parts = [one for one in map(_OF_A_HOSPITAL.match, members.names) if one]
        if len({one["top"] for one in parts}) == 1:
            top = parts[0]["top"]
            if len(parts) > 1 or top + names.SETTINGS_NAME in members.names:
                await self._everything(top, sorted({int(one["number"]) for one in parts}))
                return self._found
        save = await self._only_save()
        zips = [] if save is not None or inner else members.ending(".zip")
        if len(zips) > 1:
            raise Unreadable("is one of several", cause="several")
        if zips:
            return await _Search(members.inner(zips[0]), self._catalogue, self._store).contents(
                inner=True
            )
        if save is None:
            raise Unreadable("is not in the zip file", cause="absent")
        self._found.one = Incoming(save, await self._pictures_of(set(picture_keys(save))))
        return self._found

    async def _only_save(self) -> Record | None:
        """By its name, or else by its content."""
        members, save, limit = self._members, None, None
        named = [name for name in members.names if name.rpartition("/")[2] == names.SAVE_NAME]
        async for name in self._paced(named or members.ending(".json")):
            try:
                document = decode(members.read(name, LARGEST))
            except Unreadable as problem:
                if named:
                    raise
                limit = problem if problem.cause in LIMITS else limit
                continue
            if named or _is_hospital(document, self._catalogue):
                if save not in (None, document):
                    raise Unreadable("is one of several", cause="several")
                save = document
        if save is None and limit:
            raise limit
        # A newer format is told as that, whatever its fields are.
        return None if save is None else _as_hospital(parse(save), self._catalogue)

    async def _everything(self, top: str, hospitals: list[int]) -> None:
        found, self._top = self._found, top
        if (name := top + names.SETTINGS_NAME) in self._members.names:
            with self._part(name):
                found.settings = decode(self._members.read(name, LARGEST))
        for number in hospitals:
            found.numbered[number] = await self._hospital(f"{top}hospital-{number}/")
        wheels, off = await self._wheels(), []
        if (name := top + names.BUILT_IN_OFF_NAME) in self._members.names:
            with self._part(name):
                decode(data := self._members.read(name, LARGEST))
                off = [one for one in parse_index(data) if not one.digest]
        found.packs = OfferedPacks(wheels, off)

    async def _hospital(self, folder: str) -> Incoming:
        members, incoming = self._members, Incoming()
        with self._part(name := folder + names.SAVE_NAME, newer_ends_all=True):
            if name not in members.names:
                raise Unreadable("is not in the zip file")
            document = parse(decode(members.read(name, LARGEST)))
            incoming.save = _as_hospital(document, self._catalogue)
        wanted = set(picture_keys(incoming.save or {}))
        for inner in (names.STATES_FOLDER, names.FIGURES_FOLDER):
            async for name in self._paced(members.ending(".json", folder + inner)):
                with self._part(name):
                    wanted.update(picture_keys(decode_state(members.read(name, LARGEST))[0]))
                    incoming.states.append(name)
        incoming.pictures = await self._pictures_of(wanted)
        album = folder + names.ALBUM_FOLDER
        photos = [name for name in members.ending(".jpg", album) if "/" not in name[len(album) :]]
        async for name in self._paced(photos):
            both = (name, f"{album}small/{name[len(album) :]}")
            if whole := [(one, found) for one in both if (found := self._photo_hash(one))]:
                incoming.photos.append(PhotoInFile(whole[0][0], whole[-1][0], whole[0][1]))
        films = re.compile(re.escape(folder + names.FILMS_FOLDER) + _FILM_FILE)
        files = sorted(
            filter(films.fullmatch, members.names), key=lambda one: one.endswith(".film")
        )
        async for name in self._paced(files):
            with self._part(name):
                members.read(name, LARGEST)
                incoming.films.append(name)
        return incoming

    def _photo_hash(self, name: str) -> str | None:
        if name in self._members.names:
            with self._part(name):
                data = self._members.read(name, LARGEST)
                if not data.startswith(b"\xff\xd8") or b"\xff\xd9" not in data:
                    raise Unreadable("is no whole JPEG file")
                return key_of(data)
        return None

    async def _pictures_of(self, wanted: set[str]) -> dict[str, str]:
        """They are found by their content, whatever they are called."""
        if wanted and self._pictures is None:
            self._pictures = {}
            async for name in self._paced(self._members.ending(".png")):
                named = name.rpartition("/")[2].removesuffix(".png")
                # Only what the game named is a part. Parents may have put other pictures beside.
                with self._part(name) if is_key(named) else contextlib.suppress(Unreadable):
                    png = self._members.read(name, LARGEST_PICTURE)
                    if whole := is_picture(key := key_of(png), png):
                        self._pictures.setdefault(key, name)
                    if not whole or key != named:
                        raise Unreadable("is altered")
        return {key: name for key, name in (self._pictures or {}).items() if key in wanted}

    async def _wheels(self) -> list[OfferedWheel]:
        wheels: list[OfferedWheel] = []
        for name in sorted(self._members.ending(".whl", self._top + names.PACKS_FOLDER)):
            room = LARGEST_TOTAL - sum(len(one.data) for one in wheels)
            with self._part(name):
                data = self._members.read(name, min(room, LARGEST_WHEEL))
                try:
                    read_wheel(data).verify()
                except BadWheel as problem:  # Parents hear of any other cause in its turn.
                    if problem.cause in ("damaged", "no_wheel"):
                        raise Unreadable("is no whole wheel") from None
                on = not name.startswith(self._top + names.PACKS_OFF_FOLDER)
                wheels.append(OfferedWheel(data, on))
            await self._store.loading()
        return wheels

    @contextlib.contextmanager
    def _part(self, name: str, *, newer_ends_all: bool = False) -> Iterator[None]:
        """Where it cannot be read, it is noted and the search goes on."""
        try:
            yield
        except Unreadable as problem:
            if problem.newer and newer_ends_all:
                raise
            self._found.damaged[name.removeprefix(self._top)] = problem.cause

    async def _paced(self, listed: Sequence[str]) -> AsyncIterator[str]:
        for number, turn in enumerate(in_turns(listed)):
            if number:
                await self._store.loading()
            for name in turn:
                yield name
