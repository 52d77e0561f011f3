"""A photo as the album keeps it and as an export carries it."""

from __future__ import annotations

from collections.abc import AsyncIterator
from typing import NamedTuple, Protocol


class AlbumPhoto(NamedTuple):
    large: bytes  # A JPEG file, like the next.
    small: bytes
    time: str  # When it was taken, as in `Now`, or "".


class Photos(Protocol):
    """An album, as exports and imports use it."""

    def photos(self) -> AsyncIterator[tuple[str, AlbumPhoto | None]]:
        """For a job: each one's key, oldest first, with None if it cannot be read."""

    def put(self, photo: AlbumPhoto) -> int:
        """Gives its slot."""

    def take_back(self, slots: list[int]) -> None: ...
