"""The boxes around an SVG element's shapes, so that touch needs no pixels."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Mapping
from functools import reduce
from typing import TypeAlias
from xml.etree.ElementTree import Element

from ..._api.geometry import Box, Point
from .paths import outlines

Matrix: TypeAlias = tuple[float, ...]
SAME: Matrix = (1, 0, 0, 1, 0, 0)
_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")
_TRANSFORM = re.compile(r"(\w+)\s*\(([^)]*)\)")
NOT_DRAWN = {
    *("defs", "clipPath", "mask", "pattern", "linearGradient", "radialGradient"),
    *("symbol", "marker", "filter"),
}
_WINDOWS = (("clip-path", "clipPathUnits"), ("mask", "maskContentUnits"))
_CIRCLE = tuple((math.cos(i * math.tau / 16), math.sin(i * math.tau / 16)) for i in range(16))
DEEPEST = 40  # Ends a <use> that refers to itself.


def boxes(element: Element, by_id: Mapping[str, Element], stroke: float = 0) -> list[Box]:
    """One box for each shape, less those that lie inside another."""
    found = sorted(_walk(element, by_id, SAME, stroke, 0), key=lambda b: -b.width * b.height)
    kept: list[Box] = []
    for box in found:
        if not any(big.contains(box[:2]) and big.contains(box[2:]) for big in kept):
            kept.append(box)
    return kept


def around(points: list[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))


def numbers(text: str) -> list[float]:
    return [float(found) for found in _NUMBER.findall(text)]


def stroke_of(element: Element, inherited: float) -> float:
    width = numbers(element.get("stroke-width", ""))
    return width[0] if width else inherited


def _walk(
    element: Element, by_id: Mapping[str, Element], matrix: Matrix, stroke: float, depth: int
) -> Iterator[Box]:
    if element.tag in NOT_DRAWN or depth > DEEPEST or (depth and element.get("display") == "none"):
        return
    matrix = transformed(matrix, element.get("transform", ""))
    stroke = stroke_of(element, stroke)
    children = list(element)
    if element.tag == "use":
        used = by_id.get(element.get("href", "")[1:])
        children = [] if used is None else [used]
        matrix = _times(matrix, (1, 0, 0, 1, *lengths_of(element, "x", "y")))
        if used is not None and used.tag == "symbol":
            matrix, children = _times(matrix, _fitted(used, element)), list(used)
    a, b, c, d, e, f = matrix
    margin = stroke / 2 * max(math.hypot(a, b), math.hypot(c, d))
    found = [
        around([(a * x + c * y + e, b * x + d * y + f) for x, y in points]).grown(margin)
        for points in points_of(element)
    ]
    for child in children:
        found += _walk(child, by_id, matrix, stroke, depth + 1)
    for key, units in _WINDOWS:
        window = by_id.get(element.attrib[key][5:-1]) if key in element.attrib else None
        if window is None or window.get(units) == "objectBoundingBox":
            continue
        placed = transformed(matrix, window.get("transform", ""))
        if openings := [box for one in window for box in _walk(one, by_id, placed, 0, depth + 1)]:
            found = _within(reduce(Box.union, openings), found)
    yield from found


def _within(limit: Box, found: list[Box]) -> list[Box]:
    return [
        Box(*limit.nearest(box[:2]), *limit.nearest(box[2:])) for box in found if limit.overlap(box)
    ]


def _fitted(symbol: Element, use: Element) -> Matrix:
    """Centres the symbol's viewBox in the size that it is used at."""
    view, (width, height) = numbers(symbol.get("viewBox", "")), lengths_of(use, "width", "height")
    if len(view) != 4 or min(*view[2:], width, height) <= 0:
        return SAME
    scale = min(width / view[2], height / view[3])
    x, y = view[0] + view[2] / 2, view[1] + view[3] / 2
    return (scale, 0, 0, scale, width / 2 - scale * x, height / 2 - scale * y)


def points_of(element: Element) -> list[list[Point]]:
    """Along each outline of one shape."""
    match element.tag:
        case "path":
            return outlines(element.get("d", ""))
        case "rect" | "image":
            x, y, width, height = lengths_of(element, "x", "y", "width", "height")
            return [[(x, y), (x + width, y), (x + width, y + height), (x, y + height)]]
        case "circle" | "ellipse":
            x, y, r, rx, ry = lengths_of(element, "cx", "cy", "r", "rx", "ry")
            return [[(x + (r or rx) * u, y + (r or ry) * v) for u, v in _CIRCLE]]
        case "line":
            x1, y1, x2, y2 = lengths_of(element, "x1", "y1", "x2", "y2")
            return [[(x1, y1), (x2, y2)]]
        case "polygon" | "polyline":
            return outlines("M" + element.get("points", ""))
    return []


def lengths_of(element: Element, *names: str) -> list[float]:
    return [(numbers(element.get(name, "")) or [0.0])[0] for name in names]


def transformed(matrix: Matrix, text: str) -> Matrix:
    for name, arguments in _TRANSFORM.findall(text):
        values = numbers(arguments)
        first, second, third = [*values, 0.0, 0.0, 0.0][:3]
        radians = math.radians(first)
        cos, sin = math.cos(radians), math.sin(radians)
        about = (second - cos * second + sin * third, third - sin * second - cos * third)
        steps: dict[str, Matrix] = {
            "translate": (1, 0, 0, 1, first, second),
            "scale": (first, 0, 0, second if len(values) > 1 else first, 0, 0),
            "rotate": (cos, sin, -sin, cos, *about),
            "skewX": (1, 0, math.tan(radians), 1, 0, 0),
            "skewY": (1, math.tan(radians), 0, 1, 0, 0),
            "matrix": tuple(values) if len(values) == 6 else SAME,
        }
        matrix = _times(matrix, steps.get(name, SAME))  # What is no transform moves nothing.
    return matrix


def _times(outer: Matrix, inner: Matrix) -> Matrix:
    a, b, c, d, e, f = outer
    g, h, i, j, k, m = inner
    return (
        a * g + c * h,
        b * g + d * h,
        a * i + c * j,
        b * i + d * j,
        a * k + c * m + e,
        b * k + d * m + f,
    )
