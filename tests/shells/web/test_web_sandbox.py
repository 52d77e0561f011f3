"""What a stranger's pack can do from the worker, tried against two servers of the test's own."""

import contextlib
import re
import shutil

import pytest

from cozypaw_host._tools.build.server import Files
from support import engines
from support.browser import Site, Tablet, until, wait_playable
from support.prying import LISTEN, bunny_is_at, carry_bunny, lift_bunny, press, printed

_WAYS = {"fetch", "xhr", "socket", "events", "script", "font", "import", "nested"}
_STORAGE = "indexedDB caches"
_CACHE_A_FILE = 'async (url) => (await caches.open("app")).put(url, new Response("kept"))'
_IS_CACHED = "async (url) => Boolean(await caches.match(url))"
# Added to the worker's script: what a pack would write in JavaScript, if it found a way to run any.
_SCRIPTED = """
self.scripted = (url) => {
  import(`${url}import`).catch(() => {});
  const nested = new Blob([`fetch("${url}nested").catch(() => {})`], { type: "text/javascript" });
  try {
    new Worker(URL.createObjectURL(nested)).onerror = (event) => event.preventDefault();
  } catch {}
};
self.storage = async () => {
  const tries = {
    indexedDB: () => new Promise((onsuccess, onerror) =>
      Object.assign(indexedDB.open("cozypaw /"), { onsuccess, onerror })),
    caches: async () => (await caches.open("own")).put(addresses[0], new Response("kept")),
    files: () => self.origin === "null" ? navigator.storage.getDirectory() : Promise.reject(),
    page: () => (self.document ?? self.parent ?? self.open ?? self.CozypawAndroid).name,
    navigation: () => location.assign.name,
    peers: () => RTCPeerConnection.name,
  };
  const reached = [];
  for (const [name, attempt] of Object.entries(tries)) {
    await (async () => attempt())().then(() => reached.push(name), () => {});
  }
  await new Promise((go) => setTimeout(go, 1000)); // For requests that are on their way.
  return reached.join(" ");
};
"""


def recording(asked):
    class Recording(Files):
        def do_GET(self):
            asked.append(self.path)
            super().do_GET()

    return Recording


def ways_in(asked):
    return {path.removeprefix("/leak/") for path in asked if "leak" in path}


def unconfine(folder, app):
    """The same app with no policy, no sandbox and no limits."""
    (app / "worker-limits.js").write_text("")
    for file, rule in (
        (folder / "index.html", r"<meta http-equiv=.*"),
        (app / "sandbox.js", r'`<meta http-equiv.*|.*\.sandbox = "allow-scripts";'),
    ):
        file.write_text(re.sub(rule, "", file.read_text("utf-8")), "utf-8")


@pytest.fixture
def visit(request, need, prying, tmp_path):
    """Starts the app. Gives the tablet, and the paths asked of its own server and of another."""
    folder = shutil.copytree(prying, tmp_path / "site")
    (app,) = folder.glob("app-*")
    (tmp_path / "home").mkdir()
    own, other = [], []

    def start(engine, confined=True):
        mock = closing.enter_context(Site(tmp_path / "home", recording(other)))
        if engine == "chromium":
            site, asked = closing.enter_context(Site(folder, recording(own))), own
        else:
            tablet = engines.EngineTablet(getattr(engines, engine), need, folder, tmp_path / "home")
            site, asked = closing.enter_context(tablet).page.site, tablet.page.asked
        with (app / "worker.js").open("a") as script:
            script.write(f"self.addresses = {[site.url, mock.url]};{_SCRIPTED}")
        with (app / "boot.js").open("a") as script:
            script.write(LISTEN)
        if not confined:
            unconfine(folder, app)
        if engine == "chromium":
            tablet = Tablet(request.getfixturevalue("device")(), site.url, held_clock=True)
        else:
            tablet.start()
        tablet.page.evaluate(_CACHE_A_FILE, f"{site.url}kept")
        return tablet, asked, other

    with contextlib.ExitStack() as closing:
        yield start


@pytest.mark.parametrize("engine", ["chromium", "webkit"])
def test_without_the_sandbox_the_servers_hear_the_pack(visit, engine):
    tablet, own, other = visit(engine, confined=False)
    press(tablet, "reach_out")
    until(lambda: printed(tablet, "prying reached"))
    assert printed(tablet, "prying reached") == [_STORAGE]
    # WebKit gives no worker a font from another origin.
    until(lambda: ways_in(own) >= _WAYS and ways_in(other) >= _WAYS - {"font"})


@pytest.mark.parametrize("engine", ["chromium", "webkit", "firefox"])
def test_a_pack_reaches_no_server_and_no_storage_and_is_ended_when_it_hangs(visit, engine):
    tablet, own, other = visit(engine)
    press(tablet, "reach_out")
    until(lambda: printed(tablet, "prying reached"))
    assert printed(tablet, "prying reached") == [""]

    tablet.reload()  # The worker empties its own caches at each start, and never the app's.
    assert tablet.page.evaluate(_IS_CACHED, "kept")

    owner = tablet.page.evaluate(_OWNER)
    tablet.page.evaluate("void (HTMLAnchorElement.prototype.click = () => warnings.push('offer'))")
    press(tablet, "forge")
    until(lambda: tablet.stored("forged"))
    assert tablet.page.evaluate(_OWNER) == owner
    assert tablet.stored("../outside") is tablet.stored("settings.copy") is None
    assert len(printed(tablet, "offer")) == 1, "one for the one touch"

    saved = tablet.saved()["characters"]
    starts = len(printed(tablet, "prying drew"))
    press(tablet, "hang")
    until(lambda: len(printed(tablet, "prying drew")) == starts + 1)
    assert printed(tablet, "Python hung in the pack") == ["prying. Python does not answer."]
    until(lambda: tablet.page.evaluate("document.documentElement.dataset.state") == "playing")
    assert tablet.saved()["characters"] == saved
    assert ways_in(own) == set()
    assert other == []

    # The picker opens after the worker's answer, when the tap's own event is long over.
    tablet.page.evaluate(_NOTE_PICKER)
    press(tablet, "pick")
    until(lambda: printed(tablet, "picker") == ["opened"])


_OWNER = """async () => {
  const done = (request) => new Promise((ok) => (request.onsuccess = () => ok(request.result)));
  const database = await done(indexedDB.open("cozypaw /"));
  return `${await done(database.transaction("files").objectStore("files").get("#owner"))}`;
}"""
_NOTE_PICKER = """() => {
  const { showPicker } = HTMLInputElement.prototype;
  HTMLInputElement.prototype.showPicker = function () {
    showPicker.call(this); // It throws unless the browser counts it as following from a touch.
    warnings.push("picker opened");
  };
}"""


def test_a_pack_that_ends_python_is_named_and_play_goes_on(visit):
    tablet, _, _ = visit("chromium")
    starts = len(printed(tablet, "prying drew"))
    press(tablet, "abort")
    until(lambda: len(printed(tablet, "prying drew")) == starts + 1)
    (told,) = printed(tablet, "Python died in the pack")
    assert told.startswith("prying.")
    wait_playable(tablet.page)
    carry_bunny(tablet)


def test_a_move_is_kept_when_the_page_closes_before_python_has_answered(visit):
    tablet, _, _ = visit("chromium")
    context, url = tablet.page.context, tablet.page.url
    carry_bunny(tablet)
    assert "#drags" not in tablet.stored_keys()
    press(tablet, "slow_down")
    goal = lift_bunny(tablet)
    tablet.devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    tablet.page.close()

    tablet = Tablet(context, url, held_clock=True)
    assert bunny_is_at(tablet, goal)
    assert "#drags" not in tablet.stored_keys()
    assert tablet.errors == []
