"""Makes an MP4 file of frames and sounds, by PyAV, which is an extra."""

from __future__ import annotations

import importlib.util
import io
import tempfile
from collections.abc import Callable, Sequence
from fractions import Fraction
from pathlib import Path
from typing import Any

from ..._core.draw_list import Frame
from ..._core.inputs import VideoProblem, VideoStep
from ..._core.packs.faults import log
from ..._core.requests import (
    FRAMES_A_SECOND,
    TUNE_FADE,
    VIDEO_SIZE,
    AddFrames,
    DropVideo,
    EndVideo,
    Mixed,
    OfferFile,
    StartVideo,
    VideoRequest,
)

_RATE = 48000
_LOOP_START = 0.5  # Of an MP3 that was made to loop, as in page/tune.js.


def can_make_videos() -> bool:
    return all(map(importlib.util.find_spec, ("av", "numpy")))


class VideoFile:
    """H.264 and AAC, with its index at the front, as messengers want it."""

    def __init__(self, path: Path) -> None:
        import av

        from .canvas import Canvas

        self._file = av.open(str(path), "w", format="mp4", options={"movflags": "+faststart"})
        options = {"preset": "veryfast", "crf": "22"}
        self._video = self._file.add_stream("libx264", FRAMES_A_SECOND, options=options)
        (self._video.width, self._video.height), self._video.pix_fmt = VIDEO_SIZE, "yuv420p"
        self._audio = self._file.add_stream("aac", _RATE, layout="mono")
        self._file.start_encoding()
        self._canvas, self._count = Canvas(), 0

    def add(self, frame: Frame) -> None:
        import av

        from .canvas import rgb_of

        picture = av.VideoFrame(*VIDEO_SIZE, "rgb24")
        picture.planes[0].update(rgb_of(frame, VIDEO_SIZE, self._canvas))
        picture.pts, picture.time_base = self._count, Fraction(1, FRAMES_A_SECOND)
        self._file.mux(self._video.encode(picture))
        self._count += 1

    def finish(self, sounds: Sequence[Mixed]) -> None:
        import av

        samples = _mixed(sounds, self._count * _RATE // FRAMES_A_SECOND)
        sound = av.AudioFrame.from_ndarray(samples[None], format="fltp", layout="mono")
        sound.sample_rate, sound.pts = _RATE, 0
        self._file.mux([*self._video.encode(), *self._audio.encode(sound), *self._audio.encode()])
        self.close()

    def close(self) -> None:
        self._file.close()


class VideoMaker:
    """Carries out the game's requests, for one video at a time."""

    def __init__(self, offer: Callable[[OfferFile], object]) -> None:
        self._offer = offer
        self._making: tuple[tempfile.TemporaryDirectory[str], VideoFile, StartVideo] | None = None

    def carry_out(self, request: VideoRequest) -> VideoStep | None:
        if isinstance(request, DropVideo):
            self.drop()
            return None
        problem: VideoProblem = "" if can_make_videos() else "install"
        try:
            if not problem:
                self._step(request)
        except Exception as error:  # FFmpeg fails in ways of its own, also on a full disk.
            log.warning("Cannot make the video: %s", error)
            problem = "failed"
        return VideoStep(request.ticket, problem)

    def drop(self) -> None:
        if making := self._making:
            self._making = None
            with making[0]:
                making[1].close()

    def _step(self, request: StartVideo | AddFrames | EndVideo) -> None:
        if isinstance(request, StartVideo):
            self.drop()
            folder = tempfile.TemporaryDirectory()
            self._making = (folder, VideoFile(Path(folder.name, "film.mp4")), request)
            return
        assert self._making
        folder, file, start = self._making
        if isinstance(request, AddFrames):
            for frame in request.frames:
                file.add(frame)
        else:
            file.finish(start.sounds)
            self._offer(
                OfferFile(f"{request.name}.mp4", Path(folder.name, "film.mp4").read_bytes())
            )


def _mixed(sounds: Sequence[Mixed], count: int) -> Any:
    """page/video-sound.js mixes in the same way."""
    import numpy

    mix = numpy.zeros(count, "float32")
    for file in dict.fromkeys(one.file for one in sounds):
        if not len(samples := _decoded(file.read_bytes())):
            continue
        for one in (one for one in sounds if one.file == file):
            first = min(round(one.time * _RATE), count)
            seconds = (
                len(samples) / _RATE / one.pitch if one.until is None else one.until - one.time
            )
            steps = numpy.arange(max(0, min(round(seconds * _RATE), count - first)))
            places, gain = steps * one.pitch, numpy.full(len(steps), one.gain)
            if one.until is not None:
                loop = getattr(file, "seconds", None)
                start, length = (_LOOP_START * _RATE, loop * _RATE) if loop else (0, len(samples))
                places = numpy.where(places < start, places, start + (places - start) % length)
                gain = gain * numpy.minimum(
                    1, numpy.minimum(steps, steps[::-1]) / TUNE_FADE / _RATE
                )
            heard = numpy.interp(places, numpy.arange(len(samples)), samples)
            mix[first : first + len(steps)] += gain * heard
    return numpy.tanh(mix)


def _decoded(data: bytes) -> Any:
    """Empty if it cannot be read."""
    import av
    import numpy

    resampler, pieces = av.AudioResampler("flt", "stereo", _RATE), [numpy.zeros(0, "float32")]
    try:
        with av.open(io.BytesIO(data), format=_format_of(data)) as file:
            for frame in (*file.decode(audio=0), None):  # type: ignore[union-attr]
                pieces += (one.to_ndarray()[0] for one in resampler.resample(frame))
    except (av.FFmpegError, IndexError) as error:
        log.warning("A sound is left out of the video: %s", error)
    return numpy.concatenate(pieces).reshape(-1, 2).mean(axis=1)


def _format_of(data: bytes) -> str:
    """FFmpeg would also take a playlist, and open whatever that names."""
    return {b"RIFF": "wav", b"OggS": "ogg"}.get(data[:4], "mp3")
