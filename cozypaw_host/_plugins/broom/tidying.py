"""Puts a room back to its start, and takes that back."""

from __future__ import annotations

import copy
import json
import zlib

from ..._api.declarations import Item, Put
from ..._api.geometry import Point
from ..._core.engine.engine import Engine
from ..._core.engine.hooks import Section
from ..._core.packs.known import KnownRoom
from ..._core.packs.value_checks import as_saved
from ..._core.state.saved_state import restore_state, state_fields
from ..._core.storage.document import Record, point, record, sequence, text
from ..._core.things.entity import Attached, Entity, Loose


class Tidying:
    """Each room's last sweep is saved, so that it can be undone after a restart.

    The section has the sweeps under "rooms", and under "waiting" the items that an undo could
    not bring back, because their pack was missing.
    """

    def __init__(self, engine: Engine) -> None:
        self._engine, self._tree = engine, engine.tree
        self.last_sweep = Section("swept")

    @property
    def can_undo(self) -> bool:
        return self._engine.camera.room in self._sweeps

    @property
    def _sweeps(self) -> Record:
        saved = self.last_sweep.value
        one = {text(saved.get("room")): saved} if "room" in saved else {}  # As older saves have it.
        return record(saved.get("rooms")) or one

    def _note_down(self, sweeps: Record, waiting: list[Record]) -> None:
        fields = {"rooms": sweeps, "waiting": waiting}
        self.last_sweep.value = {name: value for name, value in fields.items() if value}

    @property
    def _waiting(self) -> list[Record]:
        return [*map(record, sequence(self.last_sweep.value.get("waiting")))]

    def bring_back_waiting(self) -> None:
        """Those whose pack has returned."""
        if self._waiting:
            self._note_down(self._sweeps, self._bring_back_all(self._waiting))

    def sweep(self) -> None:
        """A room that is as its last sweep left it keeps that sweep's undo."""
        engine, room = self._engine, self._engine.catalogue.rooms[self._engine.camera.room]
        items = self._loose_items(room.id)
        # A machine with a patient is in use, and is left to finish.
        furniture = [one for one in self._tree.furniture[room.id] if _unattended(one)]
        starts = {room.id_of(put): as_saved(put.state) for put in room.furniture}
        occupied = self._occupied(room.id)
        as_left = record(self._sweeps.get(room.id)).get("left") == _checksum(items + occupied)
        if as_left and all(as_saved(piece.state) == starts[piece.id] for piece in furniture):
            return
        swept: Record = {
            "furniture": {piece.id: copy.deepcopy(piece.state) for piece in furniture},
            "items": [_note(self._engine, item) for item in items],
            "made": [],
        }
        for item in reversed(items):
            engine.do.remove(item)
        engine.deliver()
        for home in engine.catalogue.rooms.values():
            for put in home.declared.items:
                self._restart(home, put, room.id, swept, occupied)
        for piece in furniture:
            self._set(piece, starts[piece.id])
        swept["left"] = _checksum(self._loose_items(room.id) + self._occupied(room.id))
        self._note_down({**self._sweeps, room.id: swept}, self._waiting)

    def undo(self) -> None:
        engine, tree, sweeps = self._engine, self._tree, dict(self._sweeps)
        swept = record(sweeps.pop(engine.camera.room, None))
        for name in sequence(swept.get("made")):
            made = tree.entities.get(text(name))
            if made and made.room == engine.camera.room and _unattended(made):
                engine.do.remove(made)
        engine.deliver()
        waiting = self._bring_back_all([*map(record, sequence(swept.get("items")))])
        for name, state in record(swept.get("furniture")).items():
            piece = tree.entities.get(engine.catalogue.renamed.get(name, name))
            if piece and piece.is_furniture and _unattended(piece):
                self._set(piece, record(state))
        self._note_down(sweeps, [*self._waiting, *waiting])

    def _loose_items(self, room: str) -> list[Entity]:
        """Each before what is on or in it."""
        everything = (one for root in self._tree.roots[room] for one in root.family())
        return [one for one in everything if one.is_item and _unattended(one)]

    def _occupied(self, room: str) -> list[Entity]:
        """The movable furniture that has a figure on it."""
        roots = self._tree.roots[room]
        return [one for one in roots if one.is_movable and not (one.dragged or _unattended(one))]

    def _restart(
        self, home: KnownRoom, put: Put, room: str, swept: Record, occupied: list[Entity]
    ) -> None:
        """A one-of-a-kind item goes back to its start, and so does one of the `occupied`, which
        then leaves that list. Any other is made anew."""
        kind = self._engine.catalogue.kind(put.kind, home.pack, Item)
        assert isinstance(kind.declared, Item)
        # Of two beds, each goes to the start that has its look.
        look = put.state.get("look")
        same = (e for e in occupied if e.kind is kind and look in (None, e.state.get("look")))
        if home.id == room and (item := next(same, None)):
            occupied.remove(item)
            swept["items"].append(_note(self._engine, item))
        elif kind.declared.unique:
            item = next((one for one in self._tree.entities.values() if one.kind is kind), None)
            if item is None or room not in (home.id, item.room) or not _unattended(item):
                return
            if item.room != room:
                swept["items"].append(_note(self._engine, item))
        elif home.id == room:
            item = self._engine.do.create(kind, Loose(room, put.at), put.state)
            swept["made"].append(item.id)
        else:
            return
        self._place(item, home.id, put.at, f"{home.id}/{put.on}" if put.on else "")

    def _bring_back_all(self, notes: list[Record]) -> list[Record]:
        """Gives those of a missing pack or room, and what is on or in them."""
        waiting: dict[str, Record] = {}
        for note in notes:
            name, room, on = (text(note.get(field)) for field in ("uid", "room", "on"))
            kind, at = (
                self._engine.catalogue.find_kind(text(note.get("kind"))),
                point(note.get("pos")),
            )
            if not (name and at):
                continue
            if not kind or room not in self._tree.roots or on.rpartition("/")[0] in waiting:
                waiting[name] = note
                continue
            if name not in self._tree.entities and isinstance(kind.declared, Item):
                self._tree.add(item := Entity(name, kind, Loose(room, at)))
                restore_state(self._engine, item, note)
            found = self._tree.entities.get(name)
            if found and found.is_item and (_unattended(found) or found in self._occupied(room)):
                self._place(found, room, at, on)
        return list(waiting.values())

    def _place(self, item: Entity, room: str, at: Point, on: str) -> None:
        do, (holder_id, _, spot) = self._engine.do, on.rpartition("/")
        holder = self._tree.entities.get(self._engine.catalogue.renamed.get(holder_id, holder_id))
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
        self._tree.changed(piece)


def _unattended(entity: Entity) -> bool:
    """Not under a finger, not on a figure, and with no figure on it."""
    return not entity.dragged and not any(one.body for one in (*entity.lineage(), *entity.family()))


def _checksum(items: list[Entity]) -> int:
    """Of which items there are, where, and in what state."""
    notes = ([one.id, _whereabouts(one), one.state] for one in items)
    facts = sorted(json.dumps(note, sort_keys=True) for note in notes)
    return zlib.crc32("".join(facts).encode())


def _whereabouts(item: Entity) -> Record:
    place = item.root.place
    assert isinstance(place, Loose)
    on = f"{item.holder.id}/{item.spot}" if item.holder else ""
    return {"room": item.room, "pos": [*map(round, place.at)], "on": on}


def _note(engine: Engine, item: Entity) -> Record:
    state = copy.deepcopy(state_fields(engine.catalogue, item))
    return {"uid": item.id, "kind": item.kind.id, **_whereabouts(item), **state}
