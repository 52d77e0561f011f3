"""Saves a bug report, once a parent has read what it holds."""

from __future__ import annotations

import math
import sys
from importlib.metadata import version

from ..._api.geometry import Box
from ..._api.handles import World
from ..._api.interaction import Button, Touch
from ..._api.shapes import INK, Picture, Rectangle, Shape
from ..._core.engine.engine import Engine
from ..._core.packs.loader import HOST
from ..._core.packs.sources import HOST_DISTRIBUTION
from ..._core.painting.host_shapes import Label
from ..._core.recording.stand_ins import recording
from ..._core.requests import OfferFile
from ..._plugins.save import SaveService, archive
from .confirm import ConfirmPage

_TICK = Box.around((640, 432), 840, 76)


class ReportPage(ConfirmPage):
    """Drawings go in only if they are ticked, anew each time."""

    def __init__(self, engine: Engine, save: SaveService) -> None:
        self.engine, self._save, self._drawings = engine, save, False
        minutes = str(math.ceil(engine.report.seconds / 60))
        play = "report.first" if engine.report.ended else "report.play"
        keys = ("report.versions", play, "report.holds", "report.lacks", "report.unsent")
        lines = [self.say(key, minutes) for key in keys]
        super().__init__(engine, "report", self._offer, [], no="report.no", lines=lines)

    def draw(self, world: World) -> list[Shape]:
        known = all(pack.bundled for pack in self.engine.catalogue.packs.values())
        without = "report.without" if known and not self.engine.added.running else "report.packs"
        means = self.say("report.with" if self._drawings else without)
        return [*super().draw(world), self.line(means, 496, 23)]

    def buttons(self, world: World) -> list[Button]:
        name, at = "report.drawings", (-_TICK.width / 2 + 40, 0)
        face: list[Shape] = [
            Rectangle(Box.around(at, 56, 56), "#ffffff", radius=12, outline=INK),
            *([Picture("ui/confirm", at, scale=0.78)] if self._drawings else []),
            Label(self.say(name), (40, 0), size=30, width=_TICK.width - 110),
        ]
        return [*super().buttons(world), Button(name, _TICK, face, self._tick)]

    def touch(self, world: World, touch: Touch) -> None:
        """A tap beside it closes nothing, so the tick stays as it is."""

    def _tick(self) -> None:
        self._drawings = not self._drawings

    def _offer(self) -> None:
        engine = self.engine
        packs = (pack for pack in engine.catalogue.packs.values() if pack.id != HOST)
        versions = [
            f"{HOST_DISTRIBUTION} {version(HOST_DISTRIBUTION)}",
            f"Python {sys.version.split()[0]} on {sys.platform}",
            *(f"pack {pack.id}: {pack.origin}" for pack in packs),
        ]
        played = recording(engine.report, self._save.snapshot(), drawings=self._drawings)
        file = archive.pack_report(played, "\n".join(versions) + "\n", engine.now)
        engine.outbox.send(OfferFile(archive.file_name("report", engine.now), file))
