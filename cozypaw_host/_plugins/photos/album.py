"""The camera's pictures of one hospital. Only a parent ever removes one."""

from __future__ import annotations

import contextlib
from collections.abc import AsyncIterator, Callable, Iterable
from functools import cached_property

from ..._api.geometry import Box
from ..._core.art.bitmap import bitmap_drawing
from ..._core.art.drawing import Drawing
from ..._core.storage.document import (
    Record,
    Unreadable,
    decode,
    encode,
    record,
    sequence,
    text,
    whole,
)
from ..._core.storage.photo import AlbumPhoto
from ..._core.storage.store import AT_ONCE, BufferedStore, Keys, Values, in_turns

MOST_PHOTOS = 100
_SLOTS = range(1, MOST_PHOTOS + 1)
_MOST_HELD_SMALL, _MOST_HELD_LARGE = 36, 8  # As drawings: more than any page shows at once.
_ORDER = "order.json"
_PRINT = Box.around((0, 0), 480, 270)


class Album:
    """Each picture lies in a numbered slot, so none is lost with the file that orders them."""

    def __init__(self, store: BufferedStore, keys: Keys, now: Callable[[], str] = str) -> None:
        self.store, self._keys, self._now = store, keys, now
        self._drawings: dict[tuple[int, bool], Drawing | None] = {}

    @cached_property
    def slots(self) -> list[int]:
        """Those in use, oldest first."""
        order = [whole(slot) for slot in sequence(self._stored.get("order"))]
        slots = dict.fromkeys([*order, *_SLOTS])
        try:
            listed = self.store.listing().keys()
        except OSError:
            return list(_SLOTS)  # What cannot be read today must not be written over.
        return [slot for slot in slots if slot in _SLOTS and listed & self.keys_of(slot)]

    @cached_property
    def _stored(self) -> Record:
        with contextlib.suppress(Unreadable):
            return decode(self.store.read_or_none(self._keys.album(_ORDER)) or b"{}")
        return {}

    @cached_property
    def _times(self) -> dict[int, str]:
        return {whole(slot): text(time) for slot, time in record(self._stored.get("taken")).items()}

    def time_of(self, slot: int) -> str:
        return self._times.get(slot, "")

    @property
    def full(self) -> bool:
        return len(self.slots) >= MOST_PHOTOS

    def keys_of(self, slot: int) -> tuple[str, str]:
        """Of its large and its small JPEG file. Either stands in for the other."""
        return self._keys.album(f"{slot}.jpg"), self._keys.album(f"{slot}-small.jpg")

    async def photos(self) -> AsyncIterator[tuple[str, AlbumPhoto | None]]:
        """For a job: each one's key, oldest first, with None if it cannot be read."""
        for turn in in_turns(self.slots[:], AT_ONCE // 2):
            values = await self.store.loading([key for slot in turn for key in self.keys_of(slot)])
            for slot in turn:
                files = [values[key] for key in self.keys_of(slot) if values.get(key)]
                photo = (
                    AlbumPhoto(files[0], files[-1], self._times.get(slot, "")) if files else None
                )
                yield self.keys_of(slot)[0], photo

    def want(self, slots: Iterable[int], *, small: bool) -> None:
        """Have `drawing` give these, as soon as they are loaded. A page calls it at each step."""
        for slot in slots:
            if (slot, small) in self._drawings:
                self._drawings[slot, small] = self._drawings.pop((slot, small))  # Now the latest.
            else:
                self._show(slot, small, None)
                self._load(slot, small, self.keys_of(slot)[:: -1 if small else 1])

    def drawing(self, slot: int, *, small: bool) -> Drawing | None:
        return self._drawings.get((slot, small))

    def add(self, photo: bytes, small: bytes) -> int:
        """Gives its slot. The album must not be full."""
        slot = self.put(AlbumPhoto(photo, small, self._now()))
        self._show(slot, True, small)
        self.store.confirm()  # It can then leave the memory.
        return slot

    def put(self, photo: AlbumPhoto) -> int:
        slot = next(slot for slot in _SLOTS if slot not in self.slots)
        for key, data in zip(self.keys_of(slot), (photo.large, photo.small), strict=True):
            self.store.write(key, data)
        self.slots.append(slot)
        self._times[slot] = photo.time
        self._write_order()
        return slot

    def remove(self, slots: list[int]) -> None:
        """At a parent's wish."""
        keys = [key for slot in slots for key in self.keys_of(slot)]
        self.take_back(slots)
        self.store.forget(keys)

    def take_back(self, slots: list[int]) -> None:
        for slot in slots:
            self.slots.remove(slot)
            for small, key in zip((False, True), self.keys_of(slot), strict=True):
                self.store.erase(key)
                self._drawings.pop((slot, small), None)
        self._write_order()

    def _load(self, slot: int, small: bool, keys: tuple[str, ...]) -> None:
        """From the first of `keys` that can be read."""

        def loaded(values: Values) -> None:
            if (slot, small) not in self._drawings:  # It was deleted, or is long out of view.
                return
            if photo := values.get(keys[0]):
                self._show(slot, small, photo)
            elif keys[1:]:
                self._load(slot, small, keys[1:])

        self.store.load(keys[:1], loaded)

    def _show(self, slot: int, small: bool, photo: bytes | None) -> None:
        drawing = bitmap_drawing(f"album:{slot}", photo, _PRINT) if photo else None
        self._drawings[slot, small] = drawing
        held = [key for key in self._drawings if key[1] == small]
        if len(held) > (_MOST_HELD_SMALL if small else _MOST_HELD_LARGE):
            del self._drawings[held[0]]

    def _write_order(self) -> None:
        key = self._keys.album(_ORDER)
        taken = {str(slot): time for slot in self.slots if (time := self._times.get(slot))}
        if self.slots:
            self.store.write(key, encode({"order": self.slots, "taken": taken}))
        else:
            self.store.erase(key)
