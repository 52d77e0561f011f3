"""The two pages around a film: the count before it, and the bow and curtain at its end."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from ..._api import easing
from ..._api.geometry import Box
from ..._api.handles import World
from ..._api.shapes import Actor, Picture, Rectangle, Shape
from ..._core.engine.engine import Engine
from ..._core.screen.top_page import HostPage

_COUNT, _BEAT = 3, 0.7
_CLOSED, _BOWS, _CHEERS, _OVER = 0.7, 1.1, 2.4, 3.8  # In seconds since the end began.


class CountIn(HostPage):
    """Three stars go out one by one, and a clapperboard snaps shut. No touch ends it."""

    pauses, lively = False, True

    def __init__(self, engine: Engine, start: Callable[[], object]) -> None:
        self._engine, self._start, self._age = engine, start, 0.0
        engine.play("sfx_chime")

    def step(self, world: World, seconds: float) -> None:
        before, self._age = int(self._age / _BEAT), self._age + seconds
        if self._age >= _COUNT * _BEAT + 0.3:
            world.close(self)
            self._start()
        elif (beat := int(self._age / _BEAT)) != before:
            self._engine.play("sfx_snap" if beat == _COUNT else "sfx_chime", pitch=1 + beat / 8)

    def draw(self, world: World) -> list[Shape]:
        beats = self._age / _BEAT
        shut = easing.span(beats, _COUNT - 0.2, _COUNT) ** 2
        sizes = (1 - easing.smooth(easing.span(beats, n + 0.7, n + 1)) for n in range(_COUNT))
        stars = (
            Picture("ui/filming", (730 - 90 * index, 372), part="star", scale=round(size, 1))
            for index, size in enumerate(sizes)
            if size > 0.1
        )
        return [
            Picture("ui/filming", (640, 360), part="board"),
            Picture("ui/filming", (480, 262), part="clapper", turn=-24 * (1 - shut)),
            *stars,
        ]


class CurtainCall(HostPage):
    """The curtain closes, and those who played bow before it."""

    pauses, lively, filmed = False, True, True

    def __init__(self, engine: Engine, cast: Sequence[str], end: Callable[[], object]) -> None:
        self._engine, self._cast, self._end, self._age = engine, cast, end, 0.0

    def step(self, world: World, seconds: float) -> None:
        before, self._age = self._age, self._age + seconds
        for time, sound in ((0, "sfx_harp"), (_BOWS, "sfx_hello"), (_CHEERS, "sfx_happy")):
            if before <= time < self._age:
                self._engine.play(sound)
        self.covers = self._age >= _CLOSED
        if self._age >= _OVER:
            world.close(self)

    def draw(self, world: World) -> list[Shape]:
        screen, closed = world.screen.grown(2), easing.smooth(easing.span(self._age, 0, _CLOSED))
        gap = round((1 - closed) * (screen.width / 2 + 20))
        shapes: list[Shape] = []
        for side in (-1, 1):
            edge, far = 640 + side * gap, 640 + side * (gap + screen.width)
            cloth = Box(min(edge, far), screen.top, max(edge, far), screen.bottom)
            shapes.append(Rectangle(cloth, "#e8607c"))
            shapes.append(Picture("ui/curtain", (edge, 0), flip=side > 0))
        return [*shapes, *self._actors()]

    def closed(self, world: World) -> None:
        self._end()

    def _actors(self) -> list[Shape]:
        age, cast = self._age, [one for one in self._cast if one in self._engine.tree.entities]
        pitch, risen = min(250, 1160 / max(1, len(cast))), easing.span(age, _CLOSED - 0.2, _BOWS)
        y = 670 + round(460 * (1 - easing.overshoot(risen)))
        bow, cheer = easing.span(age, _BOWS, _CHEERS), easing.span(age, _CHEERS, _OVER - 0.3)
        return [
            Actor(
                name,
                (640 + (index - (len(cast) - 1) / 2) * pitch, y),
                min(280, 1.25 * pitch),
                motion="cheer" if cheer else "bow",
                phase=min(cheer, 0.999) * 2 if cheer else min(bow, 0.999),
            )
            for index, name in enumerate(cast if risen else ())
        ]
