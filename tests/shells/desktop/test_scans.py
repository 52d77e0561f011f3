"""However a scanner stores its levels, the game gets the same picture."""

import io
import struct

import numpy as np
import pytest
from PIL import Image

from cozypaw_host._core.requests import WHOLE_PHOTO, DecodePhoto
from cozypaw_host._shells.desktop.photos import decode

GREYS = np.full((40, 60), 255)
GREYS[10:30, 10:20], GREYS[10:30, 30:40] = 20, 130


def saved(image, form="TIFF", **options):
    file = io.BytesIO()
    image.save(file, form, **options)
    return file.getvalue()


def deep(mode, kind, levels):
    return Image.frombytes(mode, (60, 40), levels.astype(kind).tobytes())


def with_tag(file, tag, was, now):
    entry = struct.pack("<HHIH", tag, 3, 1, was)
    assert file.count(entry) == 1
    return file.replace(entry, struct.pack("<HHIH", tag, 3, 1, now))


def in_mode(mode):
    return saved(Image.fromarray(GREYS.astype("u1")).convert("RGB").convert(mode))


SCANS = {
    "16 bits, big-endian": lambda: saved(deep("I;16B", ">u2", GREYS * 257)),
    "16 bits, little-endian": lambda: saved(deep("I;16", "<u2", GREYS * 257)),
    "16 bits, compressed": lambda: saved(
        deep("I;16", "<u2", GREYS * 257), compression="tiff_adobe_deflate"
    ),
    "16 bits, white is zero": lambda: with_tag(
        saved(deep("I;16", "<u2", (255 - GREYS) * 257)), 262, 1, 0
    ),
    "16 bits in a PNG": lambda: saved(deep("I;16", "<u2", GREYS * 257), "PNG"),
    "16 bits on a clear ground": lambda: saved(
        deep("I;16", "<u2", GREYS % 255 * 257), "PNG", transparency=0
    ),
    "12 of 16 bits": lambda: saved(deep("I;16", "<u2", GREYS * 16)),
    "32 bits": lambda: saved(deep("I", "=i4", GREYS << 23)),
    "fractions": lambda: saved(deep("F", "=f4", GREYS / 255)),
    **{mode: lambda mode=mode: in_mode(mode) for mode in ("L", "LA", "CMYK", "YCbCr", "LAB")},
}


@pytest.mark.parametrize("form", SCANS)
def test_a_scan_has_its_greys(form):
    photo = decode(DecodePhoto(1, SCANS[form](), 60, WHOLE_PHOTO))
    pixels = np.frombuffer(photo.pixels, "u1").reshape(40, 60, 4)
    assert np.abs(pixels[..., :3] - GREYS[..., None]).max() <= 2
