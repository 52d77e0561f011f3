"""The wordless page on which each child chooses a hospital of their own."""

from __future__ import annotations

import math
from functools import partial

from ..._api.geometry import Box
from ..._api.handles import World
from ..._api.interaction import Activity, Button
from ..._api.shapes import Picture, Portrait, Rectangle, Shape
from ..._core.engine.engine import Engine
from ..._core.painting.style import LEAF, SKY, round_button, square
from ..._core.requests import HOSPITALS
from ..cards import hospital_picture

_GROUND = 540
_PITCH, _WIDTH, _HEIGHT = 304, 284, 340
_WINDOWS = ((-72, -4), (72, -4))  # From the middle of a house.


class HospitalsPage(Activity):
    covers = True

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._time = 0.0

    def step(self, world: World, seconds: float) -> None:
        self._time += 0 if self._engine.settings.calm else seconds

    def draw(self, world: World) -> list[Shape]:
        screen = world.screen.grown(2)
        x = self._box(self._engine.settings.hospital).centre[0]
        return [
            Rectangle(screen, SKY),
            Rectangle(Box(screen.left, _GROUND - 70, screen.right, screen.bottom), LEAF),
            *(Picture("ui/street", (640 + 1280 * side, _GROUND)) for side in (-1, 0, 1)),
            Picture("ui/cloud", (330 + 14 * math.sin(self._time * 0.4), 80), scale=0.9),
            Picture("ui/cloud", (930 - 10 * math.sin(self._time * 0.3), 110), scale=0.65),
            Picture("ui/here", (x, 150 - abs(12 * math.sin(self._time * 3)))),
        ]

    def buttons(self, world: World) -> list[Button]:
        buttons = [round_button("close", "close", square((1212, 66)), partial(world.close, self))]
        for hospital in HOSPITALS:
            face: list[Shape] = [hospital_picture(hospital)]
            if hospital == self._engine.settings.hospital:
                face += self._residents()
            choose = partial(self._choose, hospital)
            buttons.append(Button(f"hospital/{hospital}", self._box(hospital), face, choose))
        return buttons

    def _box(self, hospital: int) -> Box:
        x = 640 + (hospital - (len(HOSPITALS) + 1) / 2) * _PITCH
        return Box.around((x, _GROUND - _HEIGHT / 2 + 10), _WIDTH, _HEIGHT)

    def _residents(self) -> list[Shape]:
        """Those played with last look out of the windows."""
        figures = [e for e in self._engine.tree.entities.values() if e.body and not e.unseen]
        figures.sort(key=lambda figure: (-figure.touched, figure.id))
        return [
            Portrait(figure.id, (x, y + 44), 54)
            for figure, (x, y) in zip(figures, _WINDOWS, strict=False)
        ]

    def _choose(self, hospital: int) -> None:
        engine = self._engine
        engine.pages.close_all()
        if hospital != engine.settings.hospital:
            engine.settings.hospital = hospital
            engine.outbox.reopen()
