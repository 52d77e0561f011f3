"""Items that stand on other items: putting one there, and when it has to come down."""

from __future__ import annotations

from functools import partial

from ..._api.interaction import Rank, Target
from ..._core.engine.engine import Engine
from ..._core.placement.stacks import can_stack, free_tops
from ..._core.things.entity import Entity
from ..._core.touch.aim import Aim

_FOOT = 16  # A finger this low on a table means the floor before it.


def stacking_offers(engine: Engine, aim: Aim) -> list[Target]:
    """Let go anywhere on a table or a tower, it goes to the top."""
    item, front, drag = aim.dragged, aim.meant, aim.drag
    if front is None or not can_stack(item):
        return []
    layout = engine.layout
    base = front if front.kind.tops else front.stacked_on
    if base is None or not _stands_free(base):
        return []
    if base.is_movable and drag.finger[1] >= layout.frame(base).y - _FOOT:
        return []
    tops = list(free_tops(layout, base, item))
    if not tops:
        return []
    place, (x, y) = min(
        tops, key=lambda top: (top[0].holder is not base, abs(top[1][0] - drag.finger[0]))
    )
    drop = partial(engine.do.move, item, place, sound="sfx_place")
    at = (x, y + layout.own_box(item).centre[1])
    owner = engine.handle(base)
    return [Target(at, drag.reach(at), drop, rank=Rank.PLACE, owner=owner, yields=True)]


def keep_stacks_in_order(engine: Engine, comer: Entity) -> None:
    """Only a stack that stands free holds, and none may cover the face of who sits behind it."""
    if not _stands_free(comer):
        for guest in [one for one in comer.guests if one.stacked_on]:
            engine.do.put_down(guest)
    if not comer.root.kind.tops:
        return
    family, layout = comer.root.family(), engine.layout
    faces = [box for one in family if one.body for box in layout.skeleton(one).face_boxes]
    for item in family:
        on_it = item.stacked_on and item.root is family[0]
        if on_it and any(layout.box(item).overlap(face) for face in faces):
            engine.do.put_down(item)


def _stands_free(entity: Entity) -> bool:
    """Whether it is loose, or on a stack that is."""
    return all(one.stacked_on for one in entity.lineage()[:-1])
