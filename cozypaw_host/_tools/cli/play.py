"""`cozypaw`: play."""

from __future__ import annotations

import argparse
import contextlib
import os
import random
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from ..._core.inputs import Show
from ..._core.packs.faults import log
from ..._core.playable import Playable
from ..._game import Game
from ..._shells.desktop.cache import Cache
from ..._shells.desktop.files import FileStore
from .options import UsageError, add_game_options, playable_catalogue


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib.metadata import version

        print(version("cozypaw-host"))
        parser.exit()


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_game_options(parser, size="1280x800, or what fits")
    parser.add_argument("--fullscreen", action="store_true", help="fill the screen")
    parser.add_argument("--mute", action="store_true", help="start without sound")
    parser.add_argument("--record", type=Path, metavar="FILE", help="note the play, for `replay`")
    parser.add_argument("--version", action=_Version, nargs=0, help="print the version")
    parser.epilog = "With --pack the save is thrown away, unless --save is given."
    parser.set_defaults(run=run)


def run(arguments: argparse.Namespace) -> int:
    catalogue = playable_catalogue(arguments)
    # Imported late, so that other commands start without pygame.
    from ..._shells.desktop.window import Shell

    own = arguments.save or arguments.pack
    store = FileStore.at(arguments.save) if own else FileStore.of_user()
    store.claim()
    cache = Cache()
    catalogue.measures.update(cache.read_measures())
    options = {"seed": random.randrange(2**31), "language": _system_language()}
    with contextlib.ExitStack() as files:
        files.callback(store.release)
        start: Callable[..., Playable] = partial(Game, catalogue, store)
        if arguments.record:
            from ..replay.recorder import Recorder

            start = partial(Recorder, catalogue, store, _notebook(arguments, files))
        game = start(**options, muted=arguments.mute)
        if arguments.room:
            game.send(Show(arguments.room))
        Shell(game, store, arguments.size, fullscreen=arguments.fullscreen, cache=cache).run()
    return 0


def _notebook(arguments: argparse.Namespace, files: contextlib.ExitStack) -> Callable[[str], None]:
    from ..._core.recording.lines import MARK

    path: Path = arguments.record.expanduser()
    try:
        if path.is_file() and (start := path.read_bytes()[:40]) and MARK.encode() not in start:
            raise UsageError(f"{path} exists and is no recording; give --record another name")
        file = files.enter_context(path.open("wb", buffering=0))
    except OSError as error:
        raise UsageError(f"cannot write {path}: {error.strerror}; --record takes a file") from None

    def write(line: str) -> None:
        try:
            if not file.closed:
                file.write(line.encode())
        except OSError as error:
            log.warning("The recording ends here, and play goes on: %s", error.strerror)
            file.close()

    return write


def _system_language() -> str:
    names = [os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")]
    if not any(names):
        import pygame

        names = [one["language"] for one in pygame.system.get_pref_locales()]
    return next(filter(None, names), "en")
