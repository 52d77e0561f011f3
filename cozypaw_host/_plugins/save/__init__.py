"""Fills the world from the store at the start, and writes it back after every change."""

from __future__ import annotations

import contextlib
import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial

from ..._core.dolls.pictures import is_key, key_of, picture_keys
from ..._core.engine.engine import Engine
from ..._core.engine.hooks import Section
from ..._core.packs.faults import log
from ..._core.requests import SETTINGS
from ..._core.storage.document import (
    LARGEST,
    MOST_THINGS,
    VERSION,
    Record,
    Unreadable,
    decode,
    encode,
    parse,
)
from ..._core.storage.jobs import Job
from ..._core.storage.store import BufferedStore, Keys
from ..._core.things.entity import Entity
from ...hookspecs import hookimpl
from .departed import with_figure
from .history import History, keep_unfiled, state_keys
from .opening import find_hospital, hold_pictures, newest_state
from .preferences import as_document
from .pruning import prune
from .reading import Reader
from .records import UnusedInSave
from .replacing import BringAlong, Replacement
from .states import BEFORE_IMPORT, State
from .writing import Writer

NEW_START: Record = {"version": VERSION}  # What a save leaves out is as in a new game.
_TIDY_AFTER = 2.0  # Seconds after a day's first change, which should not wait for it.
_LARGEST_WRITTEN = LARGEST - 1000  # An earlier state adds a field.


class SaveService:
    def __init__(self, engine: Engine, store: BufferedStore) -> None:
        self._engine = engine
        self.store = store
        self.keys = Keys(engine.settings.hospital)
        self._writable = True
        self._changes: object = None
        self._written: bytes | None = None
        self._day: str | None = None  # The date of the last change, once it has been looked up.
        self._settings = as_document(engine.settings)
        self._tidy_at = math.inf
        self._unused = UnusedInSave()

    def load(self) -> bool:
        """Fill the empty tree of things from the store, and give True."""
        engine = self._engine
        self._sections: list[Section] = sorted(engine.hook.host_section(), key=lambda s: s.name)
        self._unused = Reader(engine, self._open(), self._sections).read()
        self._writer = Writer(engine, self._unused, self._sections)
        return True

    def was_moved(self, entity: Entity) -> None:
        """Play has given it a new place, so it no longer keeps the one in a missing room."""
        if entity in self._unused.entries:
            self._unused.entries[entity].place = None

    def _open(self) -> Record:
        notices = self._engine.notices
        notices.save_untouched = ""
        try:
            found = find_hospital(self.store, self.keys)
            lost = found.document is None and not found.newer and state_keys(self.store, self.keys)
        except OSError as problem:
            self._writable, notices.save_untouched = False, "store.failed"
            log.warning("The save cannot be read (%s), so play is not saved.", problem)
            return {}
        if found.newer:
            self._writable, notices.save_untouched = False, "store.newer"
            log.warning("The save %s. It is left as it is, and play is not saved.", found.newer)
            return {}
        if lost:
            self._writable = False
            self.store.jobs.run(self._open_newest_state)
            return {}
        if found.damage:
            notices.tell("store.damaged")
            log.warning("The save %s. The one before it opens, if there is one.", found.damage)
            self.store.set_aside(self.keys.save, "damaged")
        self._written = found.data
        return found.document or {}

    async def _open_newest_state(self) -> None:
        """It becomes the spare, and opens as that."""
        document = await newest_state(await History.open(self.store, self.keys)) or NEW_START
        await hold_pictures(self.store, self.keys, document)
        if find_hospital(self.store, self.keys).document is None:
            self.store.write(self.keys.previous, encode(document))
        if self._engine.settings.hospital == self.keys.hospital:
            self._reopen()

    def snapshot(self) -> bytes:
        return self._writer.save()

    def fingerprint(self) -> str:
        """Equal for equal saves."""
        return key_of(self.snapshot())

    def replace(
        self,
        new: Mapping[int, Record],
        reason: str,
        ended: Callable[[bool], object] = bool,
        bring_along: BringAlong | None = None,
    ) -> Job:
        """Keep these hospitals' present states, and once the store has them, open the new ones.

        Unless the job is cancelled, `ended` hears whether that was done, before the hospital that
        the settings name opens. `bring_along` writes what an import adds.
        """
        self._save()
        if reason != BEFORE_IMPORT:  # Keeping a day would take the oldest one away.
            self._note_day()
        return self.store.jobs.run(partial(self._replace, new, reason, ended, bring_along))

    async def _replace(
        self,
        new: Mapping[int, Record],
        reason: str,
        ended: Callable[[bool], object],
        bring_along: BringAlong | None,
    ) -> None:
        now = self._engine.now
        try:
            with contextlib.ExitStack() as undo:
                replacement = Replacement(self.store, undo)
                if bring_along:
                    await bring_along(replacement)
                for hospital in new:
                    in_play = decode(self.snapshot()) if hospital == self.keys.hospital else None
                    await replacement.keep_old(hospital, reason, now, in_play)
                await replacement.finish(new)
        except (OSError, Unreadable):
            ended(False)
            return
        for hospital in new if reason == BEFORE_IMPORT and now else ():
            self.store.write(Keys(hospital).played, now[:10].encode())
        self._reopen()
        ended(True)
        if reason == BEFORE_IMPORT:  # It takes no state away, not even one that is overdue.
            replacement.write_indexes()
        else:
            await replacement.prune()

    async def take_back(self, figure: State, kept: Record) -> None:
        """For a job: a departed figure, whose file is `kept`, joins the room in view."""
        history = await History.open(self.store, self.keys)
        await hold_pictures(self.store, self.keys, kept)
        self._note_day()
        save = with_figure(decode(self.snapshot()), kept, self._engine.camera.room)
        self.store.write(self.keys.save, encode(save))
        self._reopen()
        if await self.store.confirming():
            history.erase(figure.keys)
            history.write_index()

    def rewrite(self, change: Callable[[Record], Record]) -> None:
        """Open the hospital anew, as `change` leaves its save. For what a parent has deleted."""
        self._save()
        if self._writable:
            old = decode(self.snapshot())
            self.store.write(self.keys.save, encode(change(old)))
            pictures, deleted = picture_keys(old), (self.keys.save, self.keys.previous)

            async def erase() -> None:
                with contextlib.suppress(OSError):
                    history = await History.open(self.store, self.keys)
                    await self._erase_unused(history, pictures, deleted, written=True)

            self._reopen()
            self.store.jobs.run(erase)

    async def delete_state(self, state: State) -> None:
        """For a job. The drawings that nothing else uses go with it."""
        history = await History.open(self.store, self.keys)
        history.erase(state.keys)
        await self._erase_unused(history, state.pictures.split(), state.keys)

    def erase_unused(self, pictures: Iterable[str], *, sent_home: bool = False) -> None:
        """Of these pictures, those that no figure has, seen, unseen or in an earlier state."""
        self._save()
        wanted, deleted = [*filter(is_key, pictures)], (self.keys.save, self.keys.previous)

        async def erase() -> None:
            with contextlib.suppress(OSError):  # What cannot be listed may need them.
                history = await History.open(self.store, self.keys)
                await self._erase_unused(history, wanted, deleted if sent_home else ())

        self.store.jobs.run(erase)

    async def _erase_unused(
        self,
        history: History,
        pictures: list[str],
        deleted: Sequence[str],
        *,
        written: bool = False,
    ) -> None:
        if pictures:
            await history.complete()
        history.write_index()
        # By now another hospital may be open, or this one opened anew.
        save = find_hospital(self.store, self.keys).document if self._writable or written else None
        unused = set() if save is None else history.unused(pictures) - set(picture_keys(save))
        erased = [self.keys.picture(key) for key in sorted(unused)]
        for key in erased:
            self.store.erase(key)
        self.store.forget([*deleted, *erased])

    def _reopen(self) -> None:
        """The store has what is to open, and this must not write over it."""
        self._writable = False
        self._engine.outbox.reopen()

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
        if engine.clock.real_time >= self._tidy_at:
            self._tidy()

    @hookimpl(trylast=True)
    def cozypaw_stop(self) -> None:
        self._save()
        self._tidy()

    def _save(self) -> None:
        unsaved = self._engine.pictures.unsaved
        while unsaved:
            key, png = unsaved.popitem()
            self.store.write(self.keys.picture(key), png)
            self.store.hold(self.keys.picture(key), png)
        if self._writable and (data := self.snapshot()) != self._written and self._opens(data):
            if self._changes is not None:  # Being opened is not being played.
                self._note_day()
            self._written = data
            self.store.write(self.keys.save, data)

    def _opens(self, save: bytes) -> bool:
        """A save past the limits is not written, so the last one that opens stays."""
        fits = len(save) <= _LARGEST_WRITTEN
        if fits and len(self._engine.tree.entities) > MOST_THINGS:
            try:
                parse(decode(save))
            except Unreadable:
                fits = False
        self._engine.notices.save_untouched = "" if fits else "store.too_large"
        return fits

    def _note_day(self) -> None:
        """Before the first change of a day, keep the save as the last day played left it."""
        today = self._engine.now[:10]
        if today in ("", self._day) or not self._writable:
            return
        self._day = today
        with contextlib.suppress(OSError):
            last = (self.store.read(self.keys.played) or b"").decode(errors="replace").strip()
            if last == today:
                return
            if last and self._written:
                self._tidy()
                keep_unfiled(self.store, self.keys, self._written, last)
                self._tidy_at = self._engine.clock.real_time + _TIDY_AFTER
            self.store.write(self.keys.played, today.encode())

    def _tidy(self) -> None:
        """File the day that was kept last, if that is still to do, and let the oldest one go."""

        async def tidy() -> None:
            with contextlib.suppress(OSError):
                await prune(await History.open(self.store, self.keys))

        if self._tidy_at < math.inf:
            self._tidy_at = math.inf
            self.store.jobs.run(tidy)
