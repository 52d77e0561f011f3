"""Measures how soon a move is safe in the web app's store on a slow tablet, in Chromium.

python tools/save_benchmark.py [--runs 6] [--throttle 6] [BUILT_SITE ...]

Several sites take turns, so that each is measured under the same load.
"""

from __future__ import annotations

import argparse
import shutil
import statistics
import tempfile
import threading
from collections import defaultdict
from pathlib import Path

from playwright.sync_api import BrowserContext, CDPSession, Page, sync_playwright

from cozypaw_host._tools.build.server import local_server
from cozypaw_host._tools.build.web import build_web

_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
_FACE_HEIGHT = 140
_MOVES = 4  # In a run, before the one after which the page is closed.
_NOTE_RELEASE = 'addEventListener("pointerup", () => (window.released = Date.now()), true)'
# In a second tab, which is not slowed down. Gives the bunny's place, and when it was first seen.
_WATCH = """async (goal) => {
  const done = (request) => new Promise((ok) => (request.onsuccess = () => ok(request.result)));
  const database = await done(indexedDB.open("cozypaw /"));
  for (const end = Date.now() + 300000; Date.now() < end; ) {
    const save = await done(database.transaction("files").objectStore("files").get("hospital-1"));
    const at = save && JSON.parse(new TextDecoder().decode(save)).characters.bunny_f.position;
    if (at && (goal === null || Math.abs(at[0] - goal) < 40)) {
      database.close();
      return [...at, Date.now()];
    }
    await new Promise((go) => setTimeout(go, 10));
  }
  throw new Error("the move was never saved");
}"""


def carry(devtools: CDPSession, watcher: Page) -> float:
    """Drags the bunny across the floor, and gives the x at which she was let go."""
    x, y, _ = watcher.evaluate(_WATCH, None)
    goal = 760 if x < 660 else 560
    for kind, at in (("touchStart", x), ("touchMove", (x + goal) / 2), ("touchMove", goal)):
        points = [{"x": at, "y": y - _FACE_HEIGHT}]
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    return goal


def run(context: BrowserContext, url: str, throttle: float) -> tuple[list[float], bool]:
    """The lag of each move in ms, and whether one more was kept when the page closed at once."""
    watcher, page = context.new_page(), context.new_page()
    watcher.goto(f"{url}manifest.webmanifest.none")
    page.add_init_script(_NOTE_RELEASE)
    page.goto(url)
    page.wait_for_selector("[data-state=playing]", timeout=300_000)
    devtools = context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": throttle})
    lags = []
    for _ in range(_MOVES):
        seen = watcher.evaluate(_WATCH, carry(devtools, watcher))[2]
        lags.append(seen - page.evaluate("released"))
    goal = carry(devtools, watcher)
    page.evaluate("new Promise(requestAnimationFrame)")  # The move is on the screen.
    page.close()
    with context.new_page() as again:  # It plays a stored drag that Python had not answered.
        again.goto(url)
        again.wait_for_selector("[data-state=playing]", timeout=300_000)
        watcher.wait_for_timeout(2000)
        kept = abs(watcher.evaluate(_WATCH, None)[0] - goal) < 40
    watcher.close()
    return lags, kept


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sites", nargs="*", type=Path, help="the current code unless given")
    parser.add_argument("--runs", type=int, default=6)
    parser.add_argument("--throttle", type=float, default=6)
    options = parser.parse_args()
    lags: dict[Path, list[float]] = defaultdict(list)
    lost: dict[Path, int] = defaultdict(int)
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        sites = options.sites or [Path(scratch, "site")]
        if not options.sites:
            build_web(sites[0])
        servers = {site: local_server(site) for site in sites}
        for server in servers.values():
            threading.Thread(target=server.serve_forever, daemon=True).start()
        context = playwright.chromium.launch_persistent_context(
            Path(scratch, "profile"),
            executable_path=shutil.which("chromium"),
            args=_FLAGS,
            has_touch=True,
            reduced_motion="reduce",
            service_workers="block",
        )
        for _ in range(options.runs):
            for site, server in servers.items():
                url = f"http://127.0.0.1:{server.server_port}/"
                measured, kept = run(context, url, options.throttle)
                lags[site] += measured
                lost[site] += not kept
        context.close()
    for site, measured in lags.items():
        print(
            f"{site.name}: from letting go to stored, median {statistics.median(measured):.0f} ms, "
            f"longest {max(measured):.0f} ms; lost to a closed page, {lost[site]} of {options.runs}"
        )


if __name__ == "__main__":
    main()
