"""A film that is made by touch in Chromium, and played and exported there and elsewhere."""

import base64
import io
from pathlib import Path

from PIL import Image

from cozypaw_host.testing import Player
from support import engines
from support.browser import until
from support.comparing import assert_same_picture
from support.films import (
    assert_shows_ring_and_sit,
    end_film,
    open_film,
    probe,
    ring_and_sit,
    sound_of,
    start_film,
)
from support.gate import open_parents_page
from support.parents import as_parent, press, take_in, unzipped
from support.twin import FLOORS, Twin

CUCKOO = next(Path(__file__).parents[3].glob("roompacks/floor0/*/sounds/sfx_cuckoo.wav"))
_NO_H264 = """() => {
  const ask = VideoEncoder.isConfigSupported;
  VideoEncoder.isConfigSupported = async (one) =>
    one.codec.startsWith("avc") ? { supported: false } : ask.call(VideoEncoder, one);
}"""
_STORE = """async (files) => {
  const done = (request) => new Promise((ok) => (request.onsuccess = () => ok(request.result)));
  const database = await done(indexedDB.open(`cozypaw ${new URL("./", location).pathname}`));
  const table = database.transaction("files", "readwrite").objectStore("files");
  const bytes = (text) => Uint8Array.from(atob(text), (one) => one.charCodeAt(0));
  await Promise.all(Object.entries(files).map(([key, text]) => done(table.put(bytes(text), key))));
  database.close();
}"""


def assert_plays(twin, tmp_path):
    """The twin's own game has the same film."""
    open_film(twin)
    twin.press_button("film.pause")
    until(lambda: twin.tablet.wait(0.1) or is_the_reception(twin.tablet.picture()))
    press(twin, "film.again")
    twin.wait(2.5)
    assert_same_picture(twin, tmp_path)


def is_the_reception(png):
    """And not the dark page on which a film is being read."""
    shown = Image.open(io.BytesIO(png)).convert("RGB")
    return sum(shown.getpixel((shown.width * 3 // 4, shown.height * 2 // 5))) > 450


def test_it_plays_in_chromium_webkit_and_on_the_desktop_and_becomes_a_video(
    twin, tmp_path, need, built
):
    end = Image.open(ring_and_sit(twin, lambda: twin.screenshot(tmp_path / "end.png")))
    seconds, page = twin._game.plugins.filming.library.films[0].seconds, twin.tablet.page
    assert_plays(twin, tmp_path)

    for _ in ("film", "book", "elevator"):
        twin.press_button("close")
        twin.wait(1.2)
    open_parents_page(twin)
    with page.expect_download(timeout=15000) as everything:
        twin.press_button("export.all")
        twin.wait(1)
    press(twin, "films")
    videos = []
    page.on("download", lambda download: videos.append(download))
    twin.tablet.tap(twin.button("films.export"))
    twin.tablet.wait(1.2)
    twin.tablet.tap((640, 560))  # It is cancelled, and made again.
    twin.tablet.wait(1.2)
    twin.tablet.tap(twin.button("films.export"))
    until(lambda: twin.tablet.wait(0.05) or page.wait_for_timeout(20) or videos)
    assert [one.suggested_filename[-4:] for one in videos] == [".mp4"]
    assert_shows_ring_and_sit(need, videos[0].path(), seconds, end, CUCKOO)
    assert twin.tablet.errors == []

    export = Path(everything.value.path()).read_bytes()
    with Player(["garden"]) as desktop:
        take_in(desktop, export)
        as_parent(desktop, "films", "films.export")
        (tmp_path / "desktop.mp4").write_bytes(desktop.exported[-1][1])
    assert_shows_ring_and_sit(need, tmp_path / "desktop.mp4", seconds, end, CUCKOO)

    films = {key: data for key, data in unzipped(export).items() if "/films/" in key}
    (tmp_path / "webkit").mkdir()
    with engines.EngineTablet(engines.webkit, need, built, tmp_path / "webkit") as tablet:
        tablet.start()
        tablet.page.evaluate(_STORE, {k: base64.b64encode(v).decode() for k, v in films.items()})
        tablet.reload()
        with Twin(tablet, FLOORS) as other:
            for key, data in films.items():
                other._game.plugins.album.store.write(key, data)
            assert_plays(other, tmp_path)
        assert tablet.errors == []


def test_without_h264_it_is_webm(twin, need):
    page, videos = twin.tablet.page, []
    page.evaluate(_NO_H264)
    start_film(twin)
    end_film(twin)
    open_parents_page(twin)
    page.on("download", lambda download: videos.append(download))
    twin.press_button("films")
    twin.tablet.wait(0.3)
    twin.tablet.tap(twin.button("films.export"))
    until(lambda: twin.tablet.wait(0.05) or page.wait_for_timeout(20) or videos)
    codecs, length = probe(need, videos[0].path())
    assert videos[0].suggested_filename.endswith(".webm") and codecs == ["vp8", "opus"]
    assert 3.8 < length < 4.2 and abs(sound_of(need, videos[0].path())).max() > 0.05
