"""Compressed effects sound as their WAV files do, and on time, whatever the decoder adds."""

import io
import json
import shutil
from pathlib import Path

import numpy
import pytest
import soundfile

import cozypaw_assets
from cozypaw_host._tools.build import web
from cozypaw_host._tools.build.errors import BuildError
from cozypaw_host._tools.build.sounds import as_mp3, take_sounds
from support.browser import Site

_SOUNDS = Path(cozypaw_assets.__file__).parent / "sounds"
_NAMES = ("sfx_tap", "sfx_snap", "sfx_click", "sfx_bell", "sfx_whoosh", "sfx_heartbeat")
# Gives the samples that the page sends to the speaker, from the moment at which it starts them.
_HEARD = """async ([file, added]) => {
  window.sound ??= new (await import("./sound.js")).Sound();
  if (added) sound.add(file, new Uint8Array(added));
  return new Promise((resolve) => {
    AudioBufferSourceNode.prototype.start = function (when, offset) {
      resolve([...this.buffer.getChannelData(0).subarray(Math.round(offset * 44100))]);
    };
    sound.play(1, file, 1, 1, false);
  });
}"""
_PATIENT_SPEAKER = """
  performance.now = () => 0;
  window.AudioContext = class extends AudioContext {
    constructor() { super({ sampleRate: 44100 }); }
    get state() { return "running"; }
  };"""


def untagged(mp3):
    """As a decoder sees it that ignores the first frame's note of the encoder's delay."""
    assert b"Xing" in mp3[:64]
    return mp3.replace(b"Xing", bytes(4), 1)


@pytest.fixture(params=[bytes, untagged])
def page(request, device, tmp_path):
    files = {f"sounds/{name}.wav": (_SOUNDS / f"{name}.wav").read_bytes() for name in _NAMES}
    sounds = take_sounds(files)
    (tmp_path / "sounds").mkdir()
    for name, data in sounds.files.items():
        (tmp_path / name).write_bytes(request.param(data))
    (tmp_path / "build.js").write_text(f"export default {json.dumps({'sounds': sounds.index})}")
    (tmp_path / "index.html").write_text("<!doctype html>")
    for script in web._PAGE.glob("*.js"):
        shutil.copy(script, tmp_path)
    with Site(tmp_path) as site:
        page = device().new_page()
        page.add_init_script(_PATIENT_SPEAKER)
        page.goto(site.url)
        yield page


def lag(heard, meant):
    """In samples."""
    padded = numpy.pad(heard, 3000)[: 6000 + len(meant[:8000])]
    return int(numpy.correlate(padded, meant[:8000]).argmax()) - 3000


def test_an_effect_starts_on_time_and_without_a_click(page):
    for name in _NAMES:
        meant = soundfile.read(_SOUNDS / f"{name}.wav")[0]
        heard = numpy.array(page.evaluate(_HEARD, [f"sounds/{name}.wav", None]))
        assert abs(lag(heard, meant)) < 0.005 * 44100, name
        assert max(abs(heard[0]), abs(heard[-1])) < 0.011, name
        assert numpy.linalg.norm(heard) == pytest.approx(numpy.linalg.norm(meant), rel=0.05), name

    wav = (_SOUNDS / "sfx_snap.wav").read_bytes()
    for added in (list(wav), None):
        heard = page.evaluate(_HEARD, ["pond/sounds/sfx_plop.wav", added])
        assert heard == pytest.approx(list(soundfile.read(io.BytesIO(wav))[0]), abs=1e-4)


def test_a_wav_that_is_no_effect_is_made_to_loop_and_a_damaged_one_is_named():
    wav = (_SOUNDS / "sfx_bell.wav").read_bytes()
    seconds, mp3 = soundfile.info(io.BytesIO(wav)).duration, as_mp3("pond/sounds/tune.wav", wav)
    assert mp3.timing == {"seconds": seconds}
    assert soundfile.info(io.BytesIO(mp3.data)).duration == pytest.approx(seconds + 1, abs=0.06)
    with pytest.raises(BuildError, match=r"pond/sounds/sfx_plop\.wav cannot be made an MP3"):
        as_mp3("pond/sounds/sfx_plop.wav", b"RIFF")
