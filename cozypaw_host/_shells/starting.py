"""Starts a game with the packs that parents have added. Every shell that can restart uses this."""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, TypeAlias, TypeVar

from .._core.added.index import Entry, read_index
from .._core.added.state import AddedPacks
from .._core.inputs import Show, ShowPacks
from .._core.packs import running
from .._core.packs.catalogue import Catalogue
from .._core.packs.faults import describe, log
from .._core.packs.loader import FailedPack, PackName
from .._core.packs.wheels.unpacked import use_wheels
from .._core.playable import Playable
from .._core.requests import Restart, Store
from .._core.storage.document import record, sequence, text
from .._game import open_catalogue

PATIENCE = 10.0  # Seconds in one call of an added pack, after which it counts as hung.
Watcher: TypeAlias = Callable[[str], object]
_Game = TypeVar("_Game", bound=Playable)


class Opened(NamedTuple):
    catalogue: Catalogue
    added: AddedPacks

    def resume(self, tell: Watcher | None) -> None:
        """Have its wheels imported from, and its added packs watched, in place of any others."""
        running.watch(self.added.running, tell)
        sources = (pack.source for pack in self.catalogue.packs.values())
        use_wheels(source.wheel for source in sources if source and source.wheel)


def open_packs(
    store: Store,
    restart: Restart,
    tell: Watcher | None,
    names: Sequence[PackName] | None = None,
    *,
    folder: Path | None = None,
    plain: tuple[Catalogue, list[FailedPack]] | None = None,
) -> Opened:
    """The named packs, or all that are installed, and the added ones, unpacked in `folder`.

    `tell` hears whose code runs, now and in play; see `running.watch`.
    `plain` is what `open_catalogue(names)` gave, if the caller has it. Nothing is written.
    """
    running.watch((), tell)
    entries = stored_packs(store)
    added = AddedPacks(changeable=True, stored=entries, entries=entries)
    if added.running or added.off or restart.alone or restart.stopped:
        from .added_packs import load_with_added  # A plain start does without.

        catalogue, added.failed = load_with_added(store, added, restart, names, folder)
    else:
        catalogue, added.failed = plain or open_catalogue(names)
    opened = Opened(catalogue, added)
    opened.resume(tell)
    return opened


def stored_packs(store: Store) -> list[Entry]:
    """No packs, if the store cannot be read. The pages then refuse each change."""
    try:
        return read_index(store)
    except OSError:
        return []


def start_game(
    restart: Restart, opening: Callable[[Restart], Opened], make: Callable[[Opened], _Game]
) -> _Game:
    """If no game can be made, the newest added pack is switched off, and so on until one can."""
    while True:
        opened = opening(restart)
        try:
            game = make(opened)
            break
        except Exception as error:
            if not (loaded := opened.added.running):
                raise
            log.error("The game does not start: %s", describe(error), exc_info=error)
            restart = after_trouble(restart, loaded[-1], "died")
    if alone := opened.added.alone:
        rooms = opened.catalogue.rooms.values()
        for room in [room for room in rooms if room.pack in alone.ids][:1]:
            game.send(Show(room.id))
    elif restart.show is not None:
        game.send(ShowPacks(restart.show))
    return game


def after_trouble(restart: Restart, pack: str, cause: str) -> Restart:
    """The start that follows this one, in which that pack "hung" or "died"."""
    return replace(restart, alone="", stopped=(*restart.stopped, (pack, cause)))


def as_note(restart: Restart) -> str:
    """For a start in another process or worker."""
    return json.dumps(vars(restart))


def from_note(note: str) -> Restart:
    """A note can come from a pack in a worker, so nothing in it is taken on trust."""
    fields = record(json.loads(note))
    pairs = (sequence(pair) for pair in sequence(fields.get("stopped")))
    stopped = tuple((text(one[0]), "hung" if "hung" in one else "died") for one in pairs if one)
    show = fields.get("show")
    return Restart(None if show is None else text(show), text(fields.get("alone")), stopped)
