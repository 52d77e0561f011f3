"""Cuts a drawing out of a photo, and lets it move in."""

from __future__ import annotations

import math
from dataclasses import replace
from functools import partial

from ..._api.geometry import Point
from ..._core.engine.engine import Engine
from ..._core.inputs import Photo
from ..._core.placement.floor import FRONT
from ..._core.requests import WHOLE_PHOTO
from ..._core.things.entity import Loose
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
        self._ask(SIDE, WHOLE_PHOTO, self._find)

    def keep(self, file: bytes) -> None:
        engine, room = self.engine, self.engine.camera.room
        if engine.do.full:
            self._fail("drawing.full")
            return
        engine.pages.close_all()
        model = paper_figure(engine, engine.pictures.add(file))
        assert model.body
        name, body = engine.tree.new_id(model.kind.name), replace(model.body, added=True)
        doll = replace(model, id=name, place=Loose(room, _LANDING), body=body)
        engine.tree.add(doll)
        engine.tree.touch(doll)
        engine.do.move(doll, engine.floor.landing(doll, room, self._clearing()), hop=True)
        engine.do.cheer(doll)

    def _find(self, photo: Photo) -> Steps[None]:
        if found := (yield from finding.find(photo)):
            self._ask(SIDE, found.part, partial(self._cut, found))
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
