"""A game that is rebuilt from its save whenever its pack's files change."""

from __future__ import annotations

import dataclasses
import logging
import time
from collections.abc import Callable
from pathlib import Path

from ..._core.draw_list import Frame
from ..._core.engine.engine import Engine
from ..._core.inputs import BRIEF_REST, Drawn, Input, Key, Pointer, Show, Steps, Suspend
from ..._core.packs.faults import log, place_of
from ..._core.requests import Play, Request
from ..._core.timeline import Timeline, Track, TrackLayer
from ..._game import Game
from ..._plugins.save import NEW_START
from ..wrapper import GameWrapper
from .overlay import Overlay
from .workbench import DoesNotLoad, Workbench


class DevGame(GameWrapper):
    def __init__(
        self, start: Callable[[], Game], bench: Workbench, saved: Callable[[], set[Path]]
    ) -> None:
        """`saved` gives the files that have changed since it was last called."""
        self._bench, self._saved = bench, saved
        self._waiting: set[Path] = set()  # Saved since the last load that worked.
        self._began = time.perf_counter()
        self._monitored: Engine | None = None
        self.reloads = 0
        self.overlay = Overlay()
        log.addHandler(_Banner(self.overlay))
        super().__init__(start())

    def send(self, given: Input) -> None:
        game = self.game
        match given:
            case Key("f1", True):
                self.overlay.showing = not self.overlay.showing
                return
            case Key("f5", True):
                given = Show(game.room)
                new = {game.plugins.save.keys.hospital: NEW_START}
                game.apply(lambda: game.plugins.save.replace(new, "before-reset"))
            case Steps():
                self._reload_if_saved()
                self._began = time.perf_counter()
            case Pointer(pixel=pixel) if pixel:
                self.overlay.pointer = game.engine.camera.to_units(pixel)
            case Drawn():
                self.overlay.frame_took(time.perf_counter() - self._began)
        if game.engine is not self._monitored:
            self._monitored = game.engine
            game.engine.plugins.add_hookcall_monitoring(self.overlay.hook_called, lambda *_: None)
        game.send(given)

    def frame(self) -> Frame:
        scale, layers = self.game.frame()
        return Frame(scale, [*layers, self.overlay.layer(self.game.screen)])

    def timeline(self) -> Timeline:
        """With brief rests, so that a saved file is noticed at once."""
        timeline, (x, y, ops) = self.game.timeline(), self.overlay.layer(self.game.screen)
        over = TrackLayer(x, y, [Track(-1, ops)])
        rest = min(timeline.rest, BRIEF_REST)
        return timeline._replace(layers=[*timeline.layers, over], rest=rest)

    def take_requests(self) -> list[Request]:
        """A shell keeps sounds by name, so each reload's get names of their own."""
        return [
            dataclasses.replace(one, sound=f"{one.sound}#{self.reloads}")
            if isinstance(one, Play)
            else one
            for one in super().take_requests()
        ]

    def _reload_if_saved(self) -> None:
        if not (saved := set(filter(self._bench.matters, self._saved()))):
            return
        self._waiting |= saved
        old, began = self.game.engine, time.perf_counter()
        try:
            catalogue = self._bench.load(old.catalogue, self._waiting)
        except DoesNotLoad as problem:
            log.error("%s", problem)
            return
        self.game.send(Suspend())
        self.overlay.problem, self._waiting = "", set()
        self.reloads += 1
        old.faults.forget()
        self.game.reopen(catalogue, old.chance.seed)
        print(f"Reloaded in {time.perf_counter() - began:.2f} s", flush=True)


class _Banner(logging.Handler):
    def __init__(self, overlay: Overlay) -> None:
        super().__init__(logging.ERROR)
        self._overlay = overlay

    def emit(self, record: logging.LogRecord) -> None:
        place = place_of(record.exc_info[1]) if record.exc_info and record.exc_info[1] else ""
        self._overlay.problem = record.getMessage() + (f" ({place})" if place else "")
