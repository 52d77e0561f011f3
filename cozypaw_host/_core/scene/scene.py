"""The rooms as the camera sees them. What has not changed is not painted again."""

from __future__ import annotations

import zlib
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import TypeAlias

from ..._api.geometry import Box, Point
from ..._api.interaction import Button
from ..._api.shapes import Rectangle
from ..animation.effects import paint_signs
from ..art.images import Images
from ..draw_list import Layer, Op, Panel, Sprite, sprites
from ..engine.engine import Engine
from ..painting.painter import HERE, PaintContext, Painter
from ..placement.layout import ROOM, depth
from ..things.entity import Entity
from ..things.motions import VISIT
from ..things.transform import Transform
from ..timeline import SAME_TIME
from .shapes import paint_shapes
from .things import paint_thing

BLEED = Box(0, -120, 1280, 840)
_WALL_WIDTH = 320
BEAT = 1 / 20  # What only idles moves on so often.
NIGHT = Panel(BLEED, "#2b2466", 0, None, 0, 0.42)  # Dusky, never black: all stays plain to see.
_BEYOND = "#fff1df"


# Where a layer is, and the room that it shows or else its operations.
_Placed: TypeAlias = tuple[Point, str | list[Op]]


@dataclass
class _Painted:
    painter: Painter
    revision: int
    room_revision: int
    glances: int
    inert: bool  # Whether only its own revision can outdate it.


class Scene:
    def __init__(self, engine: Engine, images: Images) -> None:
        self._engine = engine
        self._context = PaintContext(engine, images)
        self._resting: dict[str, tuple[int, list[Entity]]] = {}
        self._faces: dict[Hashable, tuple[object, list[Op]]] = {}
        self._painted: dict[tuple[Entity, bool], _Painted] = {}
        self._layout: tuple[object, list[_Placed]] = (None, [])

    def painter(self, *, still: bool = False) -> Painter:
        return Painter(self._context, still=still)

    def layer(self, ops: list[Op], offset: Point = (0, 0)) -> Layer:
        return Layer(*self.pixel(offset), ops)

    def pixel(self, offset: Point = (0, 0)) -> tuple[int, int]:
        """The place of a layer."""
        x, y = self._engine.camera.to_pixels(offset)
        return round(x), round(y)

    def resting(self, room: str) -> list[Entity]:
        """From back to front."""
        tree = self._engine.tree
        revision, roots = self._resting.get(room, (-1, []))
        if revision != tree.revisions[room]:
            roots = sorted((root for root in tree.roots[room] if not root.dragged), key=depth)
            self._resting[room] = (tree.revisions[room], roots)
        return roots

    def in_order(self, room: str) -> list[Entity]:
        """As drawn: an item that is on its way to a mouth or a pot is in front of all."""
        return sorted(self.resting(room), key=lambda root: VISIT in root.animations)

    def painted(self, root: Entity, *, still: bool = False) -> Painter:
        engine, known = self._engine, self._painted.get((root, still))
        if known and known.inert and known.revision == root.revision:
            return known.painter
        room_revision = engine.tree.revisions[root.room]
        if (
            known
            and known.revision == root.revision
            and (still or not (known.painter.moving or known.glances != root.glances))
            and (still or not known.painter.idling or known.painter.now == self.time_of(root))
            and (known.room_revision == room_revision or not known.painter.scripted)
        ):
            return known.painter
        painter = self.paint(root, self.time_of(root), still=still)
        if len(self._painted) > 3 * len(engine.tree.entities):
            self._painted.clear()  # Mostly things that are gone.
        inert = not (painter.moving or painter.idling or painter.scripted)
        known = _Painted(painter, root.revision, room_revision, root.glances, inert)
        self._painted[root, still] = known
        return painter

    def paint(
        self, root: Entity, time: float, at: Transform | None = None, *, still: bool = False
    ) -> Painter:
        """Afresh, as it looks at that time, in its place or else at `at`."""
        engine, painter = self._engine, self.painter(still=still)
        painter.now = time
        engine.faults.guard(
            root.kind.pack, lambda: paint_thing(painter, root, at or engine.layout.frame(root))
        )
        return painter

    def time_of(self, root: Entity) -> float:
        """What only idles moves on at each beat, and each thing in its own turn."""
        time = self._engine.clock.time
        running = (one for one in root.family() if one.animations or one.timers)
        if root.dragged or any(not one.unseen for one in running):
            return time
        turn = (zlib.crc32(root.id.encode()) % 3 + 0.5) / 3
        return (int((time + SAME_TIME) / BEAT + turn) - turn) * BEAT

    def layout(self) -> list[_Placed]:
        """The rooms on the screen, with the walls and pillars between them."""
        camera = self._engine.camera
        x, y = camera.offset
        view = (camera.room, x, y, camera.screen, camera.came_from, camera.gliding)
        if view == self._layout[0]:
            return self._layout[1]
        layers: list[_Placed] = []
        if camera.screen.height > BLEED.height or camera.came_from:
            beyond = Rectangle(camera.screen.grown(2), _BEYOND)
            layers.append(((0, 0), paint_shapes(self.painter(), [beyond])))
        if camera.came_from:
            dx, dy = camera.came_from_offset
            layers += self._floor(camera.came_from, (x + dx, y + dy))
        layers += self._floor(camera.room, (x, y))
        self._layout = (view, layers)
        return layers

    def signs(self) -> list[Op]:
        """The sparkles and wishes that float over the room."""
        painter = self.painter()
        for entity in self._engine.animated():
            paint_signs(painter, entity)
        return painter.ops

    def face(self, key: Hashable, button: Button, size: float) -> list[Op]:
        # A portrait changes with its figure, so the tree's state is a part of the look.
        look = (button.face, button.box, size, self._engine.tree.edits)
        known, ops = self._faces.get(key, (None, []))
        if known != look:
            painter = self.painter()
            paint_shapes(painter, button.face, Transform(*button.box.centre, 0, size, size))
            ops = painter.ops
            if not painter.idling:
                self._faces[key] = (look, ops)
        return ops

    def background(self, room: str) -> list[Op]:
        engine, painter = self._engine, self.painter()
        pack = engine.catalogue.rooms[room].pack
        if drawing := engine.faults.guard(pack, engine.catalogue.background, room):
            painter.drawing(drawing, HERE)
        return painter.ops

    def furnishings(self, room: str) -> Iterator[Sprite]:
        """Painted one thing at a time, so that a shell can stop in between."""
        for root in self.resting(room):
            if root in self._engine.tree:
                yield from sprites(self.painted(root).ops)

    def room(self, room: str) -> list[Op]:
        ops = self.background(room)
        things = [self.painted(root) for root in self.in_order(room)]
        ops += (op for painter in things for op in painter.ops)
        if self._engine.world.dark(room):
            ops.append(NIGHT)
            ops += (op for painter in things for op in painter.glow)
        return ops

    def _floor(self, room: str, offset: Point) -> list[_Placed]:
        """That room at `offset`, and as much of its floor as the screen has space for."""
        engine = self._engine
        rooms = engine.catalogue.rooms_of(engine.catalogue.area_of(room).id)
        # Beside a floor that glides in sideways is the other floor, not its own neighbours.
        sideways = bool(engine.camera.came_from and engine.camera.came_from_offset[0])
        reach = Box.around(ROOM.centre, engine.camera.screen.width, BLEED.height)
        screen = reach if sideways else engine.camera.screen.moved(-offset[0], -offset[1])
        screen = screen.grown(-0.5)
        layers: list[_Placed] = []
        over = self.painter()
        first = -rooms.index(room) * ROOM.width
        for index, other in enumerate(rooms):
            x = first + index * ROOM.width
            if screen.overlap(BLEED.moved(x, 0)):
                layers.append(((offset[0] + x, offset[1]), other))
                if other != room and not engine.camera.gliding:
                    paint_shapes(over, [Rectangle(BLEED.moved(x, 0), _BEYOND, alpha=0.45)])
        last = first + len(rooms) * ROOM.width
        for start, step in ((first - _WALL_WIDTH, -_WALL_WIDTH), (last, _WALL_WIDTH)):
            x = start
            while screen.overlap(Box(x, BLEED.top, x + _WALL_WIDTH, BLEED.bottom)):
                over.art("ui/wall", Transform(x, 0))
                x += step
        for index in range(len(rooms) + 1):
            if screen.left < (x := first + index * ROOM.width) < screen.right:
                over.art("ui/pillar", Transform(x, 0))
        return [*layers, (offset, over.ops)]
