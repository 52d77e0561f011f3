"""Puts a room back to its start, and swaps it with the arrangement that it had before."""

from __future__ import annotations

import copy
import json
import zlib

from ..._api.declarations import Item, Put
from ..._core.engine.engine import Engine
from ..._core.engine.hooks import Section
from ..._core.packs.known import KnownKind, KnownRoom
from ..._core.packs.value_checks import as_saved
from ..._core.storage.document import Record, record, sequence, text
from ..._core.things.entity import HANDS, Attached, Entity, Loose
from .arrangement import arrangement_of, is_furnishing, is_unattended, items_in
from .rearranging import Rearranging


class Tidying:
    """Each room that has been swept has a second arrangement, which is saved.

    The section has those under "rooms", and under "waiting" the items that a swap could not
    bring back, because their pack was missing.
    """

    def __init__(self, engine: Engine) -> None:
        self._engine, self._tree = engine, engine.tree
        self.section = Section("swept")

    @property
    def can_swap(self) -> bool:
        return self._engine.camera.room in self._others

    @property
    def _others(self) -> Record:
        saved = self.section.value
        one = {text(saved.get("room")): saved} if "room" in saved else {}  # As older saves have it.
        return record(saved.get("rooms")) or one

    @property
    def _waiting(self) -> list[Record]:
        return _records(self.section.value.get("waiting"))

    def _note_down(self, others: Record, waiting: list[Record]) -> None:
        fields = {"rooms": others, "waiting": waiting}
        self.section.value = {name: value for name, value in fields.items() if value}

    def bring_back_waiting(self) -> None:
        """Those whose pack has returned."""
        if self._waiting:
            rearranging = Rearranging(self._engine, self._waiting)
            rearranging.add_items()
            self._note_down(self._others, rearranging.waiting)

    def swap(self) -> None:
        room = self._engine.camera.room
        other = record(self._others.get(room))
        rearranging = Rearranging(self._engine, _records(other.get("items")))
        replaced = rearranging.replace(room, other) | {"tidy": other.get("tidy")}
        self._note_down({**self._others, room: replaced}, [*self._waiting, *rearranging.waiting])

    def sweep(self) -> None:
        """The other arrangement is kept if the room holds no work that would be lost."""
        engine, room = self._engine, self._engine.camera.room
        homes = engine.catalogue.rooms
        strays = (
            self._one_of_a_kind(self._kind(homes[room], put)) for put in homes[room].declared.items
        )
        fetched = [one for item in strays if item and item.room != room for one in item.family()]
        before = arrangement_of(engine, room, fetched)
        self._tidy(homes[room])
        after, other = arrangement_of(engine, room), record(self._others.get(room))
        # What was only nudged aside since the last sweep has another place, but was not touched.
        untouched = other.get("tidy") == _checksum(before, "touched")
        if not (other and (untouched or _checksum(before, "pos") == _checksum(after, "pos"))):
            other = before
        made = [one.id for one in items_in(engine, room) if is_furnishing(one)]
        other = other | {"made": made, "tidy": _checksum(after, "touched")}
        self._note_down({**self._others, room: other}, self._waiting)

    def _tidy(self, room: KnownRoom) -> None:
        engine, items = self._engine, items_in(self._engine, room.id)
        # A machine with a patient is in use, and is left to finish.
        furniture = [
            one for one in self._tree.furniture[room.id] if is_unattended(self._engine, one)
        ]
        in_use = [
            one for one in items if is_furnishing(one) and not is_unattended(self._engine, one)
        ]
        # One that a figure holds is in use too.
        in_use += (
            one for one in self._tree.showing(room.id) if one.spot in HANDS and is_furnishing(one)
        )
        for item in reversed([one for one in items if is_unattended(engine, one)]):
            engine.do.remove(item)
        engine.deliver()
        for home in engine.catalogue.rooms.values():
            for put in home.declared.items:
                self._restart(home, put, room.id, in_use)
        starts = {room.id_of(put): as_saved(put.state) for put in room.furniture}
        engine.deliver()  # So that no machine answers the tidying afterwards.
        for piece in furniture:
            piece.timers.clear()
            piece.state = copy.deepcopy(starts[piece.id])
            self._tree.changed(piece)

    def _restart(self, home: KnownRoom, put: Put, room: str, in_use: list[Entity]) -> None:
        """A one-of-a-kind item goes back to its start. One of those `in_use` counts as the starting
        one, and leaves that list. Any other is made anew."""
        kind = self._kind(home, put)
        assert isinstance(kind.declared, Item)
        # Of two beds, each goes to the start that has its look.
        look = put.state.get("look")
        same = (e for e in in_use if e.kind is kind and look in (None, e.state.get("look")))
        if home.id == room and (item := next(same, None)):
            in_use.remove(item)
            if item.dragged or not item.is_movable:
                return
        elif kind.declared.unique:
            item = self._one_of_a_kind(kind)
            if item is None or room not in (home.id, item.room):
                return
        elif home.id == room:
            item = self._engine.do.create(kind, Loose(room, put.at), put.state)
            item.restyle(put.mirrored, put.tint)
        else:
            return
        self._place(item, home.id, put)

    def _kind(self, home: KnownRoom, put: Put) -> KnownKind:
        return self._engine.catalogue.kind(put.kind, home.pack, Item)

    def _one_of_a_kind(self, kind: KnownKind) -> Entity | None:
        """None also if it is in use."""
        assert isinstance(kind.declared, Item)
        item = self._tree.newest(kind) if kind.declared.unique else None
        return item if item and is_unattended(self._engine, item) else None

    def _place(self, item: Entity, room: str, put: Put) -> None:
        do, (holder_id, _, spot) = self._engine.do, f"{room}/{put.on}".rpartition("/")
        name = self._engine.catalogue.renamed.get(holder_id, holder_id)
        holder = self._tree.entities.get(name) if put.on else None
        if holder and item.holder is holder and item.spot == spot:
            return
        if not (
            holder
            and do.fits(item, holder, spot, ask=False)
            and do.move(item, Attached(holder, spot))
        ):
            do.move(item, self._engine.floor.landing(item, room, put.at), hop=True)
        do.sparkle(item)


def _records(saved: object) -> list[Record]:
    return [*map(record, sequence(saved))]


def _checksum(arrangement: Record, field: str) -> int:
    """Of the furniture's state, and of each item's kind, holder, state and that field."""
    names = ("kind", "room", "on", "state", "packs", field)
    items = ([one.get(name) for name in names] for one in arrangement["items"])
    facts = sorted(json.dumps(one, sort_keys=True) for one in (arrangement["fixed"], *items))
    return zlib.crc32("".join(facts).encode())
