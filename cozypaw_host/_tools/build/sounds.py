"""Takes the sounds out of the game's files, for the page to fetch when it needs them."""

from __future__ import annotations

import hashlib
import io
from dataclasses import dataclass, field

from ..._shells.desktop.files import replace_file
from .errors import BuildError
from .runtime import build_cache

# A tune is followed by its own first second. MP3 decoders differ in the silence that they add, and
# a loop that lies between 0.5 s and 0.5 s past the end is seamless under all of them.
_OVERLAP_SECONDS = 1
_COMPRESSION = 0.65
_MP3_RATES = (8000, 11025, 12000, 16000, 22050, 24000, 32000, 44100, 48000)
_BLOCK = 1 << 16


@dataclass
class Sounds:
    files: dict[str, bytes] = field(default_factory=dict)
    index: dict[str, dict[str, object]] = field(default_factory=dict)


def take_sounds(game: dict[str, bytes]) -> Sounds:
    """Leaves empty files in `game`, by which it still knows what sounds there are."""
    sounds = Sounds()
    for name, data in sorted(game.items()):
        if "sounds" not in name.split("/") or not name.endswith((".wav", ".ogg")):
            continue
        entry: dict[str, object] = {}
        digest = hashlib.sha256(data).hexdigest()[:16]
        file = f"sounds/{digest}.wav"
        if name.endswith(".ogg"):  # iPads before iPadOS 18.4 cannot play Ogg.
            file = f"sounds/{digest}.mp3"
            data, entry["seconds"] = _as_mp3(name, data, digest)
        sounds.files[file], sounds.index[name], game[name] = data, {"file": file, **entry}, b""
    return sounds


def _as_mp3(name: str, ogg: bytes, digest: str) -> tuple[bytes, float]:
    import soundfile

    cached = build_cache() / f"{digest}-{_COMPRESSION}-{_OVERLAP_SECONDS}.mp3"
    try:
        about = soundfile.info(io.BytesIO(ogg))
        if not cached.is_file():
            replace_file(cached, _encoded(ogg))
    except soundfile.LibsndfileError as error:
        raise BuildError(f"{name} cannot be made an MP3: {error.error_string}") from None
    return cached.read_bytes(), about.frames / about.samplerate


def _encoded(ogg: bytes) -> bytes:
    import numpy
    import soundfile

    samples, rate = soundfile.read(io.BytesIO(ogg), dtype="float32", always_2d=True)
    samples = samples[:, :2]
    if rate not in _MP3_RATES:
        times = numpy.arange(0, len(samples), rate / 44100)
        channels = [numpy.interp(times, numpy.arange(len(one)), one) for one in samples.T]
        samples, rate = numpy.stack(channels, axis=1), 44100
    length, channel_count = len(samples) + rate * _OVERLAP_SECONDS, samples.shape[1]
    samples = numpy.resize(samples, (length, channel_count))  # Repeats from the start.
    mp3 = io.BytesIO()
    quality = {"compression_level": _COMPRESSION, "bitrate_mode": "VARIABLE"}
    with soundfile.SoundFile(mp3, "w", rate, channel_count, format="MP3", **quality) as file:
        for start in range(0, length, _BLOCK):
            file.write(samples[start : start + _BLOCK])
    return mp3.getvalue()
