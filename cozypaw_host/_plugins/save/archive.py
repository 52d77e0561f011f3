"""Writes the zip files that parents export, entry by entry, and names what is in them."""

from __future__ import annotations

import re
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ..._core.requests import LARGEST_FILE, DropOffer, OfferFile, OfferPiece, Request

SAVE_NAME, SETTINGS_NAME = "hospital.json", "settings.json"
STATES_FOLDER, FIGURES_FOLDER, ALBUM_FOLDER = "earlier/", "figures/", "album/"
FILMS_FOLDER = "films/"
PACKS_FOLDER, PACKS_OFF_FOLDER = "packs/", "packs/off/"
BUILT_IN_OFF_NAME = f"{PACKS_OFF_FOLDER}built-in.json"
MOST_ENTRIES = 200_000
_TIME = re.compile(r"(19[89]\d|20\d\d)-([01]\d)-([0-3]\d)(?:T([0-2]\d):([0-5]\d))?")
_HEADERS = 400  # More bytes than a zip needs for the name and sizes of one entry.
_PIECE = 2**22


class TooLarge(Exception):
    """An import would refuse the file."""


def file_name(what: str, now: str) -> str:
    return "-".join(filter(None, ("cozypaw", what, now[:10]))) + ".zip"


def pack_report(recording: bytes, versions: str, now: str) -> bytes:
    pieces: list[bytes] = []
    archive = Archive(pieces.append, now)
    archive.add("recording.jsonl", recording)
    archive.add("versions.txt", versions.encode())
    last = archive.close()
    return b"".join([*pieces, last])


@contextmanager
def offered(send: Callable[[Request], object], what: str, now: str) -> Iterator[Archive]:
    """A zip that goes to the shell as it is written, and to a parent if nothing is raised."""
    archive = Archive(lambda piece: send(OfferPiece(piece)), now)
    try:
        yield archive
    except Exception:
        archive.close()
        send(DropOffer())
        raise
    send(OfferFile(file_name(what, now), archive.close()))


class Archive:
    """It holds a few megabytes at most, and hands the rest to `put`."""

    def __init__(self, put: Callable[[bytes], object], now: str) -> None:
        self._put, self._now = put, now
        self._tail = _Tail()
        self._zip = zipfile.ZipFile(self._tail, "w")  # type: ignore[call-overload]
        self._size = self._entries = 0

    def add(self, name: str, data: bytes, time: str = "") -> None:
        """Raises `TooLarge`."""
        self._size, self._entries = self._size + len(data) + _HEADERS, self._entries + 1
        if self._size > LARGEST_FILE or self._entries > MOST_ENTRIES:
            raise TooLarge
        info = zipfile.ZipInfo(name)
        if found := _TIME.fullmatch(time) or _TIME.fullmatch(self._now):
            year, month, day, hour, minute = map(int, found.groups("0"))
            info.date_time = (year, month, day, hour, minute, 0)
        info.external_attr = 0o644 << 16
        is_text = name.endswith((".json", ".jsonl"))
        self._zip.writestr(info, data, zipfile.ZIP_DEFLATED if is_text else zipfile.ZIP_STORED)
        if len(data) > _PIECE:  # Such as a wheel, which is not worth copying.
            for piece in self._tail.take():
                self._put(piece)
        elif self._tail.size > _PIECE:
            self._put(b"".join(self._tail.take()))

    def close(self) -> bytes:
        """Gives the last piece."""
        self._zip.close()
        return b"".join(self._tail.take())


class _Tail:
    """The end of a file. `zipfile` goes back only to write an entry's header again, whole.

    In a file that cannot seek it would leave the headers without sizes, which some apps refuse.
    """

    def __init__(self) -> None:
        self._written: dict[int, bytes] = {}  # By offset.
        self._at = self._taken = 0

    @property
    def size(self) -> int:
        return self._at - self._taken

    def take(self) -> list[bytes]:
        pieces, self._written, self._taken = list(self._written.values()), {}, self._at
        return pieces

    def write(self, data: bytes) -> int:
        if data:
            self._written[self._at] = bytes(data)
            self._at += len(data)
        return len(data)

    def tell(self) -> int:
        return self._at

    def seek(self, offset: int) -> int:
        self._at = offset
        return offset

    def flush(self) -> None:
        pass
