"""Writes a bug report's recording, with stand-ins for all that the store holds and is not listed.

A drawing takes three forms there: a doll's PNG, the outline in the name of its X-ray, and the
save's field "painting".
"""

from __future__ import annotations

import hashlib
import json
import re
import struct
import zlib
from collections.abc import Iterator
from typing import Any

from ..art.png import png_chunks, png_file, png_size
from ..art.xray_art import without_outlines
from ..dolls.file import Piece, read_doll, write_doll
from ..dolls.pictures import is_picture, key_of
from ..storage.document import Record, Unreadable, decode, encode
from .lines import DOLL, ENDED, LISTING, STORED, as_bytes, written
from .report import NOTHING, Report

SAVE_FIELDS = frozenset(
    {"version", "current_floor", "room", "characters", "room_chests", "furniture", "started"}
    | {
        "next_id",
        "seed",
        "draws",
        "visits",
        "swept",
        "kept",
        "actions",
        "sitting",
        "weather",
        "own",
    }
)
_SAVE = re.compile(r"hospital-\d(\.previous|\.[a-z-]+-\d+|/kept/.+)?")
_AS_IT_IS = re.compile(r"settings|packs/index\.json|hospital-\d(\.played|/films/\w+\.film)")
_INDEX = re.compile(r"hospital-\d\.index")
_PICTURE = re.compile(r"hospital-\d/pictures/(.+)\.png")
_ALBUM_ORDER = re.compile(r"hospital-\d/album/order\.json")
_PICTURE_KEY = re.compile(rb"\b[0-9a-f]{16}\b")
_PIXEL_CHUNKS = (b"IHDR", b"PLTE", b"tRNS", b"IDAT", b"IEND")
_WHOLE, _PIECE, _EDGE = 190, 215, 120  # Shades of grey.


def recording(report: Report, save: bytes, *, drawings: bool) -> bytes:
    """`save` is the open hospital's, as it is now."""
    stand_ins, lines = _StandIns(drawings=drawings), list(report.lines(drawings=drawings))
    for line in lines:
        stand_ins.replace_picture(line)
    texts = [report.first_line(), *map(written, stand_ins.for_all(lines))]
    if not report.ended:
        texts.append(written([ENDED, fingerprint(stand_ins.renamed(save))]))
    return "".join(texts).encode()


def fingerprint(save: bytes) -> str:
    """Equal for saves that differ at most in what a report leaves out."""
    canonical = json.dumps(_listed_fields(decode(without_outlines(save))), sort_keys=True)
    return hashlib.sha256(canonical.encode()).hexdigest()[:16]


class _StandIns:
    def __init__(self, *, drawings: bool) -> None:
        self._drawings = drawings
        self._pictures: dict[bytes, bytes] = {}  # By the key of the real one.

    def replace_picture(self, line: list[Any]) -> None:
        """In place. All come before `for_all`, since a save names a picture by its hash."""
        named = _PICTURE.fullmatch(line[1]) if line[0] == STORED else None
        if named or line[0] == DOLL:
            png = as_bytes(line[2])
            key = named[1] if named else key_of(png)
            line[2] = self._picture(key.encode(), png) if is_picture(key, png) else NOTHING

    def for_all(self, lines: list[list[Any]]) -> Iterator[list[Any]]:
        for name, *values in lines:
            if name == STORED and isinstance(values[1], bytes):
                yield [name, self._key(values[0]), values[1]]
            elif name == STORED:
                yield [name, values[0], self.renamed(self._value(values[0], as_bytes(values[1])))]
            elif name == LISTING:
                times = values[0].items()
                yield [name, {self._key(key): "" if "/album/" in key else at for key, at in times}]
            elif name == DOLL:
                yield [name, *values[:2], self._key(values[2])]
            else:
                yield [name, *values]

    def renamed(self, text: bytes) -> bytes:
        """With the keys of the stand-ins for those of the pictures."""

        def key(found: re.Match[bytes]) -> bytes:
            stand_in = self._pictures.get(found[0])
            return key_of(stand_in).encode() if stand_in else found[0]

        return _PICTURE_KEY.sub(key, text)

    def _key(self, key: str) -> str:
        return self.renamed(key.encode()).decode()

    def _value(self, key: str, data: bytes) -> bytes:
        try:
            if _AS_IT_IS.fullmatch(key) or (self._drawings and _SAVE.fullmatch(key)):
                return data
            if _SAVE.fullmatch(key):
                return without_outlines(encode(_listed_fields(decode(data))))
            if _INDEX.fullmatch(key):  # Its first line is a hash of the rest.
                check, _, rest = data.partition(b"\n")
                if check == key_of(rest).encode():
                    return b"%s\n%s" % (key_of(self.renamed(rest)).encode(), rest)
            if _ALBUM_ORDER.fullmatch(key):
                return encode({"order": decode(data).get("order")})
        except Unreadable:
            pass
        return NOTHING

    def _picture(self, key: bytes, png: bytes) -> bytes:
        """It has the doll's measures and joints, on which play depends."""
        if key not in self._pictures:
            whole = self._pixels(png, _WHOLE)
            if not self._drawings:  # Two dolls of one size must not become one.
                *chunks, end = png_chunks(whole)
                whole = png_file([*chunks, b"tEXtComment\0%d" % len(self._pictures), end])
            if rigged := read_doll(png):
                pieces = {
                    name: Piece(self._pixels(one.png, _EDGE if "edge" in name else _PIECE), one.box)
                    for name, one in rigged[1].items()
                }
                whole = write_doll(whole, rigged[0], pieces)
            self._pictures[key] = whole
        return self._pictures[key]

    def _pixels(self, png: bytes, grey: int) -> bytes:
        """With no metadata, and plain grey unless drawings may go in."""
        if self._drawings:
            return png_file(one for one in png_chunks(png) if one.startswith(_PIXEL_CHUNKS))
        width, height = png_size(png)
        header = struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0)
        rows = zlib.compress((b"\0" + bytes([grey]) * width) * height, 1)
        return png_file([b"IHDR" + header, b"IDAT" + rows, b"IEND"])


def _listed_fields(save: Record) -> Record:
    return {name: value for name, value in save.items() if name in SAVE_FIELDS}
