"""Measures a figure whose pieces are known, for hats, clothes and casts to fit."""

from __future__ import annotations

import math
from collections.abc import Mapping
from statistics import median

from ...._api.geometry import Box, Point
from ...._core.art.bounds import around
from ...._core.dolls.anatomy import HEAD, Anatomy, Face, Limb, angle_between
from ..scissors.cutting import Cutter
from .face import DrawnFace
from .guessing import facing_of
from .limbs import Branch, Tree

_RIM = 6  # In units, like those below.
_BRIM = 20  # How far below the top of a head a hat's brim lies.
_SHORTEST_TORSO, _NARROWEST_TORSO = 38, 46


class Tape:
    """Gives a figure's measures in units."""

    def __init__(self, cutter: Cutter, tree: Tree) -> None:
        self._cutter, self._tree, self._shape = cutter, tree, tree.shape
        self._pitch = tree.shape.pitch * cutter.scale

    def anatomy(
        self,
        box: Box,
        drawn: DrawnFace | None,
        branches: Mapping[str, Branch],
        cells: Mapping[str, list[int]],
        dots: Mapping[str, Point],
    ) -> Anatomy:
        shape, goal = self._shape, self._tree.ways.goal
        trunk = [self._at(cell) for cell in cells[""]]
        centre = shape.deepest_near(goal, shape.depth[goal] * 0.5)
        radius = self._radius(centre) + _RIM
        head, face = (
            Box.around(self._at(centre), 2 * radius, 2 * radius),
            drawn and self._face(drawn),
        )
        neck = self._at(branches[HEAD].root) if HEAD in branches else None
        facing = facing_of(self._tree)
        if facing:
            torso = _behind(head, trunk, facing)
        else:
            torso = _below(neck[1] if neck else _chin(head, face), trunk)
        return Anatomy(
            box=box,
            trunk=around(trunk).grown(self._pitch / 2),
            torso=torso,
            head=head,
            crown=self._crown(centre, head, {*cells[""], *cells.get(HEAD, ())}),
            face=face,
            neck=neck,
            facing=facing,
            limbs={name: self._limb(one) for name, one in branches.items() if name != HEAD},
            dots={name: self._cutter.to_units(at) for name, at in dots.items()},
        )

    def _at(self, cell: int) -> Point:
        return self._cutter.to_units(self._shape.in_pixels(cell))

    def _radius(self, cell: int) -> float:
        return (self._shape.depth[cell] - 0.9) * self._pitch

    def _face(self, drawn: DrawnFace) -> Face:
        scale, to_units = self._cutter.scale, self._cutter.to_units
        tilt = angle_between(drawn.left, drawn.right) + 90
        apart = math.dist(drawn.left, drawn.right) * scale
        mouth = to_units(drawn.mouth)
        return Face(to_units(drawn.middle), apart, tilt, mouth, drawn.mouth_width * scale)

    def _limb(self, branch: Branch) -> Limb:
        path, joint, at = branch.path, branch.joint, self._at
        middle = round(joint * 0.45)
        slope = angle_between(at(path[min(joint, middle + 3)]), at(path[max(0, middle - 3)]))
        inside = self._shape.deepest_near(branch.root, self._shape.depth[branch.root] + 5)
        width = 2 * (median(map(self._radius, branch.outer)) + _RIM)
        root = at(branch.root)
        return Limb(
            root, at(path[middle]), at(path[0]), slope, width, angle_between(at(inside), root)
        )

    def _crown(self, centre: int, head: Box, own: set[int]) -> Box:
        """The top above the middle of the head, short of hair and antennae."""
        row, depth, top = self._shape.grid.width, self._shape.depth, centre
        stout = min(3.0, depth[centre] * 0.6)
        while higher := [c for c in (top - row, top - row - 1, top - row + 1) if depth[c] >= stout]:
            step = max(higher, key=depth.__getitem__)
            if step not in own or abs(self._at(step)[0] - head.centre[0]) > head.width * 0.25:
                break
            top = step
        left = right = min(centre, top + row * max(0, round(_BRIM / self._pitch - stout - 1)))
        while left - 1 in own:
            left -= 1
        while right + 1 in own:
            right += 1
        width = min((right - left) * self._pitch + 2 * _RIM, head.width * 0.85)
        x, y = self._at(top)[0], self._at(top)[1] - self._radius(top) - _RIM
        return Box(x - width / 2, y, x + width / 2, y + _BRIM)


def _chin(head: Box, face: Face | None) -> float:
    if face is None:
        return head.centre[1]
    lips = face.mouth[1] + max(10, 0.3 * face.mouth_width)
    return max(lips, min(head.bottom - _RIM, face.eyes[1] + 0.6 * face.eye_distance))


def _below(chin: float, trunk: list[Point]) -> Box:
    """From the chin to the hips, or further down if that is too short to dress."""
    lowest = max(y for _, y in trunk)
    chin = min(chin, lowest - 4, -_SHORTEST_TORSO * 0.7)
    xs = sorted(x for x, y in trunk if y >= min(chin, lowest - _SHORTEST_TORSO / 2))
    left, right = xs[len(xs) // 40], xs[-1 - len(xs) // 40]
    half = max(_NARROWEST_TORSO, right - left + 3 * _RIM) / 2
    bottom = min(0, max(lowest + _RIM, chin + _SHORTEST_TORSO))
    return Box((left + right) / 2 - half, chin, (left + right) / 2 + half, bottom)


def _behind(head: Box, trunk: list[Point], facing: int) -> Box:
    """An animal's back, from its neck to its rump."""
    neck = head.centre[0] - facing * head.width * 0.42
    xs, ys = zip(*([(x, y) for x, y in trunk if (x - neck) * facing < 0] or trunk), strict=True)
    levels, rump = sorted(ys), min(xs) if facing > 0 else max(xs)
    left, right = sorted((neck, neck + (rump - neck) * 0.86))
    box = Box(left, levels[len(ys) // 30] - _RIM, right, levels[-1 - len(ys) // 16] + _RIM)
    return box.union(Box.around(box.centre, _SHORTEST_TORSO, _SHORTEST_TORSO))
