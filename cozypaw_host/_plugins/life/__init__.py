"""What figures do by themselves: notice each other, want things, and yawn."""

from __future__ import annotations

import math

from ..._api import events
from ..._api.geometry import Point
from ..._core.animation.own_time import own_time, until_own_time
from ..._core.engine.engine import Engine
from ..._core.inputs import STEP
from ..._core.things.entity import Entity
from ...hookspecs import hookimpl
from .noticing import Noticing
from .wanting import Wanting

_LOOKS_A_SECOND = 12
_NEIGHBOUR = 330
_YAWN_EVERY = 11


class Life:
    """Nothing here changes the save."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._noticing, self._wanting = Noticing(engine), Wanting(engine)
        self._faces: dict[Entity, Point] = {}  # Of those in view that are awake and at rest.
        self._neighbours: dict[Entity, Point | None] = {}
        self._tired: list[Entity] = []
        self._looked = 0.0
        self._seen = ("", 0)  # The room, and its revision, at the last look.

    @hookimpl
    def cozypaw_start(self) -> None:
        self._noticing.start()

    @hookimpl
    def cozypaw_event(self, event: events.Event) -> None:
        if isinstance(event, events.Lifted):  # A finger comes first.
            engine, lifted = self._engine, self._engine.entity(event.thing)
            if engine.animator.playing(lifted) == "host:plop":
                engine.animator.stop(lifted)
        self._noticing.hear(event)
        self._wanting.hear(event)

    @hookimpl
    def cozypaw_step(self) -> None:
        if self._engine.clock.time - self._looked >= 1 / _LOOKS_A_SECOND:
            self._look_about()

    @hookimpl
    def host_next_moment(self) -> float | None:
        engine, looked = self._engine, self._looked
        waits = [until_own_time(one, looked, self._yawn_every) for one in self._tired]
        if self._seen != self._view():
            waits.append(0)
        if not waits:
            return None
        due = looked + max(min(waits), 1 / _LOOKS_A_SECOND)
        return max(STEP, (due - engine.clock.time) / engine.settings.speed)

    @property
    def _yawn_every(self) -> float:
        return _YAWN_EVERY * (2 if self._engine.settings.calm else 1)

    def _view(self) -> tuple[str, int]:
        room = self._engine.camera.room
        return room, self._engine.tree.revisions[room]

    def _look_about(self) -> None:
        engine = self._engine
        before, self._looked = self._looked, engine.clock.time
        carried = {one: engine.layout.centre(one) for one in engine.tree.carried if one.is_item}
        stirred = self._seen != self._view()
        if stirred:
            self._find_figures()
        if stirred or carried:
            for figure, face in self._faces.items():
                urge = self._wanting.urge(figure, face, carried)
                engine.animator.notice(figure, self._neighbours[figure], urge)
        for figure in self._tired:
            then, now = (own_time(figure, at) // self._yawn_every for at in (before, self._looked))
            if now > then and not figure.animations:
                engine.do.react(figure, "yawn")

    def _find_figures(self) -> None:
        engine, self._seen = self._engine, self._view()
        roots = engine.tree.roots[engine.camera.room]
        showing = (e for root in roots if root.body or root.guests for e in root.family())
        figures = (one for one in showing if one.body and not (one.unseen or one.dragged))
        faces = {one: engine.layout.skeleton(one).face for one in figures}
        awake = {one: at for one, at in faces.items() if one.body and not one.body.asleep}
        for figure in self._faces.keys() - awake.keys():
            engine.animator.notice(figure, None, None)
        self._faces = awake
        self._noticing.greet_arrivals(list(faces))
        self._neighbours = {one: _towards_a_neighbour(one, faces) for one in awake}
        self._tired = [one for one in awake if one.body and one.body.health == "tired"]


def _towards_a_neighbour(figure: Entity, faces: dict[Entity, Point]) -> Point | None:
    """In coarse steps, since each new direction has the figure painted again."""
    x, y = face = faces[figure]
    others = [at for one, at in faces.items() if one is not figure]
    goal = min(others, key=lambda at: math.dist(face, at), default=face)
    if not 0 < (far := math.dist(face, goal)) < _NEIGHBOUR:
        return None
    far = max(far, 70)
    return round(2 * (goal[0] - x) / far) / 2, round((goal[1] - y) / far)
