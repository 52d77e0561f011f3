"""Fills the world from the store at the start, and writes it back after every change."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterable, Mapping

from ..._core.dolls.pictures import is_key, key_of, picture_keys
from ..._core.engine.engine import Engine
from ..._core.engine.hooks import Section
from ..._core.packs.faults import log
from ..._core.requests import SETTINGS
from ..._core.storage.document import VERSION, Record, Unreadable, decode, encode
from ..._core.storage.store import BufferedStore, Keys
from ...hookspecs import hookimpl
from .archive import Packed
from .history import DAY, History, State
from .opening import find_hospital
from .preferences import as_document
from .reading import Reader
from .replacing import Replacement
from .writing import Writer

NEW_START = Packed(encode({"version": VERSION}))  # What a save leaves out is as in a new game.


class SaveService:
    def __init__(self, engine: Engine, store: BufferedStore) -> None:
        self._engine = engine
        self.store = store
        self.keys = Keys(engine.settings.hospital)
        self.history = History(store, self.keys)
        self._writable = True
        self._changes: object = None
        self._written: bytes | None = None
        self._day: str | None = None  # The date of the last change, once it has been looked up.
        self._settings = as_document(engine.settings)

    def load(self) -> bool:
        """Fill the empty tree of things from the store, and give True."""
        engine = self._engine
        self._sections: list[Section] = sorted(engine.hook.host_section(), key=lambda s: s.name)
        unused = Reader(engine, self._open(), self._sections).read()
        self._writer = Writer(engine, unused, self._sections)
        return True

    def _open(self) -> Record:
        notices = self._engine.notices
        notices.save_untouched = ""
        try:
            found = find_hospital(self.store, self.keys)
        except OSError as problem:
            self._writable, notices.save_untouched = False, "store.failed"
            log.warning("The save cannot be read (%s), so play is not saved.", problem)
            return {}
        if found.newer:
            self._writable, notices.save_untouched = False, "store.newer"
            log.warning("The save %s. It is left as it is, and play is not saved.", found.newer)
            return {}
        if found.damage:
            notices.tell("store.damaged")
            log.warning("The save %s. The one before it opens, if there is one.", found.damage)
            self.store.set_aside(self.keys.save, "damaged")
        self._written = found.data
        return found.document or {}

    def snapshot(self) -> bytes:
        return self._writer.save()

    def fingerprint(self) -> str:
        """Equal for equal saves."""
        return key_of(self.snapshot())

    def replace(
        self,
        new: Mapping[int, Packed],
        reason: str,
        ended: Callable[[bool], object] = bool,
    ) -> Replacement:
        """Keep these hospitals' present states, and once the store has them, open the new ones.

        `ended` hears whether that was done, before the hospital that the settings name opens.
        """

        def end(done: bool) -> None:
            if done:
                self._writable = False
                self._engine.outbox.reopen()
            ended(done)

        self._save()
        self._note_day()
        replacement = Replacement(self.store, new, end)
        in_play = {self.keys.hospital: decode(self.snapshot())}
        replacement.begin(reason, self._engine.now, in_play)
        return replacement

    def delete_state(self, state: State) -> None:
        """And with it the drawings that nothing else uses."""
        self.history.delete(state)
        self.erase_unused(picture_keys(state.document))

    def erase_unused(self, pictures: Iterable[str]) -> None:
        """Of these pictures, those that no figure has, seen, unseen or in an earlier state."""
        self._save()
        unused = set(pictures).difference(picture_keys(decode(self.snapshot())))
        with contextlib.suppress(OSError):  # What cannot be read may need them.
            for key in sorted(filter(is_key, unused)):
                if self._writable and not self.history.uses(key):
                    self.store.erase(self.keys.picture(key))

    @hookimpl(trylast=True)
    def cozypaw_settled(self) -> None:
        engine = self._engine
        changes = (
            engine.tree.edits,
            engine.camera.room,
            *(section.value for section in self._sections),
            *engine.chance.draws.values(),
        )
        if changes != self._changes:
            self._save()
            self._changes = changes
        if (settings := as_document(engine.settings)) != self._settings:
            self._settings = settings
            self.store.write(SETTINGS, encode(settings))

    @hookimpl(trylast=True)
    def cozypaw_stop(self) -> None:
        self._save()

    def _save(self) -> None:
        unsaved = self._engine.pictures.unsaved
        while unsaved:
            key, png = unsaved.popitem()
            self.store.write(self.keys.picture(key), png)
            self.store.hold(self.keys.picture(key), png)
        if self._writable and (data := self.snapshot()) != self._written:
            if self._changes is not None:  # Being opened is not being played.
                self._note_day()
            self._written = data
            self.store.write(self.keys.save, data)

    def _note_day(self) -> None:
        """Before the first change of a day, keep the save as the last day played left it."""
        today = self._engine.now[:10]
        if today in ("", self._day) or not self._writable:
            return
        self._day = today
        with contextlib.suppress(OSError, Unreadable):
            last = (self.store.read(self.keys.played) or b"").decode(errors="replace").strip()
            if last == today:
                return
            if last and self._written:
                self.history.keep([State(decode(self._written), DAY, last)])
                self.history.prune()
            self.store.write(self.keys.played, today.encode())
