"""A game that is rebuilt from its save whenever its pack's files change."""

from __future__ import annotations

import dataclasses
import logging
import time
from collections.abc import Callable
from pathlib import Path

from ..._api.geometry import Point
from ..._core.packs.catalogue import Catalogue
from ..._core.packs.faults import Faults, log, place_of
from ..._core.requests import Play, Request, Silence, Store
from ..._core.screen.pointers import Phase
from ..._core.view.ops import Frame
from ..._core.world.engine import Engine
from ..._game import Game
from ..._plugins.save import save_service
from .overlay import Overlay
from .workbench import DoesNotLoad, Workbench


class DevGame(Game):
    def __init__(
        self,
        bench: Workbench,
        catalogue: Catalogue,
        store: Store,
        saved: Callable[[], set[Path]],
        *,
        muted: bool,
    ) -> None:
        self._bench, self._saved = bench, saved
        self._waiting: set[Path] = set()  # Saved since the last load that worked.
        self._began = time.perf_counter()
        self.reloads = 0
        self.overlay = Overlay()
        log.addHandler(_Banner(self.overlay))
        super().__init__(catalogue, store, muted=muted)

    def advance(self, seconds: float) -> None:
        if saved := set(filter(self._bench.matters, self._saved())):
            self._waiting |= saved
            self._reload()
        self._began = time.perf_counter()
        super().advance(seconds)

    def pointer(self, phase: Phase, finger: int, pixel: Point | None = None) -> None:
        if pixel:
            self.overlay.pointer = self.engine.camera.to_units(pixel)
        super().pointer(phase, finger, pixel)

    def key(self, key: str, down: bool = True) -> None:
        if (key, down) == ("f1", True):
            self.overlay.showing = not self.overlay.showing
        elif (key, down) == ("f5", True):
            room = self.room
            save_service(self.engine).replace(None)
            self._start_again()
            self.show(room)
        else:
            super().key(key, down)

    def frame(self) -> Frame:
        scale, layers = super().frame()
        return Frame(scale, [*layers, self.overlay.layer(self.session)])

    def drawn(self) -> None:
        self.overlay.frame_took(time.perf_counter() - self._began)

    def take_requests(self) -> list[Request]:
        """A shell keeps sounds by name, so each reload's get names of their own."""
        return [
            dataclasses.replace(one, sound=f"{one.sound}#{self.reloads}")
            if isinstance(one, Play)
            else one
            for one in super().take_requests()
        ]

    def _start(self, engine: Engine) -> None:
        engine.plugins.add_hookcall_monitoring(self.overlay.hook_called, lambda *_: None)
        super()._start(engine)

    def _reload(self) -> None:
        old, began = self.engine, time.perf_counter()
        try:
            catalogue = self._bench.load(old.catalogue, self._waiting)
        except DoesNotLoad as problem:
            log.error("%s", problem)
            return
        self.suspend()
        self.overlay.problem, self._waiting, self._faults = "", set(), Faults()
        self.reloads += 1
        engine = Engine(catalogue, self._faults, old.settings, old.seed)
        engine.camera.resize(*old.camera.pixels, old.camera.pixels_per_dp, old.camera.insets)
        engine.requests = [*old.requests, Silence()]
        self._start(engine)
        print(f"Reloaded in {time.perf_counter() - began:.2f} s", flush=True)


class _Banner(logging.Handler):
    def __init__(self, overlay: Overlay) -> None:
        super().__init__(logging.ERROR)
        self._overlay = overlay

    def emit(self, record: logging.LogRecord) -> None:
        place = place_of(record.exc_info[1]) if record.exc_info and record.exc_info[1] else ""
        self._overlay.problem = record.getMessage() + (f" ({place})" if place else "")
