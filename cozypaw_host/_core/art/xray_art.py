"""The X-ray of a paper doll. Its name holds all of it, so a print of it outlasts the doll."""

from __future__ import annotations

import base64
import math
import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from ..._api.geometry import Box, Point
from .drawing import Drawing

XRAY_PREFIX = "host:doll_xray/"
XRAY_BOX = Box(-100, -136, 100, 116)
_ZERO = (128, 138)  # So that each coordinate is one byte.
_FLESH, _BONE, _DARK = "#6478c4", "#f4fbff", "#3f4a8a"
_SKULL = (
    f'<path d="M0-38C32-38 50-18 51 2C52 18 42 24 32 26C30 36 18 39 0 39S-30 36-32 26C-42 24-52 18'
    f'-51 2C-50-18-32-38 0-38Z" fill="{_BONE}"/>'
    f'<path d="M-22-4v4M22-4v4" stroke="{_DARK}" stroke-width="19"/>'
    '<path d="M-19-6h.1M25-6h.1" stroke="#fff" stroke-width="7"/>'
    '<path d="M-40 14h6M34 14h6" stroke="#ffb3c4" stroke-width="9"/>'
    f'<path d="M0 11h.1M-11 21q11 12 22 0" fill="none" stroke="{_DARK}" stroke-width="4"/>'
)


class Xray(NamedTuple):
    """Each field is a list of points within `XRAY_BOX`."""

    skull: Sequence[Point]  # Its middle and its right side.
    spine: Sequence[Point]  # Its neck, its hips, and the end of a rib from its middle.
    shoulder: Sequence[Point]  # Of the arm that waves, if there is one.
    arm_outline: Sequence[Point]  # From that shoulder, hanging down.
    arm_bones: Sequence[Point]
    limb_bones: Sequence[Point]  # Three for each other limb: its root, middle and tip.
    outlines: Sequence[Sequence[Point]]

    @property
    def name(self) -> str:
        return XRAY_PREFIX + ".".join(map(_packed, (*self[:-1], *self.outlines)))


def without_outlines(save: bytes) -> bytes:
    """Each X-ray in it keeps its bones, and loses the shape of the drawing."""

    def bones_only(name: re.Match[bytes]) -> bytes:
        fields = name[0].split(b".")[: Xray._fields.index("outlines")]
        arm = Xray._fields.index("arm_outline")
        return b".".join(b"" if index == arm else one for index, one in enumerate(fields))

    return re.sub(XRAY_PREFIX.encode() + rb"[\w=.-]*", bones_only, save)


@lru_cache(64)
def xray_drawing(name: str) -> Drawing | None:
    """With the parts "bones", "skull", and perhaps "wave". None if the name is damaged."""
    try:
        return Drawing(name, _markup(name).encode())
    except ValueError:
        return None


def _markup(name: str) -> str:
    fields = map(_unpacked, name.removeprefix(XRAY_PREFIX).split("."))
    ((x, y), side), spine, shoulder, arm_outline, arm_bones, limbs, *outlines = fields
    bones = [_bones(limbs[index : index + 3]) for index in range(0, len(limbs), 3)]
    parts = [
        f'<g id="bones">{"".join((*map(_flesh, outlines), *bones, _ribs(*_three(spine))))}</g>'
    ]
    for at in shoulder[:1]:
        arm = _flesh(arm_outline) + _bones(arm_bones)
        parts.append(f'<g id="wave" transform="translate({_at(at)})">{arm}</g>')
    skull = f'<g transform="scale({max(8, side[0] - x) / 52:.2f})">{_SKULL}</g>'
    parts.append(f'<g id="skull" transform="translate({x} {y})">{skull}</g>')
    root = '<svg viewBox="-130 -160 260 300" stroke-linecap="round" stroke-linejoin="round">'
    return f"{root}{''.join(parts)}</svg>"


def _flesh(outline: Sequence[Point]) -> str:
    """A smooth curve near the points."""
    if len(outline) < 3:
        return ""
    pairs = pairwise([*outline, *outline[:1]])
    curves = [(a, _between(a, b, 0.5)) for a, b in pairs]
    path = "".join(f"Q{_at(corner)} {_at(end)}" for corner, end in curves)
    return f'<path d="M{_at(curves[-1][1])}{path}Z" fill="{_FLESH}"/>'


def _bones(joints: Sequence[Point]) -> str:
    """One between each two joints, or one in all for a short limb, and a knob for the paw."""
    root, _, tip = _three(joints)
    markup = f'<path d="M{_at(tip)}h.1" stroke="{_BONE}" stroke-width="8"/>'
    for start, end in pairwise(joints if math.dist(root, tip) > 44 else (root, tip)):
        length = max(4, math.dist(start, end) - 13)
        turn = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
        knobs = f"M0-2.2v4.4M{length:.0f}-2.2v4.4"
        markup += (
            f'<g transform="translate({_at(start)}) rotate({turn:.0f}) translate(4 0)" '
            f'stroke="{_BONE}"><path d="M0 0H{length:.0f}" stroke-width="4.5"/>'
            f'<path d="{knobs}" stroke-width="5.5"/></g>'
        )
    return markup


def _ribs(neck: Point, hips: Point, rib: Point) -> str:
    middle, length = _between(neck, hips, 0.5), math.dist(neck, hips)
    dx, dy = rib[0] - middle[0], rib[1] - middle[1]
    count, ribs = min(5, int(length * 0.75 / 13)), ""
    for index in range(count):
        share = 0.8 * (index + 0.7) / count
        (x, y), bend = _between(neck, hips, share), _between(neck, hips, share - 9 / length)
        ribs += f"M{_at((x - dx, y - dy))}Q{_at(bend)} {_at((x + dx, y + dy))}"
    ribs += f"M{_at((hips[0] - dx / 2, hips[1] - dy / 2))}l{_at((dx, dy))}"
    return (
        f'<g fill="none" stroke="{_BONE}"><path d="{ribs}" stroke-width="5.5"/>'
        f'<path d="M{_at(neck)}L{_at(hips)}" stroke-width="7" stroke-dasharray="2 8"/></g>'
    )


def _three(points: Sequence[Point]) -> tuple[Point, Point, Point]:
    first, second, third = points
    return first, second, third


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def _at(point: Point) -> str:
    return f"{point[0]:.1f} {point[1]:.1f}"


def _packed(points: Iterable[Point]) -> str:
    sides = (
        round(side) + zero for point in points for side, zero in zip(point, _ZERO, strict=True)
    )
    return base64.urlsafe_b64encode(bytes(min(255, max(0, side)) for side in sides)).decode()


def _unpacked(text: str) -> list[Point]:
    sides = base64.urlsafe_b64decode(text)
    return [(x - _ZERO[0], y - _ZERO[1]) for x, y in zip(sides[::2], sides[1::2], strict=True)]
