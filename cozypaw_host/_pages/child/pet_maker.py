"""The wordless page on which a child makes a pet."""

from __future__ import annotations

import math
from collections.abc import Callable
from functools import partial

from ..._api.geometry import Box, Point
from ..._api.handles import World
from ..._api.interaction import Activity, Button, Touch
from ..._api.shapes import INK, Picture, Rectangle, Shape
from ..._core.packs.catalogue import bare
from ..._core.view.acting import act
from ..._core.view.model import Model
from ..._core.view.style import (
    BUTTER,
    CREAM,
    LEAF,
    LILAC,
    PEACH,
    ROSE,
    SKY,
    TEAL,
    round_button,
    square,
)
from ..._core.world.engine import Engine
from ..._core.world.entity import Countdown
from ..._core.world.motions import HAPPY, REACT, REFUSE
from ..._core.world.newcomer import move_in
from ..._core.world.pet_design import CLOTHS, Design, figure_of, options, random_design
from .pet_samples import sample

_ICONS = "ui/maker_icons"
_TABS = {
    "species": ROSE,
    "fur": CREAM,
    "markings": BUTTER,
    "ears": LEAF,
    "eyes": SKY,
    "clothes": LILAC,
    "age": TEAL,
}
_PANEL = Box(458, 128, 1262, 572)
_FEET, _MIDDLE = (236, 612), (236, 420)
_PREVIEW_HEIGHT = 350
_MOST_OPTIONS = 12  # At once; more take turns.
_NOTES = (1, 9 / 8, 5 / 4, 3 / 2, 5 / 3)  # Each option rings with its own.
_SPARKS = 7
_INVITERS = (
    ({"species": "host:bear", "fur": "lilac"}, -42, -26, 116),
    ({"species": "host:guinea_pig"}, 44, -24, 108),
    ({"species": "host:puppy"}, -4, 36, 136),
)


class PetMakerPage(Activity):
    covers = lively = True

    def __init__(self, engine: Engine, made: Callable[[], object]) -> None:
        """`made` is called once the new figure is in the room."""
        self._engine, self._made = engine, made
        self._options = options(engine.catalogue)
        self._design = {trait: offered[0] for trait, offered in self._options.items()}
        self._design["cloth"] = "blue"
        self._figure = figure_of(engine.catalogue, self._design)
        self._tab, self._first = "species", 0
        self._dressed = False  # Until the child chooses clothes, they follow the age.
        self._tiles: list[Button] = []
        self._time = self._looking = 0.0

    def step(self, world: World, seconds: float) -> None:
        self._time += seconds
        self._looking -= seconds
        if self._looking <= 0:
            self._figure.gaze = None
        animations = self._figure.animations
        for name, animation in list(animations.items()):
            animation.left -= seconds
            if animation.left <= 0:
                del animations[name]

    def draw(self, world: World) -> list[Shape]:
        screen = world.screen.grown(2)
        pose = act(self._figure, self._time, world.calm)
        pose.hop *= 0.45  # Or long ears would leave the screen.
        height = _PREVIEW_HEIGHT * (1.3 if self._figure.is_a("baby") else 1)
        return [
            Rectangle(screen, "#fde6e0"),
            Rectangle(Box(screen.left, 548, screen.right, screen.bottom), "#f6d7ae"),
            Rectangle(Box(screen.left, 536, screen.right, 552), CREAM),
            Picture("ui/maker_stage", _FEET),
            Model("", _FEET, height, self._figure, pose),
            *self._signs(world),
            Rectangle(_PANEL.moved(0, 8), INK, radius=24, alpha=0.16),
            Rectangle(_PANEL, _TABS[self._tab], radius=24, outline=INK),
        ]

    def buttons(self, world: World) -> list[Button]:
        self._tiles = self._tiles or self._lay_tiles()
        done = square((1188, 644), 132)
        return [
            round_button("close", "close", square((1228, 56)), partial(world.close, self)),
            *(self._tab_button(index, trait) for index, trait in enumerate(_TABS)),
            *self._tiles,
            *(self._cloth_buttons() if self._tab == "clothes" else ()),
            Button("surprise", square((524, 644), 108), [_icon("dice")], self._surprise),
            Button("done", done, [_icon("full")], self._finish)
            if self._engine.do.full
            else round_button("done", "confirm", done, self._finish),
        ]

    def touch(self, world: World, touch: Touch) -> None:
        self._look_at(touch.point)
        if touch.phase == "down" and Box.around(_MIDDLE, 340, 480).contains(touch.point):
            self._animate(REACT, 0.9, "giggle")
            self._engine.play("sfx_giggle", pitch=self._figure.manner.pitch)

    def _signs(self, world: World) -> list[Shape]:
        if REFUSE in self._figure.animations:
            return [Picture("ui/thought", (350, 120), scale=1.8), _icon("crowd", (350, 120), 1.15)]
        joy = self._figure.animations.get(HAPPY)
        if not joy or world.calm:
            return []
        t = joy.progress
        far, size = 130 + 80 * (1 - (1 - t) ** 3), round(1.4 * min(1, t * 6, (1 - t) * 3), 1)
        angles = (math.pi * (1.2 * i / (_SPARKS - 1) - 1.1) for i in range(_SPARKS))
        return [
            Picture(
                ("ui/sparkle", "ui/heart")[i % 2],
                (_MIDDLE[0] + far * math.cos(angle), _MIDDLE[1] + 1.4 * far * math.sin(angle)),
                scale=size,
            )
            for i, angle in enumerate(angles)
        ]

    def _tab_button(self, index: int, trait: str) -> Button:
        chosen = trait == self._tab
        plate = Box(-47, -52, 47, 84) if chosen else Box(-46, -42, 46, 50)
        face: list[Shape] = [Rectangle(plate, _TABS[trait], radius=26, outline=INK)]
        if chosen:  # It grows out of the panel.
            face.append(Rectangle(Box(-52, 65.5, 52, 86), _TABS[trait]))
        face.append(_icon(trait, (0, 0 if chosen else 4), 1.08 if chosen else 0.94))
        box = square((534 + 96 * index, 66), 96)
        return Button(f"tab/{trait}", box, face, partial(self._open, trait))

    def _lay_tiles(self) -> list[Button]:
        offered = self._options[self._tab]
        paged = len(offered) > _MOST_OPTIONS
        shown = offered[self._first :][: _MOST_OPTIONS - 1] if paged else offered
        count = _MOST_OPTIONS if paged else len(shown)
        columns = min(count, 4)
        rows, area = math.ceil(count / columns), _PANEL.grown(-20)
        width, height = area.width / columns, area.height / rows

        def cell(index: int) -> Box:
            row, column = divmod(index, columns)
            across = min(columns, count - row * columns)
            x = area.centre[0] + (column - (across - 1) / 2) * width
            return Box.around((x, area.top + (row + 0.5) * height), width - 12, height - 12)

        tiles = [self._tile(option, cell(index)) for index, option in enumerate(shown)]
        if paged:
            tiles.append(round_button("more", "arrow", square(cell(count - 1).centre), self._more))
        return tiles

    def _tile(self, option: str, box: Box) -> Button:
        trait, chosen = self._tab, option == self._design[self._tab]
        plate = Box.around((0, 0), box.width, box.height)
        fill, picture = sample(self._engine, self._with(trait, option), trait, plate.grown(-10))
        face: list[Shape] = [
            Rectangle(
                plate.grown(3 if chosen else 0),
                fill or ("#ffffff" if chosen else PEACH),
                radius=28,
                outline=INK,
                outline_width=7 if chosen else 3,
            ),
            *picture,
        ]
        if chosen:
            face.append(_icon("chosen", (plate.right - 14, plate.top + 14)))
        choose = partial(self._choose, trait, option, box.centre)
        first = next(one for one in self._options[trait] if bare(one) == bare(option))
        return Button(f"{trait}/{bare(option) if option == first else option}", box, face, choose)

    def _cloth_buttons(self) -> list[Button]:
        buttons = []
        for index, (name, (colour, _)) in enumerate(CLOTHS.items()):
            box = square((652 + 100 * index, 644), 92)
            face = [Picture(_ICONS, part="cloth", colours={"cloth": colour})]
            if name == self._design["cloth"]:
                face.append(_icon("chosen", (28, -30), 0.85))
            choose = partial(self._choose, "cloth", name, box.centre)
            buttons.append(Button(f"cloth/{name}", box, face, choose))
        return buttons

    def _with(self, trait: str, option: str) -> dict[str, str]:
        design = {**self._design, trait: option}
        if trait == "age" and not self._dressed:
            design["clothes"] = "romper" if option == "baby" else self._options["clothes"][0]
        return design

    def _open(self, trait: str) -> None:
        self._tab, self._first, self._tiles = trait, 0, []
        self._look_at(_PANEL.centre)
        self._engine.play("sfx_bubble")

    def _more(self) -> None:
        first = self._first + _MOST_OPTIONS - 1
        self._first, self._tiles = (first if first < len(self._options[self._tab]) else 0), []
        self._engine.play("sfx_whoosh")

    def _choose(self, trait: str, option: str, at: Point) -> None:
        self._dressed = self._dressed or trait == "clothes"
        self._show(self._with(trait, option))
        self._look_at(at)
        if trait in ("species", "age"):
            self._speak()
        elif trait == "clothes":
            self._engine.play("sfx_dress")
        else:
            note = _NOTES[self._options[trait].index(option) % len(_NOTES)]
            self._engine.play("sfx_item_spawn", pitch=0.75 * note)

    def _surprise(self) -> None:
        design = random_design(self._engine.catalogue, self._engine.chance.unsaved)
        self._show({**design, "age": self._design["age"]})
        self._engine.play("sfx_rattle")
        self._speak()

    def _show(self, design: Design) -> None:
        self._design, self._tiles = dict(design), []
        self._figure = figure_of(self._engine.catalogue, design)
        # Short, since happy eyes hide the chosen ones.
        self._animate(HAPPY, 0.7)

    def _speak(self) -> None:
        figure = self._figure
        assert figure.voice
        self._engine.play(figure.voice, figure.kind.pack, pitch=1.3 if figure.is_a("baby") else 1)

    def _look_at(self, point: Point) -> None:
        x, y = (min(1.0, max(-1.0, (point[i] - (_MIDDLE[0], 350)[i]) / 220)) for i in (0, 1))
        self._figure.gaze, self._looking = (x, y), 1.2

    def _animate(self, name: str, seconds: float, detail: str | None = None) -> None:
        self._figure.animations = {name: Countdown(seconds, seconds, detail=detail)}

    def _finish(self) -> None:
        if move_in(self._engine, self._figure, _MIDDLE):
            self._speak()
            self._made()
        else:
            self._animate(REFUSE, 2.4)
            self._engine.play("sfx_refuse")


def maker_button(engine: Engine, box: Box, tap: Callable[[], object]) -> Button:
    """Three pets that nod, and a plus."""
    catalogue, size = engine.catalogue, box.width / 200
    plain = {trait: offered[0] for trait, offered in options(catalogue).items()}
    face: list[Shape] = [Picture("ui/maker", part="plate", scale=size)]
    for index, (choices, x, y, height) in enumerate(_INVITERS):
        figure = figure_of(catalogue, {**plain, **choices})
        pose = act(figure, engine.clock.real_time, engine.settings.calm)
        at = (x * size, y * size + (0 if engine.settings.calm else pose.breath * (-1) ** index))
        face.append(Model("", at, height * size, figure, pose, show="head"))
    face.append(Picture("ui/maker", (70 * size, 70 * size), part="plus", scale=size))
    return Button("maker", box, face, tap)


def _icon(name: str, at: Point = (0, 0), scale: float = 1) -> Picture:
    return Picture(_ICONS, at, part=name, scale=scale)
