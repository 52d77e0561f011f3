"""The little house on the wall, which shows who is at home and calls them back."""

import math
from functools import partial

from cozypaw_host import (
    Activity,
    Behaviour,
    Box,
    Button,
    Pet,
    Picture,
    Portrait,
    Rectangle,
    Shape,
    Sketch,
    Thing,
    World,
)

from .trips import at_home, set_off

_WINDOWS = ((-31, -44), (31, -44))
_COLUMNS, _ROWS, _PITCH = 8, 4, 124
_INK = "#5b4150"


class HomeBoard(Behaviour):
    def tapped(self, thing: Thing) -> None:
        if at_home(thing):
            thing.play("sfx_bell")
            thing.world.open(HomePage(thing))
        else:
            thing.refuse("ambulance")

    def draw(self, thing: Thing, sketch: Sketch) -> None:
        for pet, at in zip(at_home(thing)[::-1], _WINDOWS, strict=False):
            sketch.add(Portrait(pet.id, at, 44))


class HomePage(Activity):
    """A window for each face, the latest first. A tap on one sends the ambulance for it."""

    def __init__(self, board: Thing) -> None:
        self._board, self._first = board, 0

    def draw(self, world: World) -> list[Shape]:
        return [
            Rectangle(world.screen.grown(2), "#bfe6f7"),
            Rectangle(
                Box(world.screen.left, 600, world.screen.right, world.screen.bottom + 2), "#a9dd9b"
            ),
            Rectangle(Box(110, 130, 1170, 684), "#ffe3c4", radius=26, outline=_INK),
            Picture("host:ui/roof", (640, 140), scale=(1.26, 0.9)),
        ]

    def buttons(self, world: World) -> list[Button]:
        pets, most = at_home(self._board)[::-1], _COLUMNS * _ROWS
        shown = pets[self._first :][:most]
        columns = min(_COLUMNS, max(1, math.ceil(math.sqrt(2 * len(shown)))), max(1, len(shown)))
        rows = math.ceil(len(shown) / columns)
        pitch = min(2 * _PITCH, _PITCH * _COLUMNS / columns, _PITCH * _ROWS / max(1, rows))
        window = Box.around((0, 0), pitch - 14, pitch - 14)
        buttons = []
        for index, pet in enumerate(shown):
            row, column = divmod(index, columns)
            box = window.moved(
                640 + (column - (columns - 1) / 2) * pitch, 412 + (row - (rows - 1) / 2) * pitch
            )
            face: list[Shape] = [
                Rectangle(window, "#fffaf2", radius=22, outline=_INK),
                Portrait(pet.id, (0, pitch * 0.12), pitch * 0.58),
            ]
            buttons.append(Button(f"home/{pet.id}", box, face, partial(self._call, world, pet)))
        if len(pets) > most:
            first = self._first + most if self._first + most < len(pets) else 0
            turn = partial(setattr, self, "_first", first)
            buttons.append(
                Button("more", Box.around((1222, 400), 86, 86), [Picture("host:ui/arrow")], turn)
            )
        return buttons

    def _call(self, world: World, pet: Pet) -> None:
        """If no ambulance is free, the figure comes by itself."""
        world.close(self)
        if world.full:
            self._board.refuse("host:ui/wants_free")
        elif not any(set_off(one, pet) for one in world.things("ambulance", room=self._board.room)):
            pet.put_down()
            pet.cheer()
