"""Making and watching films, and reading the videos that are made of them."""

import json
import subprocess

import numpy

from .family import leave_pages

RATE = 8000


def start_film(player):
    leave_pages(player)
    player.press_button("elevator")
    player.press_button("film")
    while "film.stop" not in player.buttons():
        player.wait(0.1)


def end_film(player):
    player.press_button("film.stop")
    player.wait(4.2)


def open_film(player, number=0):
    leave_pages(player)
    for button in ("elevator", "book", f"film/{number}"):
        player.wait(0.4)
        player.press_button(button)


def ring_and_sit(player, at_the_end=bool):
    """A short film in the reception. Gives what `at_the_end` does before the bow."""
    start_film(player)
    player.wait(1)
    player.tap("cuckoo_clock")
    player.wait(0.5)
    player.drag("bunny_f", "waiting_chair_3")
    player.wait(1)
    found = at_the_end()
    end_film(player)
    return found


def probe(need, video):
    """Each stream's codec, and the whole length."""
    shown = ("-show_entries", "stream=codec_name:format=duration", "-of", "json")
    found = json.loads(subprocess.check_output([need("ffprobe"), "-v", "error", *shown, video]))
    return [one["codec_name"] for one in found["streams"]], float(found["format"]["duration"])


def _decoded(need, video, *options):
    return subprocess.check_output([need("ffmpeg"), "-v", "error", "-i", video, *options, "-"])


def frames_of(need, video):
    """At a quarter of their size."""
    raw = _decoded(need, video, "-vf", "scale=320:180", "-f", "rawvideo", "-pix_fmt", "rgb24")
    return numpy.frombuffer(raw, "uint8").reshape(-1, 180, 320, 3).astype(int)


def sound_of(need, video):
    raw = _decoded(need, video, "-ac", "1", "-ar", str(RATE), "-f", "f32le")
    return numpy.frombuffer(raw, "float32")


def assert_shows_ring_and_sit(need, video, seconds, end, cuckoo):
    """`end` is a picture of the room before the bow, and `cuckoo` the clock's sound file."""
    codecs, length = probe(need, video)
    assert codecs == ["h264", "aac"] and abs(length - seconds) < 0.15
    frames, sound = frames_of(need, video), sound_of(need, video)
    assert len(frames) == numpy.ceil(seconds * 25)
    wanted = numpy.array(end.convert("RGB").resize((320, 180)), int)
    assert abs(frames[-97] - wanted)[60:, 45:275].mean() < 4
    assert (frames[-1, 30, :, 0] > frames[-1, 30, :, 2] + 60).all(), "the curtain is closed"
    clock = abs(frames[:, 34:60, 296:] - frames[0, 34:60, 296:]).mean(axis=(1, 2, 3))
    seen = numpy.argmax(clock > 1.5) / 25
    heard = numpy.correlate(sound[: 3 * RATE], sound_of(need, cuckoo)).argmax() / RATE
    assert seen > 0.8 and abs(seen - heard) < 0.1, (seen, heard)
