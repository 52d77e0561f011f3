"""The base of what stands between a shell and a game."""

from __future__ import annotations

from .._core.draw_list import Frame
from .._core.inputs import Input
from .._core.playable import Status
from .._core.requests import Request
from .._core.scene.upcoming import UpcomingArt
from .._core.timeline import Timeline
from .._game import Game


class GameWrapper:
    """A `Playable` that passes everything on to its `game`."""

    def __init__(self, game: Game) -> None:
        self.game = game

    def send(self, given: Input) -> None:
        self.game.send(given)

    def take_requests(self) -> list[Request]:
        return self.game.take_requests()

    def frame(self) -> Frame:
        return self.game.frame()

    def timeline(self) -> Timeline:
        return self.game.timeline()

    def status(self) -> Status:
        return self.game.status()

    def upcoming(self) -> UpcomingArt:
        return self.game.upcoming()
