"""The store of a pack that is played alone: it shows no hospital, and changes nothing."""

from __future__ import annotations

from ..requests import SETTINGS, Confirm, Load, Store, StoreRequest
from .store import BufferedStore


class WithoutHospitals:
    """Has only the settings and the added packs of the real store."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def read(self, key: str) -> bytes | None:
        return self._store.read(key) if key == SETTINGS or key.startswith("packs/") else None

    def listing(self) -> dict[str, str]:
        return {}


class ThrowAwayStore(BufferedStore):
    """What is written stays in memory."""

    def take_requests(self) -> list[StoreRequest]:
        return [one for one in super().take_requests() if isinstance(one, Confirm | Load)]

    def _release(self, ticket: int) -> None:
        """The memory is the only place that has it."""
