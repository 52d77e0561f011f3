"""Builds and serves the app of today and that of the release, and opens them in Chromium."""

from __future__ import annotations

import contextlib
import json
import os
import shutil
import subprocess
import sys
import threading
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from playwright.sync_api import BrowserContext, Page, Playwright

from cozypaw_host._api.geometry import Point
from cozypaw_host._tools.build.server import local_server

RELEASE = "830992c"
ROOT = Path(__file__).parents[2]
_HERE = Path(__file__).parent
_FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]
_PATIENCE_MS = 300_000
_BARE = """<!doctype html><html><script type="module">
import { loadPyodide } from "./%s/pyodide/pyodide.js";
(await loadPyodide()).runPython("1 + 1");
document.documentElement.dataset.state = "playing";
</script></html>"""


@dataclass(frozen=True)
class Site:
    name: str
    url: str
    timed_url: str  # A copy in which the calls into Python are timed, and can be slowed.
    plan: dict[str, Any]  # See plan.py.

    @property
    def has_worker(self) -> bool:
        return self.name != RELEASE


def release_source(given: Path | None, scratch: str) -> Path:
    if given:
        return given.resolve()
    archive, folder = Path(scratch, "release.tar"), Path(scratch, "release")
    subprocess.run(["git", "archive", "--output", archive, RELEASE], cwd=ROOT, check=True)
    shutil.unpack_archive(archive, folder)
    return folder


@contextlib.contextmanager
def served(name: str, source: Path, folder: Path) -> Iterator[Site]:
    """The app built from the checkout `source`, by that checkout's own code."""

    def python(*arguments: str | Path) -> str:
        path = os.pathsep.join(map(str, (source, source / "assets")))
        options: dict[str, Any] = {"env": {**os.environ, "PYTHONPATH": path}, "cwd": source}
        return str(subprocess.check_output([sys.executable, *arguments], text=True, **options))

    plain, timed = folder / "plain", folder / "timed"
    python("-m", "cozypaw_host", "build", "web", "--out", plain)
    (app,) = plain.glob("app-*")
    (plain / "bare.html").write_text(_BARE % app.name)
    (folder / "empty.html").write_text("<!doctype html>")
    shutil.copytree(plain, timed, ignore=shutil.ignore_patterns("sw.js"))
    _add_timing(timed / app.name)
    with local_server(folder) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/"
        yield Site(name, f"{url}plain/", f"{url}timed/", json.loads(python(_HERE / "plan.py")))
        server.shutdown()


def _add_timing(app: Path) -> None:
    timing = (_HERE / "timed.js").read_text("utf-8")
    if (worker := app / "worker.js").exists():
        script = worker.read_text("utf-8").replace("let pyodide;", "var pyodide;")  # For --profile.
        worker.write_text(script + timing, "utf-8")
    else:
        opened = "module.Bridge(page, seed >>> 1, navigator.language)"
        script = (app / "shell.js").read_text("utf-8").replace(opened, f"timedBridge({opened})")
        (app / "shell.js").write_text(script + timing, "utf-8")


@contextlib.contextmanager
def device(playwright: Playwright, profile: Path) -> Iterator[BrowserContext]:
    """A browser of its own, with a profile on the disk."""
    with playwright.chromium.launch_persistent_context(
        profile,
        executable_path=shutil.which("chromium"),
        args=_FLAGS,
        viewport={"width": 1280, "height": 720},
        has_touch=True,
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
