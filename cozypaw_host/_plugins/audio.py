"""Effects, and a tune for each area, cross-faded on travel."""

from __future__ import annotations

import itertools

from .._api.events import Event, SoundPlayed
from .._api.interaction import Music
from .._core.engine.engine import Engine
from .._core.packs.faults import PackError
from .._core.packs.value_checks import check_fields
from .._core.requests import Fade, Play
from .._core.settings import Settings
from ..hookspecs import hookimpl

_CROSS_FADE, _PAGE_FADE = 1.6, 0.3
_FOLLOW = 0.15
_CALM = 0.55
_LOUDEST, _HIGHEST = 4, 4  # As multiples of the usual.
_MUSIC_UNDER_EFFECTS = 0.7
_PITCHES = (0.98, 0.99, 1.0, 1.01, 1.02)  # Small, since the chimes are in tune with the music.


class AudioService:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._handles = itertools.count(1)
        self._tune: str | None = None
        self._handle: int | None = None
        self._gain = 0.0

    @hookimpl
    def cozypaw_event(self, event: Event) -> None:
        if not isinstance(event, SoundPlayed):
            return
        engine, settings = self._engine, self._engine.settings
        gain = min(event.gain, _LOUDEST) * settings.effects * loudness(settings)
        if gain > 0:
            pitch = min(max(event.pitch, 1 / _HIGHEST), _HIGHEST) * engine.chance.unsaved.choice(
                _PITCHES
            )
            gain *= engine.chance.unsaved.uniform(0.88, 1)
            sound, file = engine.catalogue.sound(event.sound)
            engine.outbox.send(Play(next(self._handles), sound, file, gain, pitch))

    @hookimpl
    def cozypaw_settled(self) -> None:
        engine = self._engine
        pack, music = self._wanted()
        tune = music.tune and f"{pack}/{music.tune}"
        gain = engine.settings.music * _MUSIC_UNDER_EFFECTS * loudness(engine.settings) * music.gain
        if tune != self._tune:
            self._tune = tune
            self._cross_fade(music.tune, pack, gain)
        elif gain != self._gain and self._handle:
            engine.outbox.send(Fade(self._handle, gain, _FOLLOW))
        self._gain = gain

    def _wanted(self) -> tuple[str, Music]:
        """That of the highest page that has a wish, or else the area's; and whose it is."""
        engine = self._engine
        for page in reversed(engine.pages):
            if music := engine.faults.guard(page.pack, _checked, engine.pages.ask(page, "music")):
                return page.pack, music
        area = engine.catalogue.areas[engine.catalogue.area_of(engine.camera.room).id]
        return area.pack, Music(area.declared.tune, 0.5 if engine.pages.paused else 1)

    def _cross_fade(self, tune: str | None, pack: str, gain: float) -> None:
        engine = self._engine
        seconds = _PAGE_FADE if engine.pages else _CROSS_FADE
        if self._handle:
            engine.outbox.send(Fade(self._handle, 0, seconds, stop=True))
        found = tune and engine.faults.guard(pack, engine.catalogue.sound, tune, pack)
        self._handle = None
        if found:
            self._handle = next(self._handles)
            engine.outbox.send(Play(self._handle, *found, gain=0, loop=True))
            engine.outbox.send(Fade(self._handle, gain, seconds))


def loudness(settings: Settings) -> float:
    return 0 if settings.silent else _CALM if settings.calm else 1


def _checked(music: Music | None) -> Music | None:
    if music is None:
        return None
    check_fields(music, Music)
    if not 0 <= music.gain <= 1:
        raise PackError(f"the gain of Music is from 0 to 1, not {music.gain!r}")
    return music
