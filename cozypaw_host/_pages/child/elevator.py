"""A cut-away of the house, with the faces of who is in each room."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from ..._api.geometry import Box
from ..._api.handles import World
from ..._api.interaction import Activity, Button, Touch
from ..._api.shapes import INK, Clip, Picture, Portrait, Rectangle, Shape
from ..._core.view.style import BUTTER, CREAM, LEAF, SKY, WOOD, round_button, square
from ..._core.world.engine import Engine
from ..._core.world.entity import Entity, Loose
from ..._core.world.layout import ROOM, depth
from ..cards import hospital_picture
from .hospitals import HospitalsPage
from .pet_maker import PetMakerPage, maker_button

_WIDTH, _HEIGHT, _GAP = 226, 150, 10
_GROUND = 668
_FLOORS, _ROOMS = 3, 4  # How many show at once.
_MOST_FACES = 8


class ElevatorPage(Activity):
    pauses = False
    covers = True

    def __init__(
        self, engine: Engine, riders: list[Entity], done: Callable[[str | None], None]
    ) -> None:
        """`done` hears the chosen room, or None."""
        self._engine, self._riders, self._done = engine, riders, done
        self._chosen: str | None = None
        catalogue = engine.catalogue
        areas = list(
            {
                catalogue.area_of(room).id: catalogue.area_of(room) for room in catalogue.rooms
            }.values()
        )
        home = next((area for area in areas if area.home and len(areas) > 1), None)
        self._garden = catalogue.rooms_of(home.id)[0] if home else None
        # A long floor goes on in the row above it.
        floors = [[r for r in catalogue.rooms_of(area.id) if r != self._garden] for area in areas]
        self._rows = [
            rooms[i : i + _ROOMS] for rooms in floors for i in range(0, len(rooms), _ROOMS)
        ]
        here = next((i for i, row in enumerate(self._rows) if engine.camera.room in row), 0)
        # Kept, so that a pet is still there after a slip onto the maker's close button.
        self._maker = PetMakerPage(engine, partial(engine.close, self))
        self._miniatures = {room: tuple(self._miniature(room)) for room in catalogue.rooms}
        self._lowest = 0
        self._scroll(here - 1)

    def draw(self, world: World) -> list[Shape]:
        screen, house = world.screen.grown(2), self._house()
        shapes: list[Shape] = [
            Rectangle(screen, SKY),
            Picture("ui/cloud", (900, 50)),
            Picture("ui/cloud", (250, 50), scale=0.7),
            Picture("ui/tree", (house.right + 150, _GROUND - 120), scale=0.85),
            Rectangle(Box(screen.left, _GROUND - 130, screen.right, screen.bottom), LEAF),
        ]
        for index, row in enumerate(self._shown()):
            walls = self._cell(index, 0, len(row)).union(self._cell(index, len(row) - 1, len(row)))
            shapes.append(Rectangle(walls.grown(_GAP + 4), WOOD, radius=16, outline=INK))
        top = self._shown()[-1]
        roof = (len(top) * (_WIDTH + _GAP) + 90) / 900
        shapes.append(Picture("ui/roof", (house.centre[0], house.top - _GAP), scale=roof))
        for index, rider in enumerate(self._riders[:3]):
            at = (1130 - 40 * index, 400)
            shapes += [
                Picture("ui/thought", at, scale=1.4),
                Portrait(rider.id, (at[0], at[1] + 6), 70),
            ]
        return shapes

    def buttons(self, world: World) -> list[Button]:
        buttons = [round_button("close", "close", square((1212, 66)), partial(world.close, self))]
        for index, row in enumerate(self._shown()):
            for column, room in enumerate(row):
                buttons.append(self._room(world, room, self._cell(index, column, len(row))))
        if self._garden:
            box = Box.around(
                (self._house().right + 32 + _WIDTH / 2, _GROUND - _HEIGHT / 2), _WIDTH, _HEIGHT
            )
            buttons.append(self._room(world, self._garden, box))
        for name, step, y in (("up", 1, 180), ("down", -1, 290)):
            if 0 <= self._lowest + step <= len(self._rows) - _FLOORS:
                face = [Picture("ui/arrow", turn=-90 * step)]
                buttons.append(
                    Button(name, square((1228, y)), face, partial(self._scroll, step * _FLOORS))
                )
        # Whoever rides along has to arrive first.
        return buttons if self._riders else [*buttons, *self._pages(world)]

    def touch(self, world: World, touch: Touch) -> None:
        if touch.short_tap and not self._house().grown(_GAP * 2).contains(touch.start):
            world.close(self)

    def closed(self, world: World) -> None:
        self._done(self._chosen)

    def _pages(self, world: World) -> list[Button]:
        engine = self._engine
        beside_arrows = len(self._rows) > _FLOORS
        box = square((1094, 290), 164) if beside_arrows else square((1136, 290), 208)
        plate = Box.around((0, 0), 116, 116)
        face: list[Shape] = [
            Rectangle(plate.moved(0, 5), INK, radius=58, alpha=0.18),
            Rectangle(plate, CREAM, radius=58, outline=INK),
            Rectangle(plate.grown(-9), BUTTER, radius=49),
            hospital_picture(engine.settings.hospital, (0, -2), 0.25),
        ]
        street = partial(world.open, HospitalsPage(engine))
        return [
            maker_button(engine, box, partial(world.open, self._maker)),
            Button("hospitals", plate.moved(1072, 84), face, street),
        ]

    def _scroll(self, by: int) -> None:
        self._lowest = max(0, min(self._lowest + by, len(self._rows) - _FLOORS))

    def _shown(self) -> list[list[str]]:
        return self._rows[self._lowest : self._lowest + _FLOORS]

    def _cell(self, row: int, column: int, count: int) -> Box:
        middle = ROOM.centre[0] - (_WIDTH / 2 + 8 if self._garden else 0)
        x = middle + (column - (count - 1) / 2) * (_WIDTH + _GAP)
        return Box.around((x, _GROUND - _HEIGHT / 2 - row * (_HEIGHT + 2 * _GAP)), _WIDTH, _HEIGHT)

    def _house(self) -> Box:
        widest, top = max(map(len, self._shown())), len(self._shown()) - 1
        return self._cell(0, 0, widest).union(self._cell(top, widest - 1, widest))

    def _room(self, world: World, room: str, box: Box) -> Button:
        def choose() -> None:
            self._chosen = room
            world.close(self)

        frame = Box.around((0, 0), box.width, box.height)
        here = room == self._engine.camera.room
        face: list[Shape] = [
            Rectangle(
                frame.grown(7 if here else 2), BUTTER if here else CREAM, radius=10, outline=INK
            ),
            Clip(frame.grown(-3), self._miniatures[room]),
            *self._faces(room),
        ]
        return Button(room, box, face, choose)

    def _miniature(self, room: str) -> list[Shape]:
        engine, scale = self._engine, _WIDTH / ROOM.width

        def small(art: str, x: float, y: float, colours: dict[str, str]) -> Picture:
            at = ((x - ROOM.centre[0]) * scale, (y - ROOM.centre[1]) * scale)
            return Picture(art, at, scale=scale, colours=colours)

        shapes: list[Shape] = [small(engine.catalogue.background(room).name, 0, 0, {})]
        for piece in sorted(engine.house.roots[room], key=depth):
            if piece.is_furniture and isinstance(piece.place, Loose):
                colours = {**piece.kind.declared.colours, **piece.colours}
                shapes.append(small(engine.layout.drawing(piece).name, *piece.place.at, colours))
        return shapes

    def _faces(self, room: str) -> list[Shape]:
        showing = self._engine.house.showing(room)
        figures = sorted((e for e in showing if e.body and not e.dragged), key=lambda e: e.id)
        figures = figures[:_MOST_FACES]
        pitch = min(52.0, (_WIDTH - 56) / max(1, len(figures) - 1))
        return [
            Portrait(
                figure.id,
                ((i - (len(figures) - 1) / 2) * pitch, 50),
                36 if figure.is_a("baby") else 48,
            )
            for i, figure in enumerate(figures)
        ]
