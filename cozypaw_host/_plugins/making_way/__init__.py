"""Nothing vanishes: what comes to rest shows half of itself, half of all others, and every face.

The newcomer finds the room: it goes to the nearest place where that holds. What was there first
stays, or takes one small step where that lets a figure or movable furniture stay where it was let
go, or frees what has come onto a seat, bed, slot or paw.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable
from functools import cache
from typing import TypeAlias

from ..._api import events
from ..._api.geometry import Box
from ..._core.engine.engine import Engine
from ..._core.placement.layout import depth
from ..._core.scene.scene import Scene
from ..._core.things.entity import HANDS, Entity, Loose
from ..._core.touch.outlines import Outlines
from ...hookspecs import hookimpl
from .outlook import Harm, Outlook, Standing
from .search import Found, best_place, best_step

_ROUGHLY = 0.15
_MOST_SMALL_ITEMS = 50  # A room with more is too full: those that lie there may be covered.
_SHIFTING_A_FIGURE = 120  # A figure goes this much further itself before it lets another step.
_Room: TypeAlias = dict[Entity, Standing]


class MakingWay:
    def __init__(self, engine: Engine, scene: Scene) -> None:
        self._engine, self._outlines = engine, Outlines(engine, scene, fidgeting=True)
        self._arrivals: dict[Entity, None] = {}
        self._stepped: set[Entity] = set()  # In this round.
        self._opening = True

    def came_to_rest(self, entity: Entity) -> None:
        """It has a new place, and no finger holds it. Only note that: a pack may be mid-action."""
        self._arrivals[entity] = None

    def place_for(self, root: Entity, place: Loose) -> Loose:
        """Where a loose thing would end up if it came to rest at `place`, and nobody stepped."""
        room = self._room(root.room, [root])
        outlook = Outlook(room[root].at(place), room.values(), arriving=True)
        if outlook.worst() <= Harm.SOME_COVERED:
            return place
        return best_place(self._engine, outlook).place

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
        self._stepped = set()
        roots = dict.fromkeys(one.root for one in arrivals if one in tree and not one.unseen)
        rooms: dict[str, _Room] = {}
        box_of = cache(self._engine.layout.box)
        for root in reversed(roots):  # Of two that came together, the later one moves first.
            if self._opening and not self._may_clash(root, box_of):
                continue
            if root.room not in rooms:
                rooms[root.room] = self._room(root.room, roots)
            if root not in (room := rooms[root.room]):
                continue
            if root in arrivals and not _is_fixed(root):
                self._find_room(root, room)
                box_of.cache_clear()
            if not self._opening:  # What a save brought stays where it is.
                self._make_room(root, room, [one for one in root.family() if one in arrivals])

    def _room(self, room: str, arrivals: Collection[Entity]) -> _Room:
        return {root: self._standing(root) for root in self._counted(room, arrivals)}

    def _counted(self, room: str, arrivals: Collection[Entity]) -> list[Entity]:
        roots = [root for root in self._engine.tree.roots[room] if not root.dragged]
        if sum(map(_is_small, roots)) > _MOST_SMALL_ITEMS:
            return [root for root in roots if root in arrivals or not _is_small(root)]
        return roots

    def _standing(self, root: Entity) -> Standing:
        return Standing(root, _place(root), self._outlines.of(root))

    def _find_room(self, comer: Entity, room: _Room) -> None:
        """It moves alone, or less far while others take a step, whichever disturbs less."""
        outlook = Outlook(room[comer], room.values(), arriving=True)
        if outlook.worst() <= (Harm.FURNITURE_TIGHT if comer.is_movable else Harm.SOME_COVERED):
            return
        alone, yielding = best_place(self._engine, outlook), self._yielding(comer, room)
        plans = [(alone.cost, alone, dict[Entity, Found]())]
        # First with only the small things stepping, and then with the figures too.
        for stepping in dict.fromkeys((tuple(filter(_is_small, yielding)), tuple(yielding))):
            if stepping:
                plans.append(self._plan(comer, room, stepping))
        _, found, steps = min(plans, key=lambda plan: plan[0])
        self._move({comer: found}, room, once=False)
        self._move(steps, room, once=True)

    def _plan(
        self, comer: Entity, room: _Room, stepping: Collection[Entity]
    ) -> tuple[float, Found, dict[Entity, Found]]:
        """Its cost, the newcomer's place if these were not there, and the steps that they take."""
        staying = (one for one in room.values() if one.root not in stepping)
        outlook = Outlook(room[comer], staying, arriving=True)
        found = Found(room[comer].place, 0, outlook.harm())
        if found.harm > Harm.SOME_COVERED:
            found = best_place(self._engine, outlook)
        then = {**room, comer: room[comer].at(found.place)}
        before = {one: standing for one, standing in room.items() if one is not comer}
        steps = self._steps(stepping, comer, then, before)
        then |= {root: then[root].at(step.place) for root, step in steps.items()}
        cost = found.far + Outlook(then[comer], then.values(), arriving=True).harm()
        for root, step in steps.items():
            rude = _SHIFTING_A_FIGURE if root.body and not comer.is_movable else 0
            cost += rude + step.far / 4 + (step.harm if step.harm > Harm.SOME_COVERED else 0)
        return cost, found, steps

    def _make_room(self, root: Entity, room: _Room, comers: list[Entity]) -> None:
        """For `root` if it came itself, and else for the `comers` that are now on it."""
        movers = self._yielding(root, room)
        before = {one: standing for one, standing in room.items() if one is not root}
        if root not in comers:
            before[root] = room[root]._replace(outline=self._outlines.without(root, comers))
            movers[:0] = [] if _is_fixed(root) or root in self._stepped else [root]
        self._move(self._steps(movers, root, room, before), room, once=True)

    def _yielding(self, root: Entity, room: _Room) -> list[Entity]:
        """Those that may take a step for it, the large ones first."""
        others = [] if self._opening else [one for one in room if one not in self._stepped]
        yielding = (one for one in others if _yields(one, root))
        return sorted(yielding, key=lambda one: (_is_small(one), depth(one)))

    def _steps(
        self, movers: Iterable[Entity], cause: Entity, room: _Room, before: _Room
    ) -> dict[Entity, Found]:
        """Of those that are worse off than `before`. Each sees where the earlier ones went."""
        then, steps = dict(room), {}
        for mover in movers:
            if not then[mover].outline.swept & then[cause].outline.swept:
                continue
            outlook = Outlook(then[mover], then.values(), arriving=False)
            if outlook.worst() < _worth_a_step(mover):
                continue
            if outlook.harm() <= Outlook(before[mover], before.values(), arriving=False).harm():
                continue
            if (step := best_step(self._engine, outlook)).far:
                steps[mover], then[mover] = step, then[mover].at(step.place)
        return steps

    def _move(self, moves: dict[Entity, Found], room: _Room, *, once: bool) -> None:
        for root, found in moves.items():
            if found.place != root.place:
                self._engine.do.step_aside(root, found.place)
                room[root] = self._standing(root)
                self._stepped |= {root} if once else set()

    def _may_clash(self, newcomer: Entity, box_of: Callable[[Entity], Box]) -> bool:
        """A first look at what it overlaps, which spares a new game from painting its rooms."""
        place = newcomer.place
        if not isinstance(place, Loose) or newcomer.is_furniture:
            return False
        own, roots = box_of(newcomer), self._counted(place.room, ())
        near = [one for one in roots if one is not newcomer and own.overlap(box_of(one))]
        for other in (one for one in near if one is not place.above):
            behind = box_of(min(other, newcomer, key=depth))
            if own.overlap(box_of(other)) > _ROUGHLY * behind.width * behind.height:
                others = map(self._standing, near)
                outlook = Outlook(self._standing(newcomer), others, arriving=True)
                return outlook.worst() > Harm.SOME_COVERED
        return False


def _is_small(root: Entity) -> bool:
    """An item, unless it is furniture or figures ride on it."""
    return root.is_item and not (root.is_movable or root.kind.declared.snaps)


def _is_fixed(root: Entity) -> bool:
    """Furniture, or a figure that sits on the edge of some."""
    return root.is_furniture or bool(root.body and _place(root).above)


def _yields(other: Entity, root: Entity) -> bool:
    """Whether `other` would take a step for `root`."""
    if other is root or _is_fixed(other) or _is_small(root):
        return False
    return _is_fixed(root) or not (other.is_movable or _place(other).above)


def _worth_a_step(root: Entity) -> Harm:
    """The least harm for which it gives up its place."""
    return Harm.HIDDEN if root.is_movable else Harm.MUCH_COVERED


def _place(root: Entity) -> Loose:
    assert isinstance(root.place, Loose)
    return root.place
