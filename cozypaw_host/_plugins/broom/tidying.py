"""Puts a room back to its start, and takes that back."""

from __future__ import annotations

import copy

from ..._api.declarations import Item, Put
from ..._api.geometry import Point
from ..._core.packs.catalogue import KnownRoom
from ..._core.storage.document import Record, point, record, sequence, text
from ..._core.world.engine import Engine
from ..._core.world.entity import Attached, Entity, Loose
from ..._core.world.hooks import Section


class Tidying:
    """The last sweep is a section of the save, so that a sweep can be undone after a restart."""

    def __init__(self, engine: Engine) -> None:
        self._engine, self._house = engine, engine.house
        self.last_sweep = Section("swept")

    @property
    def can_undo(self) -> bool:
        return self.last_sweep.value.get("room") == self._engine.camera.room

    def sweep(self) -> None:
        engine, room = self._engine, self._engine.catalogue.rooms[self._engine.camera.room]
        everything = [one for root in self._house.roots[room.id] for one in root.family()]
        items = [one for one in everything if one.is_item and _unattended(one)]
        # A machine with a patient is in use, and is left to finish.
        furniture = [one for one in everything if one.is_furniture and _unattended(one)]
        swept: Record = {
            "room": room.id,
            "furniture": {piece.id: copy.deepcopy(piece.state) for piece in furniture},
            "items": [_note(item) for item in items],
            "made": [],
        }
        for item in reversed(items):
            engine.do.remove(item)
        engine.deliver()
        for home in engine.catalogue.rooms.values():
            for put in home.declared.items:
                self._restart(home, put, room.id, swept)
        starts = {room.id_of(put): put.state for put in room.furniture}
        for piece in furniture:
            self._set(piece, dict(starts[piece.id]))
        self.last_sweep.value = swept

    def undo(self) -> None:
        engine, house = self._engine, self._house
        swept, self.last_sweep.value = self.last_sweep.value, {}
        for name in sequence(swept.get("made")):
            made = house.entities.get(text(name))
            if made and made.room == engine.camera.room and _unattended(made):
                engine.do.remove(made)
        engine.deliver()
        for note in map(record, sequence(swept.get("items"))):
            self._bring_back(note)
        for name, state in record(swept.get("furniture")).items():
            if (piece := house.entities.get(name)) and piece.is_furniture and _unattended(piece):
                self._set(piece, record(state))

    def _restart(self, home: KnownRoom, put: Put, room: str, swept: Record) -> None:
        """A one-of-a-kind item goes back to its start; any other is made anew."""
        kind = self._engine.catalogue.kind(put.kind, home.pack, Item)
        assert isinstance(kind.declared, Item)
        if kind.declared.unique:
            item = next((one for one in self._house.entities.values() if one.kind is kind), None)
            if item is None or room not in (home.id, item.room) or not _unattended(item):
                return
            if item.room != room:
                swept["items"].append(_note(item))
        elif home.id == room:
            item = self._engine.do.create(kind, Loose(room, put.at), put.state)
            swept["made"].append(item.id)
        else:
            return
        self._place(item, home.id, put.at, f"{home.id}/{put.on}" if put.on else "")

    def _bring_back(self, note: Record) -> None:
        engine, name, room = self._engine, text(note.get("uid")), text(note.get("room"))
        kind, at = engine.catalogue.find_kind(text(note.get("kind"))), point(note.get("pos"))
        if not (name and kind and at and room in self._house.roots):
            return
        if name not in self._house.entities and isinstance(kind.declared, Item):
            self._house.add(Entity(name, kind, Loose(room, at), state=record(note.get("state"))))
        item = self._house.entities.get(name)
        if item and item.is_item and _unattended(item):
            self._place(item, room, at, text(note.get("on")))

    def _place(self, item: Entity, room: str, at: Point, on: str) -> None:
        do, (holder_id, _, spot) = self._engine.do, on.rpartition("/")
        holder = self._house.entities.get(holder_id)
        if holder and item.holder is holder and item.spot == spot:
            return
        if not (
            holder
            and do.fits(item, holder, spot, ask=False)
            and do.move(item, Attached(holder, spot))
        ):
            do.move(item, self._engine.floor.landing(item, room, at), hop=True)
        do.sparkle(item)

    def _set(self, piece: Entity, state: Record) -> None:
        self._engine.deliver()  # So that no machine answers the tidying afterwards.
        piece.timers.clear()
        piece.state = copy.deepcopy(state)
        self._house.changed(piece)


def _unattended(entity: Entity) -> bool:
    """Not under a finger, not on a figure, and with no figure on it."""
    return not entity.dragged and not any(one.body for one in (*entity.lineage(), *entity.family()))


def _note(item: Entity) -> Record:
    place = item.root.place
    assert isinstance(place, Loose)
    on = f"{item.holder.id}/{item.spot}" if item.holder else ""
    where = {"room": item.room, "pos": list(place.at), "on": on}
    return {"uid": item.id, "kind": item.kind.id, **where, "state": copy.deepcopy(item.state)}
