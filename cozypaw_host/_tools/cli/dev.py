"""`cozypaw dev`: play a pack, and reload it whenever one of its files is saved."""

from __future__ import annotations

import argparse
import contextlib
import sys
import tempfile
import time
from functools import partial

from ..._core.inputs import Show
from ..._core.packs.catalogue import Catalogue
from ..._core.packs.faults import log
from ..._game import Game
from ..._shells.desktop.files import FileStore
from ..dev.game import DevGame
from ..dev.watcher import Watcher
from ..dev.workbench import DoesNotLoad, Workbench
from .options import add_game_options


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "target", nargs="?", default=".", metavar="PACK", help="a name or a folder (default: .)"
    )
    add_game_options(parser, size="1280x800, or what fits", pack="load this pack too")
    parser.add_argument("--mute", action="store_true", default=argparse.SUPPRESS, help="no sound")
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    from ..._shells.desktop.window import Shell

    bench = Workbench(arguments.target, arguments.pack or ())
    store = FileStore.at(arguments.save)
    store.claim()
    with contextlib.ExitStack() as ending:
        ending.callback(store.release)
        # Bytecode goes by a file's size and second, so it would hide a quick small edit.
        ending.callback(setattr, sys, "pycache_prefix", sys.pycache_prefix)
        ending.callback(setattr, sys, "dont_write_bytecode", sys.dont_write_bytecode)
        sys.pycache_prefix = ending.enter_context(tempfile.TemporaryDirectory(prefix="cozypaw-"))
        sys.dont_write_bytecode = True
        watcher = ending.enter_context(contextlib.closing(Watcher(bench.folders)))
        catalogue = _first_load(bench, watcher)
        game = DevGame(partial(Game, catalogue, store, muted=arguments.mute), bench, watcher.saved)
        own = (room.id for room in catalogue.rooms.values() if room.pack in bench.packs)
        game.send(Show(arguments.room or next(own, game.status().room)))
        print(f"Watching {bench.folders[0]}", flush=True)
        Shell(game, store, arguments.size, fullscreen=arguments.fullscreen).run()
    return 0


def _first_load(bench: Workbench, watcher: Watcher) -> Catalogue:
    while True:
        try:
            return bench.load()
        except DoesNotLoad as problem:
            log.error("%s. The window opens once that is mended.", problem)
        while not any(map(bench.matters, watcher.saved())):
            time.sleep(0.1)
