"""Where an item can stand on another: on a table that can be moved, or on a tower of toys."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator

from ..._api.geometry import Point
from ..packs.top_slots import PITCH
from ..things.entity import Attached, Entity
from ..things.tree import DEEPEST_NESTING
from .layout import Layout

_TALLEST = 430  # So that a stack stays on the screen when it is moved to the wall.
_AIMED_LOW = 30  # An item's middle may be this far below a top, and still mean it.


def can_stack(entity: Entity) -> bool:
    """Whether it is an item that may stand on a surface."""
    return entity.is_item and not (entity.is_movable or entity.floats or entity.kind.declared.snaps)


def free_tops(layout: Layout, base: Entity, item: Entity) -> Iterator[tuple[Attached, Point]]:
    """The places for `item` on `base` and on all that is stacked there, each with its point."""
    for name in base.kind.tops:
        if guest := base.guest(name):
            yield from free_tops(layout, guest, item)
            continue
        at, stack = layout.spot(base, name), item.family()
        height = layout.frame(item).y - min(layout.box(one).top for one in stack)
        low_enough = layout.frame(base.root).y - at[1] + height <= _TALLEST
        if low_enough and len(base.lineage()) + len(stack) <= DEEPEST_NESTING:
            yield Attached(base, name), at


def top_below(
    layout: Layout, roots: Iterable[Entity], item: Entity, stop: float
) -> Attached | None:
    """The nearest free top that `item` would meet in a fall to the height `stop`."""
    if not can_stack(item):
        return None
    (x, y), middle = layout.frame(item)[:2], layout.centre(item)[1]

    def meets(holder: Entity, at: Point) -> bool:
        box = layout.box(holder)
        over = box.left <= x <= box.right if holder.is_movable else abs(x - at[0]) <= PITCH / 2
        return over and middle - _AIMED_LOW <= at[1] <= stop

    bases = (root for root in roots if root.kind.tops and not root.dragged)
    tops = (top for base in bases for top in free_tops(layout, base, item))
    met = [(place, at) for place, at in tops if meets(place.holder, at)]
    return min(met, key=lambda top: (math.dist(top[1], (x, y)), top[1]))[0] if met else None
