"""Moving a figure to another room by dragging its face on the elevator's page."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass

from ..._api import events
from ..._api.geometry import Box, Point
from ..._api.interaction import Touch
from ..._api.shapes import Portrait, Shape
from ..._core.engine.engine import Engine
from ..._core.engine.fetching import can_fetch, patient_to_fetch
from ..._core.painting.paw import PAW_SECONDS, paw, paw_tip
from ..._core.screen.strokes import SLIDE
from ..._core.things.entity import Entity
from .room_cards import faces

_ARRIVAL = (640, 690)
_REACH = 40  # Beyond a room's box.
_LIFTED_SIZE = 84
_HINT_DELAY = 1.0
_SHOWINGS = 3


@dataclass
class _Drag:
    figure: Entity
    point: Point


class FaceDrags:
    def __init__(self, engine: Engine, boxes: Callable[[], dict[str, Box]]) -> None:
        """`boxes` gives the rooms that show."""
        self._engine, self._boxes = engine, boxes
        self._drags: dict[int, _Drag] = {}
        self._hint_from = engine.clock.real_time + _HINT_DELAY

    @property
    def lifted(self) -> list[Entity]:
        return [drag.figure for drag in self._drags.values()]

    @property
    def aimed_at(self) -> list[str | None]:
        return [self._room_at(drag.point) for drag in self._drags.values()]

    def stop_hint(self) -> None:
        self._hint_from = -math.inf

    def follow(self, room: str, touch: Touch) -> None:
        """A drag from anywhere in a room takes the nearest face, since faces are small."""
        self.stop_hint()
        if touch.finger not in self._drags and math.dist(touch.start, touch.point) >= SLIDE:
            self._lift(room, touch)
        if drag := self._drags.get(touch.finger):
            drag.point = touch.point
            if touch.phase != "move":
                del self._drags[touch.finger]
            if touch.phase == "up":
                self._drop(drag)

    def shapes(self) -> list[Shape]:
        """The faces under fingers, or the paw that fetches one into an empty room."""
        lifted = self._drags.values()
        return [
            Portrait(d.figure.id, _above(d.point), _LIFTED_SIZE) for d in lifted
        ] or self._hint()

    def _hint(self) -> list[Shape]:
        engine, boxes = self._engine, self._boxes()
        showings = (engine.clock.real_time - self._hint_from) / PAW_SECONDS
        patient = patient_to_fetch(engine) if 0 <= showings < _SHOWINGS else None
        if patient is None or patient.room not in boxes or engine.camera.room not in boxes:
            return []
        start = faces(engine, patient.room, boxes[patient.room])[patient].at
        end, t = boxes[engine.camera.room].centre, showings % 1
        carried = (
            [Portrait(patient.id, _above(paw_tip(start, end, t)), 64)] if 0.3 < t < 0.95 else []
        )
        return [*carried, *paw(start, end, t)]

    def _lift(self, room: str, touch: Touch) -> None:
        engine, box = self._engine, self._boxes().get(room)
        places = faces(engine, room, box) if box else {}
        free = (one for one in places if one not in self.lifted)
        if figure := min(free, key=lambda e: math.dist(places[e].at, touch.start), default=None):
            self._drags[touch.finger] = _Drag(figure, touch.point)
            engine.play("sfx_pickup")
            if figure.voice:
                engine.play(figure.voice, figure.kind.pack)

    def _drop(self, drag: _Drag) -> None:
        engine, room = self._engine, self._room_at(drag.point)
        if room is None or (room == drag.figure.room and not drag.figure.unseen):
            return
        if not can_fetch(engine, drag.figure):
            engine.play("sfx_refuse")
        else:
            engine.events.emit(events.Lifted, drag.figure)
            engine.tree.touch(drag.figure)
            engine.do.put_down(drag.figure, _ARRIVAL, room)
            engine.events.emit(events.Dropped, drag.figure)
            engine.play("sfx_elevator")

    def _room_at(self, point: Point) -> str | None:
        gaps = {room: box.distance(point) for room, box in self._boxes().items()}
        return min((r for r in gaps if gaps[r] <= _REACH), key=gaps.__getitem__, default=None)


def _above(finger: Point) -> Point:
    return finger[0], finger[1] - 26
