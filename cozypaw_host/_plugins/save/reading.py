"""Builds the world from a save. What the save leaves out is as in a new game."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence

from ..._api.declarations import Item, Species
from ..._api.geometry import Point
from ..._core.engine.engine import Engine
from ..._core.engine.hooks import Section
from ..._core.packs.known import CHEST, KnownFigure, KnownKind, bare
from ..._core.packs.loader import HOST
from ..._core.state.setup import Setup
from ..._core.storage.document import Record, point, record, sequence, text, whole, without
from ..._core.things.entity import HANDS, INSIDE, LAYERS, Body, Entity, places_clash
from . import records
from .records import UnusedInSave, kind_of, restore

_TOP_FIELDS = frozenset(
    {"version", "current_floor", "room", "characters", "room_chests", "furniture"}
    | {"started", "next_id", "seed", "draws", "own"}
)


class Reader:
    def __init__(self, engine: Engine, document: Record, sections: Sequence[Section]) -> None:
        self._engine, self._catalogue, self._tree = engine, engine.catalogue, engine.tree
        self._document, self._sections = document, sections
        self._characters = record(document.get("characters"))
        self._setup = Setup(engine)
        known = _TOP_FIELDS.union(section.name for section in sections)
        self._unused = UnusedInSave(fields=without(document, known))
        self._known_guests: dict[Entity, Record] = {}
        self._places: dict[Entity, Record] = {}  # Each figure's, as the save has it.

    def read(self) -> UnusedInSave:
        chance, document = self._engine.chance, self._document
        chance.seed = whole(document.get("seed"), chance.seed)
        chance.draws = {key: whole(n) for key, n in record(document.get("draws")).items()}
        for section in self._sections:
            section.value = record(document.get(section.name))
        self._tree.next_id = max(1, whole(document.get("next_id"), 1))
        self._engine.own.load(record(document.get("own")))
        self._furniture()
        self._items()
        self._figures()
        saved = record(document.get("started")).items()
        self._unused.started = {room: [*map(text, sequence(kinds))] for room, kinds in saved}
        self._setup.add_starting_items(self._unused.started)
        self._setup.place_all()
        self._keep_missing_places()
        for holder, known in self._known_guests.items():
            self._setup.announce_guests(holder, known)
        self._view()
        return self._unused

    def _furniture(self) -> None:
        saved = dict(record(self._document.get("furniture")))
        for old, new in self._catalogue.renamed.items():
            if old in saved and new not in saved:
                saved[new] = saved.pop(old)
        for room in self._catalogue.rooms.values():
            for put in room.furniture:
                piece = self._setup.add_furniture(room, put)
                if put.state:
                    self._unused.furnished.add(piece.id)
                self._known_guests[piece] = {}
                if piece.id in saved:
                    self._restore(piece, record(saved.pop(piece.id)), records.FURNITURE_FIELDS)
        self._unused.furniture = saved

    def _items(self) -> None:
        found: list[tuple[str, Record, KnownKind, list[object]]] = []
        missing: list[str] = []
        for name, chest in record(self._document.get("room_chests")).items():
            room, entries = (
                name.removesuffix(f"/{CHEST}"),
                sequence(record(chest).get("spawned_items")),
            )
            unused: list[object] = []
            here = room in self._catalogue.rooms and name.endswith(f"/{CHEST}")
            self._unused.chests[name] = (
                {**record(chest), "spawned_items": unused} if here else chest
            )
            for entry in entries:
                fields = record(entry)
                kind = here and kind_of(self._catalogue, text(fields.get("id")), fields, Item)
                if kind:
                    found.append((room, fields, kind, unused))
                else:
                    unused.append(entry)
                    missing.append(text(fields.get("uid")))
        hidden = self._missing_ids([fields for _, fields, _, _ in found], missing)
        for room, fields, kind, unused in found:
            if _holder(fields) in hidden:
                unused.append(fields)
            else:
                item = self._item(kind, room, fields)
                self._setup.want(item, point(fields.get("pos")), _on(fields, "pos"))

    def _missing_ids(self, items: list[Record], missing: list[str]) -> set[str]:
        """`missing`, the missing things among the figures, and the `items` inside any of these."""
        present = {*self._tree.entities, *(text(fields.get("uid")) for fields in items)}
        for name, entry in self._characters.items():
            fields = record(entry)
            absent = not (self._catalogue.find_figure(name) or self._species(fields, present))
            missing += [name] if absent else []
            for _, held in _belongings(fields):
                if absent or not kind_of(self._catalogue, text(held.get("id")), held, Item):
                    missing.append(text(held.get("uid")))
        inside: dict[str, list[str]] = {}
        for fields in items:
            inside.setdefault(_holder(fields), []).append(text(fields.get("uid")))
        for name in missing:  # It grows.
            missing += inside.pop(name, []) if name else []
        return set(missing) - {""}

    def _species(self, figure: Record, present: Collection[str]) -> KnownKind | None:
        """None also if the figure is inside something that is not `present`."""
        holder = self._catalogue.renamed.get(_holder(figure), _holder(figure))
        if text(figure.get("on")).endswith(f"/{INSIDE}") and holder not in present:
            return None
        return kind_of(self._catalogue, text(figure.get("kind")), {}, Species)

    def _item(self, kind: KnownKind, room: str, fields: Record) -> Entity:
        name = text(fields.get("uid"))
        taken = name in self._tree.entities or name in self._characters
        if not name or taken or self._catalogue.find_figure(name):
            item = self._setup.create(kind, room)
        else:
            item = self._setup.add(name, kind, room)
        self._restore(item, fields, records.ITEM_FIELDS)
        return item

    def _restore(self, entity: Entity, fields: Record, known: frozenset[str]) -> None:
        restore(self._engine, entity, fields)
        self._keep_unknown(entity, fields, known)
        self._known_guests[entity] = record(fields.get("guests"))

    def _keep_unknown(self, entity: Entity, fields: Record, known: frozenset[str]) -> None:
        if not known.issuperset(fields):
            self._unused.entries[entity].fields = without(fields, known)

    def _keep_missing_places(self) -> None:
        """A figure that wanted a missing pack's seat goes back there once the pack is back."""
        for figure, written in self._places.items():
            if figure.holder and not figure.holder.body:
                self._unused.entries[figure].place = None
            elif figure in self._setup.without_holder:
                self._unused.entries[figure].place = written

    def _figures(self) -> None:
        saved = dict(self._characters)
        for name, known in self._setup.cast(self._saved_id):
            self._cast_member(name, known, record(saved.pop(name, None)))
        for name, entry in saved.items():
            fields = record(entry)
            species = self._species(fields, self._tree.entities)
            if species is None or name in self._tree.entities:
                self._unused.characters[name] = entry
                continue
            features = tuple(text(feature) for feature in sequence(fields.get("features")))
            figure = self._setup.add(
                name, species, _room(fields), Body(added=True, features=features)
            )
            figure.colours = {key: text(one) for key, one in record(fields.get("colours")).items()}
            self._figure(figure, fields, _room(fields))
            self._belongings(figure, fields)

    def _saved_id(self, known: KnownFigure) -> str:
        """Its bare name, unless the save has that for another pack's figure."""
        name, catalogue = known.declared.id, self._catalogue
        if known.id in self._characters and known.pack != HOST:
            return known.id
        fields = record(self._characters.get(name))
        # A save that names no pack can tell two figures of one name apart by their species.
        alike = (
            one.pack
            for one in catalogue.figures.values()
            if one.declared.id == name
            and catalogue.kind(one.declared.species, one.pack, Species).id == fields.get("kind")
        )
        owner = text(fields.get("pack")) or next(alike, known.pack)
        return name if known.pack in (owner, HOST) else known.id

    def _cast_member(self, name: str, known: KnownFigure, fields: Record) -> None:
        room, start = _room(fields), None
        new_game = self._document.keys() <= {"version"}
        if not room and (home := self._catalogue.start_of(known, spread=new_game)):
            room, start = home
        figure = self._setup.add_cast_member(name, known, room)
        self._figure(figure, without(fields, frozenset({"pack"})), room, start)
        if not isinstance(fields.get("outfit"), list):
            self._setup.dress(figure, known)
        self._belongings(figure, fields)

    def _figure(
        self, figure: Entity, fields: Record, room: str, start: Point | None = None
    ) -> None:
        assert figure.body
        records.restore_body(figure.body, fields)
        if fields:
            restore(self._engine, figure, fields)
            self._keep_unknown(figure, fields, records.FIGURE_FIELDS)
        missing = bool(room) and room not in self._catalogue.rooms
        written = {key: fields[key] for key in records.PLACE_FIELDS if key in fields}
        if missing or (written and not room):
            self._unused.entries[figure].place = written
        at = None if missing else point(fields.get("position")) or start
        self._setup.want(figure, at, _spot(fields))
        self._places[figure] = written
        if not fields:
            self._setup.newcomers.append(figure)

    def _belongings(self, figure: Entity, fields: Record) -> None:
        carries, also_worn = record(fields.get("carries")), record(fields.get("also_worn"))
        beside = [record(entry) for entry in sequence(fields.get("displaced"))]
        outfit = dict(zip(LAYERS, sequence(fields.get("outfit")), strict=False))
        for layer in LAYERS:
            earlier = [record(entry) for entry in sequence(also_worn.get(layer))]
            if name := text(outfit.get(layer)):
                self._layer(figure, layer, [*earlier, _entry(name, record(carries.get(layer)))])
            else:
                beside += earlier
        for hand, field in zip(HANDS, ("held_left", "held_right"), strict=True):
            entry = _entry(text(fields.get(field)), record(carries.get(hand)))
            if item := self._belonging(figure, entry):
                self._setup.want_on(item, figure, hand)
            elif entry["id"]:
                self._unused.entries[figure].carried[hand] = entry
        for entry in beside:
            if item := self._belonging(figure, entry):
                self._setup.want_on(item, figure, "")
            else:
                self._unused.entries[figure].displaced.append(entry)

    def _layer(self, figure: Entity, layer: str, entries: list[Record]) -> None:
        """Of two pieces at one place the later is worn, and the other lands beside the figure."""
        found = [self._belonging(figure, entry) for entry in entries]
        if None in found:
            pairs = zip(found, entries, strict=True)
            self._unused.entries[figure].worn[layer] = [
                piece.id if piece else entry for piece, entry in pairs
            ]
        pieces, worn = [piece for piece in found if piece], list[Entity]()
        for piece in reversed(pieces):
            if not any(places_clash(piece.body_place, one.body_place) for one in worn):
                worn.append(piece)
        for piece in pieces:
            self._setup.want_on(piece, figure, layer if piece in worn else "")

    def _belonging(self, figure: Entity, entry: Record) -> Entity | None:
        kind = kind_of(self._catalogue, text(entry.get("id")), entry, Item)
        if kind is None:
            return None
        item = self._item(kind, figure.room, entry)
        item.chosen_place = text(entry.get("worn_at"))
        return item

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


def _belongings(figure: Record) -> Iterator[tuple[str, Record]]:
    """The spot and the entry of each item that it wears or holds. A displaced one has no spot."""
    carries = record(figure.get("carries"))
    worn = zip(LAYERS, sequence(figure.get("outfit")), strict=False)
    held = zip(HANDS, (figure.get("held_left"), figure.get("held_right")), strict=True)
    for spot, name in (*worn, *held):
        if text(name):
            added = record(carries.get(spot))
            agrees = bare(text(added.get("kind"))) == bare(text(name))
            yield spot, {**(added if agrees else {}), "id": text(name)}
    yield from (("", record(entry)) for entry in sequence(figure.get("displaced")))


def _entry(name: str, added: Record) -> Record:
    """The added fields count only if they are about the kind that the minimal one names."""
    return {**(added if bare(text(added.get("kind"))) == bare(name) else {}), "id": name}


def _holder(fields: Record) -> str:
    return text(fields.get("on")).rpartition("/")[0]


def _on(fields: Record, position: str) -> str:
    """Nothing if someone has edited the position since, which as a minimal field wins."""
    then, now = point(fields.get("on_at")), point(fields.get(position))
    return "" if then and now and then != now else text(fields.get("on"))


def _spot(figure: Record) -> str:
    return text(figure.get("snap_point")) or _on(figure, "position")


def _room(figure: Record) -> str:
    """That of the furniture that it is on, or else the one that its entry names."""
    spot = _spot(figure)
    return "/".join(spot.split("/")[:2]) if spot.count("/") == 3 else text(figure.get("room"))
