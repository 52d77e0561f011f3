"""Lays a paper doll's own outline, with bones that fit it, on an X-ray."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from ..._api.geometry import Point
from ..art.png import png_outline, png_size
from ..art.xray_art import XRAY_BOX, Xray
from ..things.transform import Transform
from .anatomy import ARMS, Anatomy
from .file import Piece
from .fit import Fit

_WAVES = ARMS[1]
_ARM_AT_REST = -32  # Instruments turn the part "wave" by this much.
_CORNERS_APART, _SHORTEST_SPINE = 8, 20  # In units.


class DollXray(NamedTuple):
    art: str
    places: dict[str, Point]  # Of each body part.


def doll_xray(anatomy: Anatomy, fit: Fit, edges: Mapping[str, Piece]) -> DollXray:
    """`edges` has the whole shape of each piece."""
    box, torso = anatomy.box, anatomy.torso
    size = min(1.15, XRAY_BOX.width / box.width, XRAY_BOX.height / box.height)
    at = Transform(*XRAY_BOX.centre, 0, size, size).then((-box.centre[0], -box.centre[1]))
    outlines = {name: _outline(piece) for name, piece in edges.items()}
    bones = {name: list(limb[:3]) for name, limb in anatomy.limbs.items()}
    places = {name: at.apply(limb.dressing.apply((0, 20))) for name, limb in fit.limbs.items()}
    shoulder, arm_outline, arm_bones = [], [], []
    if (arm := anatomy.limbs.get(_WAVES)) and not anatomy.facing and abs(arm.outwards) < 115:
        hanging = Transform(0, 0, -arm.angle, size, size).then((-arm.root[0], -arm.root[1]))
        shoulder = [at.apply(arm.root)]
        arm_outline = [*map(hanging.apply, outlines.pop(_WAVES))]
        arm_bones = [*map(hanging.apply, bones.pop(_WAVES))]
        places[_WAVES] = Transform(*shoulder[0], _ARM_AT_REST).apply(arm_bones[1])
    radius = min(max(anatomy.head.width * 0.36, 15), 52)
    (x, y), hips = fit.face.apply((0, 4)), min(torso.bottom, anatomy.trunk.bottom) - 10
    if anatomy.facing:
        ends, level = (torso.left, torso.right)[:: -anatomy.facing], torso.centre[1]
        spine = [(ends[0], level), (ends[1], level), (torso.centre[0], level - torso.height * 0.28)]
    else:
        neck, middle = min(y + radius * 0.8, hips), torso.centre[0]
        if hips - neck < _SHORTEST_SPINE < y - radius - anatomy.trunk.top:  # Its face is low.
            neck, hips = (anatomy.trunk.top + y - radius) / 2 - 12, y - radius * 0.8
        spine = [(middle, neck), (middle, hips), (middle + torso.width * 0.24, (neck + hips) / 2)]
    xray = Xray(
        [at.apply((x, y)), at.apply((x + radius, y))],
        [*map(at.apply, spine)],
        shoulder,
        arm_outline,
        arm_bones,
        [at.apply(point) for limb in bones.values() for point in limb],
        [[*map(at.apply, outline)] for outline in outlines.values()],
    )
    places["head"] = at.apply((x + radius * 0.8, y + radius * 0.55))
    places["body"] = at.apply(
        ((spine[0][0] + spine[1][0]) / 2, spine[0][1] * 0.35 + spine[1][1] * 0.65)
    )
    return DollXray(xray.name, places)


def _outline(piece: Piece) -> list[Point]:
    box = piece.box
    pitch = max(1, round(png_size(piece.png)[0] / box.width * _CORNERS_APART / 3))
    shares = png_outline(piece.png, pitch)[::3][:200]
    return [(box.left + x * box.width, box.top + y * box.height) for x, y in shares]
