"""Arithmetic on colours that are written as "#rgb" or "#rrggbb"."""

from __future__ import annotations

import math
import re
from functools import lru_cache

_PLAIN = re.compile(r"#(?:[0-9a-fA-F]{3}){1,2}")
_DARK = 88  # Of 255. The usual ink has 74, and is lost on anything below this.


def is_colour(text: str) -> bool:
    return bool(_PLAIN.fullmatch(text))


@lru_cache
def is_dark(colour: str) -> bool:
    red, green, blue = _channels(colour)
    return 0.3 * red + 0.59 * green + 0.11 * blue < _DARK


def difference(one: str, other: str) -> float:
    """From 0 for the same colour to 442 between black and white."""
    return math.dist(_channels(one), _channels(other))


def mixed(colour: str, other: str, share: float) -> str:
    """With that share of the other."""
    pairs = zip(_channels(colour), _channels(other), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def _channels(colour: str) -> bytes:
    """What is no colour counts as white, since a save can hold any text."""
    digits = colour[1:] if is_colour(colour) else "fff"
    return bytes.fromhex(digits if len(digits) == 6 else "".join(2 * digit for digit in digits))
