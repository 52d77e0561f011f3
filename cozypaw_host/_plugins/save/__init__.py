"""Fills the world from the store at the start, and writes it back after every change."""

from __future__ import annotations

import json
from collections.abc import Iterable

from ..._core.packs.faults import log
from ..._core.requests import SETTINGS
from ..._core.storage.document import Record, Unreadable, decode, encode, parse
from ..._core.storage.store import BufferedStore, Keys
from ..._core.world.engine import Engine
from ..._core.world.hooks import Section
from ..._core.world.pictures import is_key
from ...hookspecs import hookimpl
from .archive import pack, picture_keys
from .preferences import as_document
from .reading import Reader
from .writing import Writer


class SaveService:
    def __init__(self, engine: Engine, store: BufferedStore) -> None:
        self._engine = engine
        self._store = store
        self.keys = Keys(engine.settings.hospital)
        self._writable = True
        self._changes: object = None
        self._written: bytes | None = None
        self._settings = as_document(engine.settings)

    @hookimpl
    def host_load(self) -> bool:
        engine = self._engine
        self._sections: list[Section] = sorted(engine.hook.host_section(), key=lambda s: s.name)
        unused = Reader(engine, self._open(), self._sections).read()
        self._writer = Writer(engine, unused, self._sections)
        return True

    def _open(self) -> Record:
        engine = self._engine
        try:
            self._written = self._store.read(self.keys.save)
            return {} if self._written is None else parse(decode(self._written))
        except (Unreadable, OSError) as problem:
            self._writable = isinstance(problem, Unreadable) and not problem.newer
            if isinstance(problem, OSError):
                engine.notices.tell("store.failed")
                log.warning("The save cannot be read (%s), so play is not saved.", problem)
            elif problem.newer:
                engine.notices.tell("store.newer")
                log.warning("The save %s. It is left as it is, and play is not saved.", problem)
            else:
                engine.notices.tell("store.damaged")
                log.warning("The save %s. The one before it opens, if there is one.", problem)
                self._store.set_aside(self.keys.save, "damaged")
                return self._previous()
        return {}

    def _previous(self) -> Record:
        try:
            return parse(decode(self._store.read(self.keys.previous) or b"{}"))
        except (Unreadable, OSError):
            return {}

    def snapshot(self) -> bytes:
        return self._writer.save()

    def export(self) -> bytes:
        """A zip file."""
        save = self.snapshot()
        pictures = map(self._engine.pictures.png, picture_keys(json.loads(save)))
        return pack(save, filter(None, pictures))

    def replace(self, save: bytes | None) -> None:
        """Keep this hospital's save aside, and open another in its place, or a new one."""
        self._save_pictures()
        house = self._engine.house
        # Each new thing counts as one touch. An unplayed hospital must not push out a played one.
        if house.last_touch >= house.next_id or self.copy() is None:
            self._store.write(self.keys.copy, self.snapshot())
        self._store.set_aside(self.keys.save, "before-import" if save else "before-reset")
        if save:
            self._store.write(self.keys.save, save)
        self._writable = False
        self._engine.outbox.reopen()

    def copy(self) -> bytes | None:
        """The save that `replace` last replaced, if it is whole."""
        data = self._store.read_or_none(self.keys.copy)
        try:
            return data if data and parse(decode(data)) else None
        except Unreadable:
            return None

    def erase_unused(self, pictures: Iterable[str]) -> None:
        """Of these pictures, those that no figure has, seen, unseen or in the kept copy."""
        self._save()
        saves = filter(None, (self.snapshot(), self.copy()))
        used = [key for save in saves for key in picture_keys(decode(save))]
        for key in sorted(filter(is_key, set(pictures).difference(used))):
            if self._writable:
                self._store.erase(self.keys.picture(key))

    @hookimpl(trylast=True)
    def cozypaw_settled(self) -> None:
        engine = self._engine
        changes = (
            engine.house.edits,
            engine.camera.room,
            *(section.value for section in self._sections),
            *engine.chance.draws.values(),
        )
        if changes != self._changes:
            self._changes = changes
            self._save()
        if (settings := as_document(engine.settings)) != self._settings:
            self._settings = settings
            self._store.write(SETTINGS, encode(settings))

    @hookimpl(trylast=True)
    def cozypaw_stop(self) -> None:
        self._save()

    def _save(self) -> None:
        self._save_pictures()
        if self._writable and (data := self.snapshot()) != self._written:
            self._written = data
            self._store.write(self.keys.save, data)

    def _save_pictures(self) -> None:
        unsaved = self._engine.pictures.unsaved
        while unsaved:
            key, png = unsaved.popitem()
            self._store.write(self.keys.picture(key), png)
