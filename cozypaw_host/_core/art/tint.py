"""Gives any picture another main colour, with its shades and highlights."""

from __future__ import annotations

import colorsys
import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from xml.etree.ElementTree import Element

from .bounds import DEEPEST, boxes
from .drawing import Drawing

TINT = "_tint"  # The entry of a palette that asks for this.
_COLOUR = re.compile(r'(?<=")#(?:[0-9a-fA-F]{6}|[0-9a-fA-F]{3})(?=")')
_IN_PAINT = re.compile(r"#(?:[0-9a-fA-F]{6}|[0-9a-fA-F]{3})\b")
_DARKEST = 0.36  # Ink and pupils are darker, and stay.
_PALE = 0.12  # A colour with less chroma is white or grey.
_SAME_HUE = 0.055
_PLAIN = "#c9b6ec"  # Of a picture that is only a bitmap.


@lru_cache(maxsize=256)
def main_colour(drawing: Drawing) -> str:
    """Its `var(--main)`, or else the colour that, with its shades, fills most of its usual look."""
    if named := drawing.default_colours.get("main"):
        return named
    areas = Counter[str]()
    for part in drawing.showing():
        for shape, fill in _filled_shapes(drawing, part.element, ""):
            if (found := _IN_PAINT.search(fill)) and not _is_ink(found[0]):
                areas[found[0]] += round(sum(b.width * b.height for b in boxes(shape, {})))

    def share(colour: str) -> tuple[int, int]:
        return sum(area for one, area in areas.items() if _is_shade(one, colour)), areas[colour]

    return (
        "#" + bytes(round(255 * one) for one in _rgb(max(areas, key=share, default=_PLAIN))).hex()
    )


def _filled_shapes(
    drawing: Drawing, element: Element, fill: str, depth: int = 0
) -> Iterator[tuple[Element, str]]:
    """The opaque ones, also those that a `use` refers to, each with the fill that it inherits."""
    if "opacity" in element.attrib or depth > DEEPEST:
        return
    fill, used = element.get("fill", fill), drawing.by_id.get(element.get("href", "")[1:])
    inner = [*element] if used is None else [used]
    for one in inner:
        yield from _filled_shapes(drawing, one, fill, depth + 1)
    if not inner:
        yield element, fill


def tinted(markup: str, main: str, tint: str) -> str:
    hue, lightness, saturation = _hls(tint)
    lighter = lightness - _hls(main)[1]

    def swap(found: re.Match[str]) -> str:
        if _is_ink(found[0]) or not _is_shade(found[0], main):
            return found[0]
        shade = min(max(_hls(found[0])[1] + lighter, _DARKEST), 0.97)
        channels = colorsys.hls_to_rgb(hue, shade, saturation)
        return "#" + bytes(round(255 * one) for one in channels).hex()

    return _COLOUR.sub(swap, markup)


def _is_ink(colour: str) -> bool:
    return _hls(colour)[1] < _DARKEST


def _is_shade(colour: str, of: str) -> bool:
    pale = [max(channels := _rgb(one)) - min(channels) < _PALE for one in (colour, of)]
    apart = abs(_hls(colour)[0] - _hls(of)[0])
    return all(pale) if any(pale) else min(apart, 1 - apart) < _SAME_HUE


def _rgb(colour: str) -> list[float]:
    digits = colour[1:7] if len(colour) > 6 else "".join(2 * one for one in colour[1:4])
    return [one / 255 for one in bytes.fromhex(digits)]


def _hls(colour: str) -> tuple[float, float, float]:
    return colorsys.rgb_to_hls(*_rgb(colour))
