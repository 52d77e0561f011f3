"""The way across a room's floor, behind and before what stands on it and never through it."""

from __future__ import annotations

import heapq
import math
from collections.abc import Iterator, Sequence

from ..._api.geometry import Box, Point
from ..things.entity import Entity, Loose
from ..things.tree import ThingTree
from .floor import BACK, FRONT
from .layout import ROOM, Layout

_BEHIND, _BEFORE = 30, 14  # How far from a thing's foot line a figure passes.
_NARROWLY = 2  # The same, for a way that starts or ends nearer than that.
_FLAT = 6  # What rises no further above its foot line is walked over.


def route(tree: ThingTree, layout: Layout, figure: Entity, goal: Point) -> list[Point]:
    """From where it stands to `goal`, with both. Where all is blocked, the straight line."""
    start, own = layout.frame(figure)[:2], layout.own_box(figure)
    footprints = [*_footprints(tree, layout, figure, (start, goal))]
    floor = Box(-own.left, BACK, ROOM.right - own.right, FRONT)
    corners = [
        (x, y)
        for box in footprints
        for x in (box.left, box.right)
        for y in (box.top, box.bottom)
        if floor.contains((x, y))
    ]
    return _shortest(start, goal, corners, footprints) or [start, goal]


def _footprints(
    tree: ThingTree, layout: Layout, figure: Entity, ends: Sequence[Point]
) -> Iterator[Box]:
    """Where the figure's feet must not go. It steps over items."""
    aside = layout.own_box(figure).width * 0.35
    for root in tree.roots[figure.room]:
        place = root.place
        if root is figure or not isinstance(place, Loose) or place.above:
            continue
        box, foot = layout.box(root), place.at[1]
        if (root.body or root.is_furnishing or root.kind.declared.snaps) and box.top < foot - _FLAT:
            sizes = ((aside, _BEHIND, _BEFORE), (aside, _NARROWLY, _NARROWLY))
            prints = (Box(box.left - x, foot - y, box.right + x, foot + z) for x, y, z in sizes)
            if clear := next((one for one in prints if not any(map(one.contains, ends))), None):
                yield clear


def _shortest(
    start: Point, goal: Point, corners: Sequence[Point], blocked: Sequence[Box]
) -> list[Point] | None:
    """A* over the corners that see each other."""
    insides = [box.grown(-0.5) for box in blocked]
    ways, reached = [(0.0, 0.0, [start])], set[Point]()
    while ways:
        _, length, way = heapq.heappop(ways)
        here = way[-1]
        if here in reached or (way[1:] and any(_crosses(way[-2], here, box) for box in insides)):
            continue
        if here == goal:
            return way
        reached.add(here)
        for there in (goal, *corners):
            if there not in reached:
                further = length + math.dist(here, there)
                heapq.heappush(ways, (further + math.dist(there, goal), further, [*way, there]))
    return None


def _crosses(start: Point, end: Point, box: Box) -> bool:
    enters, leaves = 0.0, 1.0  # As shares of the line.
    for a, b, low, high in zip(start, end, box[:2], box[2:], strict=True):
        if a != b:
            first, last = sorted(((low - a) / (b - a), (high - a) / (b - a)))
            enters, leaves = max(enters, first), min(leaves, last)
        elif not low < a < high:
            return False
    return enters < leaves
