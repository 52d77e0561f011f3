"""The blue in which a dark room shows: one rule for markup and for plain colours."""

from __future__ import annotations

from ..._api.geometry import Box

# For red, green and blue: what is left of it, and what is added. Nothing turns black or grey.
_CHANNELS = ((0.44, 0.03), (0.45, 0.08), (0.5, 0.35))
_MATRIX = " ".join(
    " ".join([*(str(left * (column == row)) for column in range(4)), str(added)])
    for row, (left, added) in enumerate((*_CHANNELS, (1, 0)))
)


def moonlit_markup(markup: str, box: Box) -> str:
    """`box` is around it. A filter also reaches gradients, patterns and bitmaps."""
    x, y, width, height = box.left - 4, box.top - 4, box.width + 8, box.height + 8
    return (
        f'<filter id="moonlight" filterUnits="userSpaceOnUse" x="{x}" y="{y}" width="{width}" '
        f'height="{height}" color-interpolation-filters="sRGB">'
        f'<feColorMatrix values="{_MATRIX}"/></filter><g filter="url(#moonlight)">{markup}</g>'
    )


def moonlit_colour(colour: str) -> str:
    """Of "#rrggbb"."""
    levels = zip(bytes.fromhex(colour[1:7]), _CHANNELS, strict=True)
    return "#" + bytes(round(level * left + 255 * added) for level, (left, added) in levels).hex()
