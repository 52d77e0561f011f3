"""Shows what is in a file, which hospitals it would replace, and what would be missing."""

from __future__ import annotations

import contextlib
import textwrap
from collections.abc import Callable, Iterable, Iterator, Mapping

from ..._api.geometry import Box
from ..._api.shapes import Picture, Shape
from ..._core.added.state import OfferedWheel
from ..._core.engine.engine import Engine
from ..._core.packs.wheels.reading import read_wheel
from ..._core.packs.wheels.wheel import BadWheel
from ..._plugins.save.unpacking import LIMITS, Import
from ..cards import ALERT, hospital_picture
from ..words import shortened
from .confirm import ConfirmPage
from .preview import Preview, missing_packs

_MIDDLE = 316  # Of the pictures.
_LETTERS = 84  # In a line of names.


class ImportQuestion(ConfirmPage):
    def __init__(
        self,
        engine: Engine,
        file: Import,
        previews: Mapping[int, Preview],
        no_room: int,
        act: Callable[[], object],
    ) -> None:
        """`previews` are by the hospital that each replaces. `no_room` counts photos."""
        self.engine = engine
        topic, numbers = "import" if file.one else "import.all", ", ".join(map(str, previews))
        first = self.say(f"{topic}.warning" if previews else "import.no_save", numbers)
        super().__init__(
            engine,
            "import",
            act,
            [*(_one if file.one else _numbered)(previews), *self._damaged(file.damaged)],
            title=self.say(f"{topic}.title"),
            lines=[first, self.say(f"{topic}.warning_2")],
            alerts=list(self._missing(file, previews.values(), no_room)),
        )

    def _missing(self, file: Import, previews: Iterable[Preview], no_room: int) -> Iterator[str]:
        if drawings := sum(preview.lost_drawings for preview in previews):
            yield self.say("import.no_drawings", str(drawings))
        if wheels := file.packs.wheels:
            yield self.say("import.packs", str(len(wheels)))
        hospitals = [file.one] if file.one else file.numbered.values()
        absent = (missing_packs(one.save or {}, self.engine.catalogue) for one in hospitals)
        if packs := sorted(set[str]().union(*absent).difference(_pack_ids(wheels))):
            yield self.say("import.no_packs", ", ".join(packs)[:60])
        if no_room:
            yield self.say("import.no_room", str(no_room))

    def _damaged(self, damaged: Mapping[str, str]) -> Iterator[Shape]:
        """The saves first, since not all names may fit. A limit that a part passed is told."""
        if not damaged:
            return
        names = sorted(damaged, key=lambda name: not name.endswith("hospital.json"))
        listed = ", ".join(shortened(name, 60) for name in names[:8])
        causes = [self.say(f"import.{cause}") for cause in LIMITS if cause in damaged.values()][:1]
        words = self.say("import.left_out", str(len(names)), listed)
        lines = textwrap.wrap(
            words, _LETTERS, max_lines=3 - len(causes), placeholder=" …", break_on_hyphens=False
        )
        for row, line in enumerate(reversed([*lines, *causes])):
            yield self.line(line, 516 - 22 * row, 20, ALERT)


def _pack_ids(wheels: Iterable[OfferedWheel]) -> Iterator[str]:
    for wheel in wheels:
        with contextlib.suppress(BadWheel):  # Parents hear of that when its turn comes.
            yield from read_wheel(wheel.data).points


def _one(previews: Mapping[int, Preview]) -> Iterator[Shape]:
    """The file's hospital, and an arrow to the house that it moves into."""
    for number, preview in previews.items():
        yield from preview.picture((470, _MIDDLE), 250)
        yield Picture("ui/arrow", (660, _MIDDLE), scale=0.8)
        yield hospital_picture(number, (820, _MIDDLE), 0.46)
        yield from preview.faces(Box.around((640, _MIDDLE + 110), 872, 68))


def _numbered(previews: Mapping[int, Preview]) -> Iterator[Shape]:
    pitch = 880 / max(1, len(previews))
    width = min(pitch - 24, 250)
    for index, (number, preview) in enumerate(sorted(previews.items())):
        x, half = 640 + (index - (len(previews) - 1) / 2) * pitch, width * 9 / 32
        yield from preview.picture((x, _MIDDLE), width)
        yield from preview.faces(
            Box.around((x, _MIDDLE + half + 40), pitch - 8, min(68, pitch / 3.4))
        )
        yield hospital_picture(number, (x - width / 2 + 14, _MIDDLE - half + 20), 0.17)
