"""The browser's picture beside the desktop's."""

import io

import numpy
from PIL import Image, ImageFilter


def difference(one, other):
    """Of each pixel, out of 255. The blur forgives an edge that is half a pixel away."""
    a, b = (Image.open(io.BytesIO(png)).convert("RGB") for png in (one, other))
    assert a.size == b.size
    a, b = (numpy.asarray(image.filter(ImageFilter.BoxBlur(1)), dtype=int) for image in (a, b))
    return abs(a - b).max(axis=2)


def assert_same_picture(twin, folder, edges=0.002):
    """`edges` is the share of pixels that may differ much."""
    twin.catch_up()
    twin.wait(0.1)
    twin.catch_up()
    shown = twin.tablet.picture()
    (folder / "browser.png").write_bytes(shown)
    off = difference(shown, twin.screenshot(folder / "desktop.png").read_bytes())
    assert off.mean() < 2.5, twin.room
    assert (off > 64).mean() < edges, twin.room
