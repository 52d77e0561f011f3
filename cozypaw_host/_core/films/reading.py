"""Reads a film's lines back into tracks."""

from __future__ import annotations

import json
import re
import zlib
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple, TypeAlias

from ..._api.geometry import Box, Point
from ..art.images import Image
from ..draw_list import Clipped, Op, Panel, Sprite, Stroke, When, Words
from ..formulas.curve import Curve
from ..formulas.signal import TIME, Node, Operation, Signal, Trail
from ..timeline import Pace, Track
from .film import DamagedFilm

Pictures: TypeAlias = Sequence[tuple[Image, Image] | None]  # By day and by night; None if lost.
FAULTS = (ValueError, TypeError, LookupError, ArithmeticError, RecursionError, zlib.error)

_LARGEST_REEL = 20_000_000  # Unpacked.
_COLOUR = re.compile(r"#[0-9a-fA-F]{6}")
_RESULTS = {Operation.TURN: 2, Operation.FINGER: len(Trail._fields)}


class Shot(NamedTuple):
    """What plays from the film's time `at` until the next shot."""

    at: float
    time: float  # Of play, as in `Timeline`, like the next two.
    speed: float
    fingers: dict[int, Point]
    layers: list[tuple[Point, list[Track]]]  # Each with its offset in the room's units.


def shots(reels: Iterable[bytes], pictures: Pictures) -> Iterator[Shot]:
    """Raises one of `FAULTS` where the film is damaged."""
    unpacker, curves = zlib.decompressobj(), list[Curve]()
    tracks: dict[int, Track] = {}
    placed: list[list[int]] = []
    for reel in reels:
        for line in unpacker.decompress(reel, _LARGEST_REEL).splitlines():
            at, time, speed, fingers, *changes = json.loads(line, parse_constant=_refuse)
            if changes:
                placed = placed if changes[0] is None else changes[0]
                curves += (Curve(tuple(one), tuple(map(tuple, two))) for one, two in changes[1])
                tracks |= {one[0]: _track(one, curves, pictures) for one in changes[2]}
                tracks = {number: tracks[number] for layer in placed for number in layer[2:]}
            layers = [((x + 0.0, y + 0.0), [tracks[n] for n in rest]) for x, y, *rest in placed]
            places = {finger: (x + 0.0, y + 0.0) for finger, x, y in fingers}
            yield Shot(at + 0.0, time + 0.0, speed + 0.0, places, layers)


def _refuse(name: str) -> None:
    raise DamagedFilm(f"{name} is no number")


def _track(fields: list[Any], curves: list[Curve], pictures: Pictures) -> Track:
    number, pace, steps, ops = fields
    values: list[float] = [0, TIME]

    def value(operand: Any) -> float:
        if not isinstance(operand, list):
            return float(operand)
        index, factor, offset = (*operand, 1, 0)[:3]
        signal = values[index]
        assert isinstance(signal, Signal)
        return Signal(signal.node, float(factor), float(offset), signal.result)

    for code, curve, *operands in steps:
        operation = Operation(code)
        node = Node(operation, tuple(map(value, operands)), curves[curve] if curve >= 0 else None)
        values += (Signal(node, result=index) for index in range(_RESULTS.get(operation, 1)))

    def read(written: list[Any]) -> Iterator[Op]:
        for sort, *rest in written:
            if sort == "when":
                yield When(value(rest[0]), float(rest[1]), float(rest[2]), tuple(read(rest[3])))
            elif sort == "clip":
                yield Clipped(Box(*map(value, rest[:4])), tuple(read(rest[4])))
            elif sort == "panel":
                *box, radius, width, alpha = map(value, rest[2:])
                outline = rest[1] and _colour(rest[1])
                yield Panel(Box(*box), _colour(rest[0]), radius, outline, width, alpha)
            elif sort == "stroke":
                width, alpha, *sides = map(value, rest[1:])
                points = tuple(zip(sides[::2], sides[1::2], strict=True))
                yield Stroke(points, _colour(rest[0]), width, alpha)
            elif sort == "words":
                x, y, size, width = map(value, rest[2:])
                yield Words(str(rest[0]), (x, y), size, _colour(rest[1]), width)
            elif images := pictures[sort // 2]:
                yield Sprite(images[sort % 2], *map(value, rest))

    return Track(number, list(read(ops)), pace and Pace(*map(float, pace)))


def _colour(written: str) -> str:
    if not _COLOUR.fullmatch(written):
        raise DamagedFilm("a colour in it is none")
    return written
