"""A room in small, for the elevator's page: its walls, its emblem and the faces of who is in it."""

from __future__ import annotations

import math
from typing import NamedTuple

from ..._api.geometry import Box, Point
from ..._api.shapes import Picture, Portrait, Rectangle, Shape
from ..._core.engine.engine import Engine
from ..._core.engine.fetching import figures_at_home, figures_in
from ..._core.packs.known import CHEST, KnownKind
from ..._core.painting.style import CREAM
from ..._core.placement.layout import ROOM
from ..._core.things.entity import Entity

_BACKGROUND_SCALE = 0.177  # At least.
_EMBLEM_SHARE = 0.75  # Of the height.
_PITCH, _CLOSEST = 52, 0.6  # Between two faces, and the least share of that in a row.
_FACE_SIZES = (1, 0.7, 0.5, 0.35)


def miniature(engine: Engine, room: str, frame: Box) -> tuple[Shape, ...]:
    """About (0, 0). The walls are pale, so that the emblem stands out."""
    size = max(_BACKGROUND_SCALE, frame.width / ROOM.width)
    corner = (-ROOM.centre[0] * size, -ROOM.centre[1] * size)
    walls = Picture(engine.catalogue.background(room).name, corner, scale=size)
    kind = emblem(engine, room)
    if kind is None:
        return (walls,)
    drawing = engine.catalogue.drawing(kind.art, kind.pack)
    (x, y), box = drawing.box.centre, drawing.box
    scale = min(frame.height * _EMBLEM_SHARE / box.height, frame.width * 0.78 / box.width)
    sign = Picture(
        drawing.name, (-x * scale, -y * scale - 8), scale=scale, colours=kind.declared.colours
    )
    return walls, Rectangle(frame, CREAM, alpha=0.3), sign


def emblem(engine: Engine, room: str) -> KnownKind | None:
    """What the room declares, or else the furniture of its hint, its largest, or its first item."""
    catalogue, known = engine.catalogue, engine.catalogue.rooms[room]
    declared, hint = known.declared.emblem, known.declared.hint
    if declared and (kind := catalogue.find_kind(declared, known.pack)):
        return kind
    hinted = [name for name in (hint.touch, hint.onto) if name] if hint else []

    def rank(piece: Entity) -> tuple[bool, float, str]:
        box = engine.layout.own_box(piece)
        return any(map(piece.is_a, hinted)), box.width * box.height, piece.id

    furniture = (e for e in engine.tree.roots[room] if e.is_furniture and not e.is_a(CHEST))
    piece = max(furniture, key=rank, default=None)
    return piece.kind if piece else next(iter(catalogue.chests.get(room, ())), None)


class Face(NamedTuple):
    at: Point
    size: float  # As a share of the usual one.


def faces(engine: Engine, room: str, box: Box) -> dict[Entity, Face]:
    """Everybody, in rows from the left, where they hide least of the emblem: those in the room
    along the bottom of its box, and those at home along the top."""
    here, at_home = figures_in(engine, room), figures_at_home(engine, room)
    share = len(here) / max(1, len(here) + len(at_home))
    height = box.height * (min(max(share, 0.4), 0.6) if here and at_home else 1)
    below = box._replace(top=box.bottom - height)
    above = box._replace(bottom=below.top) if here else box
    return _in_rows(here, below, upwards=True) | _in_rows(at_home, above, upwards=False)


def face_shapes(shown: dict[Entity, Face]) -> list[Shape]:
    """Who is at home has a little house, and no house covers a neighbour's face."""
    houses: list[Shape] = [
        Picture("ui/at_home", at, scale=size) for one, (at, size) in shown.items() if one.unseen
    ]
    return houses + [
        Portrait(one.id, at, size * (36 if one.is_a("baby") or one.unseen else 48))
        for one, (at, size) in shown.items()
    ]


def _in_rows(figures: list[Entity], box: Box, *, upwards: bool) -> dict[Entity, Face]:
    """A crowd's faces are smaller, so that each of them shows."""
    for size in _FACE_SIZES:
        pitch, margin = _PITCH * size, 30 * size
        columns = int((box.width - 2 * margin) / (pitch * _CLOSEST)) + 1
        if math.ceil(len(figures) / columns) * pitch <= box.height:
            break
    across = min(pitch, (box.width - 2 * margin) / max(1, min(columns, len(figures)) - 1))
    first, down = (box.bottom - 25 * size, -pitch) if upwards else (box.top + 46 * size, pitch)
    places = (divmod(index, columns) for index in range(len(figures)))
    found = (Face((box.left + margin + x * across, first + y * down), size) for y, x in places)
    return dict(zip(figures, found, strict=True))
