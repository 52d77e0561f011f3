"""The child's rooms and pictures, as the save's field "own" describes them."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Callable
from functools import cache, partial
from typing import Literal, TypeAlias

from ..._api.declarations import Furniture, Put
from ..art.drawing import Drawing
from ..described.rooms import put_from, room_from, wallpaper_art
from ..described.things import kind_from
from ..dolls.pictures import STAND_IN, Pictures
from ..packs.loader import HOST
from ..storage.document import Record, record, sequence, text
from ..things.entity import Entity, Loose
from ..things.tree import ThingTree
from .catalogue import AREA, HospitalCatalogue
from .pictures import BACKGROUND, drawing_of

PictureSource: TypeAlias = Literal["painting", "cut_out", "photo"]
MOST_ROOMS, MOST_PICTURES = 12, 60
PICTURE_SORTS = ("thing", "food", "hat", "picture", BACKGROUND)
_ROOM_NAMES = [str(number) for number in range(1, MOST_ROOMS + 1)]
_PICTURE_NAME = re.compile(r"own_[a-z]+_\d{1,9}")
_PIECE_NAME = re.compile(r"[^/]{1,200}")


class Creations:
    """Entries that this game cannot use, such as a missing pack's furniture, stay as they are."""

    def __init__(self, catalogue: HospitalCatalogue, tree: ThingTree, pictures: Pictures) -> None:
        self._catalogue, self._tree, self._pictures = catalogue, tree, pictures
        self.description: Record = {}
        self.steps: dict[str, list[Callable[[], object]]] = {}  # By room: what takes each back.

    @property
    def rooms(self) -> list[str]:
        return [
            name for name in self._catalogue.rooms if name not in self._catalogue.of_packs.rooms
        ]

    @property
    def pictures(self) -> dict[str, Record]:
        """By name, the oldest first. Each has its `sort`, and the key of its `picture`."""
        entries = (
            (name, record(one)) for name, one in record(self.description.get("things")).items()
        )
        return {
            name: fields
            for name, fields in entries
            if _PICTURE_NAME.fullmatch(name) and fields.get("sort") in PICTURE_SORTS
        }

    def load(self, description: Record) -> None:
        """Before any thing is made."""
        self.description = description
        for name, fields in self.pictures.items():
            self._declare_picture(name, fields)
        for name in record(description.get("rooms")):
            if name in _ROOM_NAMES and f"{AREA}/{name}" not in self._catalogue.rooms:
                self._declare_room(f"{AREA}/{name}")

    def fields_of(self, room: str) -> Record:
        return record(record(self.description.get("rooms")).get(room.rpartition("/")[2]))

    def add_room(self) -> str | None:
        """An empty one, unless there are too many."""
        free = (f"{AREA}/{name}" for name in _ROOM_NAMES)
        room = next((one for one in free if one not in self._catalogue.rooms), None)
        if room:
            self.describe(room, {"wallpaper": "plain", "floor": "planks"})
        return room

    def describe(self, room: str, fields: Record) -> None:
        """Give a room this description. Its furniture must be in the tree as described."""
        self._enter("rooms", room.rpartition("/")[2], fields)
        self._declare_room(room)
        self._tree.revisions[room] += 1

    def note_furniture(self, room: str) -> None:
        """Describe the furniture that the room has now."""
        fields = self.fields_of(room)
        entries = sequence(fields.get("furniture"))
        unused = [one for one in entries if not self._is_known(put_from(record(one)))]
        pieces = [_entry_of(piece) for piece in self._tree.furniture[room]]
        self.describe(room, fields | {"furniture": [*unused, *pieces]})

    def add_picture(self, sort: str, png: bytes, source: PictureSource) -> str:
        """Gives its name, which is that of its kind unless it is a background."""
        name = f"own_{sort}_{self._tree.next_id}"
        self._tree.next_id += 1
        fields = {"sort": sort, "picture": self._pictures.add(png), "source": source}
        self._enter("things", name, fields)
        self._declare_picture(name, fields)
        return name

    def file_of(self, picture: str) -> bytes | None:
        return self._pictures.png(text(self.pictures.get(picture, {}).get("picture")))

    def with_background(self, room: str, picture: str) -> Record:
        """The room's description with that picture. A painting lies over the wallpaper."""
        fields = {"wallpaper": "plain"} | self.fields_of(room) | {"picture": picture}
        if self.pictures[picture].get("source") == "photo":
            del fields["wallpaper"]
        return fields

    def _enter(self, table: str, name: str, fields: Record) -> None:
        entries = record(self.description.get(table)) | {name: fields}
        self.description = self.description | {table: entries}
        self._tree.edits += 1

    def _declare_room(self, room: str) -> None:
        fields, seen = self.fields_of(room), set[str | None]()

        def known(put: Put) -> bool:
            first = put.name not in seen
            seen.add(put.name)
            return first and self._is_known(put)

        usable: Record = {
            name: fields[name] for name in ("wallpaper", "floor", "furniture") if name in fields
        }
        if self.pictures.get(text(fields.get("picture")), {}).get("sort") == BACKGROUND:
            usable["picture"] = fields["picture"]
        self._catalogue.set_room(room_from(room.rpartition("/")[2], AREA, usable, known))
        self._tree.add_room(room)

    def _is_known(self, put: Put) -> bool:
        kind = self._catalogue.kinds.get(put.kind)
        named = _PIECE_NAME.fullmatch(put.name or "") is not None
        return named and kind is not None and isinstance(kind.declared, Furniture)

    def _declare_picture(self, name: str, fields: Record) -> None:
        sort = text(fields["sort"])
        self._catalogue.add_art(name, cache(partial(self._drawing, name, sort)))
        if sort != BACKGROUND:
            self._catalogue.add_kind(kind_from(name, {"sort": sort}))

    def _drawing(self, name: str, sort: str) -> Drawing:
        """A stand-in if its file is lost or damaged."""
        with contextlib.suppress(ValueError, SyntaxError, ZeroDivisionError):
            if png := self.file_of(name):
                return drawing_of(f"{HOST}:{name}", png, sort)
        return self._catalogue.drawing(wallpaper_art("") if sort == BACKGROUND else STAND_IN)


def _entry_of(piece: Entity) -> Record:
    assert isinstance(piece.place, Loose)
    fields = {
        "kind": piece.kind.id,
        "name": piece.id.rpartition("/")[2],
        "at": [round(one) for one in piece.place.at],
        "mirrored": piece.mirrored,
        "tint": piece.tint,
    }
    return {name: value for name, value in fields.items() if value}
