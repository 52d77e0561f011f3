"""One 100 x 80 meter as each drawing program saves it, written after those programs' formats."""

import io
from pathlib import Path

from PIL import Image, ImageChops

from cozypaw_host._core.art.drawing import Drawing
from cozypaw_host._core.art.images import Images
from cozypaw_host._shells.desktop.raster import rasterise

SAMPLES = {
    file.stem: file.read_bytes()
    for file in sorted((Path(__file__).parent.parent / "exported_art").glob("*.svg"))
}
SCALE = 3


def images_of(name):
    """Each part that shows, with the host's image of it."""
    parts = Drawing(name, SAMPLES[name]).showing()
    return [(part, Images().of(((part, ()),))) for part in parts]


def pixels(svg):
    return Image.open(io.BytesIO(rasterise(svg))).convert("RGBA")


def share_that_differs(first, second):
    """Of their pixels, by more than smoothing explains."""
    ground = Image.new("RGBA", first.size, "white")
    one, other = (Image.alpha_composite(ground, each).convert("RGB") for each in (first, second))
    counts = ImageChops.difference(one, other).convert("L").histogram()
    return sum(counts[24:]) / sum(counts)
