"""Gives dots to a doll that already lives here."""

from __future__ import annotations

from ..._core.art.png import png_size
from ..._core.dolls.file import whole_of
from ..._core.engine.engine import Engine
from ..._core.inputs import Photo
from ..._core.requests import WHOLE_PHOTO
from ..._plugins.save import SaveService
from .arrivals import replace_picture
from .preview import PreviewPage
from .scissors import cleaning
from .scissors.planes import Steps
from .scissors.sheet import MARGIN, SIDE
from .workshop import Workshop

_OUTLINE = 5.2  # In units, a little more than any doll's.


class DotsPage(PreviewPage):
    """It starts with the doll's own dots, if it has any. Its babies get the same."""

    words = "dots"

    def __init__(self, engine: Engine, save: SaveService | None, key: str, file: bytes) -> None:
        super().__init__(engine, whole_of(file))
        self._save, self._key = save, key
        self._anatomy = engine.pictures.doll(key).anatomy
        self._ask(min(max(png_size(file)), SIDE + 2 * MARGIN), WHOLE_PHOTO, self._cut)

    def keep(self, file: bytes) -> None:
        replace_picture(self.engine, self._save, self._key, file)
        self.engine.close(self)

    def _cut(self, photo: Photo) -> Steps[None]:
        box = self._anatomy.box
        scale = photo.width / box.width
        sheet = yield from cleaning.without_outline(photo, round(_OUTLINE * scale))
        dots = {
            name: ((x - box.left) * scale + MARGIN, (y - box.top) * scale + MARGIN)
            for name, (x, y) in self._anatomy.dots.items()
        }
        yield from self._begin(Workshop(sheet, dots))
