"""The paw that shows an idle child one thing to try."""

from __future__ import annotations

from collections.abc import Sequence

from .._api import events
from .._api.easing import smooth
from .._api.geometry import Point
from .._api.handles import World
from .._api.interaction import Touch
from .._api.shapes import Picture, Shape
from .._core.packs.catalogue import CHEST
from .._core.storage.document import whole
from .._core.view.picker import Picker
from .._core.world.engine import Engine
from .._core.world.entity import Entity
from .._core.world.hooks import Section
from ..hookspecs import hookimpl

_IDLE_SECONDS = 8
_SHOW_SECONDS = 2.6
_SHOWINGS = 3  # In a row; then the paw rests until it has been idle again.
_FIRST_VISITS = 2


class IdleHint:
    def __init__(self, engine: Engine, picker: Picker) -> None:
        self._engine = engine
        self._picker = picker
        self._idle_since = 0.0
        self._visits = Section("visits")  # How often each room was entered.

    @property
    def showing(self) -> float | None:
        """How far the paw's gesture has come."""
        engine = self._engine
        if engine.pages or self._visits_to(engine.camera.room) > _FIRST_VISITS:
            return None
        idle = (engine.clock.real_time - self._idle_since) % (
            _IDLE_SECONDS + _SHOW_SECONDS * _SHOWINGS
        )
        return (idle - _IDLE_SECONDS) / _SHOW_SECONDS % 1 if idle >= _IDLE_SECONDS else None

    @hookimpl
    def host_section(self) -> Section:
        return self._visits

    @hookimpl
    def host_lively(self) -> bool | None:
        return self.showing is not None or None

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
        if engine.pages or engine.house.carried:
            self._idle_since = engine.clock.real_time

    @hookimpl
    def cozypaw_draw(self) -> Sequence[Shape]:
        t = self.showing
        path = self._path() if t is not None else None
        if t is None or path is None:
            return []
        (x0, y0), (x1, y1) = path
        along = smooth(min(max((t - 0.3) / 0.45, 0), 1))
        at = (x0 + (x1 - x0) * along, y0 + (y1 - y0) * along)
        lifts = 0.8 if path[0] != path[1] else 0.45
        hover = 26 * (smooth(max(0.0, 1 - t / 0.22)) + smooth(min(max((t - lifts) / 0.15, 0), 1)))
        alpha = round(min(1.0, t * 10, (1 - t) * 10), 1)
        shapes = [Picture("ui/paw", (at[0] + hover * 0.6, at[1] + hover), alpha=alpha)]
        if 0 < (ripple := (t - 0.22) / 0.3) < 1:
            shapes.insert(0, Picture("ui/ring", path[0], scale=0.4 + ripple, alpha=1 - ripple**2))
        return shapes

    def _visits_to(self, room: str) -> int:
        return whole(self._visits.value.get(room))

    def _count(self, room: str, visits: int) -> None:
        self._visits.value = {**self._visits.value, room: visits}

    def _path(self) -> tuple[Point, Point] | None:
        engine = self._engine
        hint = engine.catalogue.rooms[engine.camera.room].declared.hint
        start = self._find(hint.touch) if hint else None
        end = self._find(hint.onto) if hint and hint.onto else start
        if start is None or end is None:
            start = end = self._find(CHEST)
        if start is None or end is None:
            return None
        spot = next(iter(end.kind.spots), None) if end is not start else None
        goal = engine.layout.spot(end, spot) if spot else self._picker.centre_of(end)
        return self._picker.centre_of(start), goal

    def _find(self, name: str) -> Entity | None:
        found = [entity for entity in self._picker.reachable() if entity.is_a(name)]
        return min(found, key=lambda e: (e.holder is not None, e.id), default=None)
