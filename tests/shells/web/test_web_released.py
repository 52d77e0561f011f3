"""What the release's web app left in IndexedDB opens whole in this one."""

import base64
import io
import json

from PIL import Image, ImageChops, ImageStat

from cozypaw_host.testing import Player
from support.browser import Tablet, until
from support.gate import answer, pass_gate
from support.looking import FLOORS
from support.released import assert_whole, family_beside_a_save, members

KEYS = members("web-keys.zip")
SIZE = (640, 360)
# The database, its version and its table are the release's.
_FILL = """async (files) => {
  const request = indexedDB.open(`cozypaw ${new URL("./", location).pathname}`, 1);
  request.onupgradeneeded = () => {
    const table = request.result.createObjectStore("files");
    table.put("1-2-3-4", "#owner");
    for (const [key, text] of Object.entries(files))
      table.put(Uint8Array.from(atob(text), (one) => one.charCodeAt(0)), key);
  };
  await new Promise((ok) => (request.onsuccess = ok));
  request.result.close();
}"""
_WATCH_WORDS = """{
  window.written = new Set();
  const { prototype } = CanvasRenderingContext2D, { fillText } = prototype;
  prototype.fillText = function (text, ...at) {
    written.add(text);
    fillText.call(this, text, ...at);
  };
}"""


def with_the_released_keys(context, url):
    page = context.new_page()
    page.route(url, lambda route: route.fulfill(content_type="text/html", body=""))
    page.goto(url)
    page.evaluate(_FILL, {key: base64.b64encode(data).decode() for key, data in KEYS.items()})
    page.close()
    context.add_init_script(_WATCH_WORDS)
    return Tablet(context, url, held_clock=True)


def difference(one, other, box):
    """The mean of the channel that differs most, of 255, within a box of two picture files."""
    crops = (Image.open(io.BytesIO(file)).convert("RGB").crop(box) for file in (one, other))
    return max(ImageStat.Stat(ImageChops.difference(*(crop.reduce(8) for crop in crops))).mean)


def test_the_family_of_the_release_is_all_there(device, url, tmp_path):
    tablet = with_the_released_keys(device(viewport={"width": SIZE[0], "height": SIZE[1]}), url)
    # The same family on a desktop tells where the buttons are, and how the doll looks.
    guide = Player(FLOORS, family_beside_a_save(tmp_path), size=SIZE)

    def press(*buttons):
        for name in buttons:
            tablet.tap(tuple(side / 2 for side in guide.button(name)))
            guide.press_button(name)
            guide.wait(0.6)
            tablet.wait(0.8)

    def saved_anew(key, room):
        until(lambda: json.loads(tablet.stored(key) or "{}").get("room") == room)
        return json.loads(tablet.stored(key))

    def assert_the_doll_is_drawn():
        (doll,) = guide.find("host:paper")
        x, y = (round(side / 2) for side in doll.centre)
        shown, differences = tablet.picture(), []
        for _ in range(8):  # It sways, and the two games did not open at the same moment.
            expected = guide.screenshot(tmp_path / "guide.png").read_bytes()
            differences.append(difference(shown, expected, (x - 32, y - 40, x + 32, y + 40)))
            guide.wait(0.3)
        assert min(differences) < 8

    press("right")
    assert_whole(saved_anew("hospital-2", "floor0/gift_shop"), KEYS["hospital-2"])

    press("elevator", "hospitals", "hospital/1", "left")
    assert_whole(saved_anew("hospital-1", "floor0/reception"), KEYS["hospital-1"])
    assert_the_doll_is_drawn()
    press("camera")
    until(lambda: "hospital-1/album/3.jpg" in tablet.stored_keys())  # It follows the old two.

    press("settings", "parents")
    tablet.picture()
    question = tablet.page.evaluate("[...written]")
    assert set(question) & set(guide.words()), "it speaks German, as the settings say"
    for key in (*str(answer(question)), "Enter"):
        tablet.page.keyboard.press(key)
    pass_gate(guide)
    tablet.wait(0.8)
    press("restore", "restore.yes", "right")
    assert_whole(saved_anew("hospital-1", "floor0/gift_shop"), KEYS["hospital-1/kept/copy.json"])
    press("left")
    assert_the_doll_is_drawn()

    assert {key for key in KEYS if key.endswith((".png", ".jpg"))} <= set(tablet.stored_keys())
    assert tablet.errors == []
