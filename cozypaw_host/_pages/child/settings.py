"""The wordless page with the sliders and mute."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from ..._api.geometry import Box
from ..._api.handles import World
from ..._api.interaction import Button, Touch
from ..._api.shapes import INK, Picture, Rectangle, Shape
from ..._core.engine.engine import Engine
from ..._core.painting.style import LILAC, PEACH, TEAL, round_button, square
from ..cards import Card
from .settings_button import not_saved_mark

_LEFT, _RIGHT = 480, 890
_SLIDERS = {"music": (220, LILAC), "effects": (350, TEAL)}


class SettingsPage(Card):
    def __init__(self, engine: Engine, open_gate: Callable[[], object]) -> None:
        self._engine, self._open_gate = engine, open_gate
        self._sliding: dict[int, str] = {}

    def draw(self, world: World) -> list[Shape]:
        shapes = super().draw(world)
        for name, (y, colour) in _SLIDERS.items():
            x = _LEFT + (_RIGHT - _LEFT) * getattr(self._engine.settings, name)
            fill = PEACH if self._engine.settings.silent else colour
            shapes += [
                Picture(f"ui/{name}", (382, y), scale=1.15),
                Rectangle(
                    Box(_LEFT - 16, y - 16, _RIGHT + 16, y + 16), PEACH, radius=16, outline=INK
                ),
                Rectangle(Box(_LEFT - 16, y - 16, x + 16, y + 16), fill, radius=16, outline=INK),
                Picture("ui/knob", (x, y), scale=1.15),
            ]
        return shapes

    def buttons(self, world: World) -> list[Button]:
        settings = self._engine.settings
        speaker = "sound_off" if settings.silent else "sound_on"
        parents = round_button("parents", "parents", square((740, 505), 112), self._open_gate)
        return [
            *super().buttons(world),
            round_button("mute", speaker, square((540, 505), 112), settings.toggle_mute),
            replace(parents, face=[*parents.face, *not_saved_mark(self._engine, 112)]),
        ]

    def touch(self, world: World, touch: Touch) -> None:
        if touch.phase == "down":
            for name, (y, _) in _SLIDERS.items():
                if Box(_LEFT - 56, y - 62, _RIGHT + 56, y + 62).contains(touch.point):
                    self._sliding[touch.finger] = name
            return
        if touch.finger not in self._sliding:
            super().touch(world, touch)
            return
        name = self._sliding[touch.finger]
        if touch.phase == "up" or (touch.phase == "move" and touch.moved):
            level = (touch.point[0] - _LEFT) / (_RIGHT - _LEFT)
            setattr(self._engine.settings, name, round(min(max(level, 0.0), 1.0), 2))
        if touch.phase != "move":
            del self._sliding[touch.finger]
            if name == "effects":
                world.play("sfx_snap")
