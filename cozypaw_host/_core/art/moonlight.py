"""The blue of a dark room. A shell lays it on the pixels of an image that has a `by_day`."""

from __future__ import annotations

BLUE, SHARE = (12, 34, 184), 0.48  # Strong enough that no colour turns grey, and never black.


def moonlit_colour(colour: str) -> str:
    """Of "#rrggbb"."""
    levels = zip(bytes.fromhex(colour[1:7]), BLUE, strict=True)
    return "#" + bytes(round(own + (blue - own) * SHARE) for own, blue in levels).hex()
