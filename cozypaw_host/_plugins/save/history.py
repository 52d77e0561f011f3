"""The earlier states of one hospital.

Each is a whole save under a key of its own, with its date and order in the field "kept". There
is no index that could be lost.
"""

from __future__ import annotations

import contextlib
import itertools
import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property

from ..._core.dolls.pictures import picture_keys
from ..._core.storage.document import (
    Record,
    Unreadable,
    decode,
    encode,
    parse,
    record,
    text,
    whole,
    without,
)
from ..._core.storage.store import BufferedStore, Keys

MOST_REPLACED, MOST_DAYS = 10, 7
DAY = "day"
REASONS = ("before-reset", "before-import", "before-restore", DAY)
_KEPT = "kept"
_NO_PLAY = frozenset({"seed", "draws"})  # Two new starts differ in these alone.
_LOOKS = ("colours", "features", "picture")
_ENDING = re.compile(r"\.(?P<reason>[a-z-]+)-(?P<number>\d+)")


def made_figures(document: Record) -> dict[str, str]:
    """The id of each pet, baby and doll, by a text that tells it from all others.

    Ids start again with each new start, so the text also holds its looks and its hospital's seed.
    """
    made = {}
    for name, entry in record(document.get("characters")).items():
        fields = record(entry)
        if name.rpartition("_")[2].isdigit() or any(fields.get(look) for look in _LOOKS):
            looks = [fields.get(look) for look in ("kind", "baby", *_LOOKS)]
            made[json.dumps([document.get("seed"), name, looks], sort_keys=True)] = name
    return made


@dataclass(frozen=True)
class State:
    document: Record
    reason: str  # One of `REASONS`, or "" if it is not known.
    time: str  # As in `Now`; only the date for a `DAY`; or "" if it is not known.
    number: int = 0  # Rises with each state that is kept. Those from release 0.1.0 have none.
    keys: tuple[str, ...] = ()  # Equal states are one, under several keys.

    @classmethod
    def of(cls, kept: Record) -> State:
        about = record(kept.get(_KEPT))
        reason, time = text(about.get("reason")), text(about.get("time"))
        document = without(kept, frozenset({_KEPT}))
        return cls(document, reason if reason in REASONS else "", time, whole(about.get("number")))

    def encoded(self) -> bytes:
        about = {"reason": self.reason, "time": self.time, "number": self.number}
        return encode({**self.document, _KEPT: about})

    @cached_property
    def content(self) -> str:
        """Equal for equal states."""
        return json.dumps(without(self.document, _NO_PLAY), sort_keys=True)

    @cached_property
    def made(self) -> dict[str, str]:
        return made_figures(self.document)


class History:
    """Its methods raise OSError if the store cannot list its keys."""

    def __init__(self, store: BufferedStore, keys: Keys) -> None:
        self._store, self._keys = store, keys

    def states(self) -> list[State]:
        """Newest first, and equal ones once."""
        merged: dict[str, State] = {}
        for state in self._stored():
            if newer := merged.get(state.content):
                about = newer if newer.time else state
                state = replace(about, keys=newer.keys + state.keys)
            merged[state.content] = state
        return list(merged.values())

    def readable_states(self) -> list[State]:
        """Like `states`, where a store that cannot be read has none."""
        with contextlib.suppress(OSError):
            return self.states()
        return []

    def keep(self, states: Iterable[State]) -> list[str]:
        """Write them, the oldest first. Gives their keys."""
        last, keys = max((state.number for state in self._stored()), default=0), []
        for number, state in enumerate(states, last + 1):
            keys.append(self.keep_bytes(replace(state, number=number).encoded(), state.reason))
        return keys

    def keep_bytes(self, save: bytes, reason: str) -> str:
        """Write a save as it is, such as one that this version cannot read. Gives its key."""
        taken = self._store.listing()
        keys = (f"{self._keys.save}.{reason or REASONS[1]}-{n}" for n in itertools.count(1))
        key = next(key for key in keys if key not in taken)
        self._store.write(key, save)
        return key

    def delete(self, state: State) -> None:
        for key in state.keys:
            self._store.erase(key)

    def prune(self) -> None:
        """Erase the states that are too many, once the store has confirmed those that stay."""
        surplus = self._surplus()

        def erase(done: bool) -> None:
            # A parent may have deleted one of those that stay meanwhile.
            for key in sorted(surplus & self._surplus()) if done else ():
                self._store.erase(key)

        if surplus:
            self._store.confirm(erase)

    def uses(self, picture: str) -> bool:
        """Whether any state has this picture, or may have it and cannot be read."""
        for key in self._listed():
            data = self._store.read(key) or b""
            try:
                if picture in picture_keys(decode(data)):
                    return True
            except Unreadable:
                if picture.encode() in data:
                    return True
        return False

    def _surplus(self) -> set[str]:
        """Never a state from release 0.1.0, or the newest one to hold some made figure."""
        staying, leaving = [], []
        replaced: set[str] = set()
        days: dict[str, str] = {}
        for state in self._stored():
            if not state.number:
                stays = True
            elif state.reason == DAY:
                new = state.time not in days and state.content not in days.values()
                if stays := new and len(days) < MOST_DAYS:
                    days[state.time] = state.content
            elif stays := state.content not in replaced and len(replaced) < MOST_REPLACED:
                replaced.add(state.content)
            if stays:
                staying.append(state)
            else:
                leaving.append(state)
        contents = {state.content for state in staying}
        held = {figure for state in staying for figure in state.made}
        surplus: set[str] = set()
        for state in leaving:
            if state.content in contents or held.issuperset(state.made):
                surplus.update(state.keys)
            else:
                contents.add(state.content)
                held.update(state.made)
        return surplus

    def _stored(self) -> list[State]:
        """One for each key that can be read, newest first."""
        found = [one for key, time in self._listed().items() for one in self._read(key, time)]

        def age(state: State) -> tuple[int, str, bool, int, str]:
            (key,) = state.keys
            copy, ending = key == self._keys.copy, key.rpartition("-")[2]
            # A browser does not know when the copy was written. It is what `restore` used to give.
            return state.number, state.time or "9" * copy, copy, whole(ending), key

        return sorted(found, key=age, reverse=True)

    def _listed(self) -> dict[str, str]:
        save = self._keys.save
        return {
            key: time
            for key, time in sorted(self._store.listing().items())
            if key == self._keys.copy
            or (key.startswith(save) and _ENDING.fullmatch(key, len(save)))
        }

    def _read(self, key: str, written: str) -> Iterator[State]:
        try:
            state = State.of(parse(decode(self._store.read(key) or b"")))
        except (Unreadable, OSError):
            return
        if not state.number:
            ending = _ENDING.fullmatch(key, len(self._keys.save))
            reason = ending["reason"] if ending and ending["reason"] in REASONS else ""
            state = replace(state, reason=reason, time=written)
        yield replace(state, keys=(key,))
