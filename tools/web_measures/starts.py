"""The warm start: to the child's room on the screen, and to a playable one."""

from __future__ import annotations

import statistics
from collections.abc import Sequence
from typing import NamedTuple

from playwright.sync_api import BrowserContext

from .sites import Site, drag, open_game

_FIRST_VISIT_MS = 8000  # In which the offline copy, the snapshot and the first room's art are kept.
_BODY_HEIGHT = 60
_CHAIRS = ((951, 440), (1082, 440))
_SNAPSHOT_KEPT = """async () => {
  const disposable = await import(new URL("disposable.js", document.querySelector("img").src));
  while (!(await disposable.get("snapshot"))) await new Promise((go) => setTimeout(go, 200));
}"""
_MOVED = """async ([url, x]) => {
  const saved = async () => (await bench.stored(url)).characters.bunny_f.position[0];
  for (const end = Date.now() + 20000; Math.abs((await saved()) - x) < 25; ) {
    if (Date.now() > end) throw new Error("The room was not playable: a drag was not saved.");
    await new Promise((go) => setTimeout(go, 20));
  }
}"""
_STORED = "(url) => bench.stored(url)"
_TIMES = """async () => [await bench.playable, await bench.roomShown,
  Object.fromEntries(performance.getEntriesByType("mark").map((at) => [at.name, at.startTime]))]"""


class Start(NamedTuple):
    """In milliseconds from navigation."""

    playable: float
    room_shown: float
    marks: dict[str, float]


def report_start(context: BrowserContext, game: Site, baseline: Site, runs: int) -> None:
    """In turns, so that a busy machine slows all alike. Two rounds first fill the caches."""
    for site in (game, baseline):
        with open_game(context, site.url) as page:
            page.wait_for_timeout(_FIRST_VISIT_MS)
            page.evaluate(_SNAPSHOT_KEPT)
    rounds = [
        (_bare(context, baseline), _played(context, game), _played(context, baseline))
        for _ in range(runs + 2)
    ]
    bare, now, then = zip(*rounds[2:], strict=True)

    def ratio(times: Sequence[float]) -> str:
        return f"{statistics.median(one / base for one, base in zip(times, bare, strict=True)):.2f}"

    playable, before = ([start.playable for start in starts] for starts in (now, then))
    shown = [start.room_shown for start in now]
    name = baseline.name
    for title, times in (("bare Pyodide", bare), (game.name, playable), (name, before)):
        print(f"warm start, {title}: {_seconds(times)}")
    print(f"warm start, ratio: {ratio(playable)} (goal: at most 1.5); {name}: {ratio(before)}")
    print(
        f"the child's room on screen: {_seconds(shown)}, ratio {ratio(shown)} (goal: at most 0.6); "
        f"{name}: {ratio([start.room_shown for start in then])}"
    )
    for mark in now[-1].marks:
        print(f"  {mark}: {_seconds([start.marks[mark] for start in now if mark in start.marks])}")


def _seconds(times: Sequence[float]) -> str:
    middle, least, most = (ms / 1000 for ms in (statistics.median(times), min(times), max(times)))
    return f"{middle:.2f} s ({least:.2f} to {most:.2f})"


def _bare(context: BrowserContext, baseline: Site) -> float:
    with open_game(context, f"{baseline.url}bare.html") as page:
        return float(page.evaluate("bench.playable"))


def _played(context: BrowserContext, site: Site) -> Start:
    """A start counts only if a drag made at once moves a figure and is saved."""
    with open_game(context, site.url) as page:
        start = Start(*page.evaluate(_TIMES))
        x, y = page.evaluate(_STORED, site.url)["characters"]["bunny_f"]["position"]
        drag(page, (x, y - _BODY_HEIGHT), _CHAIRS[abs(x - _CHAIRS[0][0]) < 60])
        page.evaluate(_MOVED, [site.url, x])
        page.wait_for_timeout(2000)  # A short visit, after which the app is left.
        page.evaluate("cozypaw.pause()")
        page.evaluate(_STORED, site.url)
    return start
