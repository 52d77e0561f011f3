"""What is hidden in the room in view, by its pixels. It shares no code with the game's own rule.

A thing is hidden if less than half of its pixels show, and a face if less than nine tenths of its
eyes and mouth do. Clothes count as their wearer. What a seat, bed or slot covers of its own guest
is left out, since the child put it in there, and so is what a guest covers of its seat.
Furniture that has left the place where it was first seen, as a butterfly does, is not at rest.
"""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple
from unittest import mock

import pygame
from pygame import Mask

from cozypaw_host._core.art.images import Image
from cozypaw_host._core.draw_list import Clipped, Frame, Layer, Op, Sprite, unclipped
from cozypaw_host._core.painting.painter import Painter
from cozypaw_host._core.scene import things
from cozypaw_host._core.screen.screen import Screen
from cozypaw_host._core.things.entity import Entity
from cozypaw_host._core.things.transform import Transform
from cozypaw_host._shells.desktop.canvas import Canvas

SCALE = 0.4
_MARGIN = 60  # Pixels around the room, so that what hangs out of it counts as hidden.
_ROOM = (round(1280 * SCALE), round(720 * SCALE))
_SIZE = (_ROOM[0] + 2 * _MARGIN, _ROOM[1] + 2 * _MARGIN)
_LEAST = {"picture": 0.5, "face": 0.9}


class Seen(NamedTuple):
    entity: Entity
    what: str  # "picture" or "face".
    share: float
    showing: Mask

    @property
    def hidden(self) -> bool:
        return self.share < _LEAST[self.what]

    def points(self) -> list[tuple[float, float]]:
        """Where it shows, in room units."""
        boxes = self.showing.get_bounding_rects()
        return [
            ((x - _MARGIN) / SCALE, (y - _MARGIN) / SCALE)
            for box in boxes
            for x in range(box.left, box.right, 2)
            for y in range(box.top, box.bottom, 2)
            if self.showing.get_at((x, y))
        ]


class Judge:
    def __init__(self) -> None:
        self._canvas = Canvas()
        self._surface = pygame.Surface(_SIZE, pygame.SRCALPHA)
        self._masks: dict[tuple[Op, ...], Mask] = {}
        self._first_seen: dict[Entity, Mask] = {}
        self._wandering: set[Entity] = set()
        self._faces: dict[Image, Image] = {}

    def hidden(self, screen: Screen) -> dict[tuple[str, str], float]:
        """The share that shows of each hidden picture and face, by (id, what)."""
        return {(one.entity.id, one.what): one.share for one in self.look(screen) if one.hidden}

    def look(self, screen: Screen) -> list[Seen]:
        strokes = [(owner, ops, self._mask(ops)) for owner, ops in _strokes(screen)]
        covered = self._frame_and_buttons(screen)
        found = []
        for entity in dict.fromkeys(owner for owner, _, _ in strokes):
            for what in ("picture", "face") if entity.body else ("picture",):
                whole, showing = Mask(_SIZE), Mask(_SIZE)
                for owner, ops, mask in strokes:
                    if owner is entity:
                        own = mask if what == "picture" else self._mask(self._face(ops))
                        whole.draw(own, (0, 0))
                        showing.draw(own, (0, 0))
                    elif entity.body or entity not in owner.lineage():
                        showing.erase(mask, (0, 0))
                        if _encloses(owner, entity):
                            whole.erase(mask, (0, 0))
                showing.erase(covered, (0, 0))
                if whole.count() and not (entity.is_furniture and self._wanders(entity, whole)):
                    found.append(Seen(entity, what, showing.count() / whole.count(), showing))
        return found

    def _wanders(self, piece: Entity, pixels: Mask) -> bool:
        first = self._first_seen.setdefault(piece, pixels)
        if first.overlap_area(pixels, (0, 0)) < min(first.count(), pixels.count()) / 4:
            self._wandering.add(piece)
        return piece in self._wandering

    def _face(self, ops: tuple[Op, ...]) -> tuple[Op, ...]:
        found = []
        for op in unclipped(ops):
            if isinstance(op, Sprite):
                parts = tuple(
                    p for p in op.image.parts if p[0].name.startswith(("eyes_", "mouth_"))
                )
                if parts:
                    image = self._faces.setdefault(op.image, Image(parts, op.image.bold))
                    found.append(op._replace(image=image))
        return tuple(found)

    def _frame_and_buttons(self, screen: Screen) -> Mask:
        fixed = {key: one for key, one in screen.keyed_buttons().items() if "/" not in one.name}
        faces = (op for key, one in fixed.items() for op in screen.scene.face(key, one, 1))
        mask = Mask(_SIZE, fill=True)
        mask.erase(Mask(_ROOM, fill=True), (_MARGIN, _MARGIN))
        mask.draw(self._mask(tuple(faces)), (0, 0))
        return mask

    def _mask(self, ops: tuple[Op, ...]) -> Mask:
        """The pixels that are more than half opaque."""
        if ops not in self._masks:
            if len(self._masks) > 2000:
                self._masks.clear()
            self._surface.fill((0, 0, 0, 0))
            self._canvas.forget_screen()
            self._canvas.draw(Frame(SCALE, [Layer(_MARGIN, _MARGIN, ops)]), self._surface)
            self._masks[ops] = pygame.mask.from_surface(self._surface)
        return self._masks[ops]


def _encloses(holder: Entity, entity: Entity) -> bool:
    """A bed encloses its patient, but not her teddy. An ambulance encloses all on its stretcher."""
    for one in entity.lineage():
        if one.holder is holder and not holder.body:
            return one is entity or not one.body
    return False


def _strokes(screen: Screen) -> Iterator[tuple[Entity, tuple[Op, ...]]]:
    """The room's draw list from back to front, cut up by the thing that drew each stretch."""
    owners: dict[int, Entity] = {}
    paint = things.paint_thing

    def noting(painter: Painter, entity: Entity, at: Transform, *more: object) -> None:
        first = len(painter.ops)
        paint(painter, entity, at, *more)  # type: ignore[arg-type]
        for op in unclipped(painter.ops[first:]):
            owners.setdefault(id(op), entity)

    def apart(ops: list[Op] | tuple[Op, ...]) -> Iterator[tuple[Entity, Op]]:
        for op in ops:
            if isinstance(op, Clipped):
                yield from ((owner, Clipped(op.box, (one,))) for owner, one in apart(op.ops))
            else:
                yield owners[id(op)], op

    painter, engine = screen.scene.painter(), screen.engine
    with mock.patch.object(things, "paint_thing", noting):
        for root in screen.scene.resting(engine.camera.room):
            noting(painter, root, engine.layout.frame(root))
    for owner, stretch in groupby(apart(painter.ops), key=lambda pair: pair[0]):
        yield owner, tuple(op for _, op in stretch)
