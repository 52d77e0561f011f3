"""Where the fingers are, and what lags behind them. page/trails.js does the same."""

from __future__ import annotations

import math
from collections.abc import Mapping

from ..._api.geometry import Point
from .signal import LATEST_FINGER, Trail

_LAG = 0.13  # Seconds.
_NONE = Trail(0, 0, 0, 0, 0, 0)
_FAINT = 0.01  # With less presence, a finger is forgotten.


class Trails:
    def __init__(self) -> None:
        self._trails: dict[float, Trail] = {}
        self._down = False

    def of(self, finger: float) -> Trail:
        return self._trails.get(finger, _NONE)

    def place(self, fingers: Mapping[int, Point]) -> None:
        """The fingers that are down, in the order in which they came."""
        before, self._trails, self._down = self._trails, {}, bool(fingers)
        latest = before.get(LATEST_FINGER)
        places: dict[float, Point] = dict(fingers.items())
        if fingers:
            places[LATEST_FINGER] = [*fingers.values()][-1]
        elif latest and latest.presence > _FAINT:
            self._trails[LATEST_FINGER] = latest
        for finger, (x, y) in places.items():
            lagging = before[finger][2:] if finger in before else (x, y, x, 0)
            self._trails[finger] = Trail(x, y, *lagging)

    def advance(self, seconds: float) -> None:
        """While the fingers stay where they are. One long step equals many short ones."""
        lags, goal = seconds / _LAG, float(self._down)
        left = math.exp(-lags)
        for finger, (x, y, lagging_x, lagging_y, trailing_x, presence) in self._trails.items():
            self._trails[finger] = Trail(
                x,
                y,
                x + (lagging_x - x) * left,
                y + (lagging_y - y) * left,
                x + (trailing_x - x + (lagging_x - x) * lags) * left,
                goal + (presence - goal) * left,
            )

    def copy(self) -> Trails:
        other = Trails()
        other._trails, other._down = dict(self._trails), self._down
        return other
