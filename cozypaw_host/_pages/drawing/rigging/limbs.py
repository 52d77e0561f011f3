"""Follows a hand or foot to the joint at which its limb leaves the rest."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from statistics import median
from typing import NamedTuple

from ...._core.dolls.anatomy import HEAD
from ..scissors.planes import Steps
from .shape import SIZE, Path, Shape, Ways

_SHORTEST_TIP, _SHORTEST_LIMB, _FINGER = 0.045 * SIZE, 0.1 * SIZE, 0.15 * SIZE
_MOST_TIPS = 14


class Branch(NamedTuple):
    """A way from the end of a limb to the face."""

    path: Path
    joint: int  # Its index in the path.

    @property
    def tip(self) -> int:
        return self.path[0]

    @property
    def root(self) -> int:
        return self.path[self.joint]

    @property
    def outer(self) -> Path:
        return self.path[: self.joint + 1]


class Tree:
    """The ways from the face to all that sticks out of a figure."""

    def __init__(self, shape: Shape, ways: Ways) -> None:
        """`grow` completes it."""
        self.shape, self.ways = shape, ways
        self.tips: dict[int, float] = {}  # How far each sticks out.
        self.middle = shape.middle
        self._covers: dict[int, bytearray] = {}

    def grow(self) -> Steps[None]:
        shape, ways = self.shape, self.ways
        far = {ways.goal: 0.0}
        for cell, step in ways.steps.items():
            far[cell] = far[step] + shape.apart(cell, step)
        yield
        covered = shape.cover(ways.path(self.middle))
        for cell in sorted(far, key=far.__getitem__, reverse=True):
            if covered[cell] or len(self.tips) == _MOST_TIPS:
                continue
            path = ways.path(cell)
            free = next(index for index, one in enumerate(path) if covered[one])
            length = shape.length(path[: free + 1])
            if length >= _SHORTEST_TIP and not self._is_finger(path, length):
                self.tips[cell] = length
                yield
            shape.cover(path[: free + 1 + round(shape.depth[path[free]])], covered)

    def branches(self, ends: Mapping[str, int]) -> Steps[dict[str, Branch]]:
        """The limb of each of these cells."""
        found = {}
        for name, end in ends.items():
            yield
            found[name] = self._branch(end, (one for key, one in ends.items() if key != name))
        return found

    def neck(self, limbs: Iterable[Branch], legs: Iterable[Branch]) -> Branch | None:
        """The way from the face to the trunk, if that narrows and no limb hangs on the head."""
        shape, face = self.shape, self.ways.goal
        head = shape.deepest_near(face, shape.depth[face] * 0.6)
        radius = shape.depth[head]
        spines = (leg.path[leg.joint :] for leg in legs)
        spine = max((self.ways.path(self.middle), *spines), key=len)[::-1]
        throat = [
            index
            for index, cell in enumerate(spine[: -round(_SHORTEST_LIMB)])
            if 0.6 * radius < shape.apart(cell, head) < 1.3 * radius + 2
        ]
        if not throat:
            return None
        narrowest = min(shape.depth[spine[index]] for index in throat)
        joint = next(index for index in throat if shape.depth[spine[index]] < narrowest + 0.4)
        after = set(spine[joint:])
        on_trunk = all(after.intersection(limb.path[limb.joint :]) for limb in limbs)
        widens = max(shape.depth[cell] for cell in after) > narrowest + 1
        narrow = narrowest < (0.75 if widens else 0.4) * radius
        return Branch(spine, joint) if on_trunk and narrow else None

    def _is_finger(self, path: Path, length: float) -> bool:
        """Whether it forks off near the end of a thin limb that is already known."""
        shape, own = self.shape, set(path)
        for tip in self.tips:
            other = self.ways.path(tip)
            fork = next(index for index, cell in enumerate(other) if cell in own)
            if shape.length(other[: fork + 1]) < _FINGER + shape.depth[other[fork]] / 2:
                return length < _FINGER and shape.depth[other[fork]] < _FINGER / 2
        return False

    def _branch(self, end: int, others: Iterable[int]) -> Branch:
        shape, path = self.shape, self.ways.path(end)

        def meets(start: int) -> int:
            if start not in self._covers:
                self._covers[start] = shape.cover(self.ways.path(start))
            return next(index for index, cell in enumerate(path) if self._covers[start][cell])

        # A tip that is met at once is this limb's own.
        unasked = [meets(tip) for tip, length in self.tips.items() if length > _SHORTEST_LIMB]
        joint = min(*map(meets, (self.middle, *others)), *(i for i in unasked if i > _FINGER), SIZE)
        depths = [shape.depth[cell] for cell in path]
        thin = median(depths[: joint + 1])
        thick = max(depths[joint : joint + round(2 * depths[joint]) + 1])
        while joint > 0 and depths[joint] > thin + max(1, 0.2 * (thick - thin)):
            joint -= 1
        return Branch(path, min(max(joint, round(_SHORTEST_LIMB * 0.8)), len(path) * 2 // 3))


def share_out(tree: Tree, branches: Mapping[str, Branch]) -> Steps[dict[str, list[int]]]:
    """The cells of each branch, as far as its joint. All others are the trunk's, under ""."""
    shape = tree.shape
    owners = {cell: name for name, branch in branches.items() for cell in branch.outer[:-1]}
    taken = shape.cover(owners)
    yield
    inner = [cell for branch in branches.values() for cell in branch.path[branch.joint :]]
    for tip, length in tree.tips.items():
        path = tree.ways.path(tip)
        if length > _SHORTEST_LIMB / 2 and owners.keys().isdisjoint(path):
            inner += (cell for cell in path if not taken[cell])
    if HEAD not in branches or not taken[tree.middle]:
        inner.append(tree.middle)
    owners = dict.fromkeys(inner, "") | owners
    starts = {cell: -shape.depth[cell] for cell in owners}
    # Beyond its own circles a limb spreads slowly, and so leaves the trunk's flanks alone.
    reached = yield from shape.spread(
        starts, lambda cell, seed: 4 if owners[seed] and not taken[cell] else 1
    )
    cells: dict[str, list[int]] = {name: [] for name in ("", *branches)}
    for cell, (_, seed) in reached.items():
        cells[owners[seed]].append(cell)
    return cells
