"""The page on which fine work is done by hand, on large targets."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from ..._api.easing import hump, overshoot, wobble
from ..._api.geometry import Box, Point
from ..._api.handles import World
from ..._api.interaction import Activity, Button, Touch
from ..._api.shapes import INK, Actor, Picture, Portrait, Rectangle, Shape
from ..._core.engine.engine import Engine
from ..._core.painting.figure_parts import ink_of
from ..._core.painting.style import CREAM, round_button, square
from ..._core.things.condition import Condition
from ..._core.things.entity import Entity

_MIDDLE, _CARD = (640, 360), Box(250, 24, 1030, 696)
_FIGURE_FEET, _FIGURE_HEIGHT = (640, 676), 500
_TARGET = 124
_TOOL_REST = (372, 570)
_RUB, _PULL = 150, 110  # How far a finger must go on one trouble.
_TOY_ZOOM = 1.8
_TAPS = 3  # That many taps do the same.
_LEAVE_SECONDS, _END_SECONDS = 0.6, 0.9
# For art that has no points `trouble_0`, `trouble_1` and so on. From the middle.
_USUAL_PLACES = ((-130, -110), (120, -130), (0, 150))


@dataclass
class _Trouble:
    number: int
    at: Point
    work: float = 0  # It is dealt with at 1.
    shift: Point = (0, 0)
    touched_at: float = -math.inf
    gone_at: float | None = None


class CloseUp(Activity):
    """A trouble goes by its own gesture, or by plain taps. Leaving the page keeps the progress."""

    lively = True

    def __init__(self, engine: Engine, figure: Entity, condition: Condition, tool: Entity) -> None:
        self._engine, self._figure, self._condition, self._tool = engine, figure, condition, tool
        self._art = engine.ailments.drawing(engine.catalogue.ailments[condition.ailment])
        remedy = engine.ailments.next_remedy(condition)
        self._how = remedy.how if remedy else "dab"
        points = [at for name, at in self._art.points.items() if name.startswith("trouble_")]
        self._troubles = [
            _Trouble(number, (_MIDDLE[0] + x, _MIDDLE[1] + y))
            for number, (x, y) in enumerate(points or _USUAL_PLACES)
            if number not in condition.done
        ]
        self._ink = ink_of(engine.catalogue, figure.kind, figure.colours)
        self._fingers: dict[int, Point] = {}
        self._pulling: dict[int, _Trouble] = {}
        self._time = 0.0

    def step(self, world: World, seconds: float) -> None:
        self._time += seconds
        gone = [one.gone_at for one in self._troubles]
        if all(at is not None and self._time - at > _END_SECONDS for at in gone):
            world.close(self)

    def closed(self, world: World) -> None:
        if self._finished:
            self._engine.ailments.treat(self._figure, [self._condition])

    def interrupted(self, world: World) -> None:
        if self._finished:
            world.close(self)

    def draw(self, world: World) -> list[Shape]:
        shapes: list[Shape] = [
            Rectangle(world.screen.grown(2), INK, alpha=0.45),
            Rectangle(_CARD, CREAM, radius=120, outline=INK, outline_width=5),
            Rectangle(_CARD.grown(-18), "#d9f2ec", radius=104),
        ]
        if "close_up" in self._art.parts:
            colours = self._engine.catalogue.colours(self._figure.kind) | self._figure.colours
            shapes.append(
                Picture(self._art.name, _MIDDLE, part="close_up", colours=colours | self._ink)
            )
        else:
            height = _FIGURE_HEIGHT * (1.7 if self._figure.is_a("baby") else 1)
            motion: Literal["cheer", "stand"] = "cheer" if self._finished else "stand"
            shapes.append(Actor(self._figure.id, _FIGURE_FEET, height, motion=motion, flip=True))
        for trouble in self._troubles:
            shapes += self._drawn(trouble, world.calm)
        at = next(iter(self._fingers.values()), _TOOL_REST)
        return [*shapes, Portrait(self._tool.id, (at[0] + 34, at[1] - 30), 150)]

    def buttons(self, world: World) -> list[Button]:
        corner = square((_CARD.right - 30, _CARD.top + 46))
        targets = [
            Button(
                f"trouble/{one.number}",
                square(one.at, _TARGET),
                [],
                bool,
                follow=partial(self.touch, world),
                quiet=True,
            )
            for one in self._left
        ]
        return [round_button("close", "close", corner, partial(world.close, self)), *targets]

    def touch(self, world: World, touch: Touch) -> None:
        before = self._fingers.get(touch.finger, touch.point)
        self._fingers[touch.finger] = touch.point
        trouble = self._pulling.get(touch.finger) or self._under(before, touch.point)
        if trouble and touch.phase != "cancel":
            self._work_on(trouble, touch, math.dist(before, touch.point))
        if touch.phase in ("up", "cancel"):
            del self._fingers[touch.finger]
            if pulled := self._pulling.pop(touch.finger, None):
                pulled.shift = pulled.shift if pulled.gone_at is not None else (0, 0)

    @property
    def _left(self) -> list[_Trouble]:
        return [one for one in self._troubles if one.gone_at is None]

    @property
    def _finished(self) -> bool:
        return not self._left

    def _under(self, before: Point, now: Point) -> _Trouble | None:
        """The nearest one to the finger's way."""
        way = [
            (before[0] + (now[0] - before[0]) * t, before[1] + (now[1] - before[1]) * t)
            for t in (0, 0.5, 1)
        ]
        near = {one.number: min(math.dist(one.at, at) for at in way) for one in self._left}
        reached = (one for one in self._left if near[one.number] <= _TARGET * 0.72)
        return min(reached, key=lambda one: near[one.number], default=None)

    def _work_on(self, trouble: _Trouble, touch: Touch, moved: float) -> None:
        if trouble.gone_at is not None:
            return
        tapped = touch.phase == "up" and not touch.moved
        if self._how == "dab":
            trouble.work = 1
        elif tapped:
            trouble.work += 1.01 / _TAPS
        elif self._how == "rub":
            trouble.work += moved / _RUB
        else:
            self._pulling[touch.finger] = trouble
            trouble.shift = (touch.point[0] - trouble.at[0], touch.point[1] - trouble.at[1])
            trouble.work = 1 if math.hypot(*trouble.shift) >= _PULL else trouble.work
        if trouble.work >= 1:
            trouble.gone_at = self._time
            self._condition = self._engine.ailments.note_done(
                self._figure, self._condition, trouble.number
            )
            self._engine.play("sfx_item_spawn", pitch=0.84 + 0.08 * len(self._condition.done))
        elif self._time - trouble.touched_at > 0.3:
            trouble.touched_at = self._time
            self._engine.play("sfx_sweep" if self._how == "rub" else "sfx_boing", gain=0.7)

    def _drawn(self, trouble: _Trouble, calm: bool) -> list[Shape]:
        drawn = "trouble" in self._art.parts
        own = Picture(self._art.name, part="trouble", colours=self._ink) if drawn else None
        picture = (
            self._engine.ailments.swallowed_picture(self._condition)
            or own
            or Picture("ui/drop", scale=3)
        )
        assert isinstance(picture.scale, int | float)
        x, y = trouble.at[0] + trouble.shift[0], trouble.at[1] + trouble.shift[1]
        turn = 14 * wobble(min(1.0, (self._time - trouble.touched_at) / 0.5), 2)
        size = (1 if calm else 1 + 0.05 * math.sin(self._time * 4 + trouble.number)) * overshoot(
            min(1.0, self._time * 4)
        )
        size *= 1 - 0.4 * min(trouble.work, 1) * (self._how == "rub")
        shapes: list[Shape] = []
        if trouble.gone_at is not None:
            t = min(1.0, (self._time - trouble.gone_at) / _LEAVE_SECONDS)
            shapes.append(Picture("ui/sparkle", trouble.at, scale=round(3 * hump(t), 1)))
            if self._how != "dab":  # It hops away.
                x, y = x + 260 * t * (1 if x > _MIDDLE[0] else -1), y - 170 * hump(t * 0.8)
            size *= 1 - t**3
        size = round(size * (_TOY_ZOOM if self._condition.swallowed else 1), 2)
        at = (x + picture.at[0] * size, y + picture.at[1] * size)
        return [replace(picture, at=at, scale=picture.scale * size, turn=turn), *shapes]
