"""The elevator button, the home button and the arrows, and riding along with them."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from .._api import events
from .._api.geometry import Box, Point
from .._api.interaction import Activity, Button, Drag, Rank, Target
from .._core.engine.engine import Engine
from .._core.painting.style import round_button
from .._core.placement.layout import ROOM
from .._core.things.entity import Carried, Entity
from ..hookspecs import hookimpl

_ARRIVAL = (640, 690)
_DOORWAY = 400  # From the room's middle to where those from next door land.
_QUEUE = 70
# Makes the page on which a room is chosen, from the riders and from what hears the choice.
_RoomChooser: TypeAlias = Callable[[list[Entity], Callable[[str | None], None]], Activity]


class Navigation:
    def __init__(self, engine: Engine, room_chooser: _RoomChooser) -> None:
        self._engine, self._room_chooser = engine, room_chooser
        self._last_indoors: str | None = None
        self._fingers: dict[Entity, Point] = {}  # Where each dragged thing is held, on the screen.
        # Carried into this room and not yet off the arrow: letting go there goes no further.
        self._just_arrived: set[Entity] = set()

    @hookimpl
    def cozypaw_buttons(self) -> Sequence[Button]:
        engine = self._engine
        at_home = engine.catalogue.area_of(engine.camera.room).home
        buttons = [
            round_button("elevator", "elevator", self._corner(0), self._call_elevator),
            round_button(
                "home", "hospital" if at_home else "home", self._corner(1), self._ride_home
            ),
        ]
        for name, side in (("left", -1), ("right", 1)):
            if engine.neighbour(side):
                box, pan = engine.camera.arrow(side), partial(engine.pan, side)
                buttons.append(round_button(name, "arrow", box, pan, flip=side < 0))
        return buttons

    @hookimpl
    def cozypaw_targets(self, drag: Drag) -> Sequence[Target]:
        engine, rider = self._engine, self._engine.entity(drag.thing)
        finger = self._fingers[rider] = _plus(drag.finger, engine.camera.offset)
        targets, on_arrow = [], False
        for box, ride, is_arrow in self._rides():
            area = engine.camera.touch_area(box)
            if not (area if is_arrow else area.grown(16)).contains(finger):
                continue
            on_arrow = on_arrow or is_arrow
            if not (is_arrow and rider in self._just_arrived):
                at, distance = engine.camera.in_room(box.centre), math.dist(finger, box.centre)
                board = partial(self._board, rider, box, ride)
                # An arrow yields, so that holding a thing on it also leads next door.
                targets.append(Target(at, distance, board, rank=Rank.BUTTON, yields=is_arrow))
        if not on_arrow:
            self._just_arrived.discard(rider)
        return targets

    @hookimpl
    def cozypaw_event(self, event: events.Event) -> None:
        if isinstance(event, events.RoomEntered):
            self._just_arrived = set(self._engine.tree.carried)
        elif isinstance(event, events.Dropped):
            self._just_arrived.discard(self._engine.entity(event.thing))
            self._fingers = {one: at for one, at in self._fingers.items() if one.dragged}

    @hookimpl
    def cozypaw_settled(self) -> None:
        room = self._engine.camera.room
        if not self._engine.catalogue.area_of(room).home:
            self._last_indoors = room

    def go(self, room: str, riders: list[Entity]) -> None:
        """Put the riders down in that room, and show it."""
        for rider in riders:
            self._engine.do.put_down(rider, _ARRIVAL, room)
        self._arrive((), room, "sfx_whoosh")

    @hookimpl
    def host_key(self, key: str) -> None:
        if key in ("left", "right"):
            self._engine.pan(-1 if key == "left" else 1)

    def _rides(self) -> list[tuple[Box, Callable[..., None], bool]]:
        """Each button that takes riders along, and whether it is an arrow."""
        sides = [side for side in (-1, 1) if self._engine.neighbour(side)]
        return [
            (self._corner(0), self._call_elevator, False),
            (self._corner(1), self._ride_home, False),
            *((self._engine.camera.arrow(s), partial(self._go_next_door, s), True) for s in sides),
        ]

    def _board(self, rider: Entity, button: Box, ride: Callable[..., None]) -> None:
        """What other fingers hold at the same button rides too."""
        near = self._engine.camera.touch_area(button).grown(_QUEUE)
        others = [
            one
            for one in self._engine.tree.carried
            if one is not rider and one in self._fingers and near.contains(self._fingers[one])
        ]
        ride(rider, *others)
        for one in others:
            self._engine.events.emit(events.Dropped, one)

    def _go_next_door(self, side: int, *riders: Entity) -> None:
        """They are seen to hop in through the wall."""
        engine, room = self._engine, self._engine.neighbour(side)
        assert room
        for rider in riders:
            assert isinstance(rider.place, Carried)
            beyond = _plus(rider.place.at, (-side * ROOM.width, 0))
            engine.tree.move(rider, replace(rider.place, room=room, at=beyond))
            engine.do.put_down(rider, (_ARRIVAL[0] - side * _DOORWAY, _ARRIVAL[1]))
        engine.pan(side)

    def _corner(self, index: int) -> Box:
        camera = self._engine.camera
        size, screen = camera.touch_size, camera.safe
        on_right = self._engine.catalogue.rooms[camera.room].declared.elevator == "right"
        x, y = size * 0.6, screen.top + size * (0.6 + 1.06 * index)
        if on_right:
            # Below the settings, or beside them where that would reach the arrow.
            if screen.top + size * 3.16 <= camera.arrow(1).top:
                y += size * 0.96
            else:
                x += size
        centre = (screen.right - x if on_right else screen.left + x, y)
        return Box.around(centre, camera.button_size, camera.button_size)

    def _call_elevator(self, *riders: Entity) -> None:
        for rider in riders:
            self._engine.do.board_elevator(rider)
        self._engine.open(self._room_chooser(list(riders), partial(self._arrive, riders)))

    def _ride_home(self, *riders: Entity) -> None:
        catalogue = self._engine.catalogue
        rooms = sorted(catalogue.rooms, key=lambda room: room != catalogue.start_room)
        indoors = [room for room in rooms if not catalogue.area_of(room).home]
        outdoors = [room for room in catalogue.rooms if room not in indoors]
        if self._engine.camera.room in outdoors:
            room = self._last_indoors or (indoors or outdoors)[0]
        else:
            room = (outdoors or indoors)[0]
        self._arrive(riders, room, "sfx_whoosh")

    def _arrive(
        self, riders: Sequence[Entity], room: str | None, sound: str = "sfx_elevator"
    ) -> None:
        engine = self._engine
        travels = room is not None and room != engine.camera.room
        for rider in riders:
            if rider not in engine.tree or not isinstance(rider.place, Carried):
                continue
            comes_back = not travels and engine.layout.rested(rider)[0] == rider.room
            if not (comes_back and engine.do.move(rider, rider.place.rested, hop=True)):
                engine.do.put_down(rider, _ARRIVAL, room)
        if room and travels:
            engine.go(room)
            engine.play(sound)


def _plus(point: Point, shift: Point) -> Point:
    return point[0] + shift[0], point[1] + shift[1]
