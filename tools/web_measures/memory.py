"""The memory of page and worker over an hour of game time, on a clock that runs fast."""

from __future__ import annotations

import random
import statistics

from playwright.sync_api import BrowserContext, Page

from .plain_browser import megabytes
from .sites import Site, open_game, renderers

_DRAGS = 3  # In each minute, after a ride to the next room.
# Time passes only in `pass`. While nothing is touched, frames are not painted.
_FAST_CLOCK = """if (window === top) {
  const [waiting, nextFrame] = [new Map(), requestAnimationFrame.bind(window)];
  let [now, count, passing] = [0, 0, false];
  const run = () => {
    const due = [...waiting.values()];
    waiting.clear();
    for (const callback of due) callback(now);
  };
  const task = () => new Promise((go) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => go(port1.close());
    port2.postMessage(0);
  });
  const { prototype } = CanvasRenderingContext2D;
  const { drawImage } = prototype;
  window.requestAnimationFrame = (callback) => (waiting.set(++count, callback), count);
  window.cancelAnimationFrame = (id) => waiting.delete(id);
  window.pass = async (seconds) => {
    passing = true;
    prototype.drawImage = function (...given) {
      if (seconds < 5 || !this.canvas.isConnected) drawImage.apply(this, given);
    };
    for (let left = seconds * 1000; left > 0; left -= 250) {
      dispatchEvent(new Event("resize")); // It wakes a page that sleeps between two beats.
      run((now += 250));
      await cozypaw.answered?.();
      await task();
    }
    prototype.drawImage = drawImage;
    passing = false;
    do await new Promise(nextFrame);
    while (document.querySelector("canvas[aria-busy=true]"));
  };
  (function loop() { if (!passing) run(); nextFrame(loop); })();
}"""
_MINUTE = """async ([elevator, room, drags]) => {
  for (const button of [elevator, room]) {
    bench.tap(button);
    await pass(1.5);
  }
  for (const [from, to] of drags) {
    bench.touch("pointerdown", from);
    bench.touch("pointermove", to);
    await pass(0.25);
    bench.touch("pointerup", to);
    await pass(0.75);
  }
  for (const type of ["keydown", "keyup"]) {
    dispatchEvent(new KeyboardEvent(type, { key: "Escape" }));
  }
  await pass(57 - drags.length);
}"""


def measure_memory(context: BrowserContext, site: Site, minutes: int) -> str:
    chance, rooms = random.Random(1), list(site.first_room["rooms"].values())

    def somewhere() -> tuple[float, float]:
        return chance.uniform(200, 1080), chance.uniform(420, 600)

    with open_game(context, site.url, _FAST_CLOCK) as page:
        peak, kept = _megabytes(context), []
        for minute in range(minutes):
            drags = [(somewhere(), somewhere()) for _ in range(_DRAGS)]
            page.evaluate(_MINUTE, [site.first_room["elevator"], rooms[minute % len(rooms)], drags])
            peak = max(peak, _megabytes(context))
            _collect_garbage(page)
            kept.append(_megabytes(context))
    third = max(1, minutes // 3)  # The first has the first visit to each room.
    middle, last = statistics.median(kept[third:-third] or kept), statistics.median(kept[-third:])
    return f"{middle:.0f} MB, then {last:.0f} MB ({last / middle - 1:+.1%}), peak {peak:.0f} MB"


def _collect_garbage(page: Page) -> None:
    devtools = page.context.new_cdp_session(page)
    devtools.send("HeapProfiler.collectGarbage")
    devtools.detach()


def _megabytes(context: BrowserContext) -> float:
    return sum(megabytes(process["id"]) for process in renderers(context))
