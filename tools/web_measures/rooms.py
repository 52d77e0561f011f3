"""The first visit to the app: an untouched room's processor time, and then the other rooms."""

from __future__ import annotations

import time

from playwright.sync_api import BrowserContext

from .sites import Site, open_game, put_save, renderers

_SETTLE_SECONDS = 60  # In which the snapshot is made, and the other rooms' art.
_UNTOUCHED_SECONDS = 8
_FAR_ROOMS = ("floor1/xray", "floor2/ultrasound")
_LACKING = "([point, ms]) => bench.lacking(point, ms)"


def measure_rooms(context: BrowserContext, site: Site) -> tuple[float, str, str]:
    """The share of a core, and for how long the elevator's page and a new room lacked art."""
    put_save(context, site.url, site.first_room["save"])
    with open_game(context, site.url) as page:
        page.wait_for_timeout(_SETTLE_SECONDS * 1000)
        used, start = _seconds_used(context), time.monotonic()
        page.wait_for_timeout(_UNTOUCHED_SECONDS * 1000)
        share = (_seconds_used(context) - used) / (time.monotonic() - start)
        elevator, visits = [], []
        for room in _FAR_ROOMS:
            elevator.append(page.evaluate(_LACKING, [site.first_room["elevator"], 1000]))
            visits.append(page.evaluate(_LACKING, [site.first_room["rooms"][room], 2000]))
    return share, _lack(*elevator[0]), _lack(*max(visits))


def _seconds_used(context: BrowserContext) -> float:
    return float(sum(process["cpuTime"] for process in renderers(context)))


def _lack(ms: float, until: float) -> str:
    return f"art lacking for {ms:.0f} ms, until {until:.0f} ms after the tap" if ms else "complete"
