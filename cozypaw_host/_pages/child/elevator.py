"""A cut-away of the house, with the faces of who is in each room, which can be dragged."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from ..._api.geometry import Box, Point
from ..._api.handles import World
from ..._api.interaction import Button, Touch
from ..._api.shapes import INK, Clip, Picture, Portrait, Rectangle, Shape
from ..._core.screen.top_page import HostPage
from ..._core.view.style import BUTTER, CREAM, LEAF, SKY, WOOD, round_button, square
from ..._core.world.engine import Engine
from ..._core.world.entity import Entity
from ..._core.world.layout import ROOM
from ..cards import hospital_picture
from .face_drags import FaceDrags
from .hospitals import HospitalsPage
from .pet_maker import PetMakerPage, maker_button
from .room_cards import face_size, faces, miniature

_WIDEST_ROOM, _HEIGHT, _GAP = 226, 150, 10
_HOUSE_WIDTH = 944
_GROUND = 668
_FLOORS, _ROOMS = 3, 5  # How many show at once.


class ElevatorPage(HostPage):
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
        self._width = min(_WIDEST_ROOM, _HOUSE_WIDTH / max(map(len, self._rows)) - _GAP)
        self._frame = Box.around((0, 0), self._width, _HEIGHT)
        self._miniatures = {room: miniature(engine, room, self._frame) for room in catalogue.rooms}
        self._faces = FaceDrags(engine, self._boxes)
        if riders:
            self._faces.stop_hint()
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
        roof = (len(top) * (self._width + _GAP) + 90) / 900
        shapes.append(Picture("ui/roof", (house.centre[0], house.top - _GAP), scale=roof))
        for index, rider in enumerate(self._riders[:3]):
            shapes += _rider(rider, (1130, 380 - 120 * index))
        return shapes

    def buttons(self, world: World) -> list[Button]:
        buttons = [round_button("close", "close", square((1212, 66)), partial(world.close, self))]
        buttons += [self._room(world, room, box) for room, box in self._boxes().items()]
        for name, step, y in (("up", 1, 180), ("down", -1, 290)):
            if 0 <= self._lowest + step <= len(self._rows) - _FLOORS:
                face = [Picture("ui/arrow", turn=-90 * step)]
                buttons.append(
                    Button(name, square((1228, y)), face, partial(self._scroll, step * _FLOORS))
                )
        # Whoever rides along has to arrive first.
        if not self._riders:
            buttons += self._pages(world)
        return buttons

    def draw_front(self) -> list[Shape]:
        return self._faces.shapes()

    def step(self, world: World, seconds: float) -> None:
        self.lively = bool(self.draw_front())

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

    def _boxes(self) -> dict[str, Box]:
        boxes = {
            room: self._cell(index, column, len(row))
            for index, row in enumerate(self._shown())
            for column, room in enumerate(row)
        }
        if self._garden:
            left = self._house().right + 32
            boxes[self._garden] = Box(left, _GROUND - _HEIGHT, left + self._width, _GROUND)
        return boxes

    def _cell(self, row: int, column: int, count: int) -> Box:
        middle = ROOM.centre[0] - (_WIDEST_ROOM / 2 + 8 if self._garden else 0)
        x = middle + (column - (count - 1) / 2) * (self._width + _GAP)
        return self._frame.moved(x, _GROUND - _HEIGHT / 2 - row * (_HEIGHT + 2 * _GAP))

    def _house(self) -> Box:
        widest, top = max(map(len, self._shown())), len(self._shown()) - 1
        return self._cell(0, 0, widest).union(self._cell(top, widest - 1, widest))

    def _room(self, world: World, room: str, box: Box) -> Button:
        def choose() -> None:
            self._chosen = room
            world.close(self)

        frame, here = self._frame, room == self._engine.camera.room
        rim = LEAF if room in self._faces.aimed_at else BUTTER if here else None
        face: list[Shape] = [
            Rectangle(frame.grown(9 if rim else 2), rim or CREAM, radius=10, outline=INK),
            Clip(frame.grown(-3), self._miniatures[room]),
            *(
                Portrait(figure.id, at, face_size(figure))
                for figure, at in faces(self._engine, room, frame).items()
                if figure not in self._faces.lifted
            ),
        ]
        return Button(room, box, face, choose, follow=partial(self._faces.follow, room))


def _rider(rider: Entity, at: Point) -> list[Shape]:
    """In a bubble, with whoever it carries: a stretcher's patient, or a baby in arms."""
    (x, y), carried = at, [one for one in rider.family()[1:] if one.body and not one.unseen]
    shapes: list[Shape] = [Picture("ui/thought", at, scale=1.7 if carried else 1.4)]
    if not carried:
        return [*shapes, Portrait(rider.id, (x, y + 6), 70)]
    if rider.body:
        return [
            *shapes,
            Portrait(rider.id, (x - 14, y), 70),
            Portrait(carried[0].id, (x + 34, y + 26), 44),
        ]
    return [
        *shapes,
        Portrait(rider.id, (x, y + 20), 116),
        Portrait(carried[0].id, (x - 14, y - 14), 54),
    ]
