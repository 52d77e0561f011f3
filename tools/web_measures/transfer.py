"""Ten years of a hospital go out of one browser and into another. Linux alone."""

from __future__ import annotations

import contextlib
import json
import re
import threading
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import BrowserContext, Page

from cozypaw_host._shells.desktop.files import FileStore
from tools.store_benchmark import add_years, new_game

from .sites import Site, open_game

_YEARS = 10
_SETTLE_MS = 5000
_FILL = """async ([url, files]) => {
  const done = (request) => new Promise((ok) => (request.onsuccess = () => ok(request.result)));
  await bench.stored(url);
  const database = await done(indexedDB.open(`cozypaw ${new URL(url).pathname}`));
  for (const [key, path] of files) {
    const data = new Uint8Array(await (await fetch(path)).arrayBuffer());
    const transaction = database.transaction("files", "readwrite", { durability: "relaxed" });
    await done(transaction.objectStore("files").put(data, key));
  }
}"""
_OPEN_PARENTS_PAGE = """import gc, json
from cozypaw_host._core.inputs import ShowPacks
from cozypaw_host._game import Game
gc.unfreeze()
gc.collect()
game = next(one for one in gc.get_objects() if isinstance(one, Game))
gc.freeze()
game.send(ShowPacks(""))"""
_BUTTONS = """json.dumps(
    {one.name: game.engine.camera.to_pixels(one.box.centre) for one in game.screen.buttons()})"""


def measure_export(context: BrowserContext, site: Site) -> tuple[Path, str]:
    """The file, and the figures."""
    folder = site.folder / "years"
    new_game(folder)
    add_years(folder, _YEARS)
    keys = [*FileStore.at(folder / "save.json").listing()]
    keys += [f"hospital-1/pictures/{file.name}" for file in folder.glob("save.pictures/*")]
    names = (key.replace("hospital-1/", "save.").replace("hospital-1", "save.json") for key in keys)
    with context.new_page() as page:
        page.goto(f"{site.url}../empty.html")
        files = [[key, f"years/{name}"] for key, name in zip(keys, names, strict=True)]
        page.evaluate(_FILL, [site.timed_url, files])
    with _parents_page(context, site) as page:
        with _extra_memory(context) as figures, page.expect_download() as downloaded:
            _press(page, "export.all")
        downloaded.value.save_as(file := site.folder / "everything.zip")
    return file, f"export of {file.stat().st_size / 1e6:.0f} MB: {figures[0]}"


def measure_import(context: BrowserContext, site: Site, file: Path) -> str:
    with _parents_page(context, site) as page:
        with page.expect_file_chooser() as chooser:
            _press(page, "import")
        with _extra_memory(context) as figures:
            chooser.value.set_files(file)
            _press(page, "import.yes")
            _wait_for(page, "camera")
        stored = page.evaluate("navigator.storage.estimate().then(({ usage }) => usage)")
    return f"import, after which {stored / 1e6:.0f} MB are stored: {figures[0]}"


def _parents_page(context: BrowserContext, site: Site) -> Page:
    page = open_game(context, site.timed_url)
    _run(page, _OPEN_PARENTS_PAGE)
    _press(page, "close")
    page.wait_for_timeout(_SETTLE_MS)
    return page


def _run(page: Page, code: str) -> str:
    return str(page.workers[-1].evaluate("(code) => pyodide.runPython(code)", code))


def _wait_for(page: Page, button: str) -> list[float]:
    while button not in (buttons := json.loads(_run(page, _BUTTONS))):
        page.wait_for_timeout(1000)
    return list(buttons[button])


def _press(page: Page, button: str) -> None:
    point = _wait_for(page, button)
    page.wait_for_timeout(2000)  # Or it would be the second of a double tap.
    page.touchscreen.tap(*point)


@contextlib.contextmanager
def _extra_memory(context: BrowserContext) -> Iterator[list[str]]:
    """Afterwards the list holds by how much the browser's processes grew at their peak."""
    assert context.browser
    devtools = context.browser.new_browser_cdp_session()
    processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
    samples: list[tuple[float, float]] = []
    over = threading.Event()

    def sample() -> None:
        while not over.wait(0.2):
            sizes = [(_megabytes(one["id"]), one["type"] == "renderer") for one in processes]
            samples.append((sum(mb for mb, _ in sizes), sum(mb * ours for mb, ours in sizes)))

    (thread := threading.Thread(target=sample, daemon=True)).start()
    figures: list[str] = []
    yield figures
    over.set()
    thread.join()
    whole, ours = (max(series) - series[0] for series in zip(*samples, strict=True))
    figures.append(f"{whole:.0f} MB extra (goal: under 100), and {ours:.0f} MB in page and worker")


def _megabytes(process: int) -> float:
    """What it has in memory that no file backs."""
    with contextlib.suppress(OSError):
        status = Path(f"/proc/{process}/status").read_text()
        return sum(map(int, re.findall(r"Rss(?:Anon|Shmem):\s+(\d+)", status))) * 1024 / 1e6
    return 0
