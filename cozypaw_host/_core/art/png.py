"""The chunks of a PNG file, and the outline of what a cut-out's file shows."""

from __future__ import annotations

import struct
import zlib
from collections.abc import Iterable, Iterator
from itertools import accumulate

from ..._api.geometry import Point
from .bitmap import PNG

_AROUND = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))


def png_size(png: bytes) -> tuple[int, int]:
    width, height = struct.unpack(">II", png[16:24])
    return width, height


def png_chunks(png: bytes) -> Iterator[bytes]:
    """Each with its four letters in front."""
    at = len(PNG)
    while at + 12 <= len(png):
        length = int.from_bytes(png[at : at + 4])
        yield png[at + 4 : at + 8 + length]
        at += 12 + length


def png_file(chunks: Iterable[bytes]) -> bytes:
    return PNG + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )


def png_outline(png: bytes, pitch: int) -> list[Point]:
    """Points around the uppermost opaque shape, `pitch` pixels apart, in shares of the size.

    It reads what the scissors write: RGBA, with each pixel as a difference from its left one.
    Any other file gives no points.
    """
    width, height = png_size(png)
    stride = 4 * width + 1
    packed = b"".join(chunk[4:] for chunk in png_chunks(png) if chunk.startswith(b"IDAT"))
    try:
        rows = zlib.decompressobj().decompress(packed, stride * height)
    except zlib.error:
        return []
    if rows[::stride] != b"\1" * height:
        return []
    opaque = {
        (column, row)
        for row, y in enumerate(range(0, height, pitch))
        for column, alpha in enumerate(
            [*accumulate(rows[y * stride + 4 : (y + 1) * stride : 4])][::pitch]
        )
        if alpha & 128
    }
    return [(x * pitch / width, y * pitch / height) for x, y in _traced(opaque)]


def _traced(cells: set[tuple[int, int]]) -> Iterator[tuple[int, int]]:
    """Clockwise along the edge."""
    if not cells:
        return
    x, y = min(cells, key=lambda cell: cell[::-1])
    way, seen = 0, set()
    while (x, y, way) not in seen:
        seen.add((x, y, way))
        yield x, y
        for turn in range(-2, 6):
            dx, dy = _AROUND[(way + turn) % 8]
            if (x + dx, y + dy) in cells:
                x, y, way = x + dx, y + dy, (way + turn) % 8
                break
