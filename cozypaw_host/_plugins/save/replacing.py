"""Replaces hospitals in two steps: what they hold is kept, and only then overwritten."""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Mapping
from contextlib import ExitStack
from typing import TypeAlias

from ..._core.storage.document import Record, encode_within_limit
from ..._core.storage.store import BufferedStore, Keys
from .history import History
from .opening import find_hospital, hold_pictures
from .pruning import prune
from .states import HERE, About, State


class Replacement:
    """One attempt. Until `finish`, leaving its `undo` takes back all that it has written."""

    def __init__(self, store: BufferedStore, undo: ExitStack) -> None:
        self.store, self.undo = store, undo
        self._histories: dict[int, History] = {}

    async def history(self, hospital: int) -> History:
        if hospital not in self._histories:
            self._histories[hospital] = await History.open(self.store, Keys(hospital))
        return self._histories[hospital]

    async def confirm(self) -> None:
        """Raises OSError unless the store has all that was written."""
        if not await self.store.confirming():
            raise OSError("the store did not take it")

    def keep(self, history: History, document: Record, about: About) -> None:
        self.undo.callback(history.erase, [history.keep(document, about)])

    async def keep_old(self, hospital: int, reason: str, now: str, in_play: Record | None) -> None:
        """`in_play` is the hospital as it is if it is open, which the store may not have."""
        history = await self.history(hospital)
        found = find_hospital(self.store, history.keys)
        if found.damage:
            self.store.set_aside(history.keys.save, "damaged")
        if found.newer and found.data:
            self.undo.callback(history.erase, [history.keep_bytes(found.data, reason)])
        # The two differ if the save could not be read at the start.
        about = About(reason, now, origin=HERE)
        old = (one for one in (found.document, in_play) if one is not None)
        for document in {State.of("", one, about).content: one for one in old}.values():
            self.keep(history, document, about)

    async def finish(self, new: Mapping[int, Record]) -> None:
        """Raises OSError, and overwrites nothing, unless the store has all that was kept."""
        for hospital, document in new.items():
            await hold_pictures(self.store, Keys(hospital), document)
        await self.confirm()
        self.undo.pop_all()
        for hospital, document in new.items():
            self.store.write(Keys(hospital).save, encode_within_limit(document))

    def write_indexes(self) -> None:
        for history in self._histories.values():
            history.write_index()

    async def prune(self) -> None:
        for history in self._histories.values():
            await prune(history)


BringAlong: TypeAlias = Callable[[Replacement], Awaitable[None]]
