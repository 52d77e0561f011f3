"""Cuts a drawing out of a photo, shows the doll, and lets it move in."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from ..._api.declarations import Species
from ..._api.geometry import Box, Point
from ..._api.handles import World
from ..._api.interaction import Button
from ..._api.shapes import Picture, Shape
from ..._core.art.bitmap import Pasted
from ..._core.art.drawing import Drawing
from ..._core.inputs import PhotoDecoded
from ..._core.packs.loader import HOST
from ..._core.requests import WHOLE_PHOTO, DecodePhoto
from ..._core.view.style import LEAF, PEACH
from ..._core.world.engine import Engine
from ..._core.world.entity import Body, Entity, Loose
from ..._core.world.floor import FRONT
from ..._core.world.pictures import STAND_IN, doll_drawing
from ..cards import WordedCard, word_button
from . import scissors

_T = TypeVar("_T")
_FEET = (640, 478)
_FRONT_ROW = [(x, FRONT) for x in range(240, 1041, 40)]


class DrawingPage(WordedCard):
    """If no doll comes of the file it closes, and the parents' page under it says why."""

    def __init__(self, engine: Engine, file: bytes) -> None:
        super().__init__(engine)
        self._file = file
        self._found: scissors.Found | None = None
        self._work: scissors.Steps[None] | None = None
        self._doll: tuple[bytes, Drawing] | None = None
        self._time = 0.0
        self._ask(WHOLE_PHOTO)

    @property
    def busy(self) -> bool:
        return self._doll is None

    def decoded(self, answer: PhotoDecoded) -> None:
        if answer.ticket != self._asked:
            return
        photo = answer.photo
        if isinstance(photo, str):
            self._fail(f"drawing.{photo}")
        elif self._found:
            self._work = _then(scissors.cut(self._found, photo), self._show)
        else:
            self._work = _then(scissors.find(photo), self._look_closer)

    def step(self, world: World, seconds: float) -> None:
        self._time += 0 if self.engine.settings.calm else seconds
        if self._work:
            next(self._work, None)

    def draw(self, world: World) -> list[Shape]:
        title = self.say("drawing.title" if self._doll else "drawing.busy")
        shapes = [*super().draw(world), self.title(title, 96), Picture("ui/stage", _FEET)]
        if self._doll:
            sway = 2.5 * math.sin(self._time * 2)
            shapes.append(Pasted(STAND_IN, _FEET, scale=1.45, turn=sway, drawing=self._doll[1]))
            return [*shapes, self.line(self.say("drawing.private"), 542, 24)]
        snip = 13 + 11 * math.sin(self._time * 9)
        return shapes + [
            Picture("ui/scissors", (640, 320), part=part, turn=turn, scale=1.5)
            for part, turn in (("lower", snip), ("upper", -snip))
        ]

    def buttons(self, world: World) -> list[Button]:
        buttons = super().buttons(world)
        for name, x, tap, fill in (
            ("drawing.no", 420, partial(world.close, self), PEACH),
            ("drawing.yes", 860, self._move_in, LEAF),
        ):
            if self._doll:
                box = Box.around((x, 614), 400, 92)
                buttons.append(word_button(name, self.say(name), box, tap, fill))
        return buttons

    def _ask(self, part: Box) -> None:
        self._asked = self.engine.outbox.ticket()
        self.engine.outbox.send(DecodePhoto(self._asked, self._file, scissors.SIDE, part))

    def _look_closer(self, found: scissors.Found | None) -> None:
        self._found = found
        if found:
            self._ask(found.part)
        else:
            self._fail("drawing.blank")

    def _show(self, png: bytes) -> None:
        self._doll = (png, doll_drawing(png))

    def _fail(self, why: str) -> None:
        self.engine.notices.tell(why)
        self.engine.close(self)

    def _move_in(self) -> None:
        assert self._doll
        engine, room = self.engine, self.engine.camera.room
        if engine.do.full:
            self._fail("drawing.full")
            return
        engine.pages.close_all()
        kind = engine.catalogue.kind("paper", HOST, Species)
        body = Body(added=True, picture=engine.pictures.add(self._doll[0]))
        doll = Entity(engine.house.new_id(kind.name), kind, Loose(room, _FEET), body)
        engine.house.add(doll)
        engine.house.touch(doll)
        engine.do.move(doll, engine.floor.landing(doll, room, self._clearing()), hop=True)
        engine.do.cheer(doll)

    def _clearing(self) -> Point:
        """At the very front, where nobody hides the newcomer, and as clear of others as can be."""
        engine = self.engine
        roots = engine.house.roots[engine.camera.room]
        taken = [engine.layout.frame(root)[:2] for root in roots if not root.is_item]

        def space(point: Point) -> float:
            nearest = min((math.dist(point, other) for other in taken), default=0)
            return min(nearest, 190) - abs(point[0] - _FEET[0]) / 100

        return max(_FRONT_ROW, key=space)


def _then(steps: scissors.Steps[_T], done: Callable[[_T], None]) -> scissors.Steps[None]:
    done((yield from steps))
