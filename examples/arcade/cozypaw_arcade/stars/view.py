"""How Star Collector looks."""

import math
from collections.abc import Iterable

from cozypaw_host import Actor, Box, Picture, Point, Portrait, Rectangle, Shape, Text, World

from ..look import BUTTER, CREAM, LEAF, PEACH, card, control, icon, key_cap, plate
from .rules import LIVES, SECONDS, Round

_NIGHT = "#453a82"


def space(world: World) -> list[Shape]:
    screen, shapes = world.screen, list[Shape]()
    if screen.height > 960:
        shapes.append(Rectangle(screen.grown(2), _NIGHT))
    beside = math.ceil((screen.right - 1280.5) / 1279)
    return shapes + [Picture("space", (1279 * n, 0)) for n in range(-beside, beside + 1)]


def ship(hero: str, at: Point, turn: float, flame: float) -> list[Shape]:
    return [
        Picture("ship", at, part="flame", turn=turn, scale=(1, flame)),
        Picture("ship", at, part="cockpit", turn=turn),
        Portrait(hero, (at[0] + turn * 0.3, at[1] - 15), 58),
        Picture("ship", at, part="hull", turn=turn),
    ]


def field(now: Round, hero: str, clock: float) -> list[Shape]:
    shapes: list[Shape] = []
    for star in now.stars:
        turn = round(9 * math.sin(clock * 2.4 + star.at[0]))
        shapes.append(Picture("sky", star.at, part=_star(star.points), turn=turn))
    for rock in now.asteroids:
        # In steps, so that a shell can reuse its turned pictures.
        turn = 2 * round(rock.spin * now.left / 2)
        shapes.append(Picture("sky", rock.at, part="asteroid", turn=turn, scale=rock.radius / 46))
    flame = (1.5 if now.boosting else 0.8) + round(math.sin(clock * 14)) / 10
    at = (now.ship[0], now.ship[1] + 3 * math.sin(clock * 3))
    shapes += ship(hero, at, round(now.velocity[0] / 36), flame)
    if now.shield:
        shapes.append(Picture("ship", at, part="shield", alpha=min(1.0, now.shield * 2)))
    return shapes


def bursts(recent: Iterable[tuple[str, Point, float]], clock: float) -> list[Shape]:
    shapes: list[Shape] = []
    for what, (x, y), when in recent:
        if what in ("star", "gold", "bump") and (age := (clock - when) / 0.6) < 1:
            far = 30 + 70 * math.sqrt(age)
            art = "host:ui/puff" if what == "bump" else "host:ui/sparkle"
            for angle in (n * math.tau / 6 for n in range(6)):
                at = (x + far * math.cos(angle), y + far * math.sin(angle))
                shapes.append(Picture(art, at, scale=0.8, alpha=1 - age))
            if what != "bump":
                words = "+3" if what == "gold" else "+1"
                shapes.append(Text(words, (x, y - 50 - 50 * age), size=40, colour=CREAM))
    return shapes


def tally(world: World, now: Round) -> list[Shape]:
    x, y = world.safe.left + 20, world.safe.top + 56
    bar = Box(x + 510, y - 12, x + 750, y + 12)
    left = Box(bar.left, bar.top, bar.left + 24 + (bar.width - 24) * now.left / SECONDS, bar.bottom)
    return [
        plate(Box(x, y - 34, x + 220, y + 34)),
        Picture("sky", (x + 42, y), part="star", scale=0.8),
        Text(f"{now.score} / {now.target}", (x + 140, y), size=32),
        plate(Box(x + 234, y - 34, x + 424, y + 34)),
        *(
            icon("life" if n < now.lives else "no_life", (x + 275 + 54 * n, y), 0.8)
            for n in range(LIVES)
        ),
        plate(Box(x + 438, y - 34, x + 834, y + 34)),
        icon("clock", (x + 474, y), 0.7),
        plate(bar, PEACH),
        plate(left, LEAF if now.left > 5 else "#f2748c"),
        Text(str(math.ceil(now.left - 1e-6)), (x + 788, y), size=32),
    ]


def instructions(world: World, now: Round, hero: str, clock: float) -> list[Shape]:
    return [
        *card(world),
        plate(Box(262, 100, 1018, 330), _NIGHT),
        *ship(hero, (370 + 16 * math.sin(clock * 2), 208), 8, 0.9),
        Picture("sky", (530, 176), part="star"),
        Text("+1", (530, 270), size=40, colour=CREAM),
        Picture("sky", (650, 176), part="gold"),
        Text("+3", (650, 270), size=40, colour=BUTTER),
        Picture("sky", (784, 176), part="asteroid", scale=0.9),
        Text("-", (754, 266), size=44, colour=CREAM),
        icon("life", (796, 270), 0.8),
        Picture("trophy", (928, 222)),
        Picture("sky", (896, 270), part="star", scale=0.6),
        Text(str(now.target), (948, 270), size=40, colour=CREAM),
        *(_touch_controls() if world.touch_screen else _keys()),
        icon("clock", (940, 386)),
        Text(str(SECONDS), (940, 452), size=36),
    ]


def _keys() -> list[Shape]:
    keys = {"up": (400, 388), "left": (342, 448), "down": (400, 448), "right": (458, 448)}
    keys |= {"space": (650, 448), "Esc": (810, 448)}
    caps = [shape for key, at in keys.items() for shape in key_cap(key, at)]
    return [*caps, icon("boost", (650, 380), 0.9), icon("pause", (810, 382), 0.8)]


def _touch_controls() -> list[Shape]:
    pad = {"up": (380, 372), "left": (322, 424), "right": (438, 424), "down": (380, 476)}
    arrows = [shape for name, at in pad.items() for shape in control(name, at)]
    return [*arrows, *control("boost", (640, 420), 96), *control("pause", (800, 420), 80)]


def outcome(world: World, state: str, now: Round, hero: str, clock: float) -> list[Shape]:
    shapes = card(world, Box(370, 130, 910, 660))
    if state == "paused":
        return [*shapes, icon("pause", (740, 320), 2), Actor(hero, (520, 450), phase=clock / 3)]
    won = state == "won"
    why = icon("clock" if now.lives else "no_life", (760, 270), 1.9)
    return [
        *shapes,
        Actor(
            hero, (510, 460), motion="cheer" if won else "stand", phase=clock / (1.1 if won else 3)
        ),
        Picture("trophy", (760, 350), scale=1.9) if won else why,
        Picture("sky", (700, 420), part="star"),
        Text(str(now.score), (796, 422), size=70),
    ]


def _star(points: int) -> str:
    return "gold" if points > 1 else "star"
