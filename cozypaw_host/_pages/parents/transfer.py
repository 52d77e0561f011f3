"""Exports a hospital or everything, and asks before a file is imported."""

from __future__ import annotations

import contextlib
from collections.abc import Iterable, Iterator, Mapping
from functools import partial

from ..._api.geometry import Box
from ..._api.shapes import Shape
from ..._core.added.index import Entry
from ..._core.added.state import OfferedPacks, OfferedWheel
from ..._core.dolls.pictures import Pictures, key_of, picture_keys
from ..._core.engine.engine import Engine
from ..._core.packs.wheels.wheel import BadWheel, read_wheel
from ..._core.requests import HOSPITALS, OfferFile
from ..._core.storage.document import Record, Unreadable, decode, encode
from ..._core.storage.store import Keys
from ..._plugins.photos.album import MOST_PHOTOS, Album
from ..._plugins.save import SaveService, archive
from ..._plugins.save.archive import Packed
from ..._plugins.save.history import History
from ..._plugins.save.opening import find_hospital
from ..._plugins.save.preferences import as_document, take_settings
from ..._plugins.save.unpacking import Import, unpack
from ..cards import hospital_picture
from ..words import say
from .confirm import ConfirmPage
from .packs.asking import is_new
from .preview import Preview, Previews, missing_packs
from .replace import replace_hospitals


class Transfer:
    def __init__(self, engine: Engine, save: SaveService, album: Album, previews: Previews) -> None:
        self._engine, self._album = engine, album
        self.save, self.previews = save, previews
        self.left_out: list[int] = []  # The hospitals that the last export could not read.

    def export_hospital(self) -> None:
        save, now = self.save.snapshot(), self._engine.now
        pictures = self._pictures(self.save.keys.hospital, [decode(save)])
        self._offer("hospital", archive.pack(save, pictures, now))

    def export_everything(self) -> None:
        hospitals = {}
        for number in HOSPITALS:
            try:
                if packed := self._packed(number):
                    hospitals[number] = packed
            except OSError:
                self.left_out.append(number)
        settings = encode(as_document(self._engine.settings))
        file = archive.pack_everything(hospitals, settings, self._engine.now, self._packs())
        self._offer("everything", file)

    def ask_to_import(self, data: bytes) -> None:
        engine = self._engine
        try:
            file = unpack(data, engine.catalogue)
        except Unreadable as problem:
            engine.notices.tell("import.newer" if problem.newer else "import.unreadable")
            if problem.cause:
                engine.notices.add(f"import.{problem.cause}")
            return
        new = {self.save.keys.hospital: file.one} if file.one else file.numbered
        previews = {number: self._preview(number, packed) for number, packed in new.items()}
        topic = "import" if file.one else "import.all"
        lines = [self._say(f"{topic}.warning"), self._say(f"{topic}.warning_2")]
        wheels = [one for one in file.packs.wheels if is_new(one.data, engine.added.entries)]
        off = [entry for entry in file.packs.off if entry.ids[0] in engine.catalogue.packs]
        end = partial(self._end, file, OfferedPacks(wheels, off))
        act = partial(replace_hospitals, engine, self.save, new, "import", end)
        page = ConfirmPage(
            engine,
            "import",
            act,
            list(_shown(previews, labelled=not file.one)),
            title=self._say(f"{topic}.title"),
            lines=lines,
            alerts=list(self._missing(new, previews.values(), wheels)),
        )
        engine.open(page)

    def _offer(self, what: str, data: bytes) -> None:
        self._engine.outbox.send(OfferFile(archive.file_name(what, self._engine.now), data))

    def _packs(self) -> dict[Entry, bytes | None]:
        """A wheel that cannot be read is listed with that fault on the page of packs."""
        store, entries = self.save.store, self._engine.added.entries
        return {one: store.read_or_none(one.key) if one.digest else None for one in entries}

    def _packed(self, number: int) -> Packed | None:
        """None if it has never been opened. Raises OSError if it cannot be read."""
        store, keys = self.save.store, Keys(number)
        if number == self.save.keys.hospital:
            document: Record | None = decode(self.save.snapshot())
            if self._engine.notices.save_untouched:  # What is in play is not all that it has.
                self.left_out.append(number)
        elif (found := find_hospital(store, keys)).newer:
            raise OSError("a newer version wrote it")
        else:
            document = found.document
        if document is None:
            return None
        earlier = History(store, keys).readable_states()[::-1]
        pictures = self._pictures(number, [document, *(state.document for state in earlier)])
        return Packed(encode(document), pictures, self._album_of(number).photos(), earlier)

    def _pictures(self, number: int, documents: list[Record]) -> list[bytes]:
        pictures = Pictures(self._engine.catalogue, self.save.store, Keys(number))
        keys = sorted({key for document in documents for key in picture_keys(document)})
        return [png for key in keys if (png := pictures.png(key))]

    def _album_of(self, number: int) -> Album:
        keys = Keys(number)
        return self._album if keys == self.save.keys else Album(self.save.store, keys)

    def _preview(self, number: int, packed: Packed) -> Preview:
        pictures = {key_of(png): png for png in packed.pictures}
        return self.previews.of(decode(packed.save), number, pictures)

    def _missing(
        self, new: Mapping[int, Packed], previews: Iterable[Preview], wheels: list[OfferedWheel]
    ) -> Iterator[str]:
        if drawings := sum(preview.lost_drawings for preview in previews):
            yield self._say("import.no_drawings", str(drawings))
        absent = (missing_packs(decode(one.save), self._engine.catalogue) for one in new.values())
        brought = set(_pack_ids(wheels))
        if wheels:
            yield self._say("import.packs", str(len(wheels)))
        if packs := sorted(set[str]().union(*absent) - brought):
            yield self._say("import.no_packs", ", ".join(packs)[:60])
        albums = ((self._album_of(n), packed.album) for n, packed in new.items() if packed.album)
        counts = (len(album.slots) + len(album.lacking(photos)) for album, photos in albums)
        if photos := sum(max(0, count - MOST_PHOTOS) for count in counts):
            yield self._say("import.no_room", str(photos))

    def _end(self, file: Import, packs: OfferedPacks) -> None:
        """None of these replaces anything that a child made."""
        for number, packed in file.numbered.items():
            self._album_of(number).take_in(packed.album)
        self._engine.added.imported = packs if any(packs) else None
        if file.settings is not None:
            take_settings(self._engine.settings, file.settings)

    def _say(self, key: str, *values: str) -> str:
        return say(self._engine.settings.spoken, key).format(*values)


def _pack_ids(wheels: Iterable[OfferedWheel]) -> Iterator[str]:
    for wheel in wheels:
        with contextlib.suppress(BadWheel):  # Parents hear of that when its turn comes.
            yield from read_wheel(wheel.data).points


def _shown(previews: Mapping[int, Preview], *, labelled: bool) -> Iterator[Shape]:
    pitch = 880 / len(previews)
    width = min(pitch - 24, 300)
    for index, (number, preview) in enumerate(sorted(previews.items())):
        x = 640 + (index - (len(previews) - 1) / 2) * pitch
        yield from preview.picture((x, 335), width)
        below = 335 + width * 9 / 32 + 8
        yield from preview.faces(Box.around((x, below + 36), pitch - 8, min(80, pitch / 3.4)))
        if labelled:
            yield hospital_picture(number, (x - width / 2 + 14, 335 - width * 9 / 32 + 20), 0.17)
