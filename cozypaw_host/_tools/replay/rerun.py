"""Gives a game its input from a recording, and only the passing of time from its shell."""

from __future__ import annotations

from collections.abc import Iterator

from ..._core.inputs import Confirmed, Input, Steps
from ..._core.packs.catalogue import Catalogue
from ..._core.requests import Confirm, Fade, Play, Request, Silence
from ..._core.timeline import Timeline
from ..._game import Game
from ..wrapper import GameWrapper
from .recording import Recording, Saved


class Rerun(GameWrapper):
    def __init__(self, catalogue: Catalogue, recording: Recording) -> None:
        seed, language, muted = recording.seed, recording.language, recording.muted
        # In format 1 the store confirmed nothing, and leaving the app locked no page.
        self._unconfirmed = recording.format == 1
        without = ("lock",) if self._unconfirmed else ()
        game = Game(
            catalogue, recording, seed=seed, language=language, muted=muted, without=without
        )
        super().__init__(game)
        self._sounds: list[Request] = []
        self.ended = False
        self.steps = 0
        self.matched: list[bool] = []  # For each save that the recording noted.
        self._playing = self._play(recording)
        next(self._playing, None)

    def run_through(self) -> None:
        """At once. Frames are made but not rasterised, since a fault can lie in drawing."""
        for _ in self._playing:
            self.frame()
            self.take_requests()
        self.frame()

    def send(self, given: Input) -> None:
        for _ in range(given.count if isinstance(given, Steps) else 0):
            next(self._playing, None)

    def take_requests(self) -> list[Request]:
        """Only sounds: a replay writes no file and opens no picker."""
        self._collect()
        sounds, self._sounds = self._sounds, []
        return sounds

    def _collect(self) -> None:
        for request in self.game.take_requests():
            if isinstance(request, Play | Fade | Silence):
                self._sounds.append(request)
            elif isinstance(request, Confirm) and self._unconfirmed:
                self.game.send(Confirmed(request.ticket, True))

    def timeline(self) -> Timeline:
        """Input can come at any step, and after the last one time stands still."""
        timeline = super().timeline()
        return timeline._replace(speed=0) if self.ended else timeline._replace(rest=0)

    def _play(self, recording: Recording) -> Iterator[None]:
        """Pauses before each step."""
        for line in recording.lines:
            if isinstance(line, Steps):
                for _ in range(line.count):
                    yield
                    self.steps += 1
                    self.game.send(Steps(1))
            elif isinstance(line, Saved):
                self.matched.append(line.fingerprint == self.game.plugins.save.fingerprint())
            else:
                self.game.send(line)
                self._collect()
        self.ended = True
