"""Whether a part hides what is behind it at a point, which the boxes of its shapes cannot tell."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple
from xml.etree.ElementTree import Element

from ..._api.geometry import Box, Point
from .bounds import (
    DEEPEST,
    NOT_DRAWN,
    SAME,
    Matrix,
    around,
    lengths_of,
    numbers,
    points_of,
    transformed,
)
from .drawing import Part

OPAQUE = 0.6  # One sees through what is fainter, as through glass.
FAINT = 0.01
_INHERITED = ("fill", "fill-rule", "fill-opacity", "stroke", "stroke-width", "stroke-opacity")


class _Shape(NamedTuple):
    box: Box
    outlines: list[list[Point]]
    fill_rule: str | None  # None if it is not filled.
    reach: float  # Of its stroke, from an outline.
    is_bitmap: bool


def covers(part: Part, point: Point, opaque: float = OPAQUE) -> bool | None:
    """Whether a shape of at least that opacity lies at `point`, which is measured from the pivot.

    None on a bitmap, whose pixels only a shell knows.
    """
    near = (shape for shape in _shapes(part, opaque) if shape.box.contains(point))
    found = [shape for shape in near if _hits(shape, point)]
    return None if found and all(shape.is_bitmap for shape in found) else bool(found)


@lru_cache(maxsize=64)
def _shapes(part: Part, opaque: float) -> list[_Shape]:
    return list(_walk(part.element, part.drawing.by_id, SAME, part.drawing.style, opaque, 0))


def _walk(
    element: Element,
    by_id: Mapping[str, Element],
    matrix: Matrix,
    style: Mapping[str, str],
    opaque: float,
    depth: int,
) -> Iterator[_Shape]:
    opacity, light = _number(element.attrib, "opacity"), element.get("pointer-events") == "none"
    hidden = element.tag in NOT_DRAWN or element.get("display") == "none"
    if hidden or (light and not len(element)) or depth > DEEPEST or opacity < opaque:
        return
    opaque /= opacity
    matrix, children = transformed(matrix, element.get("transform", "")), list(element)
    style = {**style, **{key: element.attrib[key] for key in _INHERITED if key in element.attrib}}
    if element.tag == "use":
        used = by_id.get(element.get("href", "")[1:])
        children = [] if used is None else [used]
        matrix = transformed(matrix, "translate({} {})".format(*lengths_of(element, "x", "y")))
    a, b, c, d, e, f = matrix
    lines = [[(a * x + c * y + e, b * x + d * y + f) for x, y in one] for one in points_of(element)]
    if lines:
        filled, stroked = (
            style.get(paint, default) != "none" and _number(style, f"{paint}-opacity") >= opaque
            for paint, default in (("fill", "black"), ("stroke", "none"))
        )
        reach = stroked * _number(style, "stroke-width") / 2 * math.hypot(a, b)
        box = around([point for line in lines for point in line]).grown(reach)
        rule = style.get("fill-rule", "nonzero") if filled else None
        yield _Shape(box, lines, rule, reach, element.tag == "image")
    for child in children:
        yield from _walk(child, by_id, matrix, style, opaque, depth + 1)


def _number(attributes: Mapping[str, str], name: str) -> float:
    return (numbers(attributes.get(name, "")) or [1.0])[0]


def _hits(shape: _Shape, point: Point) -> bool:
    if shape.is_bitmap:
        return True
    if shape.fill_rule:
        turns = sum(_winding(line, point) for line in shape.outlines)
        if turns % 2 if shape.fill_rule == "evenodd" else turns:
            return True
    edges = (edge for line in shape.outlines for edge in pairwise(line))
    return bool(shape.reach) and any(_distance(*edge, point) <= shape.reach for edge in edges)


def _winding(line: list[Point], point: Point) -> int:
    (x, y), turns = point, 0
    for (x0, y0), (x1, y1) in pairwise([*line, line[0]]):
        if (y0 <= y) != (y1 <= y) and x < x0 + (x1 - x0) * (y - y0) / (y1 - y0):
            turns += 1 if y1 > y0 else -1
    return turns


def _distance(start: Point, end: Point, point: Point) -> float:
    dx, dy = end[0] - start[0], end[1] - start[1]
    along = ((point[0] - start[0]) * dx + (point[1] - start[1]) * dy) / (dx * dx + dy * dy or 1)
    along = min(max(along, 0), 1)
    return math.dist(point, (start[0] + dx * along, start[1] + dy * along))
