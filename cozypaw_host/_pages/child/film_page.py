"""The page on which a film is watched. It has no words, and changes nothing in the hospital."""

from __future__ import annotations

import itertools
from functools import partial

from ..._api.geometry import Box
from ..._api.handles import World
from ..._api.interaction import Button, Music, Touch
from ..._api.shapes import INK, Picture, Rectangle, Shape
from ..._core.engine.engine import Engine
from ..._core.films.film import Film, Heard
from ..._core.films.playing import LoadedFilm, Playback
from ..._core.painting.style import BUTTER, round_button, square
from ..._core.placement.layout import ROOM
from ..._core.requests import Fade, Play
from ..._core.screen.top_page import HostPage
from ..._core.timeline import Layers
from ..._plugins.audio import loudness
from ..._plugins.films.library import FilmLibrary
from ..._plugins.films.loading import load_film

_HANDLES = itertools.count(1_000_000_000)  # Apart from those of the audio service.
_FADE, _CROSS_FADE = 0.15, 1.0


class FilmPage(HostPage):
    """A tap anywhere pauses it and plays on."""

    covers = True

    def __init__(self, engine: Engine, library: FilmLibrary, film: Film) -> None:
        self._engine, self._film = engine, film
        self._loaded: LoadedFilm | None = None
        self._playback: Playback | None = None
        self._time, self._paused = 0.0, False
        self._tune: tuple[int, float] | None = None  # Its handle, and its gain.

        async def load() -> None:
            self._loaded = await load_film(library, film)
            self._playback = Playback(self._loaded)

        self._job = library.store.jobs.run(load)

    @property
    def _is_over(self) -> bool:
        return self._time >= self._film.seconds

    def layers(self) -> Layers:
        return self._playback.layers(self._time) if self._playback else []

    def step(self, world: World, seconds: float) -> None:
        self.lively = not (self._paused or self._is_over)
        if not (self._loaded and self.lively):
            return
        before, self._time = self._time, min(self._time + seconds, self._film.seconds)
        for heard in self._film.effects:
            if before <= heard.time < self._time:
                self._play(heard, heard.gain * self._engine.settings.effects)
        for heard in self._film.tunes:
            if before <= heard.time < self._time:
                self._change_tune(heard)
        if self._is_over:
            self._change_tune(None)

    def music(self, world: World) -> Music:
        return Music(None)

    def draw(self, world: World) -> list[Shape]:
        screen = world.screen.grown(2)
        if not self.layers():
            return [Rectangle(screen, INK), Picture("ui/filming", ROOM.centre, part="board")]
        around = (
            screen._replace(bottom=ROOM.top),
            screen._replace(top=ROOM.bottom),
            screen._replace(right=ROOM.left),
            screen._replace(left=ROOM.right),
        )
        played = round(ROOM.width * self._time / max(self._film.seconds, 1e-3) / 4) * 4
        bar = [Rectangle(Box(0, ROOM.bottom - 10, played, ROOM.bottom), BUTTER)] if played else []
        return [*(Rectangle(one, INK) for one in around), *bar]

    def buttons(self, world: World) -> list[Button]:
        safe, size = world.safe, self._engine.camera.button_size
        corner = square((safe.right - size * 0.7, safe.top + size * 0.7), size)
        buttons = [round_button("close", "close", corner, partial(world.close, self))]
        if self._is_over:
            return [
                *buttons,
                round_button("film.again", "undo", square((640, 130), 170), self._start),
            ]
        if not self._paused:
            place = corner.moved(safe.left + size * 0.7 - corner.centre[0], 0)
            return [*buttons, round_button("film.pause", "pause", place, self._toggle)]
        return [
            *buttons,
            round_button("film.play", "play", square((640, 360), 190), self._toggle),
            round_button("film.again", "undo", square((420, 360), 130), self._start),
        ]

    def touch(self, world: World, touch: Touch) -> None:
        if touch.short_tap and self._is_over:
            self._start()
        elif touch.short_tap:
            self._toggle()

    def interrupted(self, world: World) -> None:
        if not self._paused:
            self._toggle()

    def closed(self, world: World) -> None:
        self._job.cancel()
        self._change_tune(None)

    def _start(self) -> None:
        self._change_tune(None)
        self._playback = Playback(self._loaded) if self._loaded else None
        self._time, self._paused = 0.0, False

    def _toggle(self) -> None:
        self._paused = not self._paused
        if self._tune:
            handle, gain = self._tune
            self._engine.outbox.send(Fade(handle, 0 if self._paused else gain, _FADE))

    def _play(self, heard: Heard, gain: float, *, loop: bool = False) -> None:
        file = self._loaded.sounds[heard.sound] if self._loaded and heard.sound >= 0 else None
        if not (file and (gain := gain * loudness(self._engine.settings))):
            return
        handle = next(_HANDLES)
        self._engine.outbox.send(Play(handle, file.name, file, gain, heard.pitch, loop))
        if loop:
            self._tune = (handle, gain)

    def _change_tune(self, heard: Heard | None) -> None:
        if self._tune:
            self._engine.outbox.send(Fade(self._tune[0], 0, _CROSS_FADE, stop=True))
        self._tune = None
        if heard:
            self._play(heard, 2 * heard.gain * self._engine.settings.music, loop=True)
