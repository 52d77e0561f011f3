"""One family's day in WebKit, as on an iPad, and in Firefox. A start is slow, so it is one test."""

import base64

import pytest

from support import engines, photos
from support.browser import SNAPSHOT, resumed, until
from support.comparing import difference
from support.family import dolls
from support.gate import pass_gate
from support.twin import Twin

_DROP = """(text) => {
  const file = new File([Uint8Array.from(atob(text), (c) => c.charCodeAt(0))], "photo.jpg");
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(file);
  dispatchEvent(new DragEvent("drop", { dataTransfer, cancelable: true }));
}"""
# Firefox keeps IndexedDB in its main process, so there the connection is closed from within.
_CLOSE_CONNECTION = """() => {
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...given) {
    if (!this.name.startsWith("cozypaw ")) return transaction.apply(this, given);
    IDBDatabase.prototype.transaction = transaction;
    this.close();
    return this.transaction(...given);
  };
}"""
_TAKE_OVER = """async () => {
  const { Store } = await import(new URL("store.js", document.querySelector("img").src));
  BroadcastChannel.prototype.postMessage = () => {};
  const store = new Store({});
  await store.claim();
  const { commit } = IDBTransaction.prototype;
  let committed = false;
  IDBTransaction.prototype.commit = function () { committed = true; commit.call(this); };
  store.erase("nothing");
  await store.confirm();
  return committed;
}"""


@pytest.fixture(params=[engines.webkit, engines.firefox], ids=["webkit", "firefox"])
def engine(request):
    return request.param


@pytest.fixture
def tablet(engine, need, built, tmp_path):
    (tmp_path / "home").mkdir()
    with engines.EngineTablet(engine, need, built, tmp_path / "home") as tablet:
        tablet.start()
        until(tablet.saved)
        yield tablet


def until_same_save(twin):
    twin.wait(0.1)
    twin.catch_up()
    until(lambda: twin.tablet.saved() == twin.saved())


def until_same_picture(twin, folder, edges=0.002):
    desktop = twin.screenshot(folder / "desktop.png").read_bytes()

    def same():
        (folder / "browser.png").write_bytes(shown := twin.tablet.picture())
        off = difference(shown, desktop)
        return off.mean() < 2.5 and (off > 64).mean() < edges

    until(same)


def until_written(tablet, words):
    def written():
        tablet.wait(0.4)
        return any(words in line for line in tablet.page.evaluate("[...remote.written]"))

    until(written)


def play_a_story(twin):
    twin.tap("queue_machine")
    twin.wait(2)
    assert twin.find("number_ticket")
    twin.drag("bunny_f", twin.button("elevator"))
    twin.wait(0.5)
    twin.press_button("floor1/xray")
    twin.wait(2)
    twin.drag("bunny_f", "xray_table")
    twin.wait(3)
    assert twin.find("xray_photo")


def add_a_drawing(twin):
    tablet, photo = twin.tablet, photos.photograph(photos.cat())
    tablet.page.evaluate(_DROP, base64.b64encode(photo).decode())
    until_written(tablet, "For grown-ups")
    twin.drop_file(photo)
    pass_gate(twin)
    until_written(tablet, "Move in")
    twin.press_button("drawing.yes")
    twin.wait(2)
    twin.catch_up()
    until(lambda: dolls(tablet))


def test_a_story_and_a_drawing_outlast_a_lost_connection_a_reload_and_a_kill_offline(
    tablet, engine, tmp_path
):
    with Twin(tablet) as twin:
        play_a_story(twin)
        until_same_save(twin)
        until_same_picture(twin, tmp_path)
        until(lambda: tablet.page.evaluate("Boolean(navigator.serviceWorker.controller)"))

        if engine is engines.webkit:
            tablet.kill_helper("WebKitNetworkProcess")
        else:
            tablet.page.evaluate(_CLOSE_CONNECTION)
        twin.drag("bunny_f", (900, 560))
        until_same_save(twin)

        add_a_drawing(twin)
        figures = tablet.saved()["characters"]
        assert tablet.errors == []

        tablet.reload()
        twin.restart()
        until_same_picture(twin, tmp_path, edges=0.01)  # Each has cut out the drawing itself.
        assert tablet.saved()["characters"] == figures

        until(lambda: tablet.page.evaluate(f"({SNAPSHOT})().then(Boolean)"))

        tablet.kill()
        tablet.page.online = False
        tablet.start()
        assert resumed(tablet)
        until_same_picture(twin, tmp_path, edges=0.01)
        assert tablet.saved()["characters"] == figures
    (key,) = dolls(tablet).values()
    assert "PNG" in tablet.stored(f"hospital-1/pictures/{key}.png")
    assert tablet.errors == []

    # A newer tab takes over unheard, so the engine itself has to refuse this tab's next write.
    commits_at_once = tablet.page.evaluate(_TAKE_OVER)
    assert commits_at_once or engine is engines.firefox
    saved = tablet.saved()
    tablet.page.evaluate("dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowRight' }))")
    until(lambda: tablet.wait(1) or tablet.state == "elsewhere")
    assert tablet.saved() == saved
