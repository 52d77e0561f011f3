"""The index of a hospital's earlier states. It only saves reading them, and can be lost."""

from __future__ import annotations

import json
from collections.abc import Iterable

from ..._core.dolls.pictures import key_of
from .states import About, State

_FORMAT = 1


def encode_index(states: Iterable[State], last: int) -> bytes:
    """A line with a hash of the rest, and a line of JSON. `last` is the highest number given."""
    rows = {one.keys[0]: [*one.about, one.content, one.marks, one.pictures] for one in states}
    body = json.dumps([_FORMAT, last, rows], separators=(",", ":"), sort_keys=True).encode()
    return key_of(body).encode() + b"\n" + body


def decode_index(data: bytes) -> tuple[dict[str, State], int]:
    """The states by their keys, and the highest number. A damaged index has none."""
    check, _, body = data.partition(b"\n")
    if check != key_of(body).encode() or not body.startswith(b"[%d," % _FORMAT):
        return {}, 0
    _, last, rows = json.loads(body)
    return {key: State((key,), About(*row[:4]), *row[4:]) for key, row in rows.items()}, last
