"""How far a held thing slides in its paw, so that it covers no face and stays by its holder."""

from __future__ import annotations

from collections.abc import Sequence

from ..._api.geometry import Box, Point

_SINKING = 2  # Sliding down counts this many times as far as sliding out, which looks more natural.


def clear_of(shapes: Sequence[Box], keep_clear: Sequence[Box], side: int) -> Point:
    """The shorter slide, out to that `side` (-1 or 1) or down, that takes shapes off the boxes."""
    if side < 0:
        x, y = clear_of([*map(_mirrored, shapes)], [*map(_mirrored, keep_clear)], 1)
        return -x, y
    out, down = _to_the_right(shapes, keep_clear), below(shapes, keep_clear)
    return (out, 0) if out <= down * _SINKING else (0, down)


def below(shapes: Sequence[Box], keep_clear: Sequence[Box]) -> float:
    """The least slide downwards that takes the shapes off the boxes."""
    return _to_the_right([*map(_transposed, shapes)], [*map(_transposed, keep_clear)])


def share_covered(box: Box, shapes: Sequence[Box]) -> float:
    """Roughly, from 0 to 1."""
    near, steps = [one for one in shapes if one.overlap(box)], [(i + 0.5) / 10 for i in range(10)]
    points = [(box.left + box.width * u, box.top + box.height * v) for u in steps for v in steps]
    return sum(any(one.contains(point) for one in near) for point in points) / len(points)


def _to_the_right(shapes: Sequence[Box], keep_clear: Sequence[Box]) -> float:
    blocked = sorted(
        (box.left - shape.right, box.right - shape.left)
        for shape in shapes
        for box in keep_clear
        if shape.top < box.bottom and box.top < shape.bottom
    )
    slide = 0.0
    for first, last in blocked:
        if first < slide < last:
            slide = last
    return slide


def _mirrored(box: Box) -> Box:
    return Box(-box.right, box.top, -box.left, box.bottom)


def _transposed(box: Box) -> Box:
    return Box(box.top, box.left, box.bottom, box.right)
