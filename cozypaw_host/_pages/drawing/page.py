"""Cuts each figure out of a photo in turn, and lets it move in."""

from __future__ import annotations

from functools import partial

from ..._api.handles import World
from ..._api.interaction import Button
from ..._api.shapes import INK, Picture, Rectangle, Shape
from ..._core.art.bitmap import Pasted
from ..._core.dolls.pictures import STAND_IN
from ..._core.engine.engine import Engine
from ..._core.inputs import Photo
from ..._core.own.creations import MOST_PICTURES
from ..._core.painting.host_shapes import Label
from ..._core.painting.style import BUTTER, CREAM, square
from ..._core.requests import WHOLE_PHOTO
from .arrivals import add_from_photo, add_own_picture
from .preview import PreviewPage
from .scissors import cleaning, finding
from .scissors.planes import Steps
from .scissors.sheet import SIDE
from .workshop import Workshop

_FIGURE = "figure"
_BECOMES = (_FIGURE, "thing", "food", "hat", "picture")


class DrawingPage(PreviewPage):
    def __init__(self, engine: Engine, file: bytes) -> None:
        super().__init__(engine, file)
        self._found: list[finding.Found] = []
        self._number = 0  # Of the one on show, from 1.
        self._any_arrived = False
        self._becomes = _FIGURE
        self._ask(SIDE, WHOLE_PHOTO, self._find)

    def question(self) -> str:
        of_many = self.say("drawing.of_many", str(self._number), str(len(self._found)))
        return of_many if self._found[1:] else super().question()

    def buttons(self, world: World) -> list[Button]:
        """With a choice of what it becomes, once it is cut out."""
        buttons = super().buttons(world)
        for row, sort in enumerate(_BECOMES if self._board else ()):
            plate = Rectangle(
                square((0, 0), 72),
                BUTTER if sort == self._becomes else CREAM,
                radius=18,
                outline=INK,
            )
            face: list[Shape] = [plate, Picture("ui/becomes", part=sort, scale=0.66)]
            choose = partial(setattr, self, "_becomes", sort)
            buttons.append(
                Button(f"becomes/{sort}", square((846 + 78 * row, 152), 72), face, choose)
            )
        return buttons

    def on_the_stage(self) -> list[Shape]:
        if self._becomes == _FIGURE or not (self._workshop and self._workshop.views):
            return super().on_the_stage()
        cut_out = self._workshop.views[1]
        (x, y), scale = cut_out.box.centre, 200 / max(cut_out.box.width, cut_out.box.height)
        return [
            Label(self.say(f"becomes.{self._becomes}"), (1002, 224), size=26, width=360),
            Pasted(STAND_IN, (1002 - x * scale, 365 - y * scale), scale=scale, drawing=cut_out),
        ]

    def decline(self) -> None:
        self._show_next()

    def keep(self, file: bytes) -> None:
        engine, is_figure = self.engine, self._becomes == _FIGURE
        if engine.do.full if is_figure else len(engine.own.pictures) >= MOST_PICTURES:
            self._fail("drawing.full" if is_figure else "rooms.full")
            return
        if is_figure:
            add_from_photo(engine, file)
        else:
            assert self._workshop and self._workshop.figure
            add_own_picture(engine, "photo_thing", self._becomes, self._workshop.figure.whole.png)
        self._any_arrived = True
        self._show_next()

    def _show_next(self) -> None:
        """After the last, the room shows those who have moved in."""
        if self._number < len(self._found):
            found, self._number = self._found[self._number], self._number + 1
            self._ask(SIDE, found.part, partial(self._cut, found))
        elif self._any_arrived:
            self.engine.pages.close_all()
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
