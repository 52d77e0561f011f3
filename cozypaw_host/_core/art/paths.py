"""Points along an SVG path, enough to find its bounds under any transform."""

from __future__ import annotations

import bisect
import re
from typing import TYPE_CHECKING

from ..._api.geometry import Point

if TYPE_CHECKING:
    from svg.path import Path

_COMMAND = re.compile(r"(?=[MmLlHhVvCcSsQqTtAaZz])")
_ALONG_CURVE = (0.17, 0.33, 0.5, 0.67, 0.83)
_ALONG_ARC = tuple(i / 16 for i in range(1, 16))


def outlines(data: str) -> list[list[Point]]:
    """The points of each sub-path. A path with a mistake ends before it, as when it is drawn."""
    from svg.path import Arc, Move, NonLinear  # Only art with no stored measure needs it.

    path = _parsed(data)
    found: list[list[Point]] = []
    for segment in _before_mistake(data) if path is None else path:
        if isinstance(segment, Move) or not found:
            found.append([])
        along = _ALONG_ARC if isinstance(segment, Arc) else _ALONG_CURVE
        inner = map(segment.point, along) if isinstance(segment, NonLinear) else ()
        found[-1] += [(point.real, point.imag) for point in (*inner, segment.end)]
    return found


def _parsed(data: str) -> Path | None:
    from svg.path import parse_path

    try:
        return parse_path(data)
    except (ValueError, LookupError, ArithmeticError, AssertionError):
        return None


def _before_mistake(data: str) -> Path | tuple[()]:
    ends = [command.start() for command in _COMMAND.finditer(data)]
    good = bisect.bisect(ends, False, key=lambda end: _parsed(data[:end]) is None)
    return (good and _parsed(data[: ends[good - 1]])) or ()
