"""Builds the world from a save. An empty save gives a new game."""

from __future__ import annotations

import copy
from dataclasses import dataclass

from ..._api import events
from ..._api.declarations import Figure, Furniture, Item, Species
from ..._api.geometry import Point
from ..._core.packs.catalogue import CHEST, KnownKind, bare
from ..._core.storage.document import Record, point, record, sequence, text, whole, without
from ..._core.world.engine import Engine
from ..._core.world.entity import HANDS, INSIDE, LAYERS, Attached, Body, Entity, Loose
from . import records
from .records import UnusedInSave, kind_of, restore

_TOP_FIELDS = frozenset(
    {"version", "current_floor", "room", "characters", "room_chests", "furniture"}
    | {"started", "visits", "next_id", "seed", "draws", "swept"}
)
_MIDDLE = (640, 680)
_NOWHERE = (-9999, 9999)  # Where a thing waits for its place, in no other's way.


@dataclass
class _Wish:
    """Where a thing would like to be."""

    entity: Entity
    at: Point | None
    spot: str = ""  # Its holder's id and the spot's name.
    written: Record | None = None  # A figure's place as the save has it.


class Reader:
    def __init__(self, engine: Engine, document: Record) -> None:
        self._engine, self._catalogue, self._house = engine, engine.catalogue, engine.house
        self._document = document
        self._unused = UnusedInSave(fields=without(document, _TOP_FIELDS))
        self._wishes: list[_Wish] = []
        self._greeted: dict[Entity, Record] = {}
        self._missing: set[str] = set()  # The ids of items that are not in this game.
        self._first_room = next(iter(self._catalogue.rooms))

    def read(self) -> UnusedInSave:
        engine, document = self._engine, self._document
        engine.seed = whole(document.get("seed"), engine.seed)
        engine.draws = {key: whole(n) for key, n in record(document.get("draws")).items()}
        engine.visits = {key: whole(n) for key, n in record(document.get("visits")).items()}
        engine.swept = record(document.get("swept"))
        self._house.next_id = max(1, whole(document.get("next_id"), 1))
        self._furniture()
        self._items()
        self._figures()
        self._starting_items()
        self._settle()
        self._view()
        return self._unused

    def _furniture(self) -> None:
        saved = dict(record(self._document.get("furniture")))
        for room in self._catalogue.rooms.values():
            for put in room.furniture:
                kind = self._catalogue.kind(put.kind, room.pack, Furniture)
                name = f"{room.id}/{put.name or bare(put.kind)}"
                piece = Entity(name, kind, Loose(room.id, put.at), colours=dict(put.colours))
                self._house.add(piece)
                if put.state:
                    self._unused.furnished.add(name)
                if name not in saved:
                    piece.state = copy.deepcopy(dict(put.state))
                fields = record(saved.pop(name, None))
                restore(self._engine, piece, fields, records.FURNITURE_FIELDS)
                self._greeted[piece] = record(fields.get("guests"))
        self._unused.furniture = saved

    def _items(self) -> None:
        found: list[tuple[str, Record, KnownKind, list[object]]] = []
        for name, chest in record(self._document.get("room_chests")).items():
            room, entries = (
                name.removesuffix(f"/{CHEST}"),
                sequence(record(chest).get("spawned_items")),
            )
            kept: list[object] = []
            here = room in self._catalogue.rooms and name.endswith(f"/{CHEST}")
            self._unused.chests[name] = {**record(chest), "spawned_items": kept} if here else chest
            for entry in entries:
                fields = record(entry)
                kind = here and kind_of(self._catalogue, text(fields.get("id")), fields, Item)
                if kind:
                    found.append((room, fields, kind, kept))
                else:
                    kept.append(entry)
                    self._missing.add(text(fields.get("uid")))
        self._missing.discard("")
        # What lies in a missing thing is missing with it, however deep.
        while hidden := [one for one in found if _holder(one[1]) in self._missing]:
            for one in hidden:
                found.remove(one)
                one[3].append(one[1])
                self._missing.add(text(one[1].get("uid")) or "?")
        for room, fields, kind, _ in found:
            item = self._item(kind, room, fields)
            self._wishes.append(_Wish(item, point(fields.get("pos")), _on(fields, "pos")))

    def _item(self, kind: KnownKind, room: str, fields: Record) -> Entity:
        name = text(fields.get("uid"))
        taken = (
            self._house.entities,
            self._catalogue.figures,
            record(self._document.get("characters")),
        )
        if not name or any(name in names for names in taken):
            item = self._engine.do.create(kind, Loose(room, _NOWHERE))
        else:
            item = Entity(name, kind, Loose(room, _NOWHERE))
            self._house.add(item)
        restore(self._engine, item, fields, records.ITEM_FIELDS)
        self._greeted[item] = record(fields.get("guests"))
        return item

    def _figures(self) -> None:
        saved = dict(record(self._document.get("characters")))
        for name, (pack, figure) in self._catalogue.figures.items():
            self._cast_member(pack, figure, record(saved.pop(name, None)))
        for name, entry in saved.items():
            fields = record(entry)
            species = kind_of(self._catalogue, text(fields.get("kind")), {}, Species)
            on = text(fields.get("on"))
            away = on.endswith(f"/{INSIDE}") and _holder(fields) not in self._house.entities
            if species is None or away or name in self._house.entities:
                self._unused.characters[name] = entry
                continue
            features = tuple(text(feature) for feature in sequence(fields.get("features")))
            colours = {key: text(value) for key, value in record(fields.get("colours")).items()}
            self._figure(name, species, Body(added=True, features=features), colours, fields)

    def _cast_member(self, pack: str, figure: Figure, fields: Record) -> None:
        species = self._catalogue.kind(figure.species, pack, Species)
        features = tuple(self._catalogue.drawing(name, pack).name for name in figure.features)
        body = Body(baby=figure.baby, features=features)
        if not isinstance(fields.get("outfit"), list):
            fields = {
                **fields,
                "outfit": [self._catalogue.kind(n, pack, Item).id for n in figure.outfit],
            }
        self._figure(figure.id, species, body, dict(figure.colours), fields)

    def _figure(
        self, name: str, species: KnownKind, body: Body, colours: dict[str, str], fields: Record
    ) -> None:
        records.restore_body(body, fields)
        spot = text(fields.get("snap_point")) or _on(fields, "position")
        rooms, at = self._catalogue.rooms, point(fields.get("position"))
        home = next(
            ((r.id, p.at) for r in rooms.values() for p in r.declared.figures if p.kind == name),
            None,
        )
        room = "/".join(spot.split("/")[:2]) if spot.count("/") == 3 else text(fields.get("room"))
        if not room and home:
            room, at = home[0], at or home[1]
        missing = bool(room) and room not in rooms
        figure = Entity(
            name,
            species,
            Loose(room if room in rooms else self._first_room, _NOWHERE),
            body,
            colours,
        )
        self._house.add(figure)
        restore(self._engine, figure, fields, records.FIGURE_FIELDS)
        written = {key: fields[key] for key in records.PLACE_FIELDS if key in fields}
        if missing or (written and not room):
            figure.unused.place = written
        self._wishes.append(_Wish(figure, None if missing else at, spot, written=written))
        self._belongings(figure, fields)

    def _belongings(self, figure: Entity, fields: Record) -> None:
        carries = record(fields.get("carries"))
        named = [*zip(LAYERS, sequence(fields.get("outfit")), strict=False)]
        named += zip(HANDS, (fields.get("held_left"), fields.get("held_right")), strict=True)
        entries = [
            (
                spot,
                {
                    **(added if bare(text(added.get("kind"))) == bare(text(name)) else {}),
                    "id": text(name),
                },
            )
            for spot, name in named
            if text(name)
            for added in [record(carries.get(spot))]
        ]
        entries += [("", record(entry)) for entry in sequence(fields.get("displaced"))]
        for spot, entry in entries:
            kind = kind_of(self._catalogue, text(entry.get("id")), entry, Item)
            if kind is None:
                if spot:
                    figure.unused.carried[spot] = entry
                else:
                    figure.unused.displaced.append(entry)
                continue
            item = self._item(kind, figure.room, entry)
            if item.wear and spot in LAYERS:
                spot = LAYERS[item.wear.layer - 1]
            self._wishes.append(_Wish(item, None, f"{figure.id}/{spot}"))

    def _starting_items(self) -> None:
        saved = record(self._document.get("started"))
        started = {room: [text(key) for key in sequence(keys)] for room, keys in saved.items()}
        for room in self._catalogue.rooms.values():
            done = started.setdefault(room.id, [])
            due = list(done)
            for put in room.declared.items:
                kind = self._catalogue.kind(put.kind, room.pack, Item)
                # A renamed kind has already appeared under its old name.
                if old := next((n for n in (kind.name, *kind.declared.aliases) if n in due), None):
                    due.remove(old)
                    continue
                done.append(kind.name)
                item = self._engine.do.create(kind, Loose(room.id, _NOWHERE), put.state)
                self._wishes.append(_Wish(item, put.at, f"{room.id}/{put.on}" if put.on else ""))
        self._unused.started = started

    def _settle(self) -> None:
        """Those with a place of their own first, so that the rest find what is free."""
        floor, waiting = self._engine.floor, []
        for wish in self._wishes:
            entity = wish.entity
            holder = self._house.entities.get(wish.spot.rpartition("/")[0])
            if holder and self._attach(entity, holder, wish.spot.rpartition("/")[2]):
                if holder.is_furniture or holder.is_item:
                    entity.unused.place = None
                continue
            if wish.spot and holder is None and entity.body:
                entity.unused.place = wish.written
            if wish.at and holder is None:
                self._house.move(entity, floor.landing(entity, entity.room, wish.at))
            else:
                waiting.append((entity, holder))
        crowd = sum(bool(entity.body) for entity, _ in waiting) > 4
        for entity, holder in waiting:
            room = holder.room if holder else entity.room
            near = self._engine.layout.frame(holder.root)[:2] if holder else _MIDDLE
            self._house.move(entity, floor.free_spot(entity, room, near, crowd=crowd))
        for holder, greeted in self._greeted.items():
            self._greet(holder, greeted)

    def _attach(self, entity: Entity, holder: Entity, spot: str) -> bool:
        fits = self._engine.do.fits(entity, holder, spot, ask=False)
        return fits and self._house.move(entity, Attached(holder, spot))

    def _greet(self, holder: Entity, greeted: Record) -> None:
        """A guest that the save's machine did not know of arrives now."""
        engine = self._engine
        for guest in holder.guests:
            if guest.spot and guest.spot != INSIDE and greeted.get(guest.spot) != guest.id:
                engine.emit(events.Arrived(engine.handle(guest), engine.handle(holder), guest.spot))

    def _view(self) -> None:
        catalogue, document = self._catalogue, self._document
        room, floor = text(document.get("room")), whole(document.get("current_floor"), -1)
        on_floor = [one for one in catalogue.rooms if catalogue.area_of(one).order == floor]
        if on_floor and room not in on_floor:
            shown = on_floor[0]
        else:
            shown = room if room in catalogue.rooms else catalogue.start_room
        self._engine.camera.room = self._unused.visited = shown
        if shown != room and (
            (room and room not in catalogue.rooms) or (floor >= 0 and not on_floor)
        ):
            self._unused.view = {
                key: document[key] for key in ("current_floor", "room") if key in document
            }


def _holder(fields: Record) -> str:
    return text(fields.get("on")).rpartition("/")[0]


def _on(fields: Record, position: str) -> str:
    """Nothing if someone has edited the position since, which as a minimal field wins."""
    then, now = point(fields.get("on_at")), point(fields.get(position))
    return "" if then and now and then != now else text(fields.get("on"))
