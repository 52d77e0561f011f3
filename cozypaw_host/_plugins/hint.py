"""The paw that shows an idle child one thing to try."""

from __future__ import annotations

from collections.abc import Callable

from .._api import events
from .._api.geometry import Point
from .._api.handles import World
from .._api.interaction import Button, Touch
from .._api.shapes import Picture, Portrait, Shape
from .._core.engine.engine import Engine
from .._core.engine.fetching import patient_to_fetch
from .._core.engine.hooks import Section
from .._core.packs.known import CHEST
from .._core.painting.paw import PAW_SECONDS, paw
from .._core.placement.layout import ROOM
from .._core.storage.document import whole
from .._core.things.entity import Entity
from .._core.touch.picker import Picker
from ..hookspecs import hookimpl

_IDLE_SECONDS = 8
_SHOWINGS = 3  # In a row; then the paw rests until it has been idle again.
_FIRST_VISITS = 2


class IdleHint:
    def __init__(self, engine: Engine, picker: Picker, buttons: Callable[[], list[Button]]) -> None:
        self._engine = engine
        self._picker, self._buttons = picker, buttons
        self._idle_since = 0.0
        self._visits = Section("visits")  # How often each room was entered.

    @property
    def showing(self) -> float | None:
        """How far the paw's gesture has come."""
        engine = self._engine
        if engine.pages or self._visits_to(engine.camera.room) > _FIRST_VISITS:
            return None
        showings = self._showings()
        return showings % 1 if showings >= 0 else None

    @hookimpl
    def host_section(self) -> Section:
        return self._visits

    @hookimpl
    def host_next_moment(self) -> float | None:
        if self.showing is not None:
            return 0
        shows = self._visits_to(self._engine.camera.room) <= _FIRST_VISITS
        return -self._showings() * PAW_SECONDS if shows and not self._engine.pages else None

    @hookimpl
    def cozypaw_start(self, world: World) -> None:
        self._count(world.room, self._visits_to(world.room) or 1)

    @hookimpl
    def cozypaw_touch(self, world: World, touch: Touch) -> None:
        if touch.phase == "down" and self.showing is not None:
            self._count(world.room, _FIRST_VISITS + 1)  # It has been seen.
        self._idle_since = self._engine.clock.real_time

    @hookimpl
    def cozypaw_event(self, event: events.Event) -> None:
        if isinstance(event, events.RoomEntered):
            self._count(event.room, min(self._visits_to(event.room) + 1, _FIRST_VISITS + 1))
            self._idle_since = self._engine.clock.real_time

    @hookimpl
    def cozypaw_settled(self) -> None:
        engine = self._engine
        if engine.pages or engine.tree.carried:
            self._idle_since = engine.clock.real_time

    @hookimpl
    def host_draw_front(self) -> list[Shape]:
        if (t := self.showing) is None:
            return []
        path = self._hinted_path()
        # Where the room's own hint needs nobody, the two take turns.
        if (path is None or self._showings() % 2 < 1) and (fetching := self._fetching(t)):
            return fetching
        if path is None and (chest := self._find(CHEST)):
            path = (self._picker.centre_of(chest),) * 2
        return paw(*path, t) if path else []

    def _showings(self) -> float:
        """How many gestures the paw has made in this row. Negative while it rests."""
        idle = self._engine.clock.real_time - self._idle_since
        return (idle % (_IDLE_SECONDS + PAW_SECONDS * _SHOWINGS) - _IDLE_SECONDS) / PAW_SECONDS

    def _fetching(self, t: float) -> list[Shape]:
        """In an empty room, a tap on the elevator's button, which thinks of a patient."""
        patient = patient_to_fetch(self._engine)
        button = next((one for one in self._buttons() if one.name == "elevator"), None)
        if patient is None or button is None:
            return []
        x, y = button.box.centre
        at = (x + (130 if x < ROOM.centre[0] else -130), y + 130)
        size = round(min(1.0, 0.3 + t * 6), 1)
        thought = Picture("ui/thought", at, scale=(1.4 * size, -1.4 * size), flip=at[0] < x)
        return [
            thought,
            Portrait(patient.id, (at[0], at[1] + 6), 66 * size),
            *paw((x, y), (x, y), t),
        ]

    def _visits_to(self, room: str) -> int:
        return whole(self._visits.value.get(room))

    def _count(self, room: str, visits: int) -> None:
        self._visits.value = {**self._visits.value, room: visits}

    def _hinted_path(self) -> tuple[Point, Point] | None:
        engine = self._engine
        hint = engine.catalogue.rooms[engine.camera.room].declared.hint
        start = self._find(hint.touch) if hint else None
        end = self._find(hint.onto) if hint and hint.onto else start
        if start is None or end is None:
            return None
        spot = next(iter(end.kind.spots), None) if end is not start else None
        goal = engine.layout.spot(end, spot) if spot else self._picker.centre_of(end)
        return self._picker.centre_of(start), goal

    def _find(self, name: str) -> Entity | None:
        found = [entity for entity in self._picker.reachable() if entity.is_a(name)]
        return min(found, key=lambda e: (e.holder is not None, e.id), default=None)
