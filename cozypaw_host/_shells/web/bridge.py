"""The game as the page calls it. Only numbers, strings and bytes cross between the two."""

from __future__ import annotations

import gc
import json
import logging
import re
from array import array
from collections.abc import Iterator
from typing import Protocol

from ..._core.art.images import Image
from ..._core.draw_list import Sprite
from ..._core.inputs import (
    Captured,
    Confirmed,
    FileOffered,
    FilePicked,
    Interrupt,
    Key,
    Phase,
    Photo,
    PhotoDecoded,
    PhotoProblem,
    Pointer,
    Resize,
    StepCounter,
    StoreFailed,
    Suspend,
)
from ..._core.packs.faults import log
from ..._core.packs.loader import HOST
from ..._core.requests import (
    MOST_PIXELS,
    Capture,
    Confirm,
    DecodePhoto,
    Erase,
    Fade,
    OfferFile,
    PickFile,
    Play,
    SetAside,
    Silence,
    Write,
    previous_of,
)
from ..._game import Game, open_catalogue
from ..clock import WallClock, local_time
from ..folders import as_zip
from .frames import ImageNumbers, encode

_SITE = "/game/"  # Where page/python.js unpacks the game.
_LONGEST_SIDE = 4096  # Of a bitmap: what every tablet's GPU takes.
_SET_ASIDE_AT = re.compile(r"-(\d{13})$")  # In milliseconds; see page/store.js.


class Bytes(Protocol):
    """A Uint8Array."""

    def to_bytes(self) -> bytes: ...


class Sound(Protocol):
    def play(self, handle: int, file: str, gain: float, pitch: float, loop: bool) -> None: ...
    def fade(self, handle: int, gain: float, seconds: float, stop: bool) -> None: ...
    def silence(self) -> None: ...


class Page(Protocol):
    """See page/shell.js."""

    readable: bool
    sound: Sound

    def keys(self) -> str: ...
    def read(self, key: str) -> Bytes | None: ...
    def write(self, key: str, data: bytes, backup: str | None) -> None: ...
    def setAside(self, key: str, reason: str) -> None: ...
    def erase(self, key: str) -> None: ...
    def confirm(self, ticket: int) -> None: ...
    def pickFile(self, photo: bool) -> None: ...
    def offerFile(self, name: str, data: bytes) -> None: ...
    def decodePhoto(self, ticket: int, data: bytes, details: str) -> None: ...
    def capture(self, ticket: int, frame: array[float], details: str) -> None: ...


class _PageStore:
    """The page's store, which holds every key in memory."""

    def __init__(self, page: Page) -> None:
        self._page = page

    def read(self, key: str) -> bytes | None:
        data = self._readable().read(key)
        return None if data is None else data.to_bytes()

    def listing(self) -> dict[str, str]:
        """Only a key that was set aside tells when it was written."""
        found = {key: _SET_ASIDE_AT.search(key) for key in json.loads(self._readable().keys())}
        return {key: local_time(int(at[1]) / 1000) if at else "" for key, at in found.items()}

    def _readable(self) -> Page:
        if not self._page.readable:
            raise OSError("the browser does not allow IndexedDB")
        return self._page


def _source(image: Image, scale: float) -> dict[str, object]:
    """A lone PNG or JPEG goes without its SVG, inside which Safari may not have loaded it yet."""
    shapes = [shape for part, _ in image.parts for shape in part.element]
    if len(shapes) != 1 or shapes[0].tag != "image" or image.parts[0][0].element.attrib:
        return {"svg": image.svg(scale)}
    box, (left, top, _, _) = image.parts[0][0].box, image.pixel_box(scale)
    place = (box.left * scale - left, box.top * scale - top, box.width * scale, box.height * scale)
    return {"file": shapes[0].get("href"), "place": place}


class Bridge:
    def __init__(self, page: Page, seed: int, language: str) -> None:
        logging.basicConfig(format="cozypaw: %(message)s")
        catalogue, failed = open_catalogue()
        for pack in failed:
            log.warning("pack %s did not load: %s", pack.id, pack.reason)
        if (measures := catalogue.packs[HOST].files / "measures.json").is_file():
            catalogue.measures.update(json.loads(measures.read_bytes()))
        self.game = Game(catalogue, _PageStore(page), seed=seed, language=language)
        self._clock = WallClock()
        self._clock.tell(self.game)
        self.game.send(StoreFailed(not page.readable))
        self._page, self._sound = page, page.sound
        self._numbers = ImageNumbers()
        self._families: dict[object, int] = {}
        self._steps = StepCounter()
        self._looked_from: str | None = None
        self._ahead: Iterator[list[Sprite]] = iter(())
        self._serve()
        # The page switched the collector off for the start, whose objects all stay.
        gc.freeze()
        gc.enable()

    @property
    def lively(self) -> bool:
        return self.game.status().lively

    def tick(self, seconds: float) -> array[float]:
        self._clock.tell(self.game)
        self.game.send(self._steps.after(seconds))
        self._serve()
        return encode(self.game.frame(), self._numbers)

    def describe(self, number: int, scale: float) -> str:
        """An image to rasterise. Those of one family can stand in for each other for a moment."""
        image = self._numbers.images[number]
        scale = min(scale, (_LONGEST_SIDE - 2) / max(image.box.width, image.box.height, 1))
        box = dict(zip(("left", "top", "width", "height"), image.pixel_box(scale), strict=True))
        family = self._families.setdefault(image.parts[0], len(self._families))
        return json.dumps(
            {**box, "scale": scale, "family": family, "names": image.names, **_source(image, scale)}
        )

    def look_ahead(self) -> str:
        """Some more pairs of image and detail that may soon be shown."""
        if self._looked_from != self.game.room:
            self._looked_from, self._ahead = self.game.room, self._soon_shown()
        sprites = next(self._ahead, [])
        return json.dumps([(self._numbers[sprite.image], sprite.detail) for sprite in sprites])

    def resize(
        self, width: int, height: int, ratio: float, left: int, top: int, right: int, bottom: int
    ) -> None:
        self.game.send(Resize(width, height, ratio, (left, top, right, bottom)))
        self._looked_from = None

    def pointer(
        self, phase: Phase, finger: int, x: float, y: float, contact: float = 0, mouse: bool = False
    ) -> None:
        self.game.send(Pointer(phase, finger, (x, y), contact, mouse))
        self._serve()

    def cancel(self, finger: int) -> None:
        self.game.send(Pointer("cancel", finger))
        self._serve()

    def key(self, key: str, down: bool) -> None:
        self.game.send(Key(key, down))
        self._serve()

    def back(self) -> None:
        """Android's Back closes a page, and does nothing in a room."""
        if self.game.status().page_open:
            self.key("escape", True)
            self.key("escape", False)

    def interrupt(self) -> None:
        self.game.send(Interrupt())
        self._serve()

    def suspend(self) -> None:
        self.game.send(Suspend())
        self._serve()

    def store_failed(self, failing: bool) -> None:
        self.game.send(StoreFailed(failing))
        self._serve()

    def confirmed(self, ticket: int, done: bool) -> None:
        self.game.send(Confirmed(ticket, done))
        self._serve()

    def file_picked(self, data: Bytes | None = None) -> None:
        self.game.send(FilePicked(None if data is None else data.to_bytes()))
        self._serve()

    def folder_dropped(self, paths: str, *files: Bytes) -> None:
        """`paths` is a JSON list, with one for each file."""
        contents = (file.to_bytes() for file in files)
        self.game.send(FilePicked(as_zip(zip(json.loads(paths), contents, strict=True))))
        self._serve()

    def file_offered(self, done: bool) -> None:
        self.game.send(FileOffered(done))
        self._serve()

    def photo_decoded(self, ticket: int, width: int, height: int, pixels: Bytes) -> None:
        photo = Photo(width, height, pixels.to_bytes())
        self.game.send(PhotoDecoded(ticket, photo))

    def photo_refused(self, ticket: int, problem: PhotoProblem) -> None:
        self.game.send(PhotoDecoded(ticket, problem))

    def captured(self, ticket: int, *files: Bytes) -> None:
        self.game.send(Captured(ticket, tuple(file.to_bytes() for file in files)))
        self._serve()

    def _soon_shown(self) -> Iterator[list[Sprite]]:
        """In portions, since reading the art of a room takes as long as a few frames."""
        yield list(self.game.upcoming().next_door())
        for sprite in self.game.upcoming().backgrounds():
            yield [sprite] if sprite.detail < 1 else []

    def _serve(self) -> None:
        for request in self.game.take_requests():
            match request:
                case Write(key, data):
                    self._page.write(key, data, previous_of(key))
                case Erase(key):
                    self._page.erase(key)
                case SetAside(key, reason):
                    self._page.setAside(key, reason)
                case Confirm(ticket):
                    self._page.confirm(ticket)
                case Play(handle, _, file, gain, pitch, loop):
                    self._sound.play(handle, str(file).removeprefix(_SITE), gain, pitch, loop)
                case Fade(handle, gain, seconds, stop):
                    self._sound.fade(handle, gain, seconds, stop)
                case Silence():
                    self._sound.silence()
                case PickFile(photo):
                    self._page.pickFile(photo)
                case DecodePhoto(ticket, data, side, part):
                    self._page.decodePhoto(ticket, data, json.dumps([side, part, MOST_PIXELS]))
                case Capture(ticket, frame, size, widths):
                    numbers = encode(frame, self._numbers)
                    self._page.capture(ticket, numbers, json.dumps([size, widths]))
                case OfferFile(name, data):
                    self._page.offerFile(name, data)
