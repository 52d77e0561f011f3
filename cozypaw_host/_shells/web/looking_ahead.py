"""Tells the page, a little at a time, which pictures it may soon need. page/bitmaps.js asks."""

from __future__ import annotations

import time
from collections.abc import Iterator
from typing import TypeAlias

from ..._core.draw_list import Sprite
from ..._core.playable import Playable

# A sprite, and whether it must be sharp. A rough one will do while a room glides in.
_Wanted: TypeAlias = tuple[Sprite, bool]
_PORTION_SECONDS = 0.008  # A touch waits for no longer than this and the reading of one file.
_PORTION = 40


class LookingAhead:
    """For one size of the screen: after each move, what is one touch away."""

    def __init__(self, game: Playable) -> None:
        self._game = game
        self._room = ""
        self._elevator: list[Sprite] = []
        self._near: Iterator[_Wanted | None] = iter(())

    def portion(self) -> list[_Wanted] | None:
        """None when there is nothing more until the room changes."""
        if self._room != (room := self._game.status().room):
            self._room, self._near = room, self._one_touch_away()
        found, until = [], time.perf_counter() + _PORTION_SECONDS
        for wanted in self._near:
            found += [wanted] if wanted else []
            if len(found) == _PORTION or time.perf_counter() > until:
                return found
        return found or None

    def _one_touch_away(self) -> Iterator[_Wanted | None]:
        yield from ((sprite, True) for sprite in self._elevator)
        yield from ((sprite, False) for sprite in self._game.upcoming().next_door())
        if not self._elevator:
            shown = []
            for sprite in self._game.upcoming().elevator():
                shown += [sprite] if sprite else []
                yield sprite and (sprite, True)
            self._elevator = shown
