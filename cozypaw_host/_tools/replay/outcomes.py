"""What came of the touches and files that a bug report leaves out; see screen/reporting.py."""

from __future__ import annotations

import random
from dataclasses import dataclass

from ..._core.inputs import ShowPacks
from ..._core.recording.lines import DollSource
from ..._game import Game
from ..._pages.drawing import arrivals


@dataclass(frozen=True)
class DollMade:
    source: DollSource
    file: bytes
    replaces: str

    def apply(self, game: Game) -> None:
        if self.source == "photo":
            arrivals.add_from_photo(game.engine, self.file)
        elif self.source == "painting":
            arrivals.add_from_painting(game.engine, self.file)
        elif self.source != "dots":
            arrivals.add_own_picture(game.engine, self.source, self.replaces, self.file)
        else:
            arrivals.replace_picture(game.engine, game.plugins.save, self.replaces, self.file)


@dataclass(frozen=True)
class Closed:
    pages: int  # So many stayed open.

    def apply(self, game: Game) -> None:
        for page in game.engine.pages[self.pages :][:1]:
            game.engine.close(page.activity)


@dataclass(frozen=True)
class Resumed:
    pages: int
    chance: tuple[int, ...]  # The state of `Chance.unsaved`, which also asks the gate's question.

    def apply(self, game: Game) -> None:
        if self.pages and not game.engine.pages:  # An import went on to ask about its packs.
            game.send(ShowPacks(""))
        game.apply(lambda: Closed(self.pages).apply(game))
        game.engine.chance.unsaved.setstate((random.Random.VERSION, self.chance, None))
