"""Cuts each figure out of a photo in turn, and lets it move in."""

from __future__ import annotations

import math
from dataclasses import replace
from functools import partial

from ..._api.geometry import Point
from ..._core.engine.engine import Engine
from ..._core.inputs import Photo
from ..._core.placement.floor import FRONT
from ..._core.requests import WHOLE_PHOTO
from ..._core.things.entity import Entity, Loose
from .preview import PreviewPage
from .rehearsal import paper_figure
from .scissors import cleaning, finding
from .scissors.planes import Steps
from .scissors.sheet import SIDE
from .workshop import Workshop

_LANDING = (640, 478)
_FRONT_ROW = [(x, FRONT) for x in range(240, 1041, 40)]


class DrawingPage(PreviewPage):
    def __init__(self, engine: Engine, file: bytes) -> None:
        super().__init__(engine, file)
        self._found: list[finding.Found] = []
        self._number = 0  # Of the one on show, from 1.
        self._arrived: list[Entity] = []
        self._ask(SIDE, WHOLE_PHOTO, self._find)

    def question(self) -> str:
        of_many = self.say("drawing.of_many", str(self._number), str(len(self._found)))
        return of_many if self._found[1:] else super().question()

    def decline(self) -> None:
        self._show_next()

    def keep(self, file: bytes) -> None:
        engine, room = self.engine, self.engine.camera.room
        if engine.do.full:
            self._fail("drawing.full")
            return
        model = paper_figure(engine, engine.pictures.add(file))
        assert model.body
        name, body = engine.tree.new_id(model.kind.name), replace(model.body, added=True)
        doll = replace(model, id=name, place=Loose(room, _LANDING), body=body)
        engine.tree.add(doll)
        engine.tree.touch(doll)
        engine.do.move(doll, engine.floor.landing(doll, room, self._clearing()), hop=True)
        self._arrived.append(doll)
        self._show_next()

    def _show_next(self) -> None:
        """After the last, the room shows those who have moved in."""
        if self._number < len(self._found):
            found, self._number = self._found[self._number], self._number + 1
            self._ask(SIDE, found.part, partial(self._cut, found))
        elif self._arrived:
            self.engine.pages.close_all()
            for doll in self._arrived:
                self.engine.do.cheer(doll)
        else:
            self.engine.close(self)

    def _find(self, photo: Photo) -> Steps[None]:
        self._found = yield from finding.find(photo)
        if self._found:
            self._show_next()
        else:
            self._fail("drawing.blank")

    def _cut(self, found: finding.Found, close_up: Photo) -> Steps[None]:
        yield from self._begin(Workshop((yield from cleaning.clean(found, close_up)), tidy=True))

    def _clearing(self) -> Point:
        """At the very front, where nobody hides the newcomer, and as clear of others as can be."""
        engine = self.engine
        roots = engine.tree.roots[engine.camera.room]
        taken = [engine.layout.frame(root)[:2] for root in roots if not root.is_item]

        def space(point: Point) -> float:
            nearest = min((math.dist(point, other) for other in taken), default=0)
            return min(nearest, 190) - abs(point[0] - _LANDING[0]) / 100

        return max(_FRONT_ROW, key=space)
