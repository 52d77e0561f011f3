"""A frame as a flat list of numbers, which crosses to JavaScript far faster than objects do.

page/ops.js reads it. It starts with the scale; then each record starts with an image's number,
for a sprite, or with one of the codes below.
"""

from __future__ import annotations

from array import array
from collections.abc import Iterable

from ..._core.draw_list import Clipped, Frame, Op, Panel, Sprite, Stroke, When
from .descriptions import ImageNumbers

LAYER, PANEL, STROKE, WORDS, CLIP, END, WHEN = range(-1, -8, -1)
_NO_COLOUR = -1


def encode(frame: Frame, known: ImageNumbers) -> array[float]:
    numbers = [frame.scale]
    for x, y, ops in frame.layers:
        numbers += (LAYER, x, y)
        add_ops(numbers, ops, known)
    return array("d", numbers)


def add_ops(numbers: list[float], ops: Iterable[Op], known: ImageNumbers) -> None:
    for op in ops:
        if isinstance(op, Sprite):
            numbers += op  # type: ignore[arg-type]  # Copied whole, as this is the hot path.
            numbers[-7] = known[op[0]]
        elif isinstance(op, Panel):
            outline = _colour(op.outline) if op.outline else _NO_COLOUR
            numbers += (PANEL, *op.box, _colour(op.fill), op.radius)
            numbers += (outline, op.outline_width, op.alpha)
        elif isinstance(op, Stroke):
            numbers += (STROKE, _colour(op.colour), op.width, op.alpha, len(op.points))
            for point in op.points:
                numbers += point
        elif isinstance(op, Clipped):
            numbers += (CLIP, *op.box)
            add_ops(numbers, op.ops, known)
            numbers.append(END)
        elif isinstance(op, When):
            numbers += (WHEN, op.value, op.low, op.high)
            add_ops(numbers, op.ops, known)
            numbers.append(END)
        else:
            numbers += (WORDS, *op.at, op.size, _colour(op.colour), op.width, len(op.text))
            numbers += map(ord, op.text)


def _colour(colour: str) -> int:
    return int(colour[1:], 16)
