"""One of the child's rooms as the files of a picture pack, without its figures."""

from __future__ import annotations

import json
import zlib
from collections.abc import Iterable
from typing import Any

from ..described import toml_file
from ..packs.known import KnownKind
from ..packs.loader import HOST
from ..storage.document import Record, text
from ..things.entity import Entity
from .creations import Creations
from .pictures import BACKGROUND, as_svg, size_of

_MOST_THINGS = 200


class RoomExport:
    def __init__(
        self, own: Creations, room: str, things: Iterable[tuple[Entity, list[int]]]
    ) -> None:
        """`things` are all that is not a figure or on one, each with its position."""
        self._own, self._fields, self._things = own, own.fields_of(room), list(things)
        kinds = (one.kind.name for one, _ in self._things if one.kind.pack == HOST)
        named = dict.fromkeys([text(self._fields.get("picture")), *kinds])
        self._pictures = {name: png for name in named if (png := own.file_of(name))}

    @property
    def holds_photo(self) -> bool:
        """Also one from which a thing was cut out."""
        return any(self._own.pictures[one].get("source") != "painting" for one in self._pictures)

    def files(self, title: str, bundled: Iterable[str]) -> dict[str, bytes]:
        """The pieces of packs that are not `bundled` are left out where those are missing."""
        files, tables = dict[str, bytes](), list[str]()
        room: Record = {
            key: self._fields[key] for key in ("wallpaper", "floor") if key in self._fields
        }
        for name, png in self._pictures.items():
            sort = text(self._own.pictures[name]["sort"])
            if sort == BACKGROUND:
                files["room.svg"], room["picture"] = as_svg(png, sort), "room"
            else:
                files[f"things/{name}.svg"] = as_svg(png, sort)
                tables.append(f"[things.{name}]\n{_lines({'sort': sort, 'size': size_of(sort)})}")
        known = [one for one in self._things if self._name(one[0].kind)][:_MOST_THINGS]
        room["furniture"] = [self._put(*one) for one in known if one[0].is_furniture]
        room["things"] = [self._put(*one) for one in known if not one[0].is_furniture]
        body = "\n".join([f"[[rooms]]\n{_lines(room)}", *tables])
        others = sorted({one.kind.pack for one, _ in known}.difference(bundled))
        # Another room, or this one at another time, is another pack, and replaces none.
        checksum = zlib.crc32(b"".join([body.encode(), *files.values()]))
        head = _lines({"title": title, "id": f"room_{checksum:x}", "optional": others})
        return files | {toml_file.NAME: f"{head}\n{body}".encode()}

    def _name(self, kind: KnownKind) -> str | None:
        """None for a picture of her own whose file is lost."""
        if kind.pack != HOST or kind.name not in self._own.pictures:
            return kind.id
        return kind.name if kind.name in self._pictures else None

    def _put(self, thing: Entity, at: list[int]) -> Record:
        fields = {
            "kind": self._name(thing.kind),
            "at": at,
            "mirrored": thing.mirrored,
            "tint": thing.tint,
            "state": thing.state,
        }
        return {name: value for name, value in fields.items() if value}


def _lines(fields: Record) -> str:
    return "".join(
        f"{name} = {_as_toml(value, whole_line=True)}\n" for name, value in fields.items()
    )


def _as_toml(value: Any, *, whole_line: bool = False) -> str:
    """The standard library only reads TOML. It has no null, so those are left out."""
    if isinstance(value, dict):
        pairs = (f"{_as_toml(k)} = {_as_toml(v)}" for k, v in value.items() if v is not None)
        return f"{{ {', '.join(pairs)} }}"
    if isinstance(value, list):
        entries = [_as_toml(one) for one in value if one is not None]
        return (
            "[\n    " + ",\n    ".join(entries) + "\n]"
            if whole_line and entries
            else f"[{', '.join(entries)}]"
        )
    return json.dumps(value, ensure_ascii=False)
