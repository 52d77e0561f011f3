"""Builds and serves the app of today and that of the baseline, and opens them in Chromium."""

from __future__ import annotations

import contextlib
import shutil
import threading
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from playwright.sync_api import BrowserContext, Page, Playwright

from cozypaw_host._api.geometry import Point
from cozypaw_host._tools.build.server import local_server
from tools.benchmark.baseline import Checkout

_HERE = Path(__file__).parent
_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
_PATIENCE_MS = 300_000
_BARE = """<!doctype html><html><script src="%s/pyodide/pyodide.js"></script>
<script type="module">
(await loadPyodide()).runPython("1 + 1");
document.documentElement.dataset.state = "playing";
</script></html>"""


@dataclass(frozen=True)
class Site:
    checkout: Checkout
    folder: Path  # What is served, above the two copies.
    url: str
    timed_url: str  # A copy in which the calls into Python are timed, and can be slowed.

    @property
    def name(self) -> str:
        return self.checkout.name

    @cached_property
    def first_room(self) -> dict[str, Any]:
        return self.checkout.plan("first_room")

    @cached_property
    def crowded_room(self) -> dict[str, Any]:
        return self.checkout.plan("crowded_room")


@contextlib.contextmanager
def served(checkout: Checkout, folder: Path, built: Path | None = None) -> Iterator[Site]:
    """The app as that checkout's own code builds it, or as it was `built` before."""
    plain, timed = folder / "plain", folder / "timed"
    if built:
        shutil.copytree(built, plain)
    else:
        checkout.python("-m", "cozypaw_host", "build", "web", "--out", plain)
    (app,) = plain.glob("app-*")
    (plain / "bare.html").write_text(_BARE % app.name)
    (folder / "empty.html").write_text("<!doctype html>")
    shutil.copytree(plain, timed, ignore=shutil.ignore_patterns("sw.js"))
    _add_timing(timed / app.name / "worker.js")
    with local_server(folder) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/"
        yield Site(checkout, folder, f"{url}plain/", f"{url}timed/")
        server.shutdown()


def _add_timing(worker: Path) -> None:
    """It also makes `pyodide` a global of the worker."""
    script = worker.read_text("utf-8").replace("let pyodide;", "var pyodide;")
    worker.write_text(script + (_HERE / "timed.js").read_text("utf-8"), "utf-8")


@contextlib.contextmanager
def device(playwright: Playwright, profile: Path, **options: Any) -> Iterator[BrowserContext]:
    """A browser of its own, with a profile on the disk. The `options` are Playwright's."""
    with playwright.chromium.launch_persistent_context(
        profile,
        executable_path=shutil.which("chromium"),
        args=_FLAGS,
        has_touch=True,
        **{"viewport": {"width": 1280, "height": 720}, **options},
    ) as context:
        context.set_default_timeout(_PATIENCE_MS)
        context.add_init_script(path=_HERE / "in-page.js")
        yield context


def put_save(context: BrowserContext, url: str, save: str) -> None:
    with context.new_page() as page:
        page.goto(f"{url}../empty.html")
        page.evaluate("([url, save]) => bench.stored(url, save)", [url, save])


def open_game(context: BrowserContext, url: str, script: str = "") -> Page:
    page = context.new_page()
    page.add_init_script(script)
    page.goto(url)
    page.evaluate("bench.playable")
    return page


def drag(page: Page, start: Point, end: Point) -> None:
    """By real touch events."""
    devtools = page.context.new_cdp_session(page)
    middle = ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
    for kind, (x, y) in (("touchStart", start), ("touchMove", middle), ("touchMove", end)):
        devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    devtools.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    devtools.detach()


def renderers(context: BrowserContext) -> list[dict[str, Any]]:
    """The processes of pages, frames and workers, each with its `id` and `cpuTime`."""
    assert context.browser
    devtools = context.browser.new_browser_cdp_session()
    processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
    devtools.detach()
    return [process for process in processes if process["type"] == "renderer"]
