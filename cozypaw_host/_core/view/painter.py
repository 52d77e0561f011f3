"""Collects draw operations, and the shapes that a finger can hit."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache, partial

from ..._api.geometry import Box
from ..._api.shapes import Actor, Clip, Line, Picture, Portrait, Rectangle, Shape, Text
from ..art.bitmap import Pasted
from ..art.drawing import Drawing, Part
from ..art.images import COLOUR, ColouredPart, Images, Palette, palette
from ..packs.faults import PackError
from ..packs.loader import HOST, did_you_mean
from ..world.engine import Engine
from ..world.entity import Entity
from ..world.transform import Transform
from .actor import paint_actor
from .figure_parts import FigureParts
from .model import Model, paint_model
from .ops import Clipped, Op, Panel, Sprite, Stroke, Words
from .portrait import paint_portrait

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
        self.time = context.engine.time
        self.still = still
        self.ops: list[Op] = []
        self.glow: list[Op] = []  # Drawn over the night.
        self.touches: list[tuple[Entity, Box]] = []
        self.idling = False  # Whether something moves gently by itself.
        self.moving = False  # Whether something moves so that every frame counts.
        self.scripted = False  # Whether a behaviour drew, which may read the whole room.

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
            self.ops.append(Sprite(self.images.of(parts, bold), *at))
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

    def shapes(self, shapes: Iterable[Shape], at: Transform = HERE, pack: str = HOST) -> None:
        for shape in () if self.still else shapes:
            self.engine.faults.guard(pack, self._shape, shape, at, pack)

    def _shape(self, shape: Shape, at: Transform, pack: str) -> None:
        size = abs(at.sx)
        match shape:
            case Picture():
                sx, sy = shape.scale if isinstance(shape.scale, tuple) else (shape.scale,) * 2
                at = at.then(shape.at, shape.turn, -sx if shape.flip else sx, sy, shape.alpha)
                own = shape.drawing if isinstance(shape, Pasted) else None
                drawing = own or self.engine.catalogue.drawing(shape.art, pack)
                if shape.part is None:
                    self.drawing(drawing, at, palette(shape.colours))
                else:
                    self.sprite(((part_of(drawing, shape.part), palette(shape.colours)),), at)
            case Model():
                paint_model(self, shape, at)
            case Actor():
                paint_actor(self, shape, at)
            case Portrait():
                if entity := self.engine.house.entities.get(shape.thing_id):
                    paint_portrait(self, entity, at.then(shape.at), shape.size)
            case Rectangle():
                box = Box.around(at.apply(shape.box.centre), *_sides(shape.box, at))
                radius = min(shape.radius * size, box.width / 2, box.height / 2)
                outline = shape.outline and _colour(shape.outline)
                width, alpha = shape.outline_width * size, shape.alpha * at.alpha
                self.ops.append(Panel(box, _colour(shape.fill), radius, outline, width, alpha))
            case Line() if shape.points:
                points = tuple(at.apply(point) for point in shape.points)
                alpha = shape.alpha * at.alpha
                self.ops.append(Stroke(points, _colour(shape.colour), shape.width * size, alpha))
            case Text():
                colour = _colour(shape.colour)
                self.ops.append(Words(shape.text, at.apply(shape.at), shape.size * size, colour))
            case Clip():
                with self.clipped(at.cover(shape.box)):
                    self.shapes(shape.shapes, at, pack)


def part_of(drawing: Drawing, name: str) -> Part:
    if name not in drawing.parts:
        raise PackError(f"{drawing.name} has no part {name!r}{did_you_mean(name, drawing.parts)}")
    return drawing.parts[name]


def _sides(box: Box, at: Transform) -> tuple[float, float]:
    return abs(box.width * at.sx), abs(box.height * at.sy)


def _colour(colour: str) -> str:
    """As "#rrggbb", the one form that every shell reads."""
    if not COLOUR.fullmatch(colour) or len(colour) not in (4, 7):
        raise PackError(f"{colour!r} is not a colour such as '#f7a8b8'")
    return colour if len(colour) == 7 else "#" + "".join(2 * digit for digit in colour[1:])
