"""The tree of things. `move` is the only way that a place changes.

Caches go by the revisions here, which nothing else raises.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from ..._api.geometry import Point
from ..packs.known import KnownKind
from .entity import Attached, Carried, Entity, Loose, Place
from .motions import VISIT

DEEPEST_NESTING = 16  # Things in or on one another.


class ThingTree:
    def __init__(self, rooms: Iterable[str]) -> None:
        self.entities: dict[str, Entity] = {}
        self.roots: dict[str, list[Entity]] = {room: [] for room in rooms}
        self.revisions = dict.fromkeys(self.roots, 0)
        self.furniture: dict[str, list[Entity]] = {room: [] for room in self.roots}
        self._newest: dict[KnownKind, Entity | None] = {}
        self._showing: dict[str, tuple[Entity, ...]] = {}
        self.carried: list[Entity] = []
        self.lifted_from: dict[Entity, Loose | Attached] = {}  # Not saved.
        self.edits = 0  # Rises with each change that the save holds.
        self._revision = 0  # No two things ever have the same.
        self.next_id = 1
        self.last_touch = 0

    def add_room(self, room: str) -> None:
        for table in (self.roots, self.furniture):
            table.setdefault(room, [])
        self.revisions.setdefault(room, 0)

    def new_id(self, stem: str) -> str:
        while True:
            self.next_id += 1
            if (name := f"{stem}_{self.next_id - 1}") not in self.entities:
                return name

    def __contains__(self, entity: Entity) -> bool:
        return self.entities.get(entity.id) is entity

    def add(self, entity: Entity) -> None:
        self.entities[entity.id] = entity
        self._link(entity)
        if entity.is_furniture:
            self.furniture[entity.room].append(entity)
        if entity.kind in self._newest:
            known = self._newest[entity.kind]
            self._newest[entity.kind] = known if known and known.number >= entity.number else entity

    def newest(self, kind: KnownKind) -> Entity | None:
        """The thing of that kind that was made last."""
        if kind not in self._newest:
            same = (entity for entity in self.entities.values() if entity.kind is kind)
            self._newest[kind] = max(same, key=lambda entity: entity.number, default=None)
        return self._newest[kind]

    def remove(self, entity: Entity) -> None:
        assert not entity.guests, "spill what it carries first"
        self._unlink(entity)
        del self.entities[entity.id]
        if entity.is_furniture:
            self.furniture[entity.room].remove(entity)
        self._newest.pop(entity.kind, None)
        self.lifted_from.pop(entity, None)

    def can_move(self, entity: Entity, place: Place) -> bool:
        if entity not in self or entity.is_furniture:
            return False
        if not isinstance(place, Attached):
            return True
        free = not place.holder.in_the_way(entity, place.spot)
        holders = place.holder.lineage()
        shallow = len(holders) + _height(entity) <= DEEPEST_NESTING
        return free and shallow and place.holder in self and entity not in holders

    def move(self, entity: Entity, place: Place) -> bool:
        if not self.can_move(entity, place):
            return False
        self._unlink(entity)
        entity.place = place
        if isinstance(place, Carried):
            self.lifted_from[entity] = place.rested
            entity.animations.pop(VISIT, None)
        self._link(entity)
        return True

    def slide(self, entity: Entity, at: Point) -> None:
        """Follow a finger. The room's pictures and the save stay good."""
        assert isinstance(entity.place, Carried)
        entity.place = Carried(entity.place.room, at, entity.place.rested)
        self._moved(entity)

    def shift(self, root: Entity, place: Loose) -> None:
        """Follow a finger that builds, within the room. Fixed furniture moves too. The save stays
        good until `changed`."""
        root.place = place
        self.repaint(root)

    def restyle(self, entity: Entity) -> None:
        """Outdate only its own track: it moves differently, and nothing else can tell."""
        self._revision += 1
        entity.root.look_revision = self._revision

    def advance(self, figure: Entity, at: Point) -> Loose:
        """Follow a walk, and give the new place. The walk's own path is what is drawn."""
        figure.place = place = Loose(figure.room, at)
        return place

    def catch_up(self, figure: Entity) -> None:
        """Let touch and the order of drawing go by where `advance` has brought it."""
        self._moved(figure)
        self.revisions[figure.room] += 1

    def set_state(self, entity: Entity, state: dict[str, Any]) -> None:
        if state != entity.state:
            entity.state = state
            self.changed(entity)

    def changed(self, entity: Entity) -> None:
        """Outdate the save, and the pictures that hold it."""
        self.edits += 1
        self.repaint(entity)

    def repaint(self, entity: Entity) -> None:
        """Outdate the pictures that hold it."""
        self._outdate(entity)
        self.revisions[entity.room] += 1

    def repaint_all(self) -> None:
        for room in self.revisions:
            self.revisions[room] += 1

    def touch(self, entity: Entity) -> None:
        self.last_touch += 1
        entity.touched = self.last_touch
        self.changed(entity)

    def showing(self, room: str) -> tuple[Entity, ...]:
        """The same tuple for as long as nothing in that room changes its place."""
        if room not in self._showing:
            everything = (one for root in self.roots[room] for one in root.family())
            self._showing[room] = tuple(one for one in everything if not one.unseen)
        return self._showing[room]

    def _outdate(self, entity: Entity) -> None:
        self._moved(entity)
        self.restyle(entity)

    def _moved(self, entity: Entity) -> None:
        for one in entity.lineage():
            self._revision += 1
            one.revision = self._revision

    def _siblings(self, entity: Entity) -> list[Entity]:
        return entity.holder.guests if entity.holder else self.roots[entity.room]

    def _link(self, entity: Entity) -> None:
        self._siblings(entity).append(entity)
        self._showing.pop(entity.room, None)
        if isinstance(entity.place, Carried):
            self.carried.append(entity)
        self.changed(entity)

    def _unlink(self, entity: Entity) -> None:
        self.changed(entity)
        self._siblings(entity).remove(entity)
        self._showing.pop(entity.room, None)
        if isinstance(entity.place, Carried):
            self.carried.remove(entity)


def _height(entity: Entity) -> int:
    return 1 + max(map(_height, entity.guests), default=0)
