"""A game that takes its input from a recording, and none from its shell."""

from __future__ import annotations

from collections.abc import Iterator

from ..._api.geometry import Point
from ..._core.packs.catalogue import Catalogue
from ..._core.requests import Capture, DecodePhoto, Fade, Play, Request, Silence
from ..._core.screen.pointers import Phase
from ..._core.world.camera import NO_INSETS, Insets
from ..._game import Game
from .recording import Line, Recording, fingerprint


class Rerun(Game):
    def __init__(self, catalogue: Catalogue, recording: Recording) -> None:
        super().__init__(
            catalogue,
            recording,
            seed=recording.seed,
            language=recording.language,
            muted=recording.muted,
        )
        self.ended = False
        self.steps = 0
        self.matched: list[bool] = []  # For each save that the recording noted.
        self._asked: list[DecodePhoto | Capture] = []
        self._sounds: list[Request] = []
        self._playing = self._play(recording.lines)
        next(self._playing, None)

    def run_through(self) -> None:
        """At once. Frames are made but not rasterised, since a fault can lie in drawing."""
        for _ in self._playing:
            self.frame()
            self._sounds.clear()
        self.frame()

    def take_requests(self) -> list[Request]:
        """Only sounds: a replay writes no file and opens no picker."""
        sounds, self._sounds = self._sounds, []
        return sounds

    @property
    def lively(self) -> bool:
        return not self.ended

    def resize(
        self, width: float, height: float, pixels_per_dp: float = 1, insets: Insets = NO_INSETS
    ) -> None: ...

    def pointer(self, phase: Phase, finger: int, pixel: Point | None = None) -> None: ...

    def key(self, key: str, down: bool = True) -> None: ...

    def interrupt(self) -> None: ...

    def suspend(self) -> None: ...

    def file_picked(self, data: bytes | None) -> None: ...

    def _step(self) -> None:
        next(self._playing, None)

    def _play(self, lines: list[Line]) -> Iterator[None]:
        """Pauses before each step."""
        self._collect()
        for name, *values in lines:
            if name == "steps":
                for _ in range(values[0]):
                    yield
                    self.steps += 1
                    super()._step()
            else:
                self._call(name, values)
            self._collect()
        self.ended = True

    def _call(self, name: str, values: Line) -> None:
        if name == "saved":
            self.matched.append(values[0] == fingerprint(self))
        elif name in ("photo_decoded", "captured"):
            # With other packs than the recorded ones, the game may never have asked.
            for request in self._asked[values[0] - 1 : values[0]]:
                if isinstance(request, Capture) == (name == "captured"):
                    getattr(self, name)(request, values[1])
        else:
            getattr(super(), name)(*values)

    def _collect(self) -> None:
        for request in super().take_requests():
            if isinstance(request, DecodePhoto | Capture):
                self._asked.append(request)
            elif isinstance(request, Play | Fade | Silence):
                self._sounds.append(request)
