"""Converts sounds to MP3, the one compressed format that every tablet's browser decodes."""

from __future__ import annotations

import hashlib
import io
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from ..._shells.desktop.files import replace_file
from .errors import BuildError
from .npm import build_cache

# A tune is followed by its own first second. MP3 decoders differ in the silence that they add, and
# a loop that lies between 0.5 s and 0.5 s past the end is seamless under all of them.
_OVERLAP_SECONDS = 1
_AUDIBLE = 0.01  # As in page/sound.js, which finds that silence by it.
_TUNE_COMPRESSION, _EFFECT_COMPRESSION = 0.65, 0.2
_MP3_RATES = (8000, 11025, 12000, 16000, 22050, 24000, 32000, 44100, 48000)
_BLOCK = 1 << 16


class Mp3(NamedTuple):
    """`timing` is for page/sound.js: the `seconds` of a loop, or the `onset` of an effect."""

    data: bytes
    timing: dict[str, float]


@dataclass
class Sounds:
    files: dict[str, bytes] = field(default_factory=dict)
    index: dict[str, dict[str, object]] = field(default_factory=dict)


def take_sounds(game: dict[str, bytes]) -> Sounds:
    """Takes the sounds out of the game's files, for the page to fetch when it needs them.

    Leaves empty files in `game`, by which it still knows what sounds there are.
    """
    sounds = Sounds()
    for name, data in sorted(game.items()):
        if "sounds" in name.split("/") and name.endswith((".wav", ".ogg")):
            mp3 = as_mp3(name, data)
            file = f"sounds/{hashlib.sha256(mp3.data).hexdigest()[:16]}.mp3"
            sounds.files[file], sounds.index[name] = mp3.data, {"file": file, **mp3.timing}
            game[name] = b""
    return sounds


def as_mp3(name: str, data: bytes) -> Mp3:
    """Of a WAV or Ogg file, made to loop unless it is an `sfx_*.wav`. Raises BuildError."""
    import soundfile

    effect = PurePosixPath(name).match("sfx_*.wav")
    compression, overlap = (
        (_EFFECT_COMPRESSION, 0) if effect else (_TUNE_COMPRESSION, _OVERLAP_SECONDS)
    )
    cached = build_cache() / f"{hashlib.sha256(data).hexdigest()[:16]}-{compression}-{overlap}.mp3"
    try:
        if not cached.is_file():
            replace_file(cached, _encoded(*_samples(data), compression, overlap))
        if effect:
            timing = {"onset": _onset(*_samples(data))}
        else:
            timing = {"seconds": soundfile.info(io.BytesIO(data)).duration}
    except soundfile.LibsndfileError as error:
        raise BuildError(f"{name} cannot be made an MP3: {error.error_string}") from None
    return Mp3(cached.read_bytes(), timing)


def _samples(data: bytes) -> tuple[Any, int]:
    """In at most two channels, and at a rate that MP3 has."""
    import numpy
    import soundfile

    samples, rate = soundfile.read(io.BytesIO(data), dtype="float32", always_2d=True)
    samples = samples[:, :2]
    if rate not in _MP3_RATES:
        times = numpy.arange(0, len(samples), rate / 44100)
        channels = [numpy.interp(times, numpy.arange(len(one)), one) for one in samples.T]
        samples, rate = numpy.stack(channels, axis=1), 44100
    return samples, rate


def _onset(samples: Any, rate: int) -> float:
    """When the first channel becomes audible, or 0 if it never does."""
    (audible,) = (abs(samples[:, 0]) > _AUDIBLE).nonzero()
    return round(float(audible[0]) / rate, 5) if len(audible) else 0


def _encoded(samples: Any, rate: int, compression: float, overlap: int) -> bytes:
    import numpy
    import soundfile

    length, channel_count = len(samples) + rate * overlap, samples.shape[1]
    samples = numpy.resize(samples, (length, channel_count))  # Repeats from the start.
    mp3 = io.BytesIO()
    quality = {"compression_level": compression, "bitrate_mode": "VARIABLE"}
    with soundfile.SoundFile(mp3, "w", rate, channel_count, format="MP3", **quality) as file:
        for start in range(0, length, _BLOCK):
            file.write(samples[start : start + _BLOCK])
    return mp3.getvalue()
