"""The weather that the child has chosen, and what falls from the sky in rooms that are outdoors."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple, get_args

from .._api.handles import Weather
from .._core.draw_list import Op
from .._core.engine.engine import Engine
from .._core.engine.hooks import Section
from .._core.formulas.signal import TIME, fraction, sine
from .._core.painting.painter import Ahead
from .._core.scene.scene import BLEED, Scene
from .._core.things.transform import Transform
from ..hookspecs import hookimpl

_GOLDEN = 0.618034  # Its multiples spread evenly.


class _Falling(NamedTuple):
    parts: tuple[str, ...]  # Of "ui/weather".
    many: int
    seconds: float  # From the top to the bottom.
    sway: float


_FALLING = {
    "rain": _Falling(("raindrop",), 26, 2.6, 0),
    "autumn": _Falling(("leaf_red", "leaf_yellow", "leaf_orange"), 12, 13, 44),
    "snow": _Falling(("snowflake", "snowball"), 24, 11, 18),
}


class WeatherService:
    def __init__(self, engine: Engine, scene: Scene) -> None:
        self._engine, self._scene = engine, scene
        self._section = Section("weather")
        self._falling = cache(self._painted)

    @hookimpl
    def host_section(self) -> Section:
        return self._section

    def chosen(self) -> Weather:
        saved = self._section.value.get("chosen")
        return next((one for one in get_args(Weather) if one == saved), "sun")

    def choose(self, weather: Weather) -> None:
        self._section.value = {"chosen": weather}
        for room, roots in self._engine.tree.roots.items():
            for root in roots if self._engine.catalogue.rooms[room].declared.outdoors else ():
                self._engine.tree.repaint(root)
        self._engine.tree.repaint_all()

    def falling(self, room: str) -> list[Op]:
        """What is drawn over the things of that room."""
        weather = self._engine.weather_in(room)
        return self._falling(weather, self._engine.settings.calm) if weather in _FALLING else []

    def _painted(self, weather: str, calm: bool) -> list[Op]:
        falling, painter = _FALLING[weather], self._scene.painter(ahead=Ahead())
        parts = self._engine.catalogue.drawing("ui/weather").parts
        for index in range(0, falling.many, 2 if calm else 1):
            seconds = falling.seconds * (1 + index % 3 * 0.15) * (2 if calm else 1)
            down = fraction(TIME / seconds + index * _GOLDEN)
            x = 60 + (BLEED.width - 120) * index / (falling.many - 1)
            x += falling.sway * sine(TIME * 1.3 + index * 2)
            part = parts[falling.parts[index % len(falling.parts)]]
            painter.sprite(((part, ()),), Transform(x, BLEED.top + BLEED.height * down))
        return painter.ops
