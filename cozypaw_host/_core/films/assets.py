"""The pictures and sounds that films share, as files that need no pack."""

from __future__ import annotations

import json
import re
import zlib
from typing import Any

from ..._api.geometry import Box
from ..art.images import Image
from ..requests import KeptSound
from .film import DamagedFilm

_LARGEST = 8_000_000  # Unpacked.
_LONGEST_SIDE = 8192
# A film can come from anywhere, and the desktop's rasteriser would read a file that it names.
_OUTSIDE = re.compile(r"""href\s*=\s*(?!["'](#|data:image/(png|jpeg|gif|webp);base64,))""")


class KeptImage(Image):
    """An image whose art need not exist any more. No cache on the disk holds it."""

    __slots__ = ("_names", "_stored")

    def __init__(self, fields: dict[str, Any], by_day: Image | None = None) -> None:
        self.parts, self.bold, self.by_day = (), 1, by_day
        self.box, self.backdrop = Box(*map(int, fields["box"])), bool(fields["backdrop"])
        self._names, self._stored = [*map(str, fields["names"])], str(fields["markup"])
        sides = (self.box.width, self.box.height)
        if _OUTSIDE.search(self._stored) or not all(0 <= one <= _LONGEST_SIDE for one in sides):
            raise DamagedFilm("a picture is too large, or names a file")

    @property
    def names(self) -> list[str]:
        return self._names

    @property
    def digest(self) -> None:
        return None

    @property
    def markup(self) -> str:
        return self._stored


def picture_source(image: Image) -> bytes:
    """What a picture's file holds once it is unpacked, and is named after."""
    fields = {name: getattr(image, name) for name in ("box", "backdrop", "names", "markup")}
    return json.dumps(fields, separators=(",", ":")).encode()


def images_from(file: bytes) -> tuple[Image, Image] | None:
    """By day and by night. None if the file is damaged."""
    try:
        fields = json.loads(zlib.decompressobj().decompress(file, _LARGEST))
        return (day := KeptImage(fields)), KeptImage(fields, day)
    except (ValueError, TypeError, LookupError, OverflowError, RecursionError, zlib.error):
        return None


def sound_file(data: bytes, seconds: float | None) -> bytes:
    """`seconds` are those of the loop in an MP3 that was made to loop."""
    return b"%a\n%s" % (float(seconds or 0), data)


def sound_from(name: str, file: bytes) -> KeptSound | None:
    seconds, _, data = file.partition(b"\n")
    if not re.fullmatch(rb"\d{1,5}\.\d{1,20}", seconds):
        return None
    return KeptSound(f"film:{name}", data, float(seconds) or None)
