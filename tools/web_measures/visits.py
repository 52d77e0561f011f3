"""The memory and processor time of a first and a warm visit, on a sharp tablet."""

from __future__ import annotations

import contextlib
import itertools
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from .plain_browser import PlainBrowser, megabytes, processor_seconds
from .sites import Site

_SCREEN, _RATIO = (1280, 800), 1.5
_BARE_SECONDS, _VISIT_SECONDS, _TURN_SECONDS = 10, 45, 3
_SAMPLE_SECONDS = 0.2
_BARE_PAGE = """<!doctype html><canvas style="position: fixed; inset: 0; width: 100%"></canvas>
<script>
const canvas = document.querySelector("canvas");
[canvas.width, canvas.height] = [innerWidth, innerHeight].map((side) => side * devicePixelRatio);
canvas.getContext("2d", { alpha: false }).fillRect(0, 0, canvas.width, canvas.height);
window.worker = new Worker("bare-worker.js");
worker.onmessage = () => (document.documentElement.dataset.state = "playing");
</script>"""
_BARE_WORKER = """importScripts("%(app)s/pyodide/pyodide.js");
loadPyodide({ indexURL: "%(app)s/pyodide/" }).then((pyodide) => {
  self.pyodide = pyodide;
  postMessage(pyodide.runPython("1 + 1"));
});"""


@dataclass
class Use:
    """Of all renderers together."""

    megabytes: list[float] = field(default_factory=list)
    by_process: dict[int, float] = field(default_factory=dict)  # Seconds of processor time.

    @property
    def peak(self) -> float:
        return max(self.megabytes)

    @property
    def seconds(self) -> float:
        return sum(self.by_process.values())

    def __str__(self) -> str:
        memory = f"peak {self.peak:.0f} MB, at the end {self.megabytes[-1]:.0f} MB"
        return f"{memory}, {self.seconds:.1f} s of processor time"


def report_visits(site: Site, profiles: Path) -> None:
    """In the warm visit there is a tap and a ride to another room every three seconds."""
    size = (_SCREEN, _RATIO)
    with PlainBrowser(profiles / f"bare beside {site.name}", *size) as browser:
        bare = bare_visit(browser, site)
    print(f"bare Pyodide in a worker, with a canvas: {bare}", flush=True)
    uses = []
    for title, goal, turn in (("first visit", 2.0, None), ("warm visit", 1.7, _riding(site))):
        with PlainBrowser(profiles / f"visits of {site.name}", *size) as browser:
            uses.append(_visit(browser, site.url, _VISIT_SECONDS, turn))
        ratio = f"{uses[-1].peak / bare.peak:.2f} (goal: at most {goal})"
        print(f"{title}, {site.name}: {uses[-1]}; ratio of the peak: {ratio}", flush=True)
    beyond = uses[0].seconds - uses[1].seconds
    print(f"the first visit beyond the warm one, {site.name}: {beyond:.1f} s (goal: at most 5 s)")


def bare_visit(browser: PlainBrowser, site: Site) -> Use:
    folder = site.folder / "plain"
    (app,) = folder.glob("app-*")
    (folder / "bare-worker.html").write_text(_BARE_PAGE)
    (folder / "bare-worker.js").write_text(_BARE_WORKER % {"app": app.name})
    return _visit(browser, f"{site.url}bare-worker.html", _BARE_SECONDS, None)


def _riding(site: Site) -> Callable[[PlainBrowser], None]:
    plan = site.checkout.plan("first_room", *_SCREEN)
    rooms = itertools.cycle([*plan["rooms"].values()][1:])

    def turn(browser: PlainBrowser) -> None:
        for point in ((640, 600), plan["elevator"], next(rooms)):
            browser.touch([point])
            time.sleep(0.6)

    return turn


def _visit(
    browser: PlainBrowser, url: str, seconds: float, turn: Callable[[PlainBrowser], None] | None
) -> Use:
    with sampled(browser) as use:
        end = time.monotonic() + seconds
        browser.open(url)
        while turn and (until := time.monotonic() + _TURN_SECONDS) < end:
            turn(browser)
            time.sleep(max(0, until - time.monotonic()))
        time.sleep(max(0, end - time.monotonic()))
    return use


@contextlib.contextmanager
def sampled(browser: PlainBrowser) -> Iterator[Use]:
    """Five times a second, with no forced collection."""
    use, over = Use(), threading.Event()

    def sample() -> None:
        while not over.wait(_SAMPLE_SECONDS):
            renderers = browser.renderers()
            use.megabytes.append(sum(map(megabytes, renderers)))
            for one in renderers:
                use.by_process[one] = max(processor_seconds(one), use.by_process.get(one, 0))

    thread = threading.Thread(target=sample)
    thread.start()
    try:
        yield use
    finally:
        over.set()
        thread.join()
