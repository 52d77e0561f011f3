"""The preview of a paper doll: its dots, and the doll moving beside them."""

from __future__ import annotations

from collections.abc import Callable

from ..._api.geometry import Box
from ..._api.handles import World
from ..._api.interaction import Button, Touch
from ..._api.shapes import Clip, Picture, Shape
from ..._core.engine.engine import Engine
from ..._core.inputs import Photo, PhotoDecoded
from ..._core.requests import DecodePhoto
from ..cards import WordedCard
from .dots_board import BOARD, DotsBoard
from .rehearsal import rehearsing
from .scissors.planes import Steps
from .working import WorkingPage
from .workshop import Workshop

_STAGE, _FEET = Box(808, 112, 1196, 522), (1002, 478)


class PreviewPage(WorkingPage, WordedCard):
    """If no doll comes of the file it closes, and the parents' page under it says why."""

    card = Box(50, 24, 1230, 696)
    words = "drawing"  # How the names of its own words and buttons begin.

    def __init__(self, engine: Engine, file: bytes) -> None:
        WordedCard.__init__(self, engine)
        self._file = file
        self._workshop: Workshop | None = None
        self._board: DotsBoard | None = None
        self._shown = ""  # The key of the doll that moves.
        self._agreed = False

    def decoded(self, answer: PhotoDecoded) -> None:
        if answer.ticket == self._asked:
            self.waiting = False
            if isinstance(answer.photo, str):
                self._fail(f"drawing.{answer.photo}")
            else:
                self.work = self._next(answer.photo)

    def draw(self, world: World) -> list[Shape]:
        shapes, calm = WordedCard.draw(self, world), self.engine.settings.calm
        if not self._board:
            title = self.title(self.say("drawing.busy"), 72)
            return [*shapes, title, *self.scissors((640, 350), 1.5, calm=calm)]
        return [
            *shapes,
            self.title(self.question(), 72),
            *self._board.shapes(),
            Picture("ui/stage", (_FEET[0], _FEET[1] + 4), scale=(0.655, 1.12)),
            *self.on_the_stage(),
            *(self.scissors((754, 290), 0.42, calm=calm) if self.busy else ()),
            self.line(self.say("drawing.advice"), 645, 22),
            self.line(self.say("drawing.private"), 675, 20),
        ]

    def buttons(self, world: World) -> list[Button]:
        buttons = WordedCard.buttons(self, world)
        if not self._board:
            return buttons
        answers = self.answers(self.words, self._agree, self.decline)
        return buttons + answers + self._board.buttons()

    def touch(self, world: World, touch: Touch) -> None:
        """Unlike other cards, it stays open at a tap beside it, which would discard the work."""
        if self._board and BOARD.contains(touch.start):
            self._board.touch(touch)

    def on_the_stage(self) -> list[Shape]:
        return [Clip(_STAGE, (rehearsing(self.engine, self._shown, self.time, _FEET, 280),))]

    def question(self) -> str:
        return self.say(f"{self.words}.title")

    def keep(self, file: bytes) -> None:
        """A parent has agreed to this doll."""
        raise NotImplementedError

    def decline(self) -> None:
        self.engine.close(self)

    def _ask(self, side: int, part: Box, then: Callable[[Photo], Steps[None]]) -> None:
        """Whatever was being shown or cut is given up."""
        self._workshop = self._board = self.work = None
        self._agreed = False
        self._asked, self._next, self.waiting = self.engine.outbox.ticket(), then, True
        self.engine.outbox.send(DecodePhoto(self._asked, self._file, side, part))

    def _begin(self, workshop: Workshop) -> Steps[None]:
        self._workshop = workshop
        yield from self._refresh(workshop.refresh())
        self._board = DotsBoard(workshop, self._changed)

    def _changed(self) -> None:
        assert self._workshop
        self.work = self._refresh(self._workshop.refresh())

    def _refresh(self, steps: Steps[None]) -> Steps[None]:
        yield from steps
        yield
        assert self._workshop and self._workshop.file
        self._shown = self.engine.pictures.preview(self._workshop.file)
        if self._agreed:
            self.keep(self._workshop.file)

    def _agree(self) -> None:
        """The last change is waited for."""
        assert self._workshop and self._workshop.file
        self._agreed = True
        if not self.busy:
            self.keep(self._workshop.file)

    def _fail(self, why: str) -> None:
        self.engine.notices.tell(why)
        self.engine.close(self)
