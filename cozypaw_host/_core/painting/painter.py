"""Collects draw operations, and the shapes that a finger can hit."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache, partial

from ..._api.geometry import Box
from ..art.drawing import Drawing
from ..art.images import ColouredPart, Images, Palette
from ..draw_list import Clipped, Op, Sprite
from ..engine.engine import Engine
from ..things.entity import Entity
from ..things.transform import Transform
from .figure_parts import FigureParts

HERE = Transform()
_MOST_CACHED_FIGURES = 256


class PaintContext:
    """What all painters of one game share."""

    def __init__(self, engine: Engine, images: Images) -> None:
        self.engine = engine
        self.images = images
        self.figure_parts = lru_cache(_MOST_CACHED_FIGURES)(partial(FigureParts, engine.catalogue))


class Painter:
    """A `still` painter leaves out all motion, and notes what can be touched."""

    def __init__(self, context: PaintContext, *, still: bool = False) -> None:
        self.context = context
        self.engine = context.engine
        self.images = context.images
        self.now = context.engine.clock.time  # Whoever draws by it also calls `smooth_for`.
        self.still = still
        self.ops: list[Op] = []
        self.glow: list[Op] = []  # Drawn over the night.
        self.shadows = 0  # How many of the first operations lie on the floor.
        self.touches: list[tuple[Entity, Box]] = []
        self.idling = False  # Whether something moves gently by itself.
        self.moving = False  # Whether something moves so that every frame counts.
        self.scripted = False  # Whether a behaviour drew, which may read the whole room.
        self.smooth = math.inf  # See `smooth_for`.

    @property
    def time(self) -> float:
        """`now`, for a drawing that may change with it in any way."""
        self.smooth_for(0)
        return self.now

    def smooth_for(self, seconds: float) -> None:
        """Something moves by `now`, and for so long evenly enough to need no key frame."""
        self.idling = True
        self.smooth = min(self.smooth, seconds)

    def sprite(
        self,
        parts: tuple[ColouredPart, ...],
        at: Transform,
        owner: Entity | None = None,
        bold: float = 1,
    ) -> None:
        if not parts or at.alpha <= 0 or not at.sx or not at.sy:
            return
        if not self.still:
            self.ops.append(tuple.__new__(Sprite, (self.images.of(parts, bold), *at)))
        elif owner:
            boxes = (box for part, _ in parts if part.touchable for box in part.boxes)
            self.touches += [(owner, at.cover(box)) for box in boxes]

    def drawing(
        self, drawing: Drawing, at: Transform, colours: Palette = (), look: object = None
    ) -> None:
        for part in drawing.showing(look):
            self.sprite(((part, colours),), at.then(part.pivot))

    def art(self, name: str, at: Transform) -> None:
        self.drawing(self.engine.catalogue.drawing(name), at)

    def fitted(
        self,
        drawing: Drawing,
        at: Transform,
        size: float,
        colours: Palette = (),
        look: object = None,
    ) -> None:
        """With its middle at `at`, and no larger than `size`."""
        x, y = drawing.box.centre
        scale = min(1.15, size / max(drawing.box.width, drawing.box.height))
        self.drawing(drawing, at.then(sx=scale, sy=scale).then((-x, -y)), colours, look)

    @contextmanager
    def clipped(self, box: Box | None) -> Iterator[None]:
        ops, touches = len(self.ops), len(self.touches)
        yield
        if box:
            self.ops[ops:] = [Clipped(box, tuple(self.ops[ops:]))]
            self.touches[touches:] = [
                (owner, Box(*box.nearest(shape[:2]), *box.nearest(shape[2:])))
                for owner, shape in self.touches[touches:]
                if shape.overlap(box)
            ]

    @contextmanager
    def glowing(self) -> Iterator[None]:
        first = len(self.ops)
        yield
        self.glow += self.ops[first:]
        del self.ops[first:]
