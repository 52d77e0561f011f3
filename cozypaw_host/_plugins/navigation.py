"""The elevator button, the home button and the arrows, and riding along with them."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import TypeAlias

from .._api.geometry import Box
from .._api.interaction import Activity, Button, Drag, Target
from .._core.view.style import round_button
from .._core.world.engine import Engine
from .._core.world.entity import Carried, Entity
from ..hookspecs import hookimpl

_ARRIVAL = (640, 690)
# Makes the page on which a room is chosen, from the riders and from what hears the choice.
_RoomChooser: TypeAlias = Callable[[list[Entity], Callable[[str | None], None]], Activity]


class Navigation:
    def __init__(self, engine: Engine, room_chooser: _RoomChooser) -> None:
        self._engine, self._room_chooser = engine, room_chooser
        self._last_indoors: str | None = None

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
        camera, rider = self._engine.camera, self._engine.entity(drag.thing)
        targets = []
        for index, ride in enumerate((self._call_elevator, self._ride_home)):
            box = self._corner(index).moved(*(-part for part in camera.offset))
            if camera.touch_area(box).grown(16).contains(drag.finger):
                distance = math.dist(drag.finger, box.centre) / 100
                targets.append(Target(box.centre, distance, partial(ride, rider)))
        return targets

    @hookimpl
    def cozypaw_settled(self) -> None:
        room = self._engine.camera.room
        if not self._engine.catalogue.area_of(room).home:
            self._last_indoors = room

    @hookimpl
    def host_key(self, key: str) -> None:
        if key in ("left", "right"):
            self._engine.pan(-1 if key == "left" else 1)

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
            if rider not in engine.house or not isinstance(rider.place, Carried):
                continue
            comes_back = not travels and engine.layout.rested(rider)[0] == rider.room
            if not (comes_back and engine.do.move(rider, rider.place.rested, hop=True)):
                engine.do.put_down(rider, _ARRIVAL, room)
        if room and travels:
            engine.go(room)
            engine.play(sound)
