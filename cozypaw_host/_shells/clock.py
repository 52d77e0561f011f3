"""Tells a game the device's date and time."""

from __future__ import annotations

from datetime import datetime

from .._core.inputs import Now
from .._core.playable import Playable


def local_time(seconds: float) -> str:
    """Seconds since 1970, in the form that `Now` has."""
    return _written(datetime.fromtimestamp(seconds))


def _written(moment: datetime) -> str:
    return moment.replace(tzinfo=None).isoformat(timespec="minutes")


class WallClock:
    def __init__(self) -> None:
        self._told: tuple[Playable, str] | None = None

    def tell(self, game: Playable, moment: datetime | None = None) -> None:
        """Send `Now` if the minute or the game is new. `moment` stands in for the real time."""
        now = _written(moment or datetime.now())
        if (game, now) != self._told:
            self._told = (game, now)
            game.send(Now(now))
