"""Surfaces in the cache, as raw pixels: a background reads ten times faster so than as a PNG.

resvg holds the interpreter's lock while it works, so what can be foreseen is rasterised by a
second process: this module, run as a program.
"""

from __future__ import annotations

import contextlib
import json
import os
import struct
import sys
import zlib
from pathlib import Path

import pygame

from ..._core.art.images import Image
from .cache import Cache, checksum
from .raster import surface_of

_HEAD = struct.Struct(">HH?")  # Width, height, and whether it is opaque.


def name_of(image: Image, scale: float) -> str | None:
    if (digest := image.digest) is None:
        return None
    key = f"{digest}@{scale:.5f}".encode()
    return f"{zlib.crc32(key):08x}{zlib.crc32(key[::-1]):08x}{len(key):x}"


def load(cache: Cache, name: str) -> tuple[pygame.Surface, bool] | None:
    with contextlib.suppress(OSError, struct.error), (cache.folder / name).open("rb") as file:
        stated, head = file.read(4), file.read(_HEAD.size)
        width, height, opaque = _HEAD.unpack(head)
        if os.fstat(file.fileno()).st_size == 4 + _HEAD.size + 4 * width * height:
            surface = pygame.Surface((width, height), 0 if opaque else pygame.SRCALPHA, 32)
            with memoryview(surface.get_buffer()) as pixels:  # type: ignore[arg-type]
                file.readinto(pixels)
                whole = checksum(head, pixels) == stated
            return (surface, opaque) if whole else None
    return None


def store(cache: Cache, name: str, surface: pygame.Surface, opaque: bool) -> None:
    cache.write(name, _HEAD.pack(*surface.size, opaque) + surface.get_buffer().raw)


def _fill(cache: Cache) -> None:
    for line in sys.stdin.buffer:
        name, svg, backdrop = json.loads(line)
        if not (cache.folder / name).exists():
            with contextlib.suppress(ValueError, pygame.error):
                store(cache, name, *surface_of(svg, may_be_opaque=backdrop))
    cache.trim()


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(10)
    _fill(Cache(Path(sys.argv[1])))
