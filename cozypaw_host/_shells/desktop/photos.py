"""Photos in and out, by Pillow, which lets go of the interpreter's lock while it works."""

from __future__ import annotations

import io
import math
import warnings
from collections.abc import Callable
from typing import TypeVar, cast

from PIL import Image, ImageMath, ImageOps
from PIL.ExifTags import Base

from ..._core.inputs import Fitted, Photo, PhotoProblem
from ..._core.requests import MOST_PIXELS, Capture, DecodePhoto, FitPicture

_T = TypeVar("_T")
_CLEAR = 8  # Of 255.
_FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "GIF", "BMP", "TIFF")
_QUALITY = 86
_WHITE_IS_ZERO = 0
_FULL_SCALES = (1, 2**8 - 1, 2**12 - 1, 2**16 - 1, 2**31 - 1)  # A file need not tell its own.


def decode(request: DecodePhoto) -> Photo | PhotoProblem:
    return _read(request.data, lambda image: _part(image, request))


def fit(request: FitPicture) -> Fitted | PhotoProblem:
    return _read(request.data, lambda image: _fitted(image, request))


def _read(data: bytes, use: Callable[[Image.Image], _T]) -> _T | PhotoProblem:
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Of odd EXIF data, and of sizes refused below.
            with Image.open(io.BytesIO(data), formats=_FORMATS) as image:
                if math.prod(image.size) > MOST_PIXELS:  # Only the header has been read.
                    return "too_large"
                return use(image)
    except (Image.DecompressionBombError, MemoryError):
        return "too_large"
    except Exception:  # Each of Pillow's decoders fails in its own way on a damaged file.
        return "unreadable"


def _part(file: Image.Image, request: DecodePhoto) -> Photo:
    part = request.part
    # A JPEG decodes several times faster at a fraction of its size.
    enough = math.ceil(2 * request.side / min(part.width, part.height))
    file.draft("RGB", (enough, enough))
    ImageOps.exif_transpose(file, in_place=True)
    image = _opaque(file)
    width, height = image.size
    box = (part.left * width, part.top * height, part.right * width, part.bottom * height)
    sides = (box[2] - box[0], box[3] - box[1])
    across, down = (max(1, round(side * request.side / max(sides))) for side in sides)
    small = image.resize((across, down), Image.Resampling.HAMMING, box, reducing_gap=3)
    return Photo(across, down, small.convert("RGBA").tobytes())


def _fitted(file: Image.Image, request: FitPicture) -> Fitted:
    file.draft("RGB", (request.side, request.side))
    ImageOps.exif_transpose(file, in_place=True)
    image = (_eight_bits(file) if file.mode[0] in "IF" else file).convert("RGBA")
    if request.trim:
        image = image.crop(image.getchannel("A").point(lambda alpha: alpha > _CLEAR).getbbox())
    image.thumbnail((request.side, request.side), Image.Resampling.LANCZOS)
    image.info.clear()
    out = io.BytesIO()
    if image.getchannel("A").getextrema() != (255, 255):
        image.save(out, "PNG")
    else:
        image.convert("RGB").save(out, "JPEG", quality=_QUALITY)
    return Fitted(*image.size, out.getvalue())


def _opaque(image: Image.Image) -> Image.Image:
    if image.mode[0] in "IF":
        image = _eight_bits(image)
    if image.has_transparency_data:
        clear = image.convert("RGBA")
        image = Image.new("RGB", image.size, "white")
        image.paste(clear, mask=clear)
    return image if image.mode == "RGB" else image.convert("RGB")


def _eight_bits(scan: Image.Image) -> Image.Image:
    """Of a scanner's 12 to 32 bits of grey, which `convert` would clip."""
    levels = scan if scan.mode == "F" else scan.convert("I")
    highest = cast("float", levels.getextrema()[1])
    full = next((one for one in _FULL_SCALES if highest <= 1.1 * one), highest)
    grey = levels.point(lambda value: value * (255 / full) + 0.5).convert("L")
    if scan.getexif().get(Base.PhotometricInterpretation) == _WHITE_IS_ZERO:
        grey = ImageOps.invert(grey)  # Pillow does this only up to 8 bits.
    if scan.has_transparency_data:
        clear = scan.info["transparency"]
        alpha = ImageMath.lambda_eval(lambda given: (given["it"] != clear) * 255, it=levels)
        grey.putalpha(alpha.convert("L"))
    return grey


def encode_capture(request: Capture, pixels: bytes) -> list[bytes]:
    """The JPEG files that answer the request, from its frame as RGB."""
    image, files = Image.frombytes("RGB", request.size, pixels), []
    for width in request.widths:
        image.thumbnail((width, width), Image.Resampling.LANCZOS)
        file = io.BytesIO()
        image.save(file, "JPEG", quality=_QUALITY)
        files.append(file.getvalue())
    return files
