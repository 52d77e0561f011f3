"""The camera's pictures of one hospital. Only a parent ever removes one."""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterable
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
from ..._core.storage.store import BufferedStore, Keys

MOST_PHOTOS = 100
_SLOTS = range(1, MOST_PHOTOS + 1)
_MOST_HELD_SMALL, _MOST_HELD_LARGE = 36, 8  # As drawings: more than any page shows at once.
_ORDER = "order.json"
_PRINT = Box.around((0, 0), 480, 270)


class Album:
    """Each picture lies in a numbered slot, so none is lost with the file that orders them."""

    def __init__(self, store: BufferedStore, keys: Keys, now: Callable[[], str] = str) -> None:
        self._store, self._keys, self._now = store, keys, now
        self._drawings: dict[tuple[int, bool], Drawing | None] = {}

    @cached_property
    def slots(self) -> list[int]:
        """Those in use, oldest first."""
        order = [whole(slot) for slot in sequence(self._stored.get("order"))]
        slots = dict.fromkeys([*order, *_SLOTS])
        return [slot for slot in slots if slot in _SLOTS and self._taken(slot)]

    @cached_property
    def _stored(self) -> Record:
        with contextlib.suppress(Unreadable):
            return decode(self._store.read_or_none(self._keys.album(_ORDER)) or b"{}")
        return {}

    @cached_property
    def _times(self) -> dict[int, str]:
        return {whole(slot): text(time) for slot, time in record(self._stored.get("taken")).items()}

    @property
    def full(self) -> bool:
        return len(self.slots) >= MOST_PHOTOS

    def photo(self, slot: int, *, small: bool = False) -> bytes | None:
        """A JPEG file."""
        found = self._store.read_or_none(self._key(slot, small))
        return found or self._store.read_or_none(self._key(slot, not small))

    def photos(self) -> list[AlbumPhoto]:
        """Oldest first."""
        return [
            AlbumPhoto(large, self.photo(slot, small=True) or large, self._times.get(slot, ""))
            for slot in self.slots
            if (large := self.photo(slot))
        ]

    def lacking(self, photos: Iterable[AlbumPhoto]) -> list[AlbumPhoto]:
        own = {self.photo(slot) for slot in self.slots}
        return [photo for photo in photos if photo.large not in own]

    def take_in(self, photos: Iterable[AlbumPhoto]) -> None:
        """Those that it lacks, as far as it has room."""
        for photo in self.lacking(photos)[: MOST_PHOTOS - len(self.slots)]:
            self._put(photo)

    def drawing(self, slot: int, *, small: bool) -> Drawing | None:
        if (slot, small) in self._drawings:
            self._drawings[slot, small] = self._drawings.pop((slot, small))  # Now the latest.
        else:
            held = [key for key in self._drawings if key[1] == small]
            if len(held) >= (_MOST_HELD_SMALL if small else _MOST_HELD_LARGE):
                del self._drawings[held[0]]
            photo = self.photo(slot, small=small)
            drawing = bitmap_drawing(f"album:{slot}", photo, _PRINT) if photo else None
            self._drawings[slot, small] = drawing
        return self._drawings[slot, small]

    def add(self, photo: bytes, small: bytes) -> int:
        """Gives its slot. The album must not be full."""
        self._store.confirm()  # The earlier ones can leave the memory.
        return self._put(AlbumPhoto(photo, small, self._now()))

    def _put(self, photo: AlbumPhoto) -> int:
        slot = next(slot for slot in _SLOTS if slot not in self.slots)
        self._store.write(self._key(slot, False), photo.large)
        self._store.write(self._key(slot, True), photo.small)
        self.slots.append(slot)
        self._times[slot] = photo.time
        self._write_order()
        return slot

    def remove(self, slots: list[int]) -> None:
        for slot in slots:
            self.slots.remove(slot)
            for small in (True, False):
                self._store.erase(self._key(slot, small))
                self._drawings.pop((slot, small), None)
        self._write_order()

    def _taken(self, slot: int) -> bool:
        try:
            return any(self._store.read(self._key(slot, small)) for small in (True, False))
        except OSError:
            return True  # What cannot be read today must not be written over.

    def _key(self, slot: int, small: bool) -> str:
        return self._keys.album(f"{slot}{'-small' if small else ''}.jpg")

    def _write_order(self) -> None:
        taken = {str(slot): time for slot in self.slots if (time := self._times.get(slot))}
        self._store.write(self._keys.album(_ORDER), encode({"order": self.slots, "taken": taken}))
