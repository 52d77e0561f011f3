"""How far a picture's pixels may reach past the boxes around its shapes, in the file's units."""

from __future__ import annotations

from xml.etree.ElementTree import Element

from ..bounds import numbers, stroke_of

_MITRE = 1.5  # In stroke widths, past the half that is measured: a corner of 30 degrees.
_BLUR = 3  # In standard deviations.


def filter_overhang(root: Element) -> float:
    return max((sum(map(_reach, one)) for one in root.iter("filter")), default=0)


def corner_overhang(root: Element) -> float:
    return _MITRE * max(stroke_of(one, 0) for one in root.iter())


def _reach(step: Element) -> float:
    def largest(*keys: str) -> float:
        return max((abs(one) for key in keys for one in numbers(step.get(key, ""))), default=0)

    return _BLUR * largest("stdDeviation") + largest("dx", "dy") + largest("radius")
