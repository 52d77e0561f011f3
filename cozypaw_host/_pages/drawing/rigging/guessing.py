"""Guesses where the face, the hands, the feet and a tail are."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import combinations, pairwise

from ...._api.geometry import Point
from ...._core.dolls.anatomy import TAIL, angle_between
from ..scissors.planes import Steps
from .face import Features
from .limbs import Branch, Tree
from .shape import SIZE, Shape

FACE, HANDS, FEET = "face", ("hand_left", "hand_right"), ("foot_left", "foot_right")
DOTS = (FACE, *HANDS, *FEET, TAIL)
_SHORTEST_ARM, _SCALP = 0.08 * SIZE, 0.14 * SIZE


def guess_face(shape: Shape, features: Features) -> Point:
    """Between two eyes, or else in the highest or most detailed of the figure's round parts."""
    if face := features.likeliest():
        return (face.middle[0] * 3 + face.mouth[0]) / 4, (face.middle[1] * 3 + face.mouth[1]) / 4
    depth, width, deepest = shape.depth, shape.grid.width, max(shape.depth)
    peaks = [
        cell
        for cell in shape.cells
        if depth[cell] >= 0.4 * deepest
        and all(depth[cell] >= depth[cell + way] for way in (-1, 1, -width, width))
    ]

    def likeness(cell: int) -> float:
        detail = features.detail_near(shape.in_pixels(cell), depth[cell] * shape.pitch * 0.8)
        height = (shape.at(cell)[1] - shape.box.top) / shape.box.height
        return 0.15 * min(detail, 3) + 0.6 * depth[cell] / deepest - height

    return shape.in_pixels(max(peaks, key=likeness))


def guess_limbs(tree: Tree) -> Steps[dict[str, Point]]:
    shape = tree.shape
    branches = yield from tree.branches({str(tip): tip for tip in tree.tips})
    bulk = 0.85 * max(shape.depth)  # What is as thick as that is a part of the trunk.
    thin = (one for one in branches.values() if max(shape.depth[c] for c in one.outer) < bulk)
    limbs = sorted(thin, key=lambda one: shape.at(one.tip))
    face, box = shape.at(tree.ways.goal), shape.box
    floor = max(box.bottom - 0.22 * box.height, face[1] + 2)
    low = [one for one in limbs if shape.at(one.tip)[1] > floor and abs(_angle(shape, one)) < 72]
    low = [one for one in low if tree.tips[one.tip] > 0.8 * shape.depth[one.root]]
    low = [one for one in low if low[1:] or _is_slender(tree, one)]
    if facing := facing_of(tree):  # A tail may hang as low as a leg, but starts higher.
        low = [one for one in low if shape.at(one.root)[1] > shape.at(tree.middle)[1]]
    if facing and len(low) > 2:
        low = sorted(sorted(low, key=lambda one: -tree.tips[one.tip])[:4], key=limbs.index)[
            ::facing
        ]
        gaps = [shape.apart(one.tip, other.tip) for one, other in pairwise(low)]
        hind = 1 if len(low) == 3 and gaps[0] > gaps[1] else 2
        feet, hands = low[:hind], low[hind:]
    else:
        feet = sorted(low, key=lambda one: -shape.at(one.tip)[1] - tree.tips[one.tip] / 4)[:2]
        hands = []
    rest = [one for one in limbs if one not in feet + hands and _is_slender(tree, one)]
    if len(feet) != 1 and (neck := tree.neck(feet, feet)):  # A lone leg looks like a neck.
        below, chin = set(neck.path[neck.joint :]), shape.at(neck.root)[1] - 3
        rest = [
            one
            for one in rest
            if shape.at(one.root)[1] > chin or below.intersection(one.path[one.joint :])
        ]
    if not facing:
        hands = _arms(tree, rest)
    tails = (one for one in rest if one not in hands and _could_be_tail(tree, one, facing))
    tail = max(tails, key=lambda one: tree.tips[one.tip], default=None)
    named = [*_by_side(tree, HANDS, hands), *_by_side(tree, FEET, feet)]
    return {name: _dot(shape, one) for name, one in (*named, (TAIL, tail)) if one}


def facing_of(tree: Tree) -> int:
    """-1 or 1 for a wide figure with its face at the left or right end, and else 0."""
    shape = tree.shape
    stout = [shape.at(cell) for cell in shape.cells if shape.depth[cell] > 2] or [(0, 0)]
    xs, ys = (sorted(side) for side in zip(*stout, strict=True))
    skip = len(xs) // 20
    wide, high = xs[-1 - skip] - xs[skip], ys[-1 - skip] - ys[skip]
    aside = shape.at(tree.ways.goal)[0] - shape.at(tree.middle)[0]
    return (1 if aside > 0 else -1) if wide > 0.9 * high and abs(aside) > 0.22 * wide + 1 else 0


def _arms(tree: Tree, limbs: list[Branch]) -> list[Branch]:
    """One on each side, long, and level with each other. Ears and hair point up from the top."""
    shape, middle = tree.shape, tree.shape.at(tree.middle)[0]
    top = tree.ways.goal
    while shape.depth[top - shape.grid.width] > 1:
        top -= shape.grid.width

    def is_arm(limb: Branch) -> bool:
        on_top = shape.at(limb.root)[1] < shape.at(top)[1] + _SCALP
        return not on_top or abs(_angle(shape, limb)) < 120

    def likeness(pair: tuple[Branch, Branch]) -> float:
        uneven = abs(shape.at(pair[0].root)[1] - shape.at(pair[1].root)[1])
        return min(shape.length(one.outer) for one in pair) - uneven

    arms = [limb for limb in limbs if is_arm(limb)]
    pairs = [
        (a, b) for a, b in combinations(arms, 2) if shape.at(a.tip)[0] < middle < shape.at(b.tip)[0]
    ]
    if pairs:
        return list(max(pairs, key=likeness))
    return sorted(arms, key=lambda one: -shape.length(one.outer))[:1]


def _is_slender(tree: Tree, limb: Branch) -> bool:
    return tree.tips[limb.tip] >= max(_SHORTEST_ARM, 1.5 * tree.shape.depth[limb.root])


def _could_be_tail(tree: Tree, limb: Branch, facing: int) -> bool:
    (x, y), middle = tree.shape.at(limb.root), tree.shape.at(tree.middle)
    return (x - middle[0]) * facing < 0 if facing else y > middle[1]


def _angle(shape: Shape, limb: Branch) -> float:
    return angle_between(shape.at(limb.root), shape.at(limb.tip))


def _by_side(
    tree: Tree, names: tuple[str, str], limbs: list[Branch]
) -> Iterable[tuple[str, Branch]]:
    at = tree.shape.at
    if len(limbs) == 1 and at(limbs[0].tip)[0] > at(tree.middle)[0]:
        return [(names[1], limbs[0])]
    return zip(names, sorted(limbs, key=lambda one: at(one.tip)), strict=False)


def _dot(shape: Shape, limb: Branch) -> Point:
    """In the middle of its end."""
    return shape.in_pixels(limb.path[min(3, limb.joint // 3)])
