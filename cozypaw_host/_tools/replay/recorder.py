"""A game that notes all that comes in, line by line, so that a crash keeps what led to it."""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from importlib.metadata import version

from ..._api.geometry import Point
from ..._core.packs.catalogue import Catalogue
from ..._core.packs.loader import HOST
from ..._core.packs.sources import HOST_DISTRIBUTION
from ..._core.requests import Capture, DecodePhoto, PhotoProblem, Request, Store
from ..._core.screen.pointers import Phase
from ..._core.world.camera import NO_INSETS, Insets
from ..._game import Game
from ..._pages.drawing.scissors import Photo
from .recording import FORMAT, MARK, UNREADABLE, as_text, fingerprint

_MOST_STEPS = 60  # In one line, so that a kill loses at most a second of waiting.


class _NotedStore:
    def __init__(self, store: Store, note: Callable[..., None]) -> None:
        self._store, self._note = store, note
        self._noted: set[str] = set()

    def read(self, key: str) -> bytes | None:
        first = key not in self._noted
        self._noted.add(key)
        try:
            data = self._store.read(key)
        except OSError:
            if first:
                self._note(UNREADABLE, key)
            raise
        if first and data is not None:
            self._note("stored", key, as_text(data))
        return data


class Recorder(Game):
    def __init__(
        self,
        catalogue: Catalogue,
        store: Store,
        write: Callable[[str], object],
        *,
        seed: int,
        language: str = "en",
        muted: bool = False,
        strict: bool = False,
    ) -> None:
        self._write, self._steps = write, 0
        self._asked: dict[Request, int] = {}  # Each open errand's number.
        self._errands = 0
        packs = {name: pack.origin for name, pack in catalogue.packs.items() if name != HOST}
        start = {MARK: FORMAT, "host": version(HOST_DISTRIBUTION), "packs": packs}
        write(json.dumps(start | {"seed": seed, "language": language, "muted": muted}) + "\n")
        noted = _NotedStore(store, self._put)
        super().__init__(catalogue, noted, seed=seed, language=language, muted=muted, strict=strict)

    def resize(
        self, width: float, height: float, pixels_per_dp: float = 1, insets: Insets = NO_INSETS
    ) -> None:
        self._note("resize", width, height, pixels_per_dp, insets)
        super().resize(width, height, pixels_per_dp, insets)

    def pointer(self, phase: Phase, finger: int, pixel: Point | None = None) -> None:
        if phase == "down" or self.session.pointers.is_down(finger):
            self._note("pointer", phase, finger, pixel)
            super().pointer(phase, finger, pixel)

    def key(self, key: str, down: bool = True) -> None:
        self._note("key", key, down)
        super().key(key, down)

    def show(self, room: str) -> None:
        self._note("show", room)
        super().show(room)

    def interrupt(self) -> None:
        self._note("interrupt")
        super().interrupt()

    def suspend(self) -> None:
        self._note("suspend")
        super().suspend()
        self._note("saved", fingerprint(self))

    def file_picked(self, data: bytes | None) -> None:
        self._note("file_picked", None if data is None else as_text(data))
        super().file_picked(data)

    def file_offered(self, done: bool, where: str = "") -> None:
        self._note("file_offered", done, where)
        super().file_offered(done, where)

    def photo_decoded(self, request: DecodePhoto, photo: Photo | PhotoProblem) -> None:
        answer = (
            photo if isinstance(photo, str) else [photo.width, photo.height, as_text(photo.pixels)]
        )
        self._note("photo_decoded", self._asked.pop(request), answer)
        super().photo_decoded(request, photo)

    def captured(self, request: Capture, files: Sequence[bytes]) -> None:
        self._note("captured", self._asked.pop(request), [as_text(file) for file in files])
        super().captured(request, files)

    def store_failed(self, failing: bool) -> None:
        if failing or self.engine.notice:
            self._note("store_failed", failing)
        super().store_failed(failing)

    def tell_parents(self, *message: str) -> None:
        self._note("tell_parents", *message)
        super().tell_parents(*message)

    def take_requests(self) -> list[Request]:
        requests = super().take_requests()
        for request in requests:
            if isinstance(request, DecodePhoto | Capture):
                self._errands += 1
                self._asked[request] = self._errands
        return requests

    def flush(self) -> None:
        if self._steps:
            self._put("steps", self._steps)
            self._steps = 0

    def _step(self) -> None:
        self._steps += 1
        if self._steps >= _MOST_STEPS:
            self.flush()
        super()._step()

    def _note(self, *line: object) -> None:
        self.flush()
        self._put(*line)

    def _put(self, *line: object) -> None:
        self._write(json.dumps(line) + "\n")
