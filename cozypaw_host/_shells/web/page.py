"""The page as Python sees it from the worker. Only numbers, strings and bytes cross to it."""

from __future__ import annotations

import json
import re
from array import array
from typing import Protocol, TypeAlias

from ..clock import local_time

Plain: TypeAlias = "bool | float | str | bytes | array[float] | None"
_SET_ASIDE_AT = re.compile(r"-(\d{13})$")  # In milliseconds; see page/worker.js.


class Bytes(Protocol):
    """A Uint8Array."""

    def to_bytes(self) -> bytes: ...


class Blob(Protocol):
    size: int


class Page(Protocol):
    """See page/worker.js. Requests reach the page together, when the present call returns."""

    readable: bool

    def keys(self) -> str: ...
    def has(self, key: str) -> bool: ...
    def read(self, key: str) -> Bytes | None:
        """None also for a value that is lost, or bulky and not at hand."""

    def readPart(self, file: Blob, offset: int, count: int) -> Bytes | None:
        """None if the file cannot be read."""

    def write(self, key: str, data: bytes | None, backup: str | None) -> None:
        """With no data, the key is erased. What it held goes to `backup`, if that is given."""

    def setAside(self, key: str, reason: str) -> None: ...
    def ask(self, request: str, *details: Plain) -> None:
        """Any other request of page/requests.js."""

    def restart(self, note: str) -> None:
        """Have Python started anew once the store holds everything. `note` is a JSON object."""

    def running(self, pack: str) -> None:
        """Unlike a request, this reaches the page at once."""


class PageStore:
    """What the worker has of the page's store; see page/hand-over.js."""

    def __init__(self, page: Page) -> None:
        self._page = page

    def read(self, key: str) -> bytes | None:
        data = self._readable().read(key)
        if data is None and self._page.has(key):
            raise OSError(f"{key} cannot be read")
        return None if data is None else data.to_bytes()

    def listing(self) -> dict[str, str]:
        """Only a key that was set aside tells when it was written."""
        found = {key: _SET_ASIDE_AT.search(key) for key in json.loads(self._readable().keys())}
        return {key: local_time(int(at[1]) / 1000) if at else "" for key, at in found.items()}

    def _readable(self) -> Page:
        if not self._page.readable:
            raise OSError("the browser does not allow IndexedDB")
        return self._page


class PageFile:
    """A `PickedFile` that stays with the browser."""

    def __init__(self, page: Page, blob: Blob) -> None:
        self._page, self._blob, self.size = page, blob, blob.size

    def read(self, offset: int, count: int) -> bytes:
        if (part := self._page.readPart(self._blob, offset, count)) is None:
            raise OSError("the browser cannot read the file")
        return part.to_bytes()
