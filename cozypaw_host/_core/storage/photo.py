"""A photo as the album keeps it and as an export carries it."""

from __future__ import annotations

from typing import NamedTuple


class AlbumPhoto(NamedTuple):
    large: bytes  # A JPEG file, like the next.
    small: bytes
    time: str  # When it was taken, as in `Now`, or "".
