"""A save as bytes and as JSON, and lenient reading of what people type into one."""

from __future__ import annotations

import json
import math
from typing import Any, TypeAlias

from ..._api.geometry import Point
from ..nesting import nested_deeper_than

VERSION = 2
Record: TypeAlias = dict[str, Any]
LARGEST = 20_000_000
MOST_THINGS = 20_000
_DEEPEST = 60
_TOO_DEEP = f"is nested more than {_DEEPEST} deep"
LARGEST_JSON5 = 200_000  # The JSON5 library reads about a thousand times slower than `json`.
# Where `json` stops at a comment or a last comma. At any other place the file is damaged.
_JSON5_STARTS = ("//", "/*", ",", "]", "}")


class Unreadable(Exception):
    """Its message completes "The save ...". `cause` ends the key of a message for parents."""

    def __init__(self, message: str, *, newer: bool = False, cause: str = "") -> None:
        super().__init__(message)
        self.newer, self.cause = newer, cause


def decode(data: bytes) -> Record:
    """A JSON object, which may have comments and last commas. Raises `Unreadable`."""
    if len(data) > LARGEST:
        raise Unreadable("is over 20 MB", cause="too_large")
    try:
        try:
            document = _loads(data)
        except json.JSONDecodeError as error:
            document = _loads(_json5_as_json(error))
    except UnicodeDecodeError as error:
        raise Unreadable(f"is not UTF-8 text ({error})") from None
    except RecursionError:
        raise Unreadable(_TOO_DEEP, cause="nested") from None
    except ValueError as error:
        raise Unreadable(f"is not JSON ({error})") from None
    if not isinstance(document, dict):
        raise Unreadable("is not a JSON object")
    if nested_deeper_than(document, _DEEPEST):
        raise Unreadable(_TOO_DEEP, cause="nested")
    return document


def _loads(source: bytes | str) -> Any:
    return json.loads(source, parse_constant=lambda _: None, parse_float=number)


def _json5_as_json(error: json.JSONDecodeError) -> str:
    """The text that `json` refused, without its comments and last commas."""
    if not error.doc.startswith(_JSON5_STARTS, error.pos):
        raise error
    if len(error.doc) > LARGEST_JSON5:
        limit = f"comments and last commas are read only up to {LARGEST_JSON5 // 1000} kB"
        raise Unreadable(f"is not JSON ({error}; {limit})", cause="comments")
    import json5  # Only an edited file needs it.

    return json.dumps(json5.loads(error.doc))


def parse(document: Record) -> Record:
    """Version 1 is version 2 with fields left out, so it needs no step of its own."""
    version = number(document.get("version"))
    if version is not None and version > VERSION:
        raise Unreadable(f"has format {version:g}, from a newer Cozypaw Hospital", newer=True)
    for name in ("characters", "room_chests"):
        if not isinstance(document.get(name) or {}, dict):
            raise Unreadable(f'has "{name}" that is not a JSON object')
    chests = record(document.get("room_chests")).values()
    items = sum(len(sequence(record(chest).get("spawned_items"))) for chest in chests)
    if items + len(record(document.get("characters"))) > MOST_THINGS:
        raise Unreadable(f"has over {MOST_THINGS:,} things", cause="too_many")
    return document


class Encoded(str):
    """A part of a document that is JSON already."""

    __slots__ = ()


def encode(document: Record) -> bytes:
    """One line for each thing, which is quick to write and easy to read."""
    return "".join([*_pieces(document, "", ""), "\n"]).encode()


def encode_within_limit(document: Record) -> bytes:
    """Without spaces, where they would take it past the size that `decode` reads."""
    if len(data := encode(document)) <= LARGEST:
        return data
    return json.dumps(document, separators=(",", ":")).encode()


def encoded(value: Any, depth: int, name: str = "") -> Encoded:
    """The value as `encode` writes it that many levels down, under that name."""
    return Encoded("".join(_pieces(value, "  " * depth, name)))


def _pieces(value: Any, indent: str, name: str) -> list[str]:
    """In pieces, since joining at each level would copy a large save many times."""
    inner = indent + "  "
    if isinstance(value, Encoded):
        return [value]
    if isinstance(value, list) and value and name == "spawned_items":
        lines = [one if isinstance(one, Encoded) else json.dumps(one) for one in value]
        return [f"[\n{inner}", f",\n{inner}".join(lines), f"\n{indent}]"]
    if isinstance(value, dict) and value and (len(indent) < 4 or "spawned_items" in value):
        pieces: list[str] = []
        for key, one in value.items():
            pieces.append(f"{',' if pieces else '{'}\n{inner}{json.dumps(key)}: ")
            pieces += _pieces(one, inner, key)
        return [*pieces, f"\n{indent}}}"]
    return [json.dumps(value)]


def number(value: object) -> float | None:
    if isinstance(value, bool) or not isinstance(value, int | float | str):
        return None
    try:
        found = float(value)
    except (ValueError, OverflowError):
        return None
    return found if math.isfinite(found) else None


def whole(value: object, default: int = 0) -> int:
    found = number(value)
    return default if found is None else int(found)


def flag(value: object) -> bool:
    return value.strip().lower() in ("true", "yes", "1") if isinstance(value, str) else bool(value)


def text(value: object) -> str:
    return value.strip() if isinstance(value, str) else ""


def record(value: object) -> Record:
    return value if isinstance(value, dict) else {}


def sequence(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def point(value: object) -> Point | None:
    x, y = (number(one) for one in [*sequence(value), None, None][:2])
    return None if x is None or y is None else (x, y)


def without(fields: Record, known: frozenset[str]) -> Record:
    return {key: value for key, value in fields.items() if key not in known}
