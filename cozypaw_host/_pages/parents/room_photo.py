"""Makes a parent's photo the background of one of the child's rooms."""

from __future__ import annotations

from ..._core.engine.engine import Engine
from ..._core.inputs import PickedFile, PictureFitted
from ..._core.own.creations import MOST_PICTURES
from ..._core.own.pictures import BACKGROUND, wrapped
from ..._core.requests import LARGEST_PHOTO, FitPicture
from ..._core.storage.picked import first_bytes
from ..drawing.arrivals import add_own_picture
from .waiting import WaitingPage

_SIDE = 1600  # In pixels.
_LARGEST = 1_900_000  # A picture with clear parts stays a PNG, which may be too large to keep.


class RoomPhotoPage(WaitingPage):
    def __init__(self, engine: Engine, room: str) -> None:
        super().__init__(engine, "packs.fitting", lambda: engine.notices.tell("drawing.unreadable"))
        self._room, self._side = room, _SIDE

    def begin(self, file: PickedFile) -> None:
        if file.size > LARGEST_PHOTO:
            self.engine.notices.tell("drawing.too_large")
        elif len(self.engine.own.pictures) >= MOST_PICTURES:
            self.engine.notices.tell("rooms.full")
        else:
            self._data = first_bytes(file, LARGEST_PHOTO)
            self.engine.open(self)
            self._ask()

    def picture_fitted(self, answer: PictureFitted) -> None:
        engine, picture = self.engine, answer.picture
        if answer.ticket != self._asked:
            return
        if isinstance(picture, str):
            engine.notices.tell(f"drawing.{picture}")
        elif len(picture.file) > _LARGEST:
            self._side = self._side * 2 // 3
            self._ask()
            return
        else:
            file = wrapped(picture.file, picture.width, picture.height)
            add_own_picture(engine, "photo_thing", f"{BACKGROUND} {self._room}", file)
            engine.notices.tell("rooms.photo.done", good=True)
        engine.close(self)

    def _ask(self) -> None:
        self._asked = self.engine.outbox.ticket()
        self.engine.outbox.send(FitPicture(self._asked, self._data, self._side))
