"""Turns what the shell is given to play into a film's lines."""

from __future__ import annotations

import json
import zlib
from collections.abc import Callable, Sequence
from typing import Any

from ..._api.geometry import Point
from ..art.images import Image
from ..draw_list import Clipped, Op, Panel, Sprite, Stroke, When
from ..formulas.curve import Curve
from ..formulas.program import Program
from ..formulas.signal import Signal
from ..timeline import Timeline, Track, TrackLayer

_FOREVER = 1e9
_TIME = 1  # Its index among a program's values. It is large, so its factors need more digits.


class ReelWriter:
    """Each line has only the tracks and curves that the lines before it lacked."""

    def __init__(self, number_of: Callable[[Image], int]) -> None:
        self._number_of = number_of
        self._packer, self._packed = zlib.compressobj(), list[bytes]()
        self._written: dict[int, Track] = {}
        self._layers: list[Any] = []
        self._curves: dict[Curve, int] = {}
        self._new_curves: list[Any] = []

    def add(
        self, at: float, timeline: Timeline, layers: Sequence[TrackLayer], origin: Point
    ) -> None:
        """`at` is the time in the film, and `origin` the pixel of the room's upper left corner."""
        shown = {one.number: one for layer in layers for one in layer.tracks}
        new = [one for number, one in shown.items() if self._written.get(number) is not one]
        self._written, scale = shown, timeline.scale
        placed = [
            [round((x - origin[0]) / scale), round((y - origin[1]) / scale)]
            + [one.number for one in tracks]
            for x, y, tracks in layers
        ]
        fingers = [[finger, *map(round, pixel)] for finger, pixel in timeline.fingers.items()]
        line: list[Any] = [round(at, 3), round(timeline.time, 4), timeline.speed, fingers]
        if new or placed != self._layers:
            tracks = [*map(self._track, new)]
            line += (None if placed == self._layers else placed, self._new_curves, tracks)
            self._layers, self._new_curves = placed, []
        text = json.dumps(line, separators=(",", ":"))
        self._packed.append(self._packer.compress(f"{text}\n".encode()))

    def take_reel(self) -> bytes:
        """The next stretch of one zlib stream. It ends with a whole line."""
        packed, self._packed = self._packed, []
        return b"".join([*packed, self._packer.flush(zlib.Z_SYNC_FLUSH)])

    def _track(self, track: Track) -> list[Any]:
        program = Program()
        ops = self._ops(track.ops, program)
        pace = track.pace and [min(max(one, -_FOREVER), _FOREVER) for one in track.pace]
        steps = [
            [step[0], self._curve(step[1]) if step[1] else -1]
            + [_operand(*step[at : at + 3]) for at in range(2, len(step), 3)]
            for step in program.steps
        ]
        return [track.number, pace and [round(one, 4) for one in pace], steps, ops]

    def _curve(self, curve: Curve) -> int:
        if (index := self._curves.get(curve)) is None:
            index = self._curves[curve] = len(self._curves)
            pieces = [[_short(one, 4) for one in piece] for piece in curve.pieces]
            self._new_curves.append([[_short(one, 6) for one in curve.times], pieces])
        return index

    def _ops(self, ops: Sequence[Op], program: Program) -> list[Any]:
        def numbers(*values: float, digits: int = 2) -> list[Any]:
            return [
                _operand(*program.operand(one)) if type(one) is Signal else _short(one, digits)
                for one in values
            ]

        written: list[Any] = []
        for op in ops:
            if isinstance(op, Sprite):
                picture = 2 * self._number_of(op.image.by_day or op.image) + bool(op.image.by_day)
                place = numbers(op.x, op.y, op.turn, digits=1)
                written.append([picture, *place, *numbers(op.sx, op.sy, op.alpha, digits=3)])
            elif isinstance(op, When):
                limits = numbers(op.value, op.low, op.high, digits=6)
                written.append(["when", *limits, self._ops(op.ops, program)])
            elif isinstance(op, Clipped):
                written.append(["clip", *numbers(*op.box), self._ops(op.ops, program)])
            elif isinstance(op, Panel):
                sizes = numbers(*op.box, op.radius, op.outline_width, op.alpha)
                written.append(["panel", op.fill, op.outline, *sizes])
            elif isinstance(op, Stroke):
                points = (side for point in op.points for side in point)
                written.append(["stroke", op.colour, *numbers(op.width, op.alpha, *points)])
            else:
                written.append(["words", op.text, op.colour, *numbers(*op.at, op.size, op.width)])
        return written


def _operand(index: int, factor: float, offset: float) -> Any:
    if not index:
        return _short(offset, 4)
    if factor == 1 and not offset:
        return [index]
    return [index, _short(factor, 9 if index == _TIME else 5), _short(offset, 4)]


def _short(number: float, digits: int) -> float:
    if not -_FOREVER < number < _FOREVER:
        return _FOREVER if number > 0 else -_FOREVER
    rounded = round(number, digits)
    return int(rounded) if rounded == int(rounded) else rounded
