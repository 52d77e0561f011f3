"""Loads the packs, at a plain start or ahead of time for the snapshot, and makes the game."""

from __future__ import annotations

import contextlib
import json
import logging
from dataclasses import replace
from pathlib import Path

from ..._core.packs import running
from ..._core.packs.faults import log
from ..._core.packs.loader import HOST
from ..._core.requests import Restart
from ..._core.storage.document import Record, Unreadable, decode, encode, text, whole
from ..._game import Game
from ..starting import Opened, Watcher, after_trouble, as_note, from_note, open_packs, start_game
from .page import Page, PageStore

_UNPACKED = Path("/packs")  # A snapshot keeps this folder; see page/worker.js.
_STARTING = "starting"  # Not under "packs/", where each change makes a new snapshot.
_MOST_UNFINISHED = 2  # One may be a child who closed the app.


def load_for_browser(page: Page, restart: Restart, tell: Watcher) -> Opened:
    """For the snapshot, the store has only the keys under "packs/"."""
    opened = open_packs(PageStore(page), restart, tell, folder=_UNPACKED)
    opened.added.confined = True
    for pack in opened.added.failed:
        log.warning("pack %s did not load: %s", pack.id, pack.reason)
    if (measures := opened.catalogue.packs[HOST].files / "measures.json").is_file():
        opened.catalogue.measures.update(json.loads(measures.read_bytes()))
    return opened


def open_game(page: Page, seed: int, language: str, note: str, loaded: Opened | None) -> Game:
    """`note` is what `Page.restart` was given, or tells of a Python that hung or died.

    A snapshot brings the packs `loaded`.
    """
    logging.basicConfig(format="cozypaw: %(message)s")
    mark = _StartMark(page, note)

    def opening(restart: Restart) -> Opened:
        if loaded and restart == Restart():
            return loaded
        return load_for_browser(page, restart, mark.running)

    def make(opened: Opened) -> Game:
        watched = [pack.id for pack in opened.catalogue.packs.values() if not pack.bundled]
        watched += opened.added.running
        mark.named.clear()
        running.watch(watched, mark.running)
        store = PageStore(page)
        game = Game(opened.catalogue, store, seed=seed, language=language, added=opened.added)
        running.watch(watched, page.running)
        return game

    game = start_game(mark.restart, opening, make)
    mark.erase()
    return game


class _StartMark:
    """Lies in the store while packs start, and tells the next start what ended this one.

    The page notices a worker that hangs or dies, but not a pack that brings the whole tab down.
    """

    def __init__(self, page: Page, note: str) -> None:
        self._page = page
        self.named: set[str] = set()  # Each pack is noted once on loading, and once on starting.
        left: Record = {}
        with contextlib.suppress(OSError, Unreadable):
            left = decode(PageStore(page).read(_STARTING) or b"{}")
        self._stored = bool(left)
        self._pack, self._unfinished = text(left.get("pack")), whole(left.get("unfinished"))
        trouble, self.restart = json.loads(note), from_note(note)
        before = from_note(text(left.get("note")) or "{}")
        if "trouble" in trouble:
            cause = "hung" if trouble["trouble"] == "hung" else "died"
            self.restart = after_trouble(before, text(trouble.get("pack")), cause)
        elif left:  # The tablet may be in other hands by now, so no parents' page opens.
            self.restart = replace(self.restart, stopped=before.stopped)
            if self._unfinished >= _MOST_UNFINISHED:
                self.restart = after_trouble(self.restart, self._pack, "died")

    def running(self, pack: str) -> None:
        if pack and pack not in self.named and self._page.readable:
            self.named.add(pack)
            unfinished = 1 + self._unfinished * (pack == self._pack)
            mark = {"pack": pack, "unfinished": unfinished, "note": as_note(self.restart)}
            self._page.write(_STARTING, encode(mark), None)
            self._stored = True
        self._page.running(pack)

    def erase(self) -> None:
        if self._stored:
            self._page.write(_STARTING, None, None)
