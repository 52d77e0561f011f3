"""Replaces hospitals in two steps: what they hold is kept, and only then overwritten."""

from __future__ import annotations

from collections.abc import Callable, Mapping

from ..._core.dolls.pictures import key_of
from ..._core.storage.document import Record
from ..._core.storage.store import BufferedStore, Keys
from .archive import Packed
from .history import History, State
from .opening import Found, find_hospital


class Replacement:
    """Makes one attempt, and calls `ended` once, with whether the hospitals were replaced."""

    def __init__(
        self, store: BufferedStore, new: Mapping[int, Packed], ended: Callable[[bool], object]
    ) -> None:
        self._store, self._new, self._ended = store, new, ended
        self._written: list[str] = []
        self.waiting = True

    def begin(self, reason: str, now: str, in_play: Mapping[int, Record]) -> None:
        """`in_play` is the open hospital as it is, which the store may not have."""
        try:
            for number, packed in self._new.items():
                found = find_hospital(self._store, keys := Keys(number))
                self._bring_along(keys, packed)
                self._keep_old(keys, found, reason, now, in_play.get(number))
        except OSError:
            self.give_up()
        else:
            self._store.confirm(self._confirmed)

    def give_up(self) -> None:
        """Leave the store as it was, unless the attempt has ended."""
        if self.waiting:
            self.waiting = False
            for key in self._written:
                self._store.erase(key)
            self._ended(False)

    def _bring_along(self, keys: Keys, packed: Packed) -> None:
        for png in packed.pictures:
            key = keys.picture(key_of(png))
            if (before := self._store.read(key)) != png:
                self._store.write(key, png)
                self._written += [key] if before is None else []
        history = History(self._store, keys)
        known = {state.content for state in history.states()}
        self._written += history.keep(one for one in packed.earlier if one.content not in known)

    def _keep_old(
        self, keys: Keys, found: Found, reason: str, now: str, in_play: Record | None
    ) -> None:
        history = History(self._store, keys)
        if found.damage:
            self._store.set_aside(keys.save, "damaged")
        if found.newer and found.data:
            self._written.append(history.keep_bytes(found.data, reason))
        # The two differ if the save could not be read at the start.
        old = [State(one, reason, now) for one in (found.document, in_play) if one is not None]
        self._written += history.keep({state.content: state for state in old}.values())

    def _confirmed(self, done: bool) -> None:
        if not (done and self.waiting):
            self.give_up()
            return
        self.waiting = False
        for number, packed in self._new.items():
            self._store.write(Keys(number).save, packed.save)
            History(self._store, Keys(number)).prune()
        self._ended(True)
