"""Shows without words that a pack is being played alone, in no hospital of the family's."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from ..._api.geometry import Box
from ..._api.handles import World
from ..._api.interaction import Button
from ..._api.shapes import INK, Line, Picture, Rectangle, Shape
from ..._core.engine.engine import Engine
from ..._core.painting.style import CREAM
from ...hookspecs import hookimpl

_VIOLET = "#8f6fd0"
_WIDTH, _DASH = 16, 30


class AloneMark:
    """A frame around the room, and in the camera's place a button that leads to the gate."""

    def __init__(self, engine: Engine, open_gate: Callable[[], object]) -> None:
        self._engine, self._open_gate = engine, open_gate

    @hookimpl
    def cozypaw_draw(self, world: World) -> list[Shape]:
        return alone_frame(world.screen)

    @hookimpl
    def cozypaw_buttons(self) -> list[Button]:
        box = self._engine.camera.tool(0)
        return [Button("alone", box, alone_badge(box.width), self._open_gate)]


def alone_frame(screen: Box) -> list[Shape]:
    left, top, right, bottom = screen.grown(-_WIDTH / 2)
    sides = [
        *(Box(left, y, right, y) for y in (top, bottom)),
        *(Box(x, top, x, bottom) for x in (left, right)),
    ]
    bands = [Rectangle(side.grown(_WIDTH / 2), _VIOLET) for side in sides]
    return [*bands, *(dash for side in sides for dash in _dashes(side))]


def alone_badge(size: float, at: tuple[float, float] = (0, 0)) -> list[Shape]:
    plate = Box.around(at, size, size)
    return [
        Rectangle(plate, _VIOLET, radius=size / 2, outline=INK),
        Rectangle(plate.grown(-size * 0.11), CREAM, radius=size / 2),
        Picture("ui/errands", at, part="packs", scale=size / 92),
    ]


def _dashes(side: Box) -> Iterator[Line]:
    count = int(max(side.width, side.height) / _DASH) | 1
    points = [
        (side.left + side.width * step / count, side.top + side.height * step / count)
        for step in range(count + 1)
    ]
    for step in range(1, count, 2):
        yield Line((points[step], points[step + 1]), CREAM, width=5)
