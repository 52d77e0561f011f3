"""The pictures of one hospital's paper dolls. A save names each by a hash of its PNG."""

from __future__ import annotations

import hashlib
import re
import struct

from ..._api.geometry import Box
from ..art.bitmap import PNG, bitmap_drawing
from ..art.drawing import Drawing
from ..packs.catalogue import Catalogue
from ..storage.document import Record, record, text
from ..storage.store import BufferedStore, Keys

LARGEST_PICTURE = 2_000_000
STAND_IN = "ui/paper_doll"
_KEY = re.compile(r"[0-9a-f]{16}")
_WIDEST, _TALLEST = 190, 210
_MOST_PIXELS = 1024  # Along one side.


def key_of(png: bytes) -> str:
    return hashlib.sha256(png).hexdigest()[:16]


def is_key(key: str) -> bool:
    """Only such a key goes near a store, since a save can hold any text."""
    return _KEY.fullmatch(key) is not None


def picture_keys(save: Record) -> list[str]:
    figures = record(save.get("characters")).values()
    return sorted(filter(is_key, {text(record(figure).get("picture")) for figure in figures}))


def is_picture(key: str, png: bytes) -> bool:
    if not png.startswith(PNG) or not 24 < len(png) <= LARGEST_PICTURE or key_of(png) != key:
        return False
    return all(0 < side <= _MOST_PIXELS for side in _size(png))


def doll_drawing(png: bytes) -> Drawing:
    """As large as a figure may be, with its origin at the feet."""
    width, height = _size(png)
    scale = min(_WIDEST / width, _TALLEST / height)
    half, tall = round(width * scale / 2, 2), round(height * scale, 2)
    return bitmap_drawing(f"picture:{key_of(png)}", png, Box(-half, -tall, half, 0))


def _size(png: bytes) -> tuple[int, int]:
    width, height = struct.unpack(">II", png[16:24])
    return width, height


class Pictures:
    def __init__(self, catalogue: Catalogue, store: BufferedStore, keys: Keys) -> None:
        self._catalogue, self._store, self._keys = catalogue, store, keys
        self._drawings: dict[str, Drawing] = {}
        self.unsaved: dict[str, bytes] = {}  # The save service writes these before the save.

    def add(self, png: bytes) -> str:
        """Gives the key for `Body.picture`."""
        key = key_of(png)
        self.unsaved[key] = png
        self._drawings.pop(key, None)
        return key

    def png(self, key: str) -> bytes | None:
        png = self.unsaved.get(key) or (
            is_key(key) and self._store.read_or_none(self._keys.picture(key))
        )
        return png if png and is_picture(key, png) else None

    def drawing(self, key: str) -> Drawing:
        """A plain paper doll stands in for a picture that is lost or damaged."""
        if key not in self._drawings:
            png = self.png(key)
            self._drawings[key] = doll_drawing(png) if png else self._catalogue.drawing(STAND_IN)
        return self._drawings[key]
