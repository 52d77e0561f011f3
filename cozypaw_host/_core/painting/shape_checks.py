"""Checks a pack's shapes as they come in, so that no shell gets one that it cannot draw."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ..._api.geometry import Box
from ..._api.shapes import Actor, Clip, Line, Picture, Portrait, Rectangle, Shape, Text
from ..art.bounds import around
from ..art.drawing import Drawing, Part
from ..art.images import COLOUR
from ..packs.faults import PackError
from ..packs.loader import did_you_mean
from ..packs.value_checks import check_fields
from ..state.engine_state import EngineState

_LARGEST = 8192  # Units along one side: the desktop makes a bitmap of each shape.


def checked_shapes(engine: EngineState, pack: str, shapes: Iterable[Shape]) -> tuple[Shape, ...]:
    """The shapes with their bare names read as the pack's. Raises PackError for a wrong one."""
    return tuple(_checked(engine, pack, shape) for shape in shapes)


def _checked(engine: EngineState, pack: str, shape: Shape) -> Shape:
    check_fields(shape, Shape)
    match shape:
        case Picture():
            drawing = engine.catalogue.drawing(shape.art, pack)
            box = drawing.box if shape.part is None else part_of(drawing, shape.part).box
            check_scale(box, shape.scale, drawing.name)
            return shape if shape.art == drawing.name else replace(shape, art=drawing.name)
        case Portrait() | Actor():
            zoom = shape.zoom if isinstance(shape, Portrait) else 1
            _check_size(type(shape).__name__, 2 * shape.size * zoom)
            own = f"{pack}:{shape.thing_id}"
            return replace(shape, thing_id=own) if own in engine.tree.entities else shape
        case Rectangle():
            _check_size("Rectangle", shape.box.width, shape.box.height, shape.outline_width)
            long_colour(shape.fill)
            long_colour(shape.outline or shape.fill)
            return replace(
                shape, radius=max(0, shape.radius), outline_width=abs(shape.outline_width)
            )
        case Line() if shape.points:
            box = around(list(shape.points))
            _check_size("Line", box.width, box.height, 2 * shape.width)
            long_colour(shape.colour)
            return replace(shape, width=abs(shape.width))
        case Text():
            _check_size("Text", 2 * shape.size, shape.size * len(shape.text) / 2)
            long_colour(shape.colour)
            return replace(shape, text=shape.text.encode(errors="replace").decode())
        case Clip():
            return Clip(shape.box, checked_shapes(engine, pack, shape.shapes))
    return shape


def check_scale(box: Box, scale: float | Sequence[float], what: str) -> None:
    _check_size(what, max(box.width, box.height, 8) * max(map(abs, both_ways(scale))))


def _check_size(what: str, *sides: float) -> None:
    if max(map(abs, sides)) > _LARGEST:
        raise PackError(f"{what} would be drawn over {_LARGEST} units large")


def both_ways(scale: float | Sequence[float]) -> tuple[float, float]:
    return (scale[0], scale[1]) if isinstance(scale, tuple | list | Sequence) else (scale, scale)


def part_of(drawing: Drawing, name: str) -> Part:
    if name not in drawing.parts:
        if (own := drawing.aliases.get(name)) in drawing.parts:
            return drawing.parts[own]
        raise PackError(f"{drawing.name} has no part {name!r}{did_you_mean(name, drawing.parts)}")
    return drawing.parts[name]


def long_colour(colour: str) -> str:
    """As "#rrggbb", the one form that every shell reads."""
    if not COLOUR.fullmatch(colour) or len(colour) not in (4, 7):
        raise PackError(f"{colour!r} is not a colour such as '#f7a8b8'")
    return colour if len(colour) == 7 else "#" + "".join(2 * digit for digit in colour[1:])
