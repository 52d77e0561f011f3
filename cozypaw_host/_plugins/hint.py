"""The paw that shows an idle child one thing to try."""

from __future__ import annotations

from collections.abc import Sequence

from .._api import events
from .._api.geometry import Point
from .._api.interaction import Touch
from .._api.shapes import Picture, Shape
from .._core.packs.catalogue import CHEST
from .._core.view.picker import Picker
from .._core.world.camera import ease
from .._core.world.engine import Engine
from .._core.world.entity import Entity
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

    @property
    def showing(self) -> float | None:
        """How far the paw's gesture has come."""
        engine = self._engine
        if engine.pages or engine.visits.get(engine.camera.room, 0) > _FIRST_VISITS:
            return None
        idle = (engine.real_time - self._idle_since) % (_IDLE_SECONDS + _SHOW_SECONDS * _SHOWINGS)
        return (idle - _IDLE_SECONDS) / _SHOW_SECONDS % 1 if idle >= _IDLE_SECONDS else None

    @hookimpl
    def cozypaw_start(self) -> None:
        self._engine.visits.setdefault(self._engine.camera.room, 1)

    @hookimpl
    def cozypaw_touch(self, touch: Touch) -> None:
        if touch.phase == "down" and self.showing is not None:
            self._engine.visits[self._engine.camera.room] = _FIRST_VISITS + 1  # It has been seen.
        self._idle_since = self._engine.real_time

    @hookimpl
    def cozypaw_event(self, event: events.Event) -> None:
        visits = self._engine.visits
        if isinstance(event, events.RoomEntered):
            visits[event.room] = min(visits.get(event.room, 0) + 1, _FIRST_VISITS + 1)
            self._idle_since = self._engine.real_time

    @hookimpl
    def cozypaw_settled(self) -> None:
        engine = self._engine
        if engine.pages or engine.house.carried:
            self._idle_since = engine.real_time

    @hookimpl
    def cozypaw_draw(self) -> Sequence[Shape]:
        t = self.showing
        path = self._path() if t is not None else None
        if t is None or path is None:
            return []
        (x0, y0), (x1, y1) = path
        along = ease(min(max((t - 0.3) / 0.45, 0), 1))
        at = (x0 + (x1 - x0) * along, y0 + (y1 - y0) * along)
        lifts = 0.8 if path[0] != path[1] else 0.45
        hover = 26 * (ease(max(0.0, 1 - t / 0.22)) + ease(min(max((t - lifts) / 0.15, 0), 1)))
        alpha = round(min(1.0, t * 10, (1 - t) * 10), 1)
        shapes = [Picture("ui/paw", (at[0] + hover * 0.6, at[1] + hover), alpha=alpha)]
        if 0 < (ripple := (t - 0.22) / 0.3) < 1:
            shapes.insert(0, Picture("ui/ring", path[0], scale=0.4 + ripple, alpha=1 - ripple**2))
        return shapes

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
