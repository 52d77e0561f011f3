"""A drag in a crowded room: Python's time in a tick, and whether the thing waits for Python."""

from __future__ import annotations

import statistics
from collections.abc import Sequence
from typing import Any

from playwright.sync_api import BrowserContext, Page, Worker

from .sites import Site, open_game, put_save

THROTTLE = 4
_SECONDS = 5
_BUSY_MS = 100
_WORK = """() => Math.min(...[1, 2, 3].map(() => {
  const start = performance.now();
  for (let turn = 0; turn < 2e6; turn++) self.sum = Math.sin(turn);
  return performance.now() - start;
}))"""


def report_frames(context: BrowserContext, game: Site, baseline: Site) -> None:
    times: dict[tuple[str, int], list[float]] = {}
    followed = {}
    for site in (game, baseline):
        with dragging(context, site, baseline.crowded_room) as page:
            python = page.workers[0]
            times[site.name, 1] = _tick_times(page, python)
            python.evaluate(f"busyMs = {_BUSY_MS}")
            followed[site.name] = page.evaluate("bench.follow(3000)")
            python.evaluate("busyMs = 0")
            throttle_both(page, python)
            times[site.name, THROTTLE] = _tick_times(page, python)
    for throttle, goal in ((1, ""), (THROTTLE, " (goal: at most 6 ms)")):
        now, then = (_summary(times[site.name, throttle]) for site in (game, baseline))
        print(f"Python in a tick at {throttle}x: {now}{goal}; {baseline.name}: {then}")
    now, then = (
        f"{moved} of {frames} frames, {moved / 3:.0f} times a second"
        for moved, frames in followed.values()
    )
    print(
        f"with Python busy for {_BUSY_MS} ms, a dragged thing moves in {now}; "
        f"{baseline.name}: {then}"
    )


def dragging(context: BrowserContext, site: Site, plan: dict[str, Any]) -> Page:
    """The crowded room of that plan, with a figure under the finger."""
    put_save(context, site.timed_url, plan["save"])
    page = open_game(context, site.timed_url)
    page.evaluate("(grip) => bench.touch('pointerdown', grip)", plan["grip"])
    page.evaluate("bench.circle(1.5)")
    return page


def _tick_times(page: Page, python: Worker) -> list[float]:
    """Each with all calls since the tick before."""
    python.evaluate("timed.length = 0")
    page.evaluate(f"bench.circle({_SECONDS})")
    times = [0.0]
    for method, ms in python.evaluate("timed"):
        times[-1] += ms
        if method == "tick":
            times.append(0)
    return sorted(times[1:-1])


def throttle_both(page: Page, python: Worker) -> None:
    """Chromium's throttle, and where it does not reach Python, a wait that does the same."""
    before = [place.evaluate(_WORK) for place in (page, python)]
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
    in_page, in_worker = page.evaluate(_WORK) / before[0], python.evaluate(_WORK) / before[1]
    told = f"the {THROTTLE}x throttle slows the page {in_page:.1f}x, the worker {in_worker:.1f}x"
    if in_worker < THROTTLE / 2:
        python.evaluate(f"slowed = {THROTTLE}")
        told += f"; so each call in the worker is drawn out to {THROTTLE} times its length"
    print(told)


def _summary(times: Sequence[float]) -> str:
    median, slow = statistics.median(times), times[len(times) * 95 // 100]
    return f"{median:.1f} ms, 95 % under {slow:.1f} ms, mean {statistics.fmean(times):.1f} ms"
