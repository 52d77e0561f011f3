"""Play on a large screen with the memory capped: nothing may end, and nothing may be lost."""

from __future__ import annotations

import itertools
import random
import resource
import time
from pathlib import Path

from .plain_browser import PlainBrowser, megabytes
from .sites import Site
from .visits import bare_visit, sampled

_SCREEN, _RATIO = (1080, 810), 2
_CAP = 2.0  # Times the peak of bare Pyodide.
_SAVE = """(async () => {
  await cozypaw.answered();
  const done = (request) => new Promise((ok) => (request.onsuccess = () => ok(request.result)));
  const database = await done(indexedDB.open(`cozypaw ${location.pathname}`));
  const data = await done(database.transaction("files").objectStore("files").get("hospital-1"));
  database.close();
  const { characters, room_chests, room } = JSON.parse(new TextDecoder().decode(data));
  return { characters, room_chests, room };
})()"""
_NOTE_TROUBLE = """window.trouble = [];
for (const level of ["warn", "error"]) console[level] = (...said) => trouble.push(`${said}`);"""


def report_capped(site: Site, profiles: Path, minutes: float) -> None:
    """Page and worker share one process, whose private memory the kernel limits."""

    def browser_on(profile: str) -> PlainBrowser:
        return PlainBrowser(profiles / profile, _SCREEN, _RATIO, one_renderer=True)

    with browser_on("bare, large") as browser:
        bare = bare_visit(browser, site).peak
    with browser_on("capped") as browser:
        browser.open(site.url)  # The first visit, which makes the snapshot.
        time.sleep(10)
    with browser_on("capped") as browser:
        browser.open(site.url)
        browser.evaluate(_NOTE_TROUBLE)
        renderers = browser.renderers()
        for process in renderers:
            _limit(process, _CAP * bare)
        with sampled(browser) as use:
            turns, rooms = _play(browser, site, minutes)
        browser.evaluate("cozypaw.pause()")
        left, trouble = browser.evaluate(_SAVE), browser.evaluate("trouble")
        ended = set(renderers) - set(browser.renderers())
    with browser_on("capped") as browser:
        browser.open(site.url)
        browser.evaluate("cozypaw.pause()")
        found = browser.evaluate(_SAVE)
    print(
        f"{minutes} minutes capped at {_CAP * bare:.0f} MB (bare Pyodide: {bare:.0f} MB): {use}; "
        f"{turns} turns in {rooms} rooms; processes ended: {len(ended)}; warnings: {trouble}; "
        f"the next start finds {'the same' if found == left else 'ANOTHER'} hospital"
    )


def _limit(process: int, cap: float) -> None:
    """The limit counts no shared memory, but all that is writable and has never been touched."""
    untouched = megabytes(process, "VmData") - megabytes(process, "RssAnon")
    shared = megabytes(process) - megabytes(process, "RssAnon")
    limit = round((cap - shared + untouched) * 1e6)
    resource.prlimit(process, resource.RLIMIT_DATA, (limit, limit))


def _play(browser: PlainBrowser, site: Site, minutes: float) -> tuple[int, int]:
    """Each turn is a ride, then taps and drags. Gives the turns, and the rooms that were saved."""
    plan = site.checkout.plan("first_room", *_SCREEN)
    chance, rooms, seen = random.Random(1), itertools.cycle(plan["rooms"].values()), []

    def somewhere() -> tuple[float, float]:
        return chance.uniform(150, 930), chance.uniform(480, 680)

    end = time.monotonic() + 60 * minutes
    while time.monotonic() < end:
        drags = [[somewhere() for _ in range(chance.choice((1, 3)))] for _ in range(5)]
        for points in ([plan["elevator"]], [next(rooms)], *drags):
            browser.touch(points)
            time.sleep(1.2)
        browser.evaluate("cozypaw.back()")
        seen.append(browser.evaluate(_SAVE)["room"])
    return len(seen), len(set(seen))
