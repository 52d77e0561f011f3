"""Drives the web app in Chromium by real touch events."""

from __future__ import annotations

import contextlib
import json
import threading
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

from cozypaw_host._api.geometry import Point
from cozypaw_host._core.requests import SAVE
from cozypaw_host._tools.build.server import Files, local_server

PATIENCE_SECONDS = 120
# Chromium heeds only one such list, so this repeats the part of Playwright's that matters here.
_UNUSED_FEATURES = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,"
    "SpareRendererForSitePerProcess,DestroyProfileOnBrowserClose,HttpsUpgrades,PaintHolding,"
    "MediaRouter,OptimizationHints,LensOverlay,AimEnabled,NetworkTimeServiceQuerying,"
    "PreconnectToSearch,AvoidUnnecessaryBeforeUnloadCheckSync"
)
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    f"--disable-features={_UNUSED_FEATURES}",  # Each window would load pages for its address bar.
    "--js-flags=--liftoff-only",  # Optimising Python's WebAssembly costs more than a test gains.
]
TABLET: dict[str, Any] = {
    "viewport": {"width": 1280, "height": 720},
    "has_touch": True,
    "reduced_motion": "reduce",  # With no GPU, the splash's animation slows the start.
}

# Frames go on, but the time that they are told passes only in `passTime`, which waits for Python.
HELD_CLOCK = """(() => {
  const [waiting, nextFrame] = [new Map(), requestAnimationFrame.bind(window)];
  let [now, count, passing] = [0, 0, 0];
  const run = () => {
    const due = [...waiting.values()];
    waiting.clear();
    for (const callback of due) callback(now);
  };
  const answered = async () => {
    await window.cozypaw?.answered?.();
    // And what follows from the answer, in the same task.
    const { port1, port2 } = new MessageChannel();
    await new Promise((heard) => port2.postMessage(void (port1.onmessage = heard)));
    port1.close();
  };
  // A real frame is asked for only while one is wanted, since each costs time without a GPU.
  let asked = false;
  const ask = () => {
    if (asked || !waiting.size) return;
    asked = true;
    nextFrame(() => { asked = false; if (!passing) run(); ask(); });
  };
  window.requestAnimationFrame = (callback) => (waiting.set(++count, callback), ask(), count);
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.passFrame = () => run((now += 1000 / 60)); // Without waiting for Python.
  window.passTime = async (seconds) => {
    passing += 1;
    await answered();
    for (let left = seconds * 1000; left > 1e-6; left -= 200) {
      dispatchEvent(new Event("resize")); // It wakes a page that sleeps between two beats.
      run((now += Math.min(left, 200)));
      await answered();
    }
    passing -= 1;
  };
})()"""
SNAPSHOT = """async () =>
  (await import(new URL("disposable.js", document.querySelector("img").src))).get("snapshot")"""
STORED = """async ([key, text]) => {
  await window.cozypaw?.answered?.();
  const done = (request) => new Promise((ok) => (request.onsuccess = () => ok(request.result)));
  const database = await done(indexedDB.open(`cozypaw ${new URL("./", location).pathname}`));
  const table = database.transaction("files", "readwrite").objectStore("files");
  if (text !== null) table.put(new TextEncoder().encode(text), key);
  const found = await done(key === null ? table.getAllKeys() : table.get(key));
  database.close();
  return key === null ? found : found && new TextDecoder().decode(found);
}"""


class Site:
    """A folder on localhost, until `stop` or the end of a `with`."""

    def __init__(self, folder: Path, handler: type[Files] = Files) -> None:
        self._server = local_server(folder, 0, handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}/"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def __enter__(self) -> Site:
        return self

    def __exit__(self, *error: object) -> None:
        self.stop()

    def stop(self) -> None:
        self._server.shutdown()
        self._server.server_close()


@contextlib.contextmanager
def launch(chromium: str) -> Iterator[Browser]:
    """One at a time: Playwright does not run twice in a thread."""
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=FLAGS)


def until(condition: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not condition():
        assert time.monotonic() < deadline, "it never came true"
        time.sleep(0.05)


def state_after_start(page: Page) -> str | None:
    """Either "playing" or the notice that is shown, such as "failed" or "old" in index.html."""
    started = "html[data-state]:not([data-state=loading])"
    page.wait_for_selector(started, state="attached", timeout=PATIENCE_SECONDS * 1000)
    return page.get_attribute("html", "data-state")


def wait_playable(page: Page) -> None:
    assert state_after_start(page) == "playing", page.inner_text("main")


def resumed(tablet: Any) -> bool:
    """Whether the game that is on show started from a snapshot."""
    marks = "performance.getEntriesByType('mark').map((mark) => mark.name)"
    return bool(tablet.page.evaluate(marks)[-2] == "Python resumed")


class Tablet:
    """A tab with the game in it. Points are in CSS pixels."""

    def __init__(self, context: BrowserContext, url: str, *, held_clock: bool = False) -> None:
        """With `held_clock`, the game's time passes only in `wait`."""
        self.page = page = context.new_page()
        page.set_default_timeout(PATIENCE_SECONDS * 1000)
        self.errors: list[str] = []
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", self._heard)
        if held_clock:
            page.add_init_script(HELD_CLOCK)
        self.devtools = context.new_cdp_session(page)
        self._held_clock = held_clock
        self._fingers: dict[int, dict[str, float]] = {}
        page.goto(url)
        wait_playable(page)

    def reload(self) -> None:
        self.page.reload()
        wait_playable(self.page)

    def press(self, point: Point, finger: int = 0) -> None:
        self._fingers[finger] = {"id": finger, "x": point[0], "y": point[1]}
        self._touch("touchStart", list(self._fingers.values()))

    def move(self, point: Point, finger: int = 0) -> None:
        self._fingers[finger] = {"id": finger, "x": point[0], "y": point[1]}
        self._touch("touchMove", list(self._fingers.values()))

    def release(self, finger: int = 0) -> None:
        self._touch("touchEnd", [self._fingers.pop(finger)])

    def cancel(self) -> None:
        self._fingers.clear()
        self._touch("touchCancel", [])

    def tap(self, point: Point) -> None:
        self.press(point)
        self.release()

    def drag(self, start: Point, end: Point) -> None:
        self.press(start)
        for share in (0.25, 0.5, 0.75, 1):
            self.move(
                (start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share)
            )
        self.release()

    def wait(self, seconds: float) -> None:
        if self._held_clock:
            self.page.evaluate("seconds => passTime(seconds)", seconds)
        else:
            self.page.wait_for_timeout(seconds * 1000)

    def picture(self) -> bytes:
        """The canvas as a PNG, once nothing in it is still being rasterised."""
        self.page.wait_for_selector("canvas[aria-busy=false]")
        return self.page.screenshot()

    def stored(self, key: str = SAVE) -> str | None:
        text: str | None = self.page.evaluate(STORED, [key, None])
        return text

    def store(self, key: str, text: str) -> None:
        self.page.evaluate(STORED, [key, text])

    def stored_keys(self) -> list[str]:
        return list(self.page.evaluate(STORED, [None, None]))

    def saved(self) -> dict[str, Any]:
        return dict(json.loads(self.stored() or "{}"))

    def _touch(self, kind: str, points: list[dict[str, float]]) -> None:
        self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        if self._held_clock:
            self.wait(0)

    def _heard(self, message: Any) -> None:
        # Python's log arrives as warnings.
        if message.type == "error" or message.text.startswith("cozypaw:"):
            self.errors.append(message.text)
