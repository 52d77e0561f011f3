"""The first visit to the app: an untouched room's processor time, and then the other rooms."""

from __future__ import annotations

import time
from collections.abc import Sequence

from playwright.sync_api import BrowserContext, Page

from .sites import Site, open_game, put_save, renderers

_SETTLE_SECONDS = 50  # In which each app does all its work ahead.
_UNTOUCHED_SECONDS = 8
_FAR_ROOMS = ("floor1/xray", "floor2/ultrasound")
_LACKING = "([point, ms]) => bench.lacking(point, ms)"


def report_rooms(contexts: Sequence[BrowserContext], game: Site, baseline: Site) -> None:
    """Each has a browser of its own. They settle side by side, and are measured in turn."""
    sites, pages = (game, baseline), []
    for context, site in zip(contexts, sites, strict=True):
        put_save(context, site.url, site.first_room["save"])
        pages.append(open_game(context, site.url))
    pages[0].wait_for_timeout(_SETTLE_SECONDS * 1000)
    for page in pages:
        page.evaluate("cozypaw.pause()")
    (share, *lacks), (old_share, *old_lacks) = map(_measure, pages, sites)
    print(
        f"untouched, page and worker: {share:.1%} of a core; {baseline.name}: {old_share:.1%}; "
        f"ratio: {share / old_share:.2f} (goal: at most 0.5)"
    )
    places = ("the elevator's page", "a first visit")
    for place, now, then in zip(places, lacks, old_lacks, strict=True):
        print(f"{place}: {now}; {baseline.name}: {then}")


def _measure(page: Page, site: Site) -> tuple[float, str, str]:
    """The share of a core, and for how long the elevator's page and a new room lacked art."""
    with page:
        page.evaluate("cozypaw.resume()")
        page.wait_for_timeout(1000)
        used, start = _seconds_used(page.context), time.monotonic()
        page.wait_for_timeout(_UNTOUCHED_SECONDS * 1000)
        share = (_seconds_used(page.context) - used) / (time.monotonic() - start)
        elevator, visits = [], []
        for room in _FAR_ROOMS:
            elevator.append(page.evaluate(_LACKING, [site.first_room["elevator"], 1000]))
            visits.append(page.evaluate(_LACKING, [site.first_room["rooms"][room], 2000]))
    return share, _lack(*elevator[0]), _lack(*max(visits))


def _seconds_used(context: BrowserContext) -> float:
    return float(sum(process["cpuTime"] for process in renderers(context)))


def _lack(ms: float, until: float) -> str:
    return f"art lacking for {ms:.0f} ms, until {until:.0f} ms after the tap" if ms else "complete"
