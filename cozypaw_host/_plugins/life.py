"""What figures do by themselves: look, wait for food, yawn and notice each other."""

from __future__ import annotations

import math

from .._api.geometry import Point
from .._api.interaction import Touch
from .._core.animation.posing import lean_of, own_time, until_own_time
from .._core.engine.engine import Engine
from .._core.things.entity import Entity
from ..hookspecs import hookimpl

_LOOKS_A_SECOND = 12
_NEAR = 230
_NEIGHBOUR = 330
_AILING_EVERY, _GLANCE_EVERY, _GLANCE = 11, 9, 2.2
_TREATS = ("food", "drink", "medicine")


class Life:
    """Nothing here changes the save."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._fingers: dict[int, Point] = {}
        self._figures: list[Entity] = []
        self._looked = 0.0
        self._seen = ("", 0)  # The room, and its revision, at the last look.

    @hookimpl
    def cozypaw_touch(self, touch: Touch) -> None:
        if touch.phase in ("down", "move"):
            self._fingers[touch.finger] = self._engine.camera.in_room(touch.point)
        else:
            self._fingers.pop(touch.finger, None)
        if touch.phase != "move":
            self._look_about()

    @hookimpl
    def cozypaw_step(self) -> None:
        if self._engine.clock.time - self._looked >= 1 / _LOOKS_A_SECOND:
            self._look_about()

    @hookimpl
    def host_due(self) -> float | None:
        engine, looked = self._engine, self._looked
        waits = [] if self._seen == self._view() else [0.0]
        for figure in self._figures:
            if figure.body and not figure.body.asleep:
                waits.append(until_own_time(figure, looked, _GLANCE_EVERY, _GLANCE))
                if figure.body.health == "tired":
                    waits.append(until_own_time(figure, looked, _AILING_EVERY))
        if not waits:
            return None
        due = looked + max(min(waits), 1 / _LOOKS_A_SECOND)
        return (due - engine.clock.time) / engine.settings.speed

    def _view(self) -> tuple[str, int]:
        room = self._engine.camera.room
        return room, self._engine.tree.revisions[room]

    def _look_about(self) -> None:
        engine, self._seen = self._engine, self._view()
        before, self._looked = self._looked, engine.clock.time
        roots = engine.tree.roots[engine.camera.room]
        showing = (e for root in roots if root.body or root.guests for e in root.family())
        faces = {e: engine.layout.skeleton(e).face for e in showing if e.body and not e.unseen}
        brought = {root: engine.layout.centre(root) for root in engine.tree.carried}
        self._figures = list(faces)
        for figure in faces:
            assert figure.body
            seen, figure.gaze, figure.eager = (figure.gaze, figure.eager), None, False
            if not figure.body.asleep and not figure.dragged:
                self._attend(figure, faces, brought)
                self._ail(figure, before)
            if (figure.gaze, figure.eager) != seen:
                now = engine.clock.time
                figure.lean = (lean_of(figure, now), figure.gaze[0] if figure.gaze else 0, now)
                figure.root.glances += 1

    def _attend(
        self, figure: Entity, faces: dict[Entity, Point], brought: dict[Entity, Point]
    ) -> None:
        face = faces[figure]
        near = [(math.dist(face, at), one.id, one) for one, at in brought.items()]
        if near and (closest := min(near))[0] < _NEAR:
            goal = brought[closest[2]]
            figure.eager = any(closest[2].is_a(tag) for tag in _TREATS)
        elif self._fingers:
            goal = min(self._fingers.values(), key=lambda at: math.dist(face, at))
        elif own_time(figure, self._engine.clock.time) % _GLANCE_EVERY < _GLANCE:
            others = [at for one, at in faces.items() if one is not figure]
            goal = min(others, key=lambda at: math.dist(face, at), default=face)
            if not 0 < math.dist(face, goal) < _NEIGHBOUR:
                return
        else:
            return
        far = max(math.dist(face, goal), 70)
        # In the steps that eyes show, since each new gaze has the figure painted again.
        figure.gaze = (round(2 * (goal[0] - face[0]) / far) / 2, round((goal[1] - face[1]) / far))

    def _ail(self, figure: Entity, before: float) -> None:
        assert figure.body
        every = _AILING_EVERY * (2 if self._engine.settings.calm else 1)
        then, now = (own_time(figure, time) // every for time in (before, self._engine.clock.time))
        if now > then and figure.body.health == "tired" and not figure.animations:
            self._engine.do.react(figure, "yawn")
