"""The catalogue of pictures from which a child furnishes her room."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, partial

from ...._api.geometry import Box
from ...._api.handles import World
from ...._api.interaction import Button
from ...._api.shapes import Clip, Picture, Rectangle, Shape
from ...._core.art.drawing import Drawing
from ...._core.changes.building import Building
from ...._core.described.rooms import FLOORS, WALLPAPERS, floor_art, wallpaper_art
from ...._core.engine.engine import Engine
from ...._core.engine.hooks import Section
from ...._core.own.pictures import BACKGROUND
from ...._core.packs.known import KnownKind
from ...._core.painting.style import PEACH, WOOD, square
from ...._core.storage.document import without
from ...._core.things.entity import Entity
from ..tiles import PITCH, Tile, TilesPage, fitted, plate_button
from .shelves import SHELVES, kinds_on

# What a painting can become on each shelf.
_PAINTED = {"wallpapers": [BACKGROUND], "pictures": ["picture"], "things": ["thing", "food", "hat"]}
_SWATCH, _SWATCH_SCALE = square((0, 0), 104), 0.2


class CataloguePage(TilesPage):
    grid = Box(300, 0, 1164, 720)

    def __init__(
        self,
        engine: Engine,
        building: Building,
        painting: Section,
        chosen: Callable[[Entity | None], object],
    ) -> None:
        """It closes when something is chosen, and tells `chosen` of the piece if there is one."""
        super().__init__(engine)
        self._building, self._painting, self._chosen = building, painting, chosen
        self._shelf = next(iter(SHELVES))
        self._kinds = cache(partial(kinds_on, engine.catalogue))

    def draw(self, world: World) -> list[Shape]:
        screen = world.screen.grown(2)
        return [Rectangle(screen, PEACH), Rectangle(screen._replace(right=294), WOOD)]

    def buttons(self, world: World) -> list[Button]:
        tabs = []
        for index, (shelf, art) in enumerate(SHELVES.items()):
            face, (row, column) = partial(self._face, art), divmod(index, 2)
            tab = Tile(f"shelf/{shelf}", face, partial(self._show, shelf), shelf == self._shelf)
            tabs.append(plate_button(tab, (column + 0.52) * PITCH, (row + 0.5) * PITCH))
        return [*tabs, *super().buttons(world)]

    def tiles(self) -> list[Tile]:
        sorts = _PAINTED.get(self._shelf, [])
        own = reversed(self.engine.own.pictures.items())
        tiles = [
            Tile(f"paint/{one}", partial(_crayon, one), partial(self._paint, one)) for one in sorts
        ]
        tiles += (
            Tile(f"piece/{name}", partial(self._face, name), partial(self._add_picture, name))
            for name, fields in own
            if fields["sort"] in sorts
        )
        if self._shelf == "wallpapers":
            return tiles + [
                self._covering("wallpaper", one, wallpaper_art(one)) for one in WALLPAPERS
            ]
        if self._shelf == "floors":
            return [self._covering("floor", one, floor_art(one)) for one in FLOORS]
        return [*tiles, *map(self._piece, self._kinds(self._shelf))]

    def _piece(self, kind: KnownKind) -> Tile:
        def face() -> list[Shape]:
            return fitted(self.engine.catalogue.drawing(kind.art, kind.pack), kind.declared.colours)

        return Tile(f"piece/{kind.id}", face, partial(self._add, kind))

    def _covering(self, what: str, name: str, art: str) -> Tile:
        fields = self.engine.own.fields_of(self._building.room)
        # A wallpaper takes the place of any picture, and a floor that of a photo.
        covered = what == "wallpaper" or "wallpaper" not in fields
        changed = (
            {"wallpaper": "plain"}
            | without(fields, frozenset(["picture"] * covered))
            | {what: name}
        )

        def choose() -> None:
            self._building.decorate(changed)
            self._end(None, "sfx_sweep")

        return Tile(f"{what}/{name}", partial(self._face, art), choose, changed == fields)

    def _face(self, art: str) -> list[Shape]:
        drawing = self.engine.catalogue.drawing(art)
        return _swatch(drawing) if drawing.view.width >= 1280 else fitted(drawing)

    def _show(self, shelf: str) -> None:
        self._shelf, self.sheet = shelf, 0

    def _add(self, kind: KnownKind) -> None:
        if piece := self._building.add(kind):
            self._end(piece, "sfx_item_spawn")
        else:
            self.engine.play("sfx_refuse")

    def _add_picture(self, name: str) -> None:
        self._end(self._building.add_picture(name), "sfx_item_spawn")

    def _paint(self, sort: str) -> None:
        from ...drawing.painting.page import PaintingPage  # The scissors are slow to import.

        made = partial(self._end, None, "sfx_item_spawn")
        self.engine.open(PaintingPage(self.engine, self._painting, made, becomes=sort))

    def _end(self, piece: Entity | None, sound: str) -> None:
        self.engine.close(self)
        self.engine.play(sound)
        self._chosen(piece)


def _swatch(drawing: Drawing) -> list[Shape]:
    """The middle of a wallpaper, a floor or a background."""
    scale = _SWATCH_SCALE if drawing.is_background else 2 * _SWATCH_SCALE
    y = 260 if drawing.is_background else drawing.view.centre[1]
    return [Clip(_SWATCH, (Picture(drawing.name, (-640 * scale, -y * scale), scale=scale),))]


def _crayon(sort: str) -> list[Shape]:
    crayon = Picture(
        "ui/drawing_tools", (26, 22), part="crayon", turn=-40, scale=0.7, colours={"wax": "#e8485f"}
    )
    return [Picture("ui/becomes", (-8, -8), part=sort), crayon]
