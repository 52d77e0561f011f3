"""Works out signals. page/formulas.js does the same, and gives the same numbers."""

from __future__ import annotations

import math
from typing import Any, TypeAlias

from .signal import Node, Operation, Signal, Trail
from .trails import Trails

Operand: TypeAlias = tuple[int, float, float]  # The value with this index, times one, plus one.

_TIME, _ADD, _MULTIPLY, _LEAST, _MOST, _SINE, _FLOOR = map(int, list(Operation)[:7])
_FRACTION, _POWER, _MIX, _TURN, _CURVE, _FINGER = map(int, list(Operation)[7:])
_RESULTS = {Operation.TURN: 2, Operation.FINGER: len(Trail._fields)}
_SMALLEST_BASE = 1e-9


class Program:
    """Steps in an order in which each needs only earlier results.

    Each adds its results to a list of values, which starts as [0, time].
    """

    def __init__(self) -> None:
        # Each is its operation, its curve, and the three numbers of each operand.
        self.steps: list[tuple[Any, ...]] = []
        self._indices: dict[Node, int] = {}
        self._count = 2

    def operand(self, value: float) -> Operand:
        """Adds the steps that it needs."""
        if type(value) is not Signal:
            return 0, 0, value
        index = self._indices.get(value.node) or self._add(value.node)
        return index + value.result, value.factor, value.offset

    def _add(self, node: Node) -> int:
        index = 1
        if node.operation is not Operation.TIME:
            step: tuple[Any, ...] = (int(node.operation), node.curve)
            for value in node.operands:
                step += self.operand(value)
            self.steps.append(step)
            index = self._count
            self._count += _RESULTS.get(node.operation, 1)
        self._indices[node] = index
        return index

    def run(self, time: float, trails: Trails) -> list[float]:
        """Spelt out, since the desktop runs this for each moving thing in each frame."""
        values = [0.0, time]
        add = values.append
        for step in self.steps:
            operation, a = step[0], values[step[2]] * step[3] + step[4]
            if operation == _CURVE:
                add(step[1].at(a))
            elif len(step) == 5:
                if operation == _FRACTION:
                    add(a % 1)
                elif operation == _SINE:
                    add(math.sin(a))
                elif operation == _FLOOR:
                    add(math.floor(a))
                else:
                    values += trails.of(step[4])
            else:
                b = values[step[5]] * step[6] + step[7]
                if operation == _ADD:
                    add(a + b)
                elif operation == _TURN:
                    x = values[step[8]] * step[9] + step[10]
                    y = values[step[11]] * step[12] + step[13]
                    radians = math.radians(values[step[14]] * step[15] + step[16])
                    cos, sin = math.cos(radians), math.sin(radians)
                    values += (a + x * cos - y * sin, b + x * sin + y * cos)
                elif operation == _MULTIPLY:
                    add(a * b)
                elif operation == _MIX:
                    add(a + (b - a) * (values[step[8]] * step[9] + step[10]))
                elif operation == _MOST:
                    add(a if a > b else b)
                elif operation == _LEAST:
                    add(a if a < b else b)
                else:
                    add(max(a, _SMALLEST_BASE) ** b)
        return values
