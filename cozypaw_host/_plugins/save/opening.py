"""Finds the best copy of a hospital in the store: its save, the spare, or an earlier state."""

from __future__ import annotations

from dataclasses import dataclass

from ..._core.storage.document import Record, Unreadable, decode, parse
from ..._core.storage.store import BufferedStore, Keys
from .history import History


@dataclass
class Found:
    document: Record | None = None  # None if there is no good copy.
    data: bytes | None = None  # The save, if `document` is from it, or a copy that is `newer`.
    damage: Unreadable | None = None  # What is wrong with the save itself.
    newer: Unreadable | None = None  # A newer version wrote it, so nothing may overwrite it.


def find_hospital(store: BufferedStore, keys: Keys) -> Found:
    """Changes nothing. Raises OSError if a copy that may be the best cannot be read."""
    found = Found()
    for key in (keys.save, keys.previous):
        if (data := store.read(key)) is None:
            continue
        try:
            found.document = parse(decode(data))
        except Unreadable as problem:
            if problem.newer:
                found.data, found.newer = data, problem
                return found
            if key == keys.save:
                found.damage = problem
        else:
            found.data = data if key == keys.save else None
            return found
    for state in History(store, keys).states()[:1]:
        found.document = state.document
    return found
