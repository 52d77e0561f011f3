"""The buttons that are always there, and riding along with the elevator or to the garden."""

from __future__ import annotations

import math
from collections.abc import Sequence
from functools import partial

from .._api.geometry import Box
from .._api.interaction import Button, Drag, Target
from .._api.shapes import Picture
from .._core.world.engine import Engine
from .._core.world.entity import Carried, Entity
from .._pages.cards import round_button
from .._pages.child.elevator import ElevatorPage
from .._pages.child.settings import SettingsPage
from ..hookspecs import hookimpl

_ARRIVAL = (640, 690)
_SETTINGS_DP = 48


class Hud:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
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
            self._settings(),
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

    def open_settings(self) -> None:
        self._engine.open(SettingsPage(self._engine))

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

    def _settings(self) -> Button:
        camera = self._engine.camera
        half = camera.touch_size / 2
        size = min(camera.button_size, max(_SETTINGS_DP * camera.dp, 56))
        box = Box.around((camera.safe.right - half, camera.safe.top + half), size, size)
        button = round_button("settings", "settings", box, self.open_settings)
        if not self._engine.settings.silent:
            return button
        badge = Picture("ui/muted", (-size * 0.36, size * 0.36), scale=size / 64)
        return Button(button.name, box, [*button.face, badge], button.tap)

    def _call_elevator(self, *riders: Entity) -> None:
        for rider in riders:
            # A new place, by which the finger knows that its thing was taken.
            assert isinstance(rider.place, Carried)
            self._engine.house.slide(rider, rider.place.at)
        self._engine.open(ElevatorPage(self._engine, list(riders), partial(self._arrive, riders)))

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
