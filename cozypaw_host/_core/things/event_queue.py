"""Events that have happened and have not been heard yet."""

from __future__ import annotations

from collections import deque

from ..._api.events import Event


class EventQueue(deque[tuple[type[Event], tuple[object, ...]]]):
    def emit(self, sort: type[Event], *fields: object) -> None:
        """An entity among the fields is heard as its handle."""
        self.append((sort, fields))
