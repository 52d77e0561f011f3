"""The pictures of one hospital's dolls and own things. A save names each by a hash of its PNG."""

from __future__ import annotations

import hashlib
import re

from ..packs.catalogue import Catalogue
from ..storage.document import Record, record, text
from ..storage.store import BufferedStore, Keys
from ..things.entity import Entity
from .doll import Doll
from .file import is_png

LARGEST_PICTURE = 2_000_000
STAND_IN = "ui/paper_doll"
_KEY = re.compile(r"[0-9a-f]{16}")


def key_of(png: bytes) -> str:
    return hashlib.sha256(png).hexdigest()[:16]


def is_key(key: str) -> bool:
    """Only such a key goes near a store, since a save can hold any text."""
    return _KEY.fullmatch(key) is not None


def picture_keys(save: Record) -> list[str]:
    made = record(record(save.get("own")).get("things"))
    users = (*record(save.get("characters")).values(), *made.values())
    return sorted(filter(is_key, {text(record(one).get("picture")) for one in users}))


def is_picture(key: str, png: bytes) -> bool:
    return is_png(png) and len(png) <= LARGEST_PICTURE and key_of(png) == key


class Pictures:
    def __init__(self, catalogue: Catalogue, store: BufferedStore, keys: Keys) -> None:
        self._catalogue, self._store, self._keys = catalogue, store, keys
        self._dolls: dict[str, Doll] = {}
        self._previewed = ""
        self.unsaved: dict[str, bytes] = {}  # The save service writes these before the save.

    def add(self, png: bytes) -> str:
        """Gives the key for `Body.picture`."""
        key = key_of(png)
        self.unsaved[key] = png
        self._dolls.pop(key, None)
        return key

    def png(self, key: str) -> bytes | None:
        png = self.unsaved.get(key) or (
            is_key(key) and self._store.read_or_none(self._keys.picture(key))
        )
        return png if png and is_picture(key, png) else None

    def preview(self, png: bytes) -> str:
        """Gives a key that shows this picture until the next preview. Nothing is saved."""
        self._dolls.pop(self._previewed, None)
        self._previewed = key = f"preview-{key_of(png)}"
        self._dolls[key] = Doll(f"picture:{key}", png)
        return key

    def doll(self, key: str) -> Doll:
        """A plain paper doll stands in for a picture that is lost or damaged."""
        if key not in self._dolls:
            source = self.png(key) or self._catalogue.drawing(STAND_IN)
            self._dolls[key] = Doll(f"picture:{key}", source)
        return self._dolls[key]

    def doll_of(self, figure: Entity) -> Doll | None:
        """None for a figure that is no paper doll."""
        if not figure.body or "paper" not in figure.kind.declared.tags:
            return None
        if figure.body.picture:
            return self.doll(figure.body.picture)
        art = self._catalogue.drawing(figure.kind.art, figure.kind.pack)
        if art.name not in self._dolls:
            self._dolls[art.name] = Doll(art.name, art)
        return self._dolls[art.name]
