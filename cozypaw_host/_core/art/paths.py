"""Points along an SVG path, enough to find its bounds."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator

from ..._api.geometry import Point

NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?")
_COMMAND = re.compile(r"([MmLlHhVvCcSsQqTtAaZz])([^MmLlHhVvCcSsQqTtAaZz]*)")
_N = rf"[\s,]*({NUMBER.pattern})"
# An arc's two flags may be written without a separator.
_ARC = re.compile(rf"{_N}{_N}{_N}[\s,]*([01])[\s,]*([01]){_N}{_N}")
_ARGUMENTS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7}
_SAMPLES = (0.17, 0.33, 0.5, 0.67, 0.83, 1.0)


def numbers(text: str) -> list[float]:
    return [float(found) for found in NUMBER.findall(text)]


def outlines(data: str) -> list[list[Point]]:
    """The points of each sub-path."""
    found: list[list[Point]] = []
    here = start = 0j
    control: complex | None = None
    for letter, relative, values in _commands(data):
        base = here if relative else 0j
        if letter == "Z":
            here, control = start, None
            continue
        if letter == "H":
            trail = [complex(base.real + values[0], here.imag)]
        elif letter == "V":
            trail = [complex(here.real, base.imag + values[0])]
        elif letter == "A":
            trail = _arc(here, base + complex(*values[5:]), values)
        else:
            trail = [base + complex(*values[i : i + 2]) for i in range(0, len(values), 2)]
        if letter in "ST":
            trail.insert(0, here if control is None else 2 * here - control)
        control = trail[-2] if letter in "CSQT" else None
        if control is not None:
            trail = [_bezier([here, *trail], t) for t in _SAMPLES]
        here = trail[-1]
        if letter == "M" or not found:
            start = here
            found.append([])
        found[-1] += [(point.real, point.imag) for point in trail]
    return found


def _commands(data: str) -> Iterator[tuple[str, bool, list[float]]]:
    for written, rest in _COMMAND.findall(data):
        letter = written.upper()
        if letter == "Z":
            yield letter, False, []
            continue
        arcs = _ARC.findall(rest) if letter == "A" else ()
        values = [float(value) for arc in arcs for value in arc] or numbers(rest)
        count = _ARGUMENTS[letter]
        for i in range(0, len(values) - count + 1, count):
            yield "L" if letter == "M" and i else letter, written.islower(), values[i : i + count]


def _bezier(points: list[complex], t: float) -> complex:
    u = 1 - t
    if len(points) == 3:
        return u * u * points[0] + 2 * u * t * points[1] + t * t * points[2]
    return u**3 * points[0] + 3 * u * t * (u * points[1] + t * points[2]) + t**3 * points[3]


def _arc(start: complex, end: complex, values: list[float]) -> list[complex]:
    rx, ry, degrees, large, sweep = abs(values[0]), abs(values[1]), *values[2:5]
    if not rx or not ry or start == end:
        return [end]
    tilt = _unit(math.radians(degrees))
    # Work on the unit circle, then stretch back.
    half = (start - end) / 2 / tilt
    half = complex(half.real / rx, half.imag / ry)
    if abs(half) > 1:
        rx, ry, half = rx * abs(half), ry * abs(half), half / abs(half)
    centre = -1j * half * math.sqrt(max(0.0, 1 / abs(half) ** 2 - 1))
    if large == sweep:
        centre = -centre
    first, last = half - centre, -half - centre
    angle = math.atan2((last / first).imag, (last / first).real) % math.tau
    if not sweep:
        angle -= math.tau
    circle = (centre + first * _unit(angle * i / 16) for i in range(1, 16))
    middle = (start + end) / 2
    return [*(middle + complex(p.real * rx, p.imag * ry) * tilt for p in circle), end]


def _unit(radians: float) -> complex:
    return complex(math.cos(radians), math.sin(radians))
