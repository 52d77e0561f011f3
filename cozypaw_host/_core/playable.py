"""The game as a shell sees it. A recorder, a replay or `dev` wraps a game in the same shape."""

from __future__ import annotations

from typing import NamedTuple, Protocol

from .draw_list import Frame
from .inputs import Input
from .requests import Request
from .scene.upcoming import UpcomingArt
from .timeline import Timeline


class Status(NamedTuple):
    room: str
    pixels: tuple[float, float]
    gliding: bool
    touched: bool
    page_open: bool


class Playable(Protocol):
    def send(self, given: Input) -> None:
        """The only way in. It returns when all that follows from the input has happened."""

    def take_requests(self) -> list[Request]:
        """What the game has asked of its shell since the last call."""

    def frame(self) -> Frame:
        """The screen at this moment, as the timeline has it."""

    def timeline(self) -> Timeline:
        """The same, with what it will show for as long as the game can be left alone."""

    def status(self) -> Status: ...

    def upcoming(self) -> UpcomingArt: ...
