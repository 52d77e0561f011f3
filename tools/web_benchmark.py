"""Measures the web app's warm start and Python's share of a frame, in Chromium.

python tools/web_benchmark.py [--runs 7] [--profile]
"""

from __future__ import annotations

import argparse
import json
import shutil
import statistics
import tempfile
import threading
from pathlib import Path
from typing import Any

from playwright.sync_api import BrowserContext, Page, sync_playwright

from cozypaw_host._tools.build.server import local_server
from cozypaw_host._tools.build.web import build_web
from cozypaw_host.testing import Player

_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
_THROTTLE = 4
_ITEMS = 30
_FRAMES = 300
_BARE = """<!doctype html><html><script type="module">
import { loadPyodide } from "./%s/pyodide/pyodide.js";
(await loadPyodide()).runPython("1 + 1");
document.documentElement.dataset.state = "playing";
</script></html>"""
_WHEN_PLAYABLE = """window.playable = new Promise((resolve) => {
  const look = () => document.querySelector("[data-state=playing]") && resolve(performance.now());
  new MutationObserver(look).observe(document, { subtree: true, attributeFilter: ["data-state"] });
})"""
# The calls that the shell makes for one frame of a drag, in a second game with no store.
_DRAG = """async ([app, save, [x, y], frames, profile]) => {
  const { startPython } = await import(`./${app}/python.js`);
  const module = await startPython(() => {});
  const nothing = () => {};
  const read = (key) => (key === "hospital-1" ? new TextEncoder().encode(save) : undefined);
  const sound = { play: nothing, fade: nothing };
  const store = { keys: () => '["hospital-1"]', read, write: nothing, confirm: nothing };
  const bridge = module.Bridge({ readable: true, ...store, erase: nothing, sound }, 0, "en");
  bridge.resize(1280, 720, 1, 0, 0, 0, 0);
  const python = (code) => module.__builtins__.get("eval")(code, module.__dict__);
  const profiler = profile && python("__import__('cProfile').Profile()");
  bridge.pointer("down", 0, x, y);
  const times = [];
  for (let frame = -60; frame < frames; frame++) {
    if (profile && !frame) profiler.enable();
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    bridge.pointer("move", 0, 640 + 350 * Math.sin(frame / 30), 380 + 90 * Math.cos(frame / 20));
    const numbers = bridge.tick(1 / 60);
    const buffer = numbers.getBuffer("f64");
    buffer.data.slice();
    buffer.release();
    numbers.destroy();
    if (bridge.lively && frame >= 0) times.push(performance.now() - start);
  }
  if (profile) {
    profiler.disable();
    python("__import__('pstats').Stats")(profiler).sort_stats("cumtime").print_stats(45);
  }
  return times;
}"""


def crowded_room() -> tuple[str, tuple[float, float]]:
    """A save with eight figures and 30 loose items in one room, and where to lift a figure."""
    with Player(["floor0", "floor1", "floor2", "garden"]) as player:
        player.go("floor0/gift_shop")
        for _ in range(_ITEMS - sum(thing.is_item for thing in _shown(player))):
            player.take("plush_toy")
        for figure in player.saved()["characters"]:
            player.bring(figure)
        player.wait(3)
        return json.dumps(player.saved()), player.where("bunny_f")


def _shown(player: Player) -> list[Any]:
    return list(player._game.engine.house.showing(player.room))


def _page(context: BrowserContext, throttle: int) -> Page:
    page = context.new_page()
    context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": throttle})
    return page


def start_seconds(context: BrowserContext, url: str) -> float:
    with _page(context, 1) as page:
        page.add_init_script(_WHEN_PLAYABLE)
        page.goto(url)
        return float(page.evaluate("playable")) / 1000


def report_start(context: BrowserContext, url: str, runs: int) -> None:
    """In turns, so that a busy machine slows both alike. Two rounds first fill the caches."""
    pages = (f"{url}bare.html", url)
    pairs = [[start_seconds(context, page) for page in pages] for _ in range(runs + 2)][2:]
    for name, times in zip(("bare Pyodide", "the game"), zip(*pairs, strict=True), strict=True):
        spread = f"{min(times):.2f} to {max(times):.2f}"
        print(f"warm start, {name}: {statistics.median(times):.2f} s ({spread})")
    ratio = statistics.median(game / bare for bare, game in pairs)
    print(f"warm start, ratio: {ratio:.2f} (goal: at most 1.3)")


def report_frames(context: BrowserContext, url: str, app: str, profile: bool) -> None:
    save, grip = crowded_room()
    for throttle in (1,) if profile else (1, _THROTTLE):
        with _page(context, throttle) as page:
            page.on("console", lambda message: print(message.text) if profile else None)
            page.goto(f"{url}empty.html")
            times = sorted(page.evaluate(_DRAG, [app, save, grip, _FRAMES, profile]))
        median, slow = statistics.median(times), times[len(times) * 95 // 100]
        goal = " (goal: at most 6 ms)" if throttle == _THROTTLE else ""
        print(f"Python in a frame at {throttle}x: {median:.1f} ms, 95 % under {slow:.1f} ms{goal}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=7, help="pairs of starts; 0 for none")
    parser.add_argument("--profile", action="store_true", help="list where a frame's time goes")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        site = Path(scratch, "site")
        build_web(site)
        app = next(site.glob("app-*")).name
        (site / "bare.html").write_text(_BARE % app)
        (site / "empty.html").write_text("<!doctype html>")
        server = local_server(site)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/"
        context = playwright.chromium.launch_persistent_context(
            Path(scratch, "profile"),
            executable_path=shutil.which("chromium"),
            args=_FLAGS,
            viewport={"width": 1280, "height": 720},
        )
        if arguments.runs:
            report_start(context, url, arguments.runs)
        report_frames(context, url, app, arguments.profile)
        context.close()
        server.shutdown()


if __name__ == "__main__":
    main()
