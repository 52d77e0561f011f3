"""The test player's shell: it answers each request at once, with no window and no sound.

pygame is imported only for a picture, so that tests without pictures do not need it.
"""

from __future__ import annotations

import io
from collections.abc import Callable
from datetime import datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from ..._core.draw_list import Frame
from ..._core.inputs import (
    Captured,
    Confirmed,
    FileOffered,
    Loaded,
    PhotoDecoded,
    PictureFitted,
    StoreFailed,
)
from ..._core.playable import Playable
from ..._core.requests import (
    AddFrames,
    Capture,
    Confirm,
    DecodePhoto,
    DropOffer,
    DropVideo,
    EndVideo,
    Erase,
    Fade,
    FitPicture,
    Load,
    OfferFile,
    OfferPiece,
    PickFile,
    Play,
    Request,
    Restart,
    SetAside,
    Silence,
    StartVideo,
    Write,
)
from ..clock import WallClock
from ..desktop.files import FileStore
from ..desktop.video import VideoMaker

if TYPE_CHECKING:
    from ..desktop.canvas import Canvas


class Headless:
    def __init__(self, store: FileStore, offered: Callable[[str, bytes], None]) -> None:
        self._store, self._offered = store, offered
        self._clock = WallClock()
        self._pieces = io.BytesIO()
        self._videos: list[Request] = []  # To be offered.
        self._video = VideoMaker(self._videos.append)
        self.now: datetime | None = None  # None is the real time.
        self.picking = self._failed = False
        self.restart: Restart | None = None  # Asked for, and not yet carried out.
        self.tunes: dict[int, tuple[str, float]] = {}  # By handle: the tune and its gain.

    def serve(self, game: Playable) -> None:
        self._clock.tell(game, self.now)
        self._store.try_again()
        while requests := game.take_requests():
            self._carry_out(game, requests)
        if self._store.failing or self._failed:
            self._failed = self._store.failing
            game.send(StoreFailed(self._failed))

    def _carry_out(self, game: Playable, requests: list[Request]) -> None:
        for request in requests:
            match request:
                case Write() | SetAside() | Erase():
                    self._store.carry_out(request)
                case Confirm(ticket):
                    self._store.carry_out(request)
                    game.send(Confirmed(ticket, not self._store.failing))
                case Restart():
                    self.restart = request
                case PickFile():
                    self.picking = True
                case Load(ticket):
                    game.send(Loaded(ticket))
                case OfferPiece(data):
                    self._pieces.write(data)
                case DropOffer():
                    self._pieces = io.BytesIO()
                case OfferFile(name, data):
                    file, self._pieces = self._pieces, io.BytesIO()
                    file.write(data)
                    self._offered(name, file.getvalue())
                    game.send(FileOffered(True))
                case DecodePhoto() | FitPicture() | Capture():
                    self._serve_photo(game, request)
                case StartVideo() | AddFrames() | EndVideo() | DropVideo():
                    if answer := self._video.carry_out(request):
                        game.send(answer)
                    if self._videos:
                        self._carry_out(game, [self._videos.pop()])
                case Play(loop=True):
                    self.tunes[request.handle] = (request.sound, request.gain)
                case Fade(stop=True):
                    del self.tunes[request.handle]
                case Fade():
                    self.tunes[request.handle] = (self.tunes[request.handle][0], request.gain)
                case Silence():
                    self.tunes.clear()

    def save_picture(self, frame: Frame, size: tuple[int, int], path: Path) -> None:
        from ..desktop.canvas import save_picture

        save_picture(frame, size, path, self._canvas)

    def _serve_photo(self, game: Playable, request: DecodePhoto | FitPicture | Capture) -> None:
        from ..desktop import photos

        if isinstance(request, DecodePhoto):
            game.send(PhotoDecoded(request.ticket, photos.decode(request)))
            return
        if isinstance(request, FitPicture):
            game.send(PictureFitted(request.ticket, photos.fit(request)))
            return
        from ..desktop.canvas import rgb_of

        pixels = rgb_of(request.frame, request.size, self._canvas)
        game.send(Captured(request.ticket, tuple(photos.encode_capture(request, pixels))))

    @cached_property
    def _canvas(self) -> Canvas:
        from ..desktop.canvas import Canvas

        return Canvas()
