"""Makes one film of what the shell is given to play, and stores it every few seconds."""

from __future__ import annotations

import contextlib
import math
import zlib
from collections.abc import Sequence
from importlib.resources.abc import Traversable

from ..._core.art.images import Image
from ..._core.dolls.pictures import key_of
from ..._core.engine.engine import Engine
from ..._core.films.assets import picture_source, sound_file
from ..._core.films.film import Film, Heard
from ..._core.films.writing import ReelWriter
from ..._core.inputs import SoundRead
from ..._core.packs.prepared import sound_for_browser
from ..._core.requests import ReadSound
from ..._core.timeline import Timeline, TrackLayer
from .library import FilmLibrary

_LONGEST_WAIT = 2.0  # After so long with nothing happening, the film's time stands still.
_SHORTEST_SHOT = 1 / 20 - 1e-6
_LATE = 0.1  # A shell that has not asked for a timeline by then is not drawing.


class Recorder:
    def __init__(self, engine: Engine, library: FilmLibrary) -> None:
        self._engine, self._library, self._stored = engine, library, library.files()
        number = max((one.number for one in library.films), default=0) + 1
        origin = (engine.now, engine.chance.seed, engine.clock.time, library.count)
        self.film = Film(key_of(repr(origin).encode()), engine.now, number)
        self._reel = ReelWriter(self._number_of)
        self._pictures: dict[Image, int] = {}
        self._sounds: dict[str, int] = {}
        self._unread: dict[int, int] = {}  # The index of each sound that is asked for, by ticket.
        self._seen = self._busy_until = self._due = engine.clock.real_time
        self._last_shot = -math.inf
        self.in_view = True  # False while a page hides the story.
        self.area: object = None  # Whose tune it has.

    @property
    def is_running(self) -> bool:
        return self.in_view and self._engine.clock.real_time <= self._busy_until + _LONGEST_WAIT

    @property
    def is_overdue(self) -> bool:
        """Whether the screen may have changed long ago, with no shot of it."""
        return self._engine.clock.real_time > self._due + _LATE

    def advance(self) -> None:
        """Bring the film's time up to now."""
        now = self._engine.clock.real_time
        if self.is_running:
            self.film.seconds = round(self.film.seconds + now - self._seen, 4)
        self._seen = now

    def note_activity(self) -> None:
        now = self._engine.clock.real_time
        self._busy_until, self._due = max(self._busy_until, now), min(self._due, now - _LATE / 2)

    def add_shot(self, timeline: Timeline, story: Sequence[TrackLayer]) -> None:
        engine, now = self._engine, self._engine.clock.real_time
        self._due = now + timeline.rest
        if timeline.fingers or engine.camera.gliding or engine.pages:
            self._busy_until = max(self._busy_until, now)
        if timeline.speed and timeline.lively_until > timeline.time:
            left = (timeline.lively_until - timeline.time) / timeline.speed
            self._busy_until = max(self._busy_until, now + min(left, timeline.rest))
        soon_again = timeline.rest < _SHORTEST_SHOT and now - self._last_shot < _SHORTEST_SHOT
        if self.is_running and not soon_again:
            self._last_shot = now
            x, y = engine.camera.to_pixels((0, 0))
            self._reel.add(self.film.seconds, timeline, story, (round(x), round(y)))

    def add_effect(self, sound: tuple[str, Traversable], gain: float, pitch: float) -> None:
        heard = Heard(self.film.seconds, self._index_of(*sound), round(gain, 2), round(pitch, 2))
        self.film.effects.append(heard)

    def set_tune(self, sound: tuple[str, Traversable] | None, gain: float) -> None:
        index, tunes = self._index_of(*sound) if sound else -1, self.film.tunes
        if not tunes or tunes[-1].sound != index:
            tunes.append(Heard(self.film.seconds, index, gain))

    def sound_read(self, answer: SoundRead) -> None:
        if (index := self._unread.pop(answer.ticket, None)) is not None and answer.data:
            self._keep_sound(index, answer.data, answer.seconds)

    def store_reel(self) -> None:
        """What the list of contents names is written before it."""
        self.film.reels += 1
        self._library.write(self.film.own_files[-1], self._reel.take_reel())
        self._library.keep(self.film)

    def _number_of(self, image: Image) -> int:
        if (number := self._pictures.get(image)) is None:
            number = self._pictures[image] = len(self.film.pictures)
            self.film.pictures.append(name := key_of(source := picture_source(image)))
            if (file := f"{name}.picture") not in self._stored:
                self._stored.add(file)
                self._library.write(file, zlib.compress(source))
        return number

    def _index_of(self, name: str, file: Traversable) -> int:
        if (index := self._sounds.get(name)) is None:
            index = self._sounds[name] = len(self.film.sounds)
            self.film.sounds.append("")
            with contextlib.suppress(OSError):
                data, seconds = sound_for_browser(file)
                if data:
                    self._keep_sound(index, data, seconds)
                else:  # The web app leaves its own sounds to the page.
                    self._unread[ticket := len(self._sounds)] = index
                    self._engine.outbox.send(ReadSound(ticket, file))
        return index

    def _keep_sound(self, index: int, data: bytes, seconds: float | None) -> None:
        name = self.film.sounds[index] = key_of(file := sound_file(data, seconds))
        if f"{name}.sound" not in self._stored:
            self._stored.add(f"{name}.sound")
            self._library.write(f"{name}.sound", file)
