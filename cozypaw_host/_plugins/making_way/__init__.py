"""Nothing vanishes: what comes to rest shows half of itself, half of all others, and every face.

An item that would break this goes to the nearest place where it does not. So does a figure,
except that items on the floor and figures beside it move for it. What is on a seat, bed or slot
stays, and all that is loose moves for it. So it does for movable furniture, which itself moves only
to free a face or a guest, or when it is let go right in front of other furniture.
"""

from __future__ import annotations

from collections.abc import Collection

from ..._api import events
from ..._core.engine.engine import Engine
from ..._core.placement.layout import depth
from ..._core.scene.scene import Scene
from ..._core.things.entity import HANDS, Entity, Loose
from ..._core.touch.outlines import Outline, Outlines
from ...hookspecs import hookimpl
from .outlook import Outlook, Showing
from .search import best_place

_BESIDE = 60  # A figure that comes down this far from another is beside it, and not on it.
_ROUGHLY = 0.15
_MOST_SMALL_ITEMS = 50  # A room with more is too full: those that lie there may be covered.


class MakingWay:
    def __init__(self, engine: Engine, scene: Scene) -> None:
        self._engine, self._outlines = engine, Outlines(engine, scene, fidgeting=True)
        self._arrivals: dict[Entity, None] = {}
        self._moved: set[Entity] = set()  # In this round.
        self._opening = True
        self._stuck = False  # An item found no place, so the next need not look for one.

    def came_to_rest(self, entity: Entity) -> None:
        """It has a new place, and no finger holds it. Only note that: a pack may be mid-action."""
        self._arrivals[entity] = None

    @hookimpl(tryfirst=True)
    def cozypaw_event(self, event: events.Event) -> None:
        if isinstance(event, events.Dropped):  # Who hears of a drop finds it at its final place.
            self._make_way()
        elif isinstance(event, events.TimerRanOut | events.Moment) and event.thing.spot in HANDS:
            # What is left of a biscuit may be just the part that was covered.
            self._arrivals[self._engine.entity(event.thing)] = None

    @hookimpl(tryfirst=True)
    def cozypaw_settled(self) -> None:
        self._make_way()
        self._opening = False

    def _make_way(self) -> None:
        if not self._arrivals:
            return
        tree, arrivals, self._arrivals = self._engine.tree, self._arrivals, {}
        self._moved = set(arrivals)
        roots = dict.fromkeys(one.root for one in arrivals if one in tree and not one.unseen)
        rooms: dict[str, dict[Entity, Outline]] = {}
        for root in reversed(roots):  # Of two that came together, the later one moves first.
            if self._opening and not self._may_clash(root):
                continue
            if root.room not in rooms:
                rooms[root.room] = self._room(root.room, roots)
            if root in rooms[root.room]:
                self._stuck = False
                self._make_way_for(root, rooms[root.room], pushed=False)

    def _room(self, room: str, arrivals: Collection[Entity]) -> dict[Entity, Outline]:
        roots = [root for root in self._engine.tree.roots[room] if not root.dragged]
        if sum(map(_is_small, roots)) > _MOST_SMALL_ITEMS:
            roots = [root for root in roots if root in arrivals or not _is_small(root)]
        return {root: self._outlines.of(root) for root in roots}

    def _make_way_for(self, root: Entity, room: dict[Entity, Outline], *, pushed: bool) -> None:
        # What a save brought stays where it is.
        yielding = [] if self._opening else [one for one in room if _yields(one, root, pushed)]
        if not _is_fixed(root):
            self._step_aside(root, room, {root, *yielding})
        # The small ones last, since a figure that moves may push them on.
        for other in sorted(yielding, key=lambda one: (_is_small(one), depth(one))):
            if room[other].swept & room[root].swept and not (self._stuck and _is_small(other)):
                self._make_way_for(other, room, pushed=True)
        # It may still hide something, together with those that stayed.
        if yielding and not _is_fixed(root):
            self._step_aside(root, room, {root}, last=True)

    def _may_clash(self, newcomer: Entity) -> bool:
        """A rough first look, which spares a new game from measuring the art of all its rooms."""
        layout, place = self._engine.layout, newcomer.place
        if not isinstance(place, Loose) or newcomer.is_furniture:
            return False
        own = layout.box(newcomer)
        for other in self._engine.tree.roots[place.room]:
            if other is not newcomer and other is not place.above:
                view = layout.frame(other).cover(layout.drawing(other).view)
                box = view if other.is_furniture else layout.box(other)
                behind = min((depth(other), box), (depth(newcomer), own))[1]
                if own.overlap(box) > _ROUGHLY * behind.width * behind.height:
                    return True
        return False

    def _enough_for(self, mover: Entity, last: bool) -> Showing:
        """The least with which it stays where it is."""
        if not mover.is_movable:
            return Showing.ENOUGH
        if last:
            return Showing.HIDDEN
        return Showing.FURNITURE_TIGHT if mover in self._moved else Showing.FURNITURE_HIDDEN

    def _step_aside(
        self, mover: Entity, room: dict[Entity, Outline], ignored: set[Entity], last: bool = False
    ) -> None:
        others = {root: outline for root, outline in room.items() if root not in ignored}
        outlook = Outlook(mover, room[mover], others, arriving=mover in self._moved)
        if outlook.showing(_place(mover)) >= self._enough_for(mover, last):
            return
        if (place := best_place(self._engine, mover, outlook)) != mover.place:
            self._engine.do.step_aside(mover, place)
            room[mover] = self._outlines.of(mover)
            self._moved.add(mover)
        else:
            self._stuck |= _is_small(mover)


def _is_small(root: Entity) -> bool:
    """An item, unless it is furniture or figures ride on it."""
    return root.is_item and not (root.is_movable or root.kind.declared.snaps)


def _is_fixed(root: Entity) -> bool:
    """Furniture, or a figure that sits on the edge of some."""
    return root.is_furniture or bool(root.body and _place(root).above)


def _yields(other: Entity, root: Entity, pushed: bool) -> bool:
    """Whether `other` moves for `root`, and not the other way round."""
    if other is root or _is_fixed(other) or _is_small(root):
        return False
    if _is_fixed(root):
        return True
    if root.is_movable:
        return not other.is_movable
    if _is_small(other):
        return not _place(other).above
    beside = abs(_place(other).at[0] - _place(root).at[0]) >= _BESIDE
    return bool(other.body) and beside and not pushed


def _place(root: Entity) -> Loose:
    assert isinstance(root.place, Loose)
    return root.place
