"""A room in small, for the elevator's page: its walls, its emblem and the faces of who is in it."""

from __future__ import annotations

from ..._api.geometry import Box, Point
from ..._api.shapes import Picture, Rectangle, Shape
from ..._core.engine.engine import Engine
from ..._core.engine.fetching import figures_in
from ..._core.packs.known import CHEST, KnownKind
from ..._core.painting.style import CREAM
from ..._core.placement.layout import ROOM
from ..._core.things.entity import Entity

_BACKGROUND_SCALE = 0.177  # At least.
_EMBLEM_SHARE = 0.75  # Of the height.
_MOST_FACES = 8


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


def faces(engine: Engine, room: str, box: Box) -> dict[Entity, Point]:
    """Along the bottom of the room's box, from its left, where they hide least of the emblem."""
    figures = figures_in(engine, room)[:_MOST_FACES]
    pitch = min(52.0, (box.width - 60) / max(1, len(figures) - 1))
    return {one: (box.left + 30 + i * pitch, box.bottom - 25) for i, one in enumerate(figures)}


def face_size(figure: Entity) -> float:
    return 36 if figure.is_a("baby") else 48
