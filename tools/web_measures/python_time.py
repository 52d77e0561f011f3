"""The worker's processor time and calls for each second of a drag, and of eight acting figures."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from playwright.sync_api import BrowserContext, Worker

from tools.benchmark.baseline import TODAY
from tools.benchmark.python_time import SCENES, Load, compared

from .frames import dragging
from .sites import Site, renderers

_WARM_UP, _SECONDS = 1.5, 4
_DIRECTOR = (TODAY.folder / "tools/benchmark/director.py").read_text("utf-8")
# Loading other rooms ahead ends within the first minute of play, so it is left out.
_NO_LOOKING_AHEAD = """from cozypaw_host._shells.web.bridge import Bridge
Bridge.look_ahead = lambda self: None"""
_PROFILE_ON = "import cProfile, pstats, io; profiler = cProfile.Profile(); profiler.enable()"
_PROFILE_OFF = """profiler.disable(); text = io.StringIO()
pstats.Stats(profiler, stream=text).sort_stats("cumtime").print_stats(60); text.getvalue()"""


def report_python(context: BrowserContext, game: Site, baseline: Site) -> None:
    now, then = (
        {
            scene: _load(context, worker, play)
            for scene, worker, play in _scenes(context, site, baseline.crowded_room)
        }
        for site in (game, baseline)
    )
    for scene in SCENES:
        print(compared(scene, now[scene], baseline.name, then[scene]))


def report_profile(context: BrowserContext, game: Site, baseline: Site) -> None:
    for scene, worker, play in _scenes(context, game, baseline.crowded_room):
        _run(worker, _PROFILE_ON)
        play()
        print(f"the game's profile while {SCENES[scene]}:", _run(worker, _PROFILE_OFF))


def _scenes(
    context: BrowserContext, site: Site, plan: dict[str, Any]
) -> Iterator[tuple[str, Worker, Callable[[], float]]]:
    """Each scene once it is under way, with what plays it for the time that is measured.

    That gives the frames a second.
    """
    with dragging(context, site, plan) as page:
        while len(page.workers) > 1:  # A baseline may have another, which makes its snapshot.
            page.wait_for_timeout(200)
        (worker,) = page.workers
        _run(worker, f"{_DIRECTOR}\n{_NO_LOOKING_AHEAD}\ndirector = Director()")
        page.evaluate(f"bench.circle({_WARM_UP})")
        yield "drag", worker, partial(page.evaluate, f"bench.circle({_SECONDS})")
        assert _run(worker, "director.carried()") == 1, "the finger carries no figure"
        page.evaluate("bench.touch('pointercancel', [0, 0])")
        _run(worker, "director.start()")
        page.wait_for_timeout(2 * _WARM_UP * 1000)
        yield "act", worker, partial(page.evaluate, f"bench.frameRate({_SECONDS})")
        assert _run(worker, "director.begun") > _SECONDS, "the figures did not act"


def _run(worker: Worker, code: str) -> Any:
    return worker.evaluate("(code) => pyodide.runPython(code)", code)


def _load(context: BrowserContext, worker: Worker, play: Callable[[], float]) -> Load:
    threads = _worker_threads(context)

    def read() -> tuple[float, float, float]:
        nanoseconds = sum(int((one / "schedstat").read_text().split()[0]) for one in threads)
        return worker.evaluate("timed.length"), nanoseconds / 1e6, time.monotonic()

    before = read()
    frames = play()
    calls, ms, seconds = (end - start for start, end in zip(before, read(), strict=True))
    return Load(ms / seconds, calls / seconds, frames)


def _worker_threads(context: BrowserContext) -> list[Path]:
    """Their folders in /proc. Linux alone."""
    tasks = (Path(f"/proc/{process['id']}/task") for process in renderers(context))
    names = (name for task in tasks for name in task.glob("*/comm"))
    threads = [name.parent for name in names if name.read_text().startswith("DedicatedWorker")]
    assert threads, "no thread runs a worker"
    return threads
