"""A drag in a crowded room: Python's time in a frame, and whether the thing waits for Python."""

from __future__ import annotations

import statistics
from collections.abc import Sequence

from playwright.sync_api import BrowserContext, Page, Worker

from .sites import RELEASE, Site, open_game, put_save

_THROTTLE = 4
_FRAMES = 300
_BUSY_MS = 100
_NO_SNAPSHOT = "window.requestIdleCallback = () => {}"  # A second Python would run beside it.
_WORK = """() => Math.min(...[1, 2, 3].map(() => {
  const start = performance.now();
  for (let turn = 0; turn < 2e6; turn++) self.sum = Math.sin(turn);
  return performance.now() - start;
}))"""
_PROFILE = "(code) => pyodide.runPython(code)"
_PROFILE_ON = "import cProfile, pstats, io; profiler = cProfile.Profile(); profiler.enable()"
_PROFILE_OFF = """profiler.disable(); text = io.StringIO()
pstats.Stats(profiler, stream=text).sort_stats("cumtime").print_stats(45); text.getvalue()"""


def report_frames(context: BrowserContext, game: Site, release: Site) -> None:
    times: dict[tuple[str, int], list[float]] = {}
    followed = {}
    for site in (game, release):
        with _dragging(context, site) as page:
            python = _python_in(page, site)
            times[site.name, 1] = _frame_times(page, python, _FRAMES)
            python.evaluate(f"busyMs = {_BUSY_MS}")
            followed[site.name] = page.evaluate("bench.follow(3000)")
            python.evaluate("busyMs = 0")
            _throttle(page, python)
            times[site.name, _THROTTLE] = _frame_times(page, python, _FRAMES // 3)
    for throttle, goal in ((1, ""), (_THROTTLE, " (goal: at most 6 ms)")):
        now, then = (_summary(times[site.name, throttle]) for site in (game, release))
        print(f"Python in a frame at {throttle}x: {now}{goal}; {RELEASE}: {then}")
    median, mean = (
        middle(times[game.name, 1]) / middle(times[RELEASE, 1])
        for middle in (statistics.median, statistics.fmean)
    )
    print(f"Python in a frame, ratio: {median:.2f}, of the means {mean:.2f} (goal: at most 0.35)")
    now, then = (
        f"{moved} of {frames} frames, {moved / 3:.0f} times a second"
        for moved, frames in followed.values()
    )
    print(f"with Python busy for {_BUSY_MS} ms, a dragged thing moves in {now}; {RELEASE}: {then}")


def report_profile(context: BrowserContext, game: Site) -> None:
    with _dragging(context, game) as page:
        python = _python_in(page, game)
        python.evaluate(_PROFILE, _PROFILE_ON)
        page.evaluate(f"bench.circle({_FRAMES})")
        print(python.evaluate(_PROFILE, _PROFILE_OFF))


def _dragging(context: BrowserContext, site: Site) -> Page:
    put_save(context, site.timed_url, site.plan["crowded"])
    page = open_game(context, site.timed_url, _NO_SNAPSHOT)
    page.evaluate("(grip) => bench.touch('pointerdown', grip)", site.plan["grip"])
    page.evaluate("bench.circle(90)")
    return page


def _python_in(page: Page, site: Site) -> Page | Worker:
    return page.workers[0] if site.has_worker else page


def _frame_times(page: Page, python: Page | Worker, frames: int) -> list[float]:
    """A frame is a tick, with all calls since the tick before."""
    python.evaluate("timed.length = 0")
    page.evaluate(f"bench.circle({frames})")
    times = [0.0]
    for method, ms in python.evaluate("timed"):
        times[-1] += ms
        if method == "tick":
            times.append(0)
    return sorted(times[1:-1])


def _throttle(page: Page, python: Page | Worker) -> None:
    """Chromium's throttle, and where it does not reach Python, a wait that does the same."""
    before = [place.evaluate(_WORK) for place in (page, python)]
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": _THROTTLE})
    if python is page:
        return
    in_page, in_worker = page.evaluate(_WORK) / before[0], python.evaluate(_WORK) / before[1]
    told = f"the {_THROTTLE}x throttle slows the page {in_page:.1f}x, the worker {in_worker:.1f}x"
    if in_worker < _THROTTLE / 2:
        python.evaluate(f"slowed = {_THROTTLE}")
        told += f"; so each call in the worker is drawn out to {_THROTTLE} times its length"
    print(told)


def _summary(times: Sequence[float]) -> str:
    median, slow = statistics.median(times), times[len(times) * 95 // 100]
    return f"{median:.1f} ms, 95 % under {slow:.1f} ms, mean {statistics.fmean(times):.1f} ms"
