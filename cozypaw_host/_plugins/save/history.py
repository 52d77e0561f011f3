"""The earlier states and departed figures of one hospital, each under a key of its own."""

from __future__ import annotations

import re
import zlib
from collections.abc import Collection, Iterable
from dataclasses import replace

from ..._core.storage.document import Record, Unreadable, whole
from ..._core.storage.store import BufferedStore, Keys, Values, in_turns
from .state_index import decode_index, encode_index
from .states import (
    DAY,
    HERE,
    IMPORTED,
    REASONS,
    About,
    State,
    decode_state,
    encode_state,
    made_figures,
)

_ENDING = re.compile(r"\.(?P<reason>[a-z-]+)-(?P<number>\d+)")
_UNFILED = "unfiled"
_PICTURE = re.compile(rb"[0-9a-f]{16}")


def keep_unfiled(store: BufferedStore, keys: Keys, save: bytes, date: str) -> None:
    """Keep a day's save with no reading or parsing. The next `History.open` makes it a state."""
    digits = re.sub(r"[^0-9]", "", date)[:8].zfill(8)
    store.write(f"{keys.save}.{_UNFILED}-{digits}{zlib.crc32(save):010}", save)


def state_keys(store: BufferedStore, keys: Keys) -> dict[str, str]:
    """Each with when it was written. Raises OSError."""
    save = keys.save
    return {
        key: time
        for key, time in store.listing().items()
        if key == keys.copy or (key.startswith(save) and _ENDING.fullmatch(key, len(save)))
    }


class History:
    """One job opens it, and has it to itself until that job ends."""

    def __init__(self, store: BufferedStore, keys: Keys, index: bytes) -> None:
        self.store, self.keys = store, keys
        self._listed = state_keys(store, keys)
        indexed, last = decode_index(index)
        self._known = {key: one for key, one in indexed.items() if key in self._listed}
        self._stored_index = index
        # No key is given twice, so an index that is out of date never describes another state.
        endings = (ending for key in self._listed if (ending := self._ending(key)))
        numbers = (one["number"] for one in endings if one["reason"] != "damaged")
        self._last = max([last, *(int(number) for number in numbers if len(number) < 10)])
        self.unreadable: dict[str, set[str] | None] = {}  # With the pictures that each may show.

    @classmethod
    async def open(cls, store: BufferedStore, keys: Keys) -> History:
        """It knows what its index knows. Raises OSError if the store cannot list its keys."""
        index = await store.loading([keys.index])
        history = cls(store, keys, index.get(keys.index, b""))
        await history._file_days()
        return history

    async def complete(self) -> None:
        """Read each state that the index lacks, such as those of an earlier release."""
        for turn in in_turns(self._unknown()):
            values = await self.store.loading(turn)
            for key in turn:
                self._take(key, values)
        self.write_index()

    async def has_any(self) -> bool:
        for key in self._unknown():
            if not self._known:
                self._take(key, await self.store.loading([key]))
        return bool(self._known)

    def by_age(self) -> list[State]:
        """One for each key, newest first. An imported one stands below all later times."""

        def age(state: State) -> tuple[bool, int, str, bool, int, str]:
            (key,), about = state.keys, state.about
            copy, ending = key == self.keys.copy, whole(key.rpartition("-")[2])
            # A browser does not know when the copy was written. It is what `restore` used to give.
            return bool(about.origin), about.number, about.time or "9" * copy, copy, ending, key

        ordered: list[State] = []  # Oldest first.
        for state in sorted(self._known.values(), key=age):
            place, about = len(ordered), state.about
            while place and about.origin == IMPORTED and ordered[place - 1].about.time > about.time:
                place -= 1
            ordered.insert(place, state)
        return ordered[::-1]

    def states(self) -> list[State]:
        """As parents see them: equal ones once, newest first, and the departed figures last."""
        merged: dict[str, State] = {}
        for state in self.by_age():
            if newer := merged.get(state.content):
                state = replace(newer if newer.about.time else state, keys=newer.keys + state.keys)
            merged[state.content] = state
        return sorted(merged.values(), key=lambda state: state.is_figure)

    async def read(self, state: State) -> Record | None:
        """None if it has been damaged. It is then no longer listed."""
        for key in state.keys:
            if (document := self._take(key, await self.store.loading([key]))) is not None:
                return document
        return None

    async def read_all(self, states: Collection[State]) -> list[Record | None]:
        """Of one turn's worth of states."""
        values = await self.store.loading([state.keys[0] for state in states])
        found = [self._take(state.keys[0], values) for state in states]
        return [
            await self.read(state) if document is None and state.keys[1:] else document
            for state, document in zip(states, found, strict=True)
        ]

    async def held_nowhere(self, marks: Iterable[str], among: Iterable[State]) -> set[str]:
        """Those that none of these states has. One counts only once it has really been read."""
        left = set(marks)
        for state in among:
            if left and not left.isdisjoint(state.marks.split()):
                left.difference_update(made_figures(await self.read(state) or {}))
        return left

    def unused(self, pictures: Iterable[str]) -> set[str]:
        """Those that no state has, or may have and cannot be read. It must be complete."""
        left = set(pictures)
        for state in self._known.values():
            left.difference_update(state.pictures.split())
        for shown in self.unreadable.values():
            left = set() if shown is None else left - shown
        return left

    def keep(self, document: Record, about: About) -> str:
        """It gets the next number. Gives its key."""
        key = self._new_key(about.reason)
        about = about._replace(number=self._last)
        self._write(key, encode_state(document, about))
        self._known[key] = State.of(key, document, about)
        return key

    def keep_bytes(self, save: bytes, reason: str) -> str:
        """Write a save as it is, such as one that this version cannot read. Gives its key."""
        self._write(key := self._new_key(reason), save)
        return key

    def erase(self, keys: Iterable[str]) -> None:
        for key in keys:
            self.store.erase(key)
            self._listed.pop(key, None)
            self._known.pop(key, None)

    def write_index(self) -> None:
        index = encode_index(self._known.values(), self._last)
        if index != self._stored_index and (self._known or self._stored_index):
            self._stored_index = index
            self.store.write(self.keys.index, index)

    async def _file_days(self) -> None:
        for key in sorted(filter(self._is_unfiled, self._listed)):
            document = self._decode(key, await self.store.loading([key]))
            if document is None:
                continue
            date = "{}{}{}{}-{}{}-{}{}".format(*key.rpartition("-")[2].ljust(8))
            day = State.of(key, document[0], About(DAY, date, origin=HERE))
            filed = ((one.content, one.about.time) for one in self._known.values())
            if (day.content, date) not in filed:
                self.keep(document[0], day.about)
                self.write_index()
            if await self.store.confirming():
                self.erase([key])

    def _unknown(self) -> list[str]:
        keys = self._listed.keys() - self._known.keys() - self.unreadable.keys()
        return sorted(key for key in keys if not self._is_unfiled(key))

    def _take(self, key: str, values: Values) -> Record | None:
        """Note in the index what the key really holds."""
        self._known.pop(key, None)
        if not (decoded := self._decode(key, values)):
            return None
        document, about = decoded
        if not about.number:
            ending = self._ending(key)
            reason = ending["reason"] if ending and ending["reason"] in REASONS else ""
            about = About(reason, self._listed.get(key, ""))
        self._known[key] = State.of(key, document, about)
        return document

    def _decode(self, key: str, values: Values) -> tuple[Record, About] | None:
        try:
            return decode_state(values.get(key, b""))
        except Unreadable:
            shown = {found.decode() for found in _PICTURE.findall(values.get(key, b""))}
            self.unreadable[key] = None if key in values.unreadable else shown
            return None

    def _new_key(self, reason: str) -> str:
        self._last += 1
        return f"{self.keys.save}.{reason or 'earlier'}-{self._last}"

    def _write(self, key: str, data: bytes) -> None:
        self.store.write(key, data)
        self._listed[key] = ""

    def _ending(self, key: str) -> re.Match[str] | None:
        return _ENDING.fullmatch(key, len(self.keys.save))

    def _is_unfiled(self, key: str) -> bool:
        return key.startswith(f"{self.keys.save}.{_UNFILED}-")
