"""The shell's store as the game sees it, and the keys under which a hospital keeps its things."""

from __future__ import annotations

import contextlib
import itertools
from collections.abc import Callable
from dataclasses import dataclass

from ..requests import Confirm, Erase, SetAside, Store, StoreRequest, Write, previous_of


@dataclass(frozen=True)
class Keys:
    hospital: int

    @property
    def save(self) -> str:
        return f"hospital-{self.hospital}"

    @property
    def previous(self) -> str:
        return f"{previous_of(self.save)}"

    @property
    def copy(self) -> str:
        """The one earlier state that release 0.1.0 could bring back."""
        return f"{self.save}/kept/copy.json"

    @property
    def played(self) -> str:
        """The date of the save's last change."""
        return f"{self.save}.played"

    def picture(self, key: str) -> str:
        return f"{self.save}/pictures/{key}.png"

    def album(self, name: str) -> str:
        return f"{self.save}/album/{name}"


class BufferedStore:
    """Reads back at once what was written, however long the shell takes over it."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._changed: dict[str, bytes | None] = {}
        self._requests: list[StoreRequest] = []
        self._listing: dict[str, str] | None = None
        self._tickets = itertools.count(1)
        self._unconfirmed: dict[int, Callable[[bool], object]] = {}

    def read(self, key: str) -> bytes | None:
        return self._changed[key] if key in self._changed else self._store.read(key)

    def read_or_none(self, key: str) -> bytes | None:
        """Like `read`, where what cannot be read is as good as missing."""
        try:
            return self.read(key)
        except OSError:
            return None

    def listing(self) -> dict[str, str]:
        """The store is asked once. What has been written since has no time."""
        if self._listing is None:
            self._listing = self._store.listing()
        keys = self._listing | dict.fromkeys(self._changed, "")
        return {key: time for key, time in keys.items() if self._changed.get(key, b"") is not None}

    def write(self, key: str, data: bytes) -> None:
        self._changed[key] = data
        self._requests.append(Write(key, data))

    def drop_buffer(self, key: str) -> None:
        """Keep no copy in memory, if the store has it by now."""
        with contextlib.suppress(OSError):
            if key in self._changed and self._store.read(key) == self._changed[key]:
                del self._changed[key]

    def erase(self, key: str) -> None:
        self._changed[key] = None
        self._requests.append(Erase(key))

    def set_aside(self, key: str, reason: str) -> None:
        self._changed[key] = None
        self._requests.append(SetAside(key, reason))

    def confirm(self, then: Callable[[bool], object]) -> None:
        """Have `then` told whether the store holds all that has been asked of it so far."""
        ticket = next(self._tickets)
        self._unconfirmed[ticket] = then
        self._requests.append(Confirm(ticket))

    def confirmed(self, ticket: int, done: bool) -> None:
        if then := self._unconfirmed.pop(ticket, None):
            then(done)

    def take_requests(self) -> list[StoreRequest]:
        requests, self._requests = self._requests, []
        return requests
