"""How Tower looks, through a camera that follows the hero."""

import math
from collections.abc import Iterator
from functools import partial

from cozypaw_host import Actor, Box, Clip, Picture, Point, Portrait, Rectangle, Shape, Text, World

from ..look import INK, LEAF, PEACH, card, control, icon, key_cap, plate
from .climb import HEIGHT, Climb
from .gusts import blowing
from .level import Tile

METRE = 56  # In room units.
_SKY, _STONE, _WOOD = "#bfe6f7", "#c9b6ec", "#e8b07a"


class Camera:
    def __init__(self, climb: Climb) -> None:
        self._bounds = climb.level.camera
        self._at = (climb.x, climb.y + HEIGHT)

    def follow(self, climb: Climb, seconds: float) -> None:
        (x, y), share = self._at, min(1.0, 6 * seconds)
        self._at = (x + (climb.x - x) * share, y + (climb.y + HEIGHT - y) * share)

    def origin(self, screen: Box) -> Point:
        """Where on the screen the level's (0, 0) lies. The view keeps within its bounds."""
        middle = []
        for axis, side in enumerate((screen.width, screen.height)):
            low, high, half = self._bounds[axis], self._bounds[axis + 2], side / METRE / 2
            fits = high - low > 2 * half
            middle.append(
                min(max(self._at[axis], low + half), high - half) if fits else (low + high) / 2
            )
        return round(640 - middle[0] * METRE), round(360 + middle[1] * METRE)


def tower(world: World, climb: Climb, camera: Camera, hero: str) -> list[Shape]:
    screen, level = world.screen.grown(2), climb.level
    left, bottom = camera.origin(world.screen)

    def at(x: float, y: float) -> Point:
        return left + x * METRE, bottom - y * METRE

    def box(tile: Tile) -> Box:
        return Box(*at(tile.left, tile.top), *at(tile.right, tile.bottom))

    near, shapes = screen.grown(120), [Rectangle(screen, _SKY), *_clouds(screen, bottom)]
    if walls := [box(wall) for wall in level.walls]:
        top = max(wall.top for wall in walls)
        inside = Box(
            min(w.right for w in walls), top, max(w.left for w in walls), box(level.floor).top
        )
        shapes += _paved(inside, screen, "back", 336)
    for wall in walls:
        shapes += _block(wall, screen, _STONE, "bricks", 112)
    shapes += _block(box(level.floor), screen, _WOOD, "earth", 112, grass=True)
    for platform in level.platforms:
        shapes += _block(box(platform), screen, _WOOD, grass=True)
    for spawner in level.spawners:
        if near.contains(place := at(*spawner.at)):
            shapes.append(Picture("tower", place, part="fan", turn=-spawner.rotation))
            shapes.append(
                Picture("tower", place, part="blades", turn=round(climb.time * 30) * 10 % 90)
            )
    if near.contains(place := at(*level.goal)):
        shapes.append(Picture("tower", place, part="flag"))
    shapes.append(_hero(climb, hero, at(climb.x, climb.y)))
    for gust in blowing(level.spawners, climb.time):
        if near.contains(place := at(*gust.at)):
            alpha = min(1.0, gust.age * 6, (gust.spawner.lifetime - gust.age) * 6)
            shapes.append(
                Picture("tower", place, part="gust", turn=-gust.spawner.rotation, alpha=alpha)
            )
    return shapes


def _hero(climb: Climb, hero: str, at: Point) -> Actor:
    actor = partial(Actor, hero, at, HEIGHT * METRE, flip=climb.facing < 0)
    if climb.crouch is not None:
        return actor(motion="crouch")
    if not climb.grounded:
        return actor(motion="jump" if climb.vy > 0 else "fall", phase=climb.time * 3)
    if climb.steps != 0.5:
        return actor(motion="walk", phase=climb.steps / 2)
    return actor(phase=climb.time / 3)


def _clouds(screen: Box, ground: float) -> Iterator[Shape]:
    """They are far off, so they pass slowly."""
    for index in range(8):
        y = (ground * 0.3 + index * 131) % (screen.height + 200) + screen.top - 100
        x = 640 + (-1) ** index * (520 + index * 37 % 110)
        yield Picture("host:ui/cloud", (x, round(y)), scale=0.7)


def _paved(area: Box, screen: Box, part: str, size: int) -> list[Shape]:
    if area.width <= 0 or not area.overlap(screen):
        return []
    seen = Box(*screen.nearest(area[:2]), *screen.nearest(area[2:]))
    columns, rows = (
        range(
            int((seen[axis] - area[axis]) // size), math.ceil((seen[axis + 2] - area[axis]) / size)
        )
        for axis in (0, 1)
    )
    places = ((area.left + x * size, area.top + y * size) for x in columns for y in rows)
    return [Clip(seen, tuple(Picture("tower", at, part=part) for at in places))]


def _block(
    area: Box, screen: Box, fill: str, part: str = "", size: int = 0, *, grass: bool = False
) -> list[Shape]:
    if not area.overlap(screen.grown(30)):
        return []
    near = screen.grown(40)
    seen = Box(*near.nearest(area[:2]), *near.nearest(area[2:]))
    shapes: list[Shape] = [Rectangle(seen, fill, radius=12, outline=INK)]
    shapes += _paved(area.grown(-4), screen, part, size) if part else []
    if grass:
        lawn = Box(area.left - 2, area.top - 2, area.right + 2, area.top + 16)
        shapes.append(
            Rectangle(
                Box(*near.nearest(lawn[:2]), *near.nearest(lawn[2:])), LEAF, radius=9, outline=INK
            )
        )
        flower = (area.left + 18 + area.width * 7 % max(1, area.width - 36), area.top)
        shapes.append(Picture("tower", flower, part="flower"))
    return shapes


def height(world: World, climb: Climb, hero: str) -> list[Shape]:
    """How far up the hero is."""
    start, goal = climb.level.start[1], climb.level.goal[1]
    share = min(max((climb.y - start) / (goal - start or 1), 0), 1)
    x, top = world.safe.left + 56, world.safe.top + 100
    return [
        plate(Box(x - 11, top, x + 11, top + 340), PEACH),
        Picture("tower", (x, top + 8), part="flag", scale=0.55),
        Portrait(hero, (x, top + 325 - 300 * share), 48),
    ]


def instructions(world: World, hero: str, clock: float) -> list[Shape]:
    ledges = ((350, 326), (490, 286), (640, 236))
    hop = clock % 1.2 / 1.2
    return [
        *card(world),
        plate(Box(262, 100, 746, 376), _SKY),
        Picture("host:ui/cloud", (370, 160), scale=0.5),
        *(
            s
            for at in ledges
            for s in _block(Box.around(at, 104, 32), world.screen, _WOOD, grass=True)
        ),
        Picture("tower", (640, 220), part="flag", scale=0.75),
        Picture("tower", (650, 322), part="gust", turn=180, scale=0.7),
        Actor(
            hero,
            (350 + 140 * hop, 310 - 40 * hop - 240 * hop * (1 - hop)),
            80,
            motion="jump" if hop < 0.6 else "fall",
        ),
        Actor(hero, (350, 540), 96, motion="walk", phase=clock * 1.5),
        Actor(hero, (540, 524), 96, motion="jump"),
        *(_touch_controls() if world.touch_screen else _keys()),
    ]


def _keys() -> list[Shape]:
    keys = [("A", 320), ("D", 380), ("space", 540), ("Esc", 690)]
    keys += [("W", 806), ("S", 862), ("space", 960)]
    caps = [shape for key, x in keys for shape in key_cap(key, (x, 592))]
    return [*caps, icon("pause", (690, 500), 0.8)]


def _touch_controls() -> list[Shape]:
    pad = {"left": 312, "right": 388, "jump": 540, "pause": 690}
    return [shape for name, x in pad.items() for shape in control(name, (x, 596), 68)]


def ending(world: World, climb: Climb, hero: str, clock: float) -> list[Shape]:
    minutes, seconds = divmod(int(climb.time), 60)
    return [
        *card(world, Box(370, 130, 910, 660)),
        Actor(hero, (510, 460), motion="cheer", phase=clock / 1.1),
        Picture("trophy", (760, 350), scale=1.9),
        icon("clock", (676, 420)),
        Text(f"{minutes}:{seconds:02}", (790, 422), size=60),
    ]
