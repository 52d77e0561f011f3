"""The page keeps the scene: it plays, and follows a finger, without Python."""

import numpy
import pytest

from cozypaw_host.testing import Player
from support.browser import TABLET, Tablet
from support.comparing import assert_same_picture, difference
from support.twin import Twin

# Notes the calls to Python. While `busy` is set they wait, as behind a slow one.
_WATCH_CALLS = """(() => {
  const [post, waiting] = [MessagePort.prototype.postMessage, []];
  Object.assign(window, { calls: [], busy: false });
  MessagePort.prototype.postMessage = function (message, ...more) {
    if (!Array.isArray(message)) return post.call(this, message, ...more);
    calls.push(message[0]);
    waiting.push(() => post.call(this, message, ...more));
    if (!busy) catchUp();
  };
  window.catchUp = () => ((busy = false), waiting.splice(0).forEach((send) => send()));
})()"""
_HASH = """async () => {
  await new Promise(requestAnimationFrame);
  const context = document.querySelector("canvas").getContext("2d");
  const { data } = context.getImageData(0, 400, 1280, 200);
  return new Uint32Array(data.buffer).reduce((hash, pixel) => (hash * 31 + pixel) | 0);
}"""
# Moves the finger in each of some frames, and gives the pixels that are under it each time.
_MOVE_AND_LOOK = """async ([id, xs, y]) => {
  const canvas = document.querySelector("canvas");
  const patch = (x) => [...canvas.getContext("2d").getImageData(x - 45, y - 35, 90, 70).data];
  const seen = [patch(xs.at(-1)), patch(xs[0])];
  for (const x of xs.slice(1)) {
    const finger = { pointerId: id, clientX: x, clientY: y };
    canvas.dispatchEvent(new PointerEvent("pointermove", finger));
    passFrame();
    seen.push(patch(x));
  }
  return seen;
}"""


@pytest.fixture(scope="module")
def twin(browser, url):
    context = browser.new_context(**TABLET, service_workers="block")
    context.add_init_script(_WATCH_CALLS)
    context.add_init_script("addEventListener('pointerdown', (e) => (window.finger = e.pointerId))")
    with Twin(Tablet(context, url, held_clock=True)) as twin:
        yield twin
    assert twin.tablet.errors == []
    context.close()


def test_an_untouched_room_breathes_between_few_ticks(twin, tmp_path):
    page, pictures = twin.tablet.page, set()
    page.evaluate("calls.length = 0")
    for _ in range(40):
        twin.wait(0.05)
        twin.catch_up()
        page.wait_for_selector("canvas[aria-busy=false]")
        pictures.add(page.evaluate(_HASH))
    assert len(pictures) >= 38
    assert page.evaluate("calls").count("tick") <= 14
    assert_same_picture(twin, tmp_path)


def test_a_carried_thing_is_under_the_finger_in_each_frame_while_python_is_busy(twin, tmp_path):
    page = twin.tablet.page
    twin.press(twin.where("kitten_f"))
    twin.move((400, 250))
    twin.wait(0.3)
    twin.catch_up()
    twin.tablet.picture()
    page.evaluate("busy = true")
    seen = page.evaluate(_MOVE_AND_LOOK, [page.evaluate("finger"), [*range(400, 900, 70)], 250])
    page.evaluate("catchUp()")
    # She swings about her face, so count the pixels of her pupils, which nothing else has.
    wall, *faces = (numpy.array(seen).reshape(9, -1, 4)[..., :3].max(axis=2) < 75).sum(axis=1)
    assert wall == 0 and min(faces) > 0.5 * faces[0] > 50, faces
    Player.wait(twin, 7 / 60)
    twin.move((890, 250))
    twin.release()
    twin.wait(1)
    assert_same_picture(twin, tmp_path)


def test_painting_only_what_changed_gives_the_whole_picture(twin):
    twin.tap("chest")
    twin.drag("bunny_f", "waiting_chair")
    twin.tap("fox_doctor")
    twin.press(twin.where("owl_nurse"))
    for x in range(900, 300, -90):
        twin.move((x, 330))
        twin.catch_up()
        patched = twin.tablet.picture()
    twin.tablet.page.evaluate(
        "document.querySelector('canvas').dispatchEvent(new Event('contextrestored'))"
    )
    # A turned sprite is smoothed a little differently inside a clip.
    assert difference(patched, twin.tablet.picture()).max() <= 6
    twin.release()
