"""A PNG file that holds pixels and nothing else."""

from __future__ import annotations

import struct
import zlib

from ...._core.art.png import png_file
from .planes import Plane, Steps

_RGBA, _FROM_LEFT = 6, b"\1"
_PIXELS_A_STEP = 60_000


def encode(planes: list[Plane]) -> Steps[bytes]:
    """From red, green, blue and alpha."""
    grid = planes[0].grid
    pixels = bytearray(4 * grid.area)
    for index, plane in enumerate(planes):
        left = plane.bits << 16 & grid.reached(-1, 0)
        pixels[index::4] = Plane(grid, (plane.bits | grid.carries) - left & grid.full).values()
    packer, packed, stride = zlib.compressobj(4), [], 4 * grid.width
    rows_a_step = _PIXELS_A_STEP // grid.width
    for y in range(grid.height):
        if y % rows_a_step == rows_a_step // 2:
            yield
        packed.append(packer.compress(_FROM_LEFT + pixels[y * stride : (y + 1) * stride]))
    header = struct.pack(">IIBBBBB", grid.width, grid.height, 8, _RGBA, 0, 0, 0)
    return png_file((b"IHDR" + header, b"".join([b"IDAT", *packed, packer.flush()]), b"IEND"))
