"""Each thing's own clock, so that no two move in step."""

from __future__ import annotations

import zlib
from functools import lru_cache

from ..things.entity import Entity


@lru_cache(1024)
def _own_clock(name: str) -> tuple[float, float]:
    """Its speed, and what it shows at the start."""
    salt = zlib.crc32(name.encode()) % 1000 / 1000
    return 0.9 + salt * 0.2, salt * 37 + 0.5


def own_time(entity: Entity, time: float) -> float:
    """Shifted and stretched by its id."""
    speed, start = _own_clock(entity.id)
    return time * speed + start


def until_own_time(entity: Entity, time: float, every: float, mark: float = 0) -> float:
    """The seconds of play until `own_time % every` next passes 0 or `mark`."""
    speed, start = _own_clock(entity.id)
    t = (time * speed + start) % every
    return ((mark if t < mark else every) - t) / speed
