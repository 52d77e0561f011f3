"""Writes a recorded play as a video, with what a film would show of it."""

from __future__ import annotations

from pathlib import Path

from ..._core.draw_list import Frame, Layer
from ..._core.inputs import STEP
from ..._core.requests import FRAMES_A_SECOND, TUNE_GAIN, Fade, Mixed, Play, Request, Silence
from ..._core.timeline import Timeline, TrackLayer
from ..._shells.desktop.video import VideoFile
from .rerun import Rerun

_EFFECTS_GAIN = 1 / 0.6  # As in a film, when the game is at its usual loudness.


def write_video(rerun: Rerun, path: Path) -> None:
    """Raises OSError."""
    file, sounds, seconds, written = VideoFile(path), _Sounds(), 0.0, 0
    for _ in rerun.each_step():
        heard = rerun.game.screen.shows_the_story
        for request in rerun.take_requests():
            sounds.add(request, seconds, effects=heard)
        if heard:
            if written <= seconds * FRAMES_A_SECOND:
                file.add(_story(rerun))
                written += 1
            seconds += STEP
    if not written:
        file.add(_story(rerun))
    sounds.add(Silence(), seconds, effects=False)
    file.finish(sounds.mixed)


def _story(rerun: Rerun) -> Frame:
    """At the room's own size, whatever the screen's was."""
    screen, shots = rerun.game.screen, list[Timeline]()

    def keep(timeline: Timeline, story: list[TrackLayer]) -> None:
        shots.append(timeline._replace(layers=story))

    before, screen.on_story = screen.on_story, keep
    whole = screen.timeline()
    screen.on_story = before
    scale, layers = (shots[0] if shots else whole).frame(0, screen.pointers.trails())
    left, top = screen.scene.pixel()
    return Frame(
        1, [Layer(round((x - left) / scale), round((y - top) / scale), ops) for x, y, ops in layers]
    )


class _Sounds:
    def __init__(self) -> None:
        self.mixed: list[Mixed] = []
        self._tunes: dict[int, Mixed] = {}  # Those that play, by handle.

    def add(self, request: Request, time: float, *, effects: bool) -> None:
        match request:
            case Play(loop=True):
                self._tunes[request.handle] = Mixed(request.file, time, TUNE_GAIN, 1, None)
            case Play() if effects:
                gain = request.gain * _EFFECTS_GAIN
                self.mixed.append(Mixed(request.file, time, gain, request.pitch, None))
            case Fade(stop=True) if request.handle in self._tunes:
                self.mixed.append(self._tunes.pop(request.handle)._replace(until=time))
            case Silence():
                self.mixed += (one._replace(until=time) for one in self._tunes.values())
                self._tunes.clear()
