"""Works out all that a picture pack's files say, and the art and sounds that the game loads."""

from __future__ import annotations

import re
import unicodedata
import zlib
from collections.abc import Collection, Mapping
from typing import Any

from ..art.drawing import Drawing
from ..storage.document import Record
from . import toml_file
from .fitting import room_svg, thing_svg
from .things import FIXED
from .toml_file import Mistake, TomlFile

BITMAPS = (".jpg", ".jpeg", ".png", ".webp")
PICTURES, SOUNDS = (*BITMAPS, ".svg"), (".wav", ".ogg")
MOST_PICTURES = 200
_MOST_LYING_ABOUT, _MOST_IN_CHEST, _MOST_STANDING = 6, 30, 3
_LAYERS = {"seats": "seat", "beds": "bed", "places": "place"}


def slug(name: str) -> str:
    """A file's name as the name of a room or a thing. One in other letters becomes a number."""
    plain = unicodedata.normalize("NFKD", name.lower().replace("ß", "ss"))
    letters = "".join(one for one in plain if not unicodedata.combining(one))
    words = "_".join(re.findall(r"[a-z0-9]+", letters))[:40]
    lost = any(one.isalnum() and not one.isascii() for one in letters)
    return words if words and not lost else f"{words or 'picture'}_{zlib.crc32(plain.encode()):x}"


def root_of(paths: Collection[str]) -> str | None:
    """The folder with the picture `room` or the cozypaw.toml: "" or a path that ends in "/"."""
    fitted = (f"{ending}.svg" for ending in BITMAPS)
    marks = {toml_file.NAME, *(f"room{ending}" for ending in (*PICTURES, *fitted))}
    steps = (path.rpartition("/") for path in paths)
    found = [folder + slash for folder, slash, name in steps if name.lower() in marks]
    others = (path.lower() for path in paths)
    if not found or any(one.endswith(("hospital.json", "pyproject.toml")) for one in others):
        return None
    return min(found, key=len)


def is_wanted(path: str) -> bool:
    """Of a path within that folder."""
    folder, _, name = path.lower().partition("/")
    if "/." in f"/{path}":
        return False
    if not name:
        return folder == toml_file.NAME or folder.endswith(PICTURES)
    return name.endswith({"things": PICTURES, "sounds": SOUNDS}.get(folder, ()))


class Described:
    """`fields` is the whole description, with nothing left to be guessed. `files` are by their
    paths in a package. Raises `Mistake`."""

    def __init__(self, given: Mapping[str, bytes]) -> None:
        """All pictures among the `given` files are SVG."""
        toml = next((data for path, data in given.items() if path.lower() == toml_file.NAME), b"")
        self._toml, self._given = TomlFile(toml), given
        self.files: dict[str, bytes] = {}
        self.lines: dict[str, str] = {}  # Where it names what only a loaded game can know.
        self.fields: Record = dict(self._toml.fields)
        for name, path in self._named("sounds/").items():
            self.files[f"sounds/{name}{path[-4:].lower()}"] = given[path]
        self._things = self._read_things()
        self.fields |= {"things": self._things, "rooms": self._read_rooms()}
        if "tune" in self.fields:
            self.fields["tune"] = self._name(self.fields["tune"], ("tune",))

    def _named(self, folder: str) -> dict[str, str]:
        """The paths in it by their names. Two that would share a name are numbered."""
        found: dict[str, str] = {}
        for path in sorted(self._given):
            inside = path.lower().startswith(folder) if folder else "/" not in path
            if inside and path.lower() != toml_file.NAME:
                stem = slug(
                    re.sub(r"(\.(jpe?g|png|webp))?\.\w+$", "", path.rpartition("/")[2], flags=re.I)
                )
                names = (stem, *(f"{stem}_{number}" for number in range(2, len(found) + 3)))
                found[next(one for one in names if one not in found)] = path
        return found

    def _drawing(self, path: str) -> Drawing:
        try:
            drawing = Drawing(path, self._given[path])
            if drawing.parts and drawing.box.width > 0 < drawing.box.height:
                return drawing
        except (SyntaxError, ValueError, RecursionError) as error:
            raise Mistake(f"{path}: it cannot be read ({error}); save it again") from None
        raise Mistake(f"{path}: nothing is drawn in it; draw something, or take it out")

    def _name(self, written: str, path: tuple[str | int, ...]) -> str:
        """Another pack's name stays as it is."""
        name = (
            written
            if ":" in written
            else slug(re.sub(r"\.(jpe?g|png|webp|svg|wav|ogg)$", "", written, flags=re.I))
        )
        self.lines.setdefault(name, self._toml.place(path))
        return name

    def _read_things(self) -> dict[str, Record]:
        paths, written = self._named("things/"), dict[str, Record]()
        for key, fields in self._toml.fields.get("things", {}).items():
            if (name := self._name(key, ("things", key))) not in paths:
                raise self._toml.unknown(("things", key), "picture in things/ called", key, paths)
            written[name] = fields = dict(fields)
            if "sound" in fields:
                fields["sound"] = self._name(fields["sound"], ("things", key, "sound"))
            if gives := fields.get("machine", {}).get("gives"):
                fields["machine"] |= {"gives": self._name(gives, ("things", key, "gives"))}
        return {
            name: self._thing(name, path, written.get(name, {})) for name, path in paths.items()
        }

    def _thing(self, name: str, path: str, fields: Record) -> Record:
        picture = self._drawing(path)
        layers = {
            key: [
                one
                for one in (*picture.parts, *picture.points)
                if re.fullmatch(rf"{word}(_?\d+)?", one, re.I)
            ]
            for key, word in _LAYERS.items()
        }
        furnished = any(layers.values()) or not fields.keys().isdisjoint(
            (*_LAYERS, "tops", "machine")
        )
        sort = fields.get("sort", "furniture" if furnished else "thing")
        self.files[f"art/{name}.svg"], points = thing_svg(picture, sort, fields.get("size"))
        found = {key: [list(points[one]) for one in names] for key, names in layers.items()}
        return found | fields | {"sort": sort}

    def _read_rooms(self) -> list[Record]:
        pictures, rooms = self._named(""), list[Record]()
        described: list[Record] = self._toml.fields.get("rooms") or [{}]
        for index, written in enumerate(described):
            fields: dict[str, Any] = dict(written)
            name = slug(fields.get("name", "room"))
            if any(one["name"] == name for one in rooms):
                raise self._toml.mistake(
                    ("rooms", index), f'a second room is called {name!r}; give it name = "..."'
                )
            if "picture" in fields or not fields.keys() & {"wallpaper", "floor"}:
                path = ("rooms", index, "picture")
                picture = self._name(
                    fields.get("picture", name if name in pictures else "room"), path
                )
                if picture not in pictures:
                    raise self._toml.unknown(path, "picture called", picture, pictures)
                art = room_svg(self._drawing(pictures[picture]), on_paper="wallpaper" not in fields)
                self.files[f"art/room-{name}.svg"], fields["picture"] = art, f"room-{name}"
            for key in ("furniture", "things", "figures"):
                for number, put in enumerate(fields.get(key, ())):
                    put["kind"] = self._name(put["kind"], ("rooms", index, key, number, "kind"))
            if "chest" in fields:
                fields["chest"] = [
                    self._name(one, ("rooms", index, "chest")) for one in fields["chest"]
                ]
            rooms.append(self._sorted(fields) | {"name": name})
        return [self._with_the_rest(rooms), *rooms[1:]]

    def _sorted(self, room: Record) -> Record:
        """Whatever is fixed is furniture, and all else a thing, whichever list it stands in."""
        lists: dict[str, list[Record]] = {"furniture": [], "things": []}
        for key in lists:
            for put in room.get(key, ()):
                own = self._things.get(put["kind"])
                lists[("furniture" if _is_fixed(own) else "things") if own else key].append(put)
        for number, put in enumerate(lists["furniture"]):
            if any(one["kind"] == put["kind"] for one in lists["furniture"][:number]):
                put.setdefault("name", f"{put['kind'].rpartition(':')[2]}_{number + 1}")
        return room | lists

    def _with_the_rest(self, rooms: list[Record]) -> Record:
        """The first room gets what no room names: on its floor, on its wall and in its chest."""
        named = {
            put["kind"] for room in rooms for key in ("furniture", "things") for put in room[key]
        }
        named |= {one for room in rooms for one in room.get("chest", ())}
        named |= {one.get("machine", {}).get("gives") for one in self._things.values()}
        rest = {name: one for name, one in self._things.items() if name not in named}
        first, items = rooms[0], [name for name, one in rest.items() if not _is_fixed(one)]
        furniture = list(first["furniture"])
        for sort, y in (("furniture", 560), ("picture", 330), ("rug", 600)):
            row = [n for n, one in rest.items() if _is_fixed(one) and one["sort"] == sort][
                :_MOST_STANDING
            ]
            furniture += _in_a_row(row, y, 340)
        things = [*first["things"], *_in_a_row(items[:_MOST_LYING_ABOUT], 700, 130)]
        chest = [*first.get("chest", ()), *items][:_MOST_IN_CHEST]
        return first | {"furniture": furniture, "things": things, "chest": chest}


def _is_fixed(thing: Record) -> bool:
    return thing["sort"] in FIXED and not thing.get("movable")


def _in_a_row(kinds: list[str], y: float, pitch: float) -> list[Record]:
    left = 640 - pitch * (len(kinds) - 1) / 2
    return [{"kind": kind, "at": [left + pitch * index, y]} for index, kind in enumerate(kinds)]
