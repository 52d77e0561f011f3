"""A wordless page with tabs on the left and sheets of picture tiles beside them."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from ..._api.geometry import Box
from ..._api.handles import World
from ..._api.interaction import Activity, Button, Touch
from ..._api.shapes import INK, Clip, Picture, Rectangle, Shape
from ..._core.art.drawing import Drawing
from ..._core.engine.engine import Engine
from ..._core.painting.style import BUTTER, CREAM, round_button, square

PITCH = 144  # As far apart as a finger needs on a phone.
_PLATE = square((0, 0), PITCH - 12)


class Tile(NamedTuple):
    name: str
    face: Callable[[], Sequence[Shape]]  # Asked only for those that show, since it reads art.
    tap: Callable[[], object]
    chosen: bool = False


def fitted(drawing: Drawing, colours: Mapping[str, str] = {}, size: float = 108) -> list[Shape]:
    box = drawing.box
    scale = min(1.3, size / max(box.width, box.height, 1))
    at = (-box.centre[0] * scale, -box.centre[1] * scale)
    return [Picture(drawing.name, at, scale=scale, colours=colours)]


def plate_button(tile: Tile, x: float, y: float, fill: str = CREAM) -> Button:
    plate = Rectangle(_PLATE, BUTTER if tile.chosen else fill, radius=28, outline=INK)
    return Button(
        tile.name, _PLATE.moved(x, y), [plate, Clip(_PLATE, tuple(tile.face()))], tile.tap
    )


class TilesPage(Activity):
    """The arrows, or a swipe beside the tiles, turn to the next sheet."""

    covers = True
    grid: Box

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.sheet = 0

    def tiles(self) -> list[Tile]:
        raise NotImplementedError

    def buttons(self, world: World) -> list[Button]:
        columns, rows = (int(side // PITCH) for side in (self.grid.width, self.grid.height))
        tiles, each = self.tiles(), columns * rows
        sheets = math.ceil(len(tiles) / each)
        self.sheet = max(0, min(self.sheet, sheets - 1))
        buttons = [round_button("close", "close", square((1216, 66)), partial(world.close, self))]
        for index, tile in enumerate(tiles[self.sheet * each : (self.sheet + 1) * each]):
            row, column = divmod(index, columns)
            x, y = self.grid.left + (column + 0.5) * PITCH, self.grid.top + (row + 0.5) * PITCH
            buttons.append(plate_button(tile, x, y))
        for name, step, y in (("up", -1, 290), ("down", 1, 440)):
            if 0 <= self.sheet + step < sheets:
                face = [Picture("ui/arrow", turn=90 * step, scale=1.15)]
                buttons.append(
                    Button(name, square((1216, y), 100), face, partial(self._turn, step))
                )
        return buttons

    def touch(self, world: World, touch: Touch) -> None:
        if touch.phase == "up" and abs(way := touch.start[1] - touch.point[1]) > PITCH / 2:
            self._turn(1 if way > 0 else -1)

    def _turn(self, step: int) -> None:
        self.sheet += step
        self.engine.play("sfx_whoosh", gain=0.6, pitch=1.5)
