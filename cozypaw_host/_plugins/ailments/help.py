"""What would help an ill figure next: an item that can be handed over, or a place to go to."""

from __future__ import annotations

from typing import NamedTuple

from ..._api.declarations import Item
from ..._api.geometry import Point
from ..._core.engine.engine import Engine
from ..._core.packs.known import KnownKind
from ..._core.things.entity import HANDS, Entity, Loose

_BESIDE = 280


class Help(NamedTuple):
    kind: KnownKind  # What the figure thinks of.
    machine: Entity | None  # The furniture to which it must go for that.


def help_for(engine: Engine, figure: Entity) -> Help | None:
    """For the first of its ailments, by the first tag of the next remedy that anything has.

    Furniture with that tag comes before an item. Where nothing has one, a medicine helps.
    """
    remedies = (
        engine.ailments.next_remedy(one) for one, _ in engine.ailments.of(figure) if not one.mark
    )
    tags = [tag for remedy in remedies if remedy for tag in remedy.tags]
    rooms = sorted(engine.catalogue.rooms, key=lambda room: room != figure.room)
    for tag in (*tags, "medicine"):
        kinds = engine.catalogue.kinds_tagged([tag])
        items = [k for k in kinds if isinstance(k.declared, Item) and not k.declared.unique]
        furniture = (one for room in rooms for one in engine.tree.furniture[room])
        if machine := next((one for one in furniture if one.kind in kinds), None):
            return Help(items[0] if items else machine.kind, machine)
        if items:
            return Help(items[0], None)
    return None


def hand_over(engine: Engine, kind: KnownKind, figure: Entity, start: Point) -> Entity | None:
    """An item that hops from `start` to the floor beside the figure, or in a crowd into its paw.

    An unused one that lies about in the room is taken, so that many taps leave no heap.
    """
    do, layout = engine.do, engine.layout
    loose = (one for one in engine.tree.roots[figure.room] if isinstance(one.place, Loose))
    about = (*filter(None, map(figure.guest, HANDS)), *loose)
    unused = (one for one in about if not (one.guests or one.timers or one.state.keys() - {"look"}))
    item = next((one for one in unused if one.kind is kind), None)
    if item := item or do.make(kind, figure.room, start):
        do.put_down(item, layout.frame(figure)[:2])
        paw = next((hand for hand in HANDS if not figure.guest(hand)), None)
        if paw and abs(layout.centre(item)[0] - layout.centre(figure)[0]) > _BESIDE:
            do.attach(item, figure, paw)
        engine.tree.touch(item)
        x, y = layout.centre(item)
        do.fly(item, (start[0] - x, start[1] - y), hop=True, grows=True, sound="sfx_place")
        do.sparkle(item)
    return item
