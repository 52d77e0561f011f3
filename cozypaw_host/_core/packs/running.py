"""Tells a watcher whose code is running, so that a pack that never returns can be named.

The watcher belongs to the process, as the logger does: packs run before there is a game.
"""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterable, Iterator

watched: set[str] = set()
_tell: Callable[[str], object] | None = None
_entered = [""]


def watch(packs: Iterable[str], tell: Callable[[str], object] | None) -> None:
    """`tell` hears a pack's id as its code is entered, and "" when no such code runs any more.

    `Faults.guard` reports only `packs`, since each report costs time.
    """
    global _tell
    watched.clear()
    watched.update(packs)
    _tell = tell


@contextlib.contextmanager
def inside(pack: str) -> Iterator[None]:
    """Around code of this pack, watched or not."""
    if _tell is None or pack == _entered[-1]:
        yield
        return
    _entered.append(pack)
    _tell(pack)
    try:
        yield
    finally:
        _entered.pop()
        _tell(_entered[-1])
