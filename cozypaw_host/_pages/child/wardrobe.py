"""The wardrobe's page: every pack's outfits on the figure itself, in any colour, and face paint."""

from __future__ import annotations

from functools import partial

from ..._api.geometry import Box
from ..._api.handles import World
from ..._api.interaction import Button
from ..._api.shapes import INK, Picture, Rectangle, Shape
from ..._core.art.tint import TINT
from ..._core.engine.engine import Engine
from ..._core.packs.known import KnownKind
from ..._core.painting.host_shapes import Miniature
from ..._core.painting.painter import HERE
from ..._core.painting.style import LILAC, PEACH, TINTS, square
from ..._core.scene.scene import Scene
from ..._core.scene.things import paint_thing
from ..._core.things.entity import Entity
from ..._core.things.transform import Transform
from ..._plugins.cast.decor import FACE_PAINTS
from .tiles import PITCH, Tile, TilesPage, fitted, plate_button

_FEET, _SIZE = (220, 610), 1.7
_PAINT, _COLOURS = "paint", "colours"
# Each tab with its art, and the layer of what it offers.
_TABS = {
    "clothes": ("cast/white_coat", 1),
    "extras": ("cast/nurse_cap", 3),
    "medical": ("ui/wound_bandage", 2),
}


class WardrobePage(TilesPage):
    pauses = False
    grid = Box(588, 0, 1164, 720)

    def __init__(self, engine: Engine, scene: Scene, figure: Entity) -> None:
        super().__init__(engine)
        self._scene, self._figure = scene, figure
        self._tab = next(iter(_TABS))
        self._tried: list[
            Entity
        ] = []  # Those that came out of it. They go back when they come off.
        self._last = next(iter(figure.worn()), None)  # The piece that a colour is for.

    def draw(self, world: World) -> list[Shape]:
        screen, painter = world.screen.grown(2), self._scene.painter()
        size = _SIZE * (1.4 if self._figure.is_a("baby") else 1)
        if self._figure in self.engine.tree:
            paint_thing(painter, self._figure, Transform(*_FEET, 0, size, size))
        return [
            Rectangle(screen, PEACH),
            Rectangle(screen._replace(right=582), LILAC),
            Rectangle(Box(20, 30, 420, 690), "#e6f7ff", radius=150, outline=INK),
            Miniature(Box(24, 0, 430, 720), (), ops=tuple(painter.ops), at=HERE),
        ]

    def buttons(self, world: World) -> list[Button]:
        catalogue = self.engine.catalogue
        faces = {name: partial(fitted, catalogue.drawing(art)) for name, (art, _) in _TABS.items()}
        faces[_PAINT] = partial(_paint_icon, FACE_PAINTS[1].art or "")
        faces[_COLOURS] = partial(fitted, catalogue.drawing("ui/tint"))
        tabs = (
            Tile(f"wardrobe/{name}", face, partial(self._show, name), name == self._tab)
            for name, face in faces.items()
        )
        return [
            *(plate_button(tab, 506, (row + 0.5) * PITCH) for row, tab in enumerate(tabs)),
            *super().buttons(world),
        ]

    def tiles(self) -> list[Tile]:
        if self._tab == _COLOURS:
            return [*map(self._colour_tile, (None, *TINTS))]
        if self._tab == _PAINT:
            marks = self.engine.handle(self._figure).marks  # type: ignore[attr-defined]
            return [
                Tile(
                    f"face/{one.name}",
                    partial(_paint_icon, one.art or ""),
                    partial(self._paint, one.name),
                    one.name in marks,
                )
                for one in FACE_PAINTS
            ]
        kinds = dict.fromkeys(self.engine.catalogue.kinds.values())
        return [self._outfit_tile(kind) for kind in kinds if self._suits(kind)]

    def _suits(self, kind: KnownKind) -> bool:
        wear = kind.wear
        return bool(
            wear
            and wear.layer == _TABS[self._tab][1]
            and (self._figure.is_a("baby") or not wear.babies_only)
        )

    def _outfit_tile(self, kind: KnownKind) -> Tile:
        def face() -> list[Shape]:
            return fitted(self.engine.catalogue.drawing(kind.art, kind.pack), kind.declared.colours)

        worn = any(one.kind is kind for one in self._figure.worn())
        return Tile(f"outfit/{kind.id}", face, partial(self._try_on, kind), worn)

    def _colour_tile(self, tint: str | None) -> Tile:
        piece = self._last if self._last in self._figure.worn() else None

        def face() -> list[Shape]:
            if piece is None:
                return [Rectangle(square((0, 0), 84), tint or PEACH, radius=42, outline=INK)]
            colours = {**piece.kind.declared.colours, **({TINT: tint} if tint else {})}
            return fitted(self.engine.layout.drawing(piece), colours)

        def dye() -> None:
            if piece is None:  # There is nothing to colour yet.
                self._show("clothes")
                return
            piece.restyle(piece.mirrored, tint)
            self.engine.tree.changed(piece)
            self._show_off("sfx_bubble")

        name = f"tint/{TINTS.index(tint)}" if tint else "tint/own"
        return Tile(name, face, dye, piece is not None and piece.tint == tint)

    def _show(self, tab: str) -> None:
        self._tab, self.sheet = tab, 0

    def _try_on(self, kind: KnownKind) -> None:
        """A second tap takes it off. What she came in is laid beside her."""
        engine, before = self.engine, self._figure.worn()
        if worn := next((one for one in before if one.kind is kind), None):
            engine.do.put_down(worn)
            self._last = next(iter(self._figure.worn()), None)
        elif piece := engine.services.dress(self._figure, kind, None):
            self._tried.append(piece)
            self._last = piece
        for piece in [one for one in self._tried if one.wearer is None]:
            self._tried.remove(piece)
            engine.do.delete(piece)
        self._show_off("sfx_dress")

    def _paint(self, name: str) -> None:
        """In place of any other. A second tap washes it off."""
        ailments, had = self.engine.ailments, False
        for one in FACE_PAINTS:
            known = self.engine.catalogue.ailment(one.name)
            had |= ailments.cure(self._figure, known.id) and one.name == name
        if not had:
            ailments.add(self._figure, self.engine.catalogue.ailment(name), None)
        self._show_off("sfx_giggle")

    def _show_off(self, sound: str) -> None:
        self.engine.do.bounce(self._figure)
        self.engine.play(sound)


def _paint_icon(art: str) -> list[Shape]:
    return [Picture(art, part="icon", scale=1.15)]
