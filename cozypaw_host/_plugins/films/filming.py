"""Starts and ends a film, and tells its recorder what happens."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from ..._api import events
from ..._api.interaction import Button
from ..._api.shapes import Picture, Shape
from ..._core.dolls.pictures import is_key
from ..._core.formulas.signal import TIME
from ..._core.inputs import Answer, Captured, SoundRead, VideoStep
from ..._core.requests import TUNE_GAIN, Request
from ..._core.screen.screen import Screen
from ..._core.storage.document import text
from ..._core.storage.jobs import Reply
from ..._core.things.entity import Entity
from ...hookspecs import hookimpl
from .library import MOST_FILMS, FilmLibrary

if TYPE_CHECKING:
    from .recorder import Recorder

_LONGEST, _REEL_SECONDS = 180, 3
_MOST_BOWING = 6
_POSTER_WIDTH = 480
_TURNING = TIME * 120
_TAKES_PART = (events.Lifted, events.Tapped, events.Arrived, events.Changed, events.ActionEnded)


class Filming:
    """A film has its sounds however quiet the game is set."""

    def __init__(self, screen: Screen, library: FilmLibrary) -> None:
        self._screen, self._engine, self.library = screen, screen.engine, library
        self._recorder: Recorder | None = None
        self._last: Recorder | None = None  # It may still get its poster or a sound.
        self._started = self._stored = -math.inf
        self._cast: dict[Entity, None] = {}
        self._poster = 0  # The ticket.
        self._bowing = False
        self._awaited: dict[int, Callable[[str], object]] = {}

    def is_on(self) -> bool:
        return self._recorder is not None

    def count_in(self) -> None:
        """It refuses if there is no room for another film."""
        from .stage import CountIn

        engine = self._engine
        if self.library.count >= MOST_FILMS or engine.notices.store_failing:
            engine.notices.tell("films.full")
            engine.play("sfx_refuse")
            return
        engine.pages.close_all()
        self.library.look()
        engine.open(CountIn(engine, self._start))

    def video_step(self, request: Callable[[int], Request]) -> Reply[str]:
        """For a job: send the request that is made of a ticket, and give the shell's problem."""

        def ask(then: Callable[[str], object]) -> None:
            self._awaited = {(ticket := self._engine.outbox.ticket()): then}
            self._engine.outbox.send(request(ticket))

        return Reply(ask)

    @hookimpl
    def cozypaw_buttons(self) -> Sequence[Button]:
        if not self._recorder:
            return []
        box = self._engine.camera.tool(0)
        face = [Picture("ui/filming", part="stop", scale=box.width / 86)]
        return [Button("film.stop", box, face, self._take_a_bow)]

    @hookimpl
    def cozypaw_draw(self) -> Sequence[Shape]:
        """The reel lies under its button, where the shell can turn it by itself."""
        if not self._recorder:
            return []
        box = self._engine.camera.tool(0)
        return [Picture("ui/filming", box.centre, part="reel", scale=box.width / 86, turn=_TURNING)]

    @hookimpl
    def cozypaw_touch(self) -> None:
        if self._recorder:
            self._recorder.note_activity()

    @hookimpl
    def cozypaw_event(self, event: events.Event) -> None:
        engine, recorder = self._engine, self._recorder
        if not (recorder and self._screen.shows_the_story):
            return
        if isinstance(event, events.SoundPlayed):
            recorder.note_activity()
            gain, pitch = min(event.gain, 4), min(max(event.pitch, 0.25), 4)
            recorder.add_effect(engine.catalogue.sound(event.sound), max(gain, 0), pitch)
        elif isinstance(event, _TAKES_PART) and event.thing.room == engine.camera.room:
            family = engine.entity(event.thing).family()
            self._cast |= dict.fromkeys(one for one in family if one.body)
        if isinstance(event, events.RoomEntered | events.Lifted):
            self._note_drawings(recorder)

    @hookimpl
    def cozypaw_settled(self) -> None:
        if not (recorder := self._recorder):
            return
        now, was_in_view = self._engine.clock.real_time, recorder.in_view
        recorder.advance()
        recorder.in_view = self._screen.shows_the_story
        if recorder.in_view and not was_in_view:
            recorder.note_activity()
        if recorder.in_view:
            self._note_tune(recorder)
            if recorder.is_overdue:
                self._screen.timeline()
        if now - self._started >= _LONGEST and not self._bowing:
            self._take_a_bow()
        elif now - self._stored >= _REEL_SECONDS:
            self._store(recorder)

    @hookimpl
    def cozypaw_stop(self) -> None:
        self.end()

    @hookimpl
    def host_answer(self, answer: Answer) -> None:
        last = self._last
        if isinstance(answer, VideoStep) and (then := self._awaited.pop(answer.ticket, None)):
            then(answer.problem)
        elif isinstance(answer, Captured) and answer.ticket == self._poster and last:
            for file in answer.files:
                self.library.write(last.film.own_files[1], file)
        elif isinstance(answer, SoundRead) and last:
            last.sound_read(answer)
            if last is not self._recorder:
                self.library.keep(last.film)

    def _start(self) -> None:
        from .recorder import Recorder

        engine = self._engine
        recorder = self._recorder = self._last = Recorder(engine, self.library)
        self._started = self._stored = engine.clock.real_time
        self._cast, self._bowing = {}, False
        self._poster = self._screen.scene.capture((_POSTER_WIDTH,))
        self._screen.on_story = recorder.add_shot
        self._note_drawings(recorder)
        self._screen.timeline()

    def _take_a_bow(self) -> None:
        from .stage import CurtainCall

        engine = self._engine
        if self._bowing or not self._screen.shows_the_story:
            self.end()
            return
        self._bowing = True
        present = (one for one in engine.tree.showing(engine.camera.room) if one.body)
        cast = [one.id for one in self._cast if one in engine.tree] or [one.id for one in present]
        engine.open(CurtainCall(engine, cast[:_MOST_BOWING], self.end))

    def end(self) -> None:
        """At once, with no bow."""
        if recorder := self._recorder:
            self._recorder = self._screen.on_story = None
            self._store(recorder)

    def _store(self, recorder: Recorder) -> None:
        self._stored = self._engine.clock.real_time
        self._note_drawings(recorder)
        recorder.store_reel()
        self.library.store.confirm(partial(self._confirmed, recorder))

    def _confirmed(self, recorder: Recorder, done: bool) -> None:
        """On a full disk it ends, so that the film and the save keep what room there is."""
        if not done and recorder is self._recorder:
            self._recorder = self._screen.on_story = None

    def _note_tune(self, recorder: Recorder) -> None:
        engine = self._engine
        area = engine.catalogue.areas[engine.catalogue.area_of(engine.camera.room).id]
        if area is not recorder.area:
            recorder.area, tune = area, area.declared.tune
            found = tune and engine.faults.guard(area.pack, engine.catalogue.sound, tune, area.pack)
            recorder.set_tune(found or None, TUNE_GAIN)

    def _note_drawings(self, recorder: Recorder) -> None:
        engine, room = self._engine, self._engine.camera.room
        things = [*engine.tree.showing(room), *self._cast]
        own, background = engine.own.pictures, text(engine.own.fields_of(room).get("picture"))
        names = {background if room in engine.own.rooms else "", *(one.kind.name for one in things)}
        keys = {one.body.picture for one in things if one.body}
        keys |= {text(own[name].get("picture")) for name in names & own.keys()}
        recorder.film.drawings = sorted(
            {*recorder.film.drawings, *filter(is_key, filter(None, keys))}
        )
