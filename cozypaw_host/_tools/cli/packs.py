"""`cozypaw packs`: what is installed, why a pack did not load, and how one failed in play."""

from __future__ import annotations

import argparse
import logging

from ..._core.inputs import Show, Steps
from ..._core.packs.catalogue import Catalogue
from ..._core.packs.faults import log
from ..._core.packs.loader import HOST, LoadedPack
from ..._game import Game, open_catalogue
from ..._shells.desktop.files import FileStore
from . import journal
from .options import add_pack_option


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_pack_option(parser, "list only this pack and those it requires")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    catalogue, failed = open_catalogue(arguments.pack)
    now, rows, logged = _trial(catalogue), [], False
    for pack in catalogue.packs.values():
        if pack.id == HOST:
            continue
        news = _brings(catalogue, pack)
        if fault := journal.last_fault(pack):
            news, logged = f"{news}; failed in play on {fault}", True
        elif pack.id in now:
            news += f"; fails in play: {now[pack.id]}"
        rows.append((pack.id, pack.origin, news))
    rows += [
        (pack.id, pack.origin, journal.with_place(f"did not load: {pack.reason}", pack.error))
        for pack in failed
    ]
    widths = [max((len(row[column]) for row in rows), default=0) for column in (0, 1)]
    for name, origin, news in rows:
        print(f"{name:{widths[0]}}  {origin:{widths[1]}}  {news}")
    if logged:
        print(f"Tracebacks are in {journal.log_file()}")
    return 0


def _brings(catalogue: Catalogue, pack: LoadedPack) -> str:
    news = ", ".join(room.id for room in catalogue.rooms.values() if room.pack == pack.id)
    absent = [name for name in pack.declared.optional if name not in catalogue.packs]
    return (news or "no rooms") + (f"; would add more with {', '.join(absent)}" if absent else "")


def _trial(catalogue: Catalogue) -> dict[str, str]:
    """Each pack's first fault in a moment of a new game, with a look into each added room."""
    added = {
        pack.id for pack in catalogue.packs.values() if pack.source and not pack.source.bundled
    }
    if not added or not catalogue.rooms:
        return {}
    handlers, log.handlers = log.handlers, [faults := _FirstFaults()]
    try:
        game = Game(catalogue, FileStore.at(None))
        for room in [game.room, *(r.id for r in catalogue.rooms.values() if r.pack in added)]:
            game.send(Show(room))
            game.send(Steps(6))
            game.frame()
    finally:
        log.handlers = handlers
    return faults.of_pack


class _FirstFaults(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self.of_pack: dict[str, str] = {}

    def emit(self, record: logging.LogRecord) -> None:
        if pack := getattr(record, "pack", None):
            error = record.exc_info[1] if record.exc_info else None
            self.of_pack.setdefault(pack, journal.with_place(vars(record)["fault"], error))
