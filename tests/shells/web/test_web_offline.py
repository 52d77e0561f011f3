"""Starting: offline, after a kill, after an update, and when it cannot be done."""

import contextlib
import os
import shutil
import signal

import pytest
from playwright.sync_api import Error

from cozypaw_host._tools.build import web
from cozypaw_host._tools.build.server import Files
from support.browser import FLAGS, TABLET, Site, Tablet, state_after_start, until, wait_playable
from support.twin import Twin

_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  await registration.update();
  const worker = registration.installing;
  const over = () => !worker || ["activated", "redundant"].includes(worker.state);
  for (let i = 0; !over() && i < 1200; i++) await new Promise((go) => setTimeout(go, 50));
  return worker?.state === "activated";
}"""
_FOLDERS_USED = """[...new Set(performance.getEntriesByType("resource")
  .map((entry) => entry.name.match(/app-\\w+/)?.[0]).filter(Boolean))]"""

# Runs each timer that was set for over 30 s, and gives the state of the page.
_PASS_A_MINUTE = """{
  const [set, clear, long] = [setTimeout, clearTimeout, new Map()];
  window.setTimeout = (run, ms) => {
    const id = set(run, ms);
    if (ms > 30000) long.set(id, run);
    return id;
  };
  window.clearTimeout = (id) => (long.delete(id), clear(id));
  window.passAMinute = () => (long.forEach((run) => run()), document.documentElement.dataset.state);
}"""
_OPENED = "performance.getEntriesByName('Python loaded').length"


def installed(tablet):
    until(lambda: tablet.page.evaluate("Boolean(navigator.serviceWorker.controller)"))


def upload(file, data):
    """The file keeps its date, as one does that is written twice within a second."""
    before = file.stat()
    file.write_bytes(data)
    os.utime(file, ns=(before.st_atime_ns, before.st_mtime_ns))


def kill(context):
    devtools = context.browser.new_browser_cdp_session()
    for process in devtools.send("SystemInfo.getProcessInfo")["processInfo"]:
        with contextlib.suppress(ProcessLookupError):
            os.kill(process["id"], getattr(signal, "SIGKILL", signal.SIGTERM))
    with contextlib.suppress(Error):
        context.close()


def test_after_a_kill_it_starts_with_no_server_and_the_last_drag(need, playwright, built, tmp_path):
    asked = []

    def switch_on():
        context = playwright.chromium.launch_persistent_context(
            tmp_path, executable_path=need("chromium"), args=FLAGS, **TABLET
        )
        context.on("request", lambda request: asked.append(request.url.removeprefix("blob:")))
        return context

    with Site(built.parents[1]) as site:
        url, context = f"{site.url}games/cozypaw/", switch_on()
        twin = Twin(Tablet(context, url, held_clock=True))
        installed(twin.tablet)
        problems = twin.tablet.devtools.send("Page.getInstallabilityErrors")
        assert problems["installabilityErrors"] == []
    twin.drag("bunny_f", (900, 500))
    twin.catch_up()
    until(lambda: twin.tablet.saved() == twin.saved())
    kill(context)

    context = switch_on()
    tablet = Tablet(context, f"{url}index.html?from=home", held_clock=True)
    assert tablet.saved() == twin.saved()
    assert tablet.errors == []
    context.close()
    assert any(name.endswith(".mp3") for name in asked)
    # The worker's own script is a blob of no origin.
    assert [name for name in asked if not name.startswith((site.url, "null/"))] == []


def test_an_update_comes_whole_or_not_at_all_and_keeps_the_save(device, built, tmp_path):
    folder = shutil.copytree(built, tmp_path / "site")
    (old,) = folder.glob("app-*")
    app = {p.relative_to(old).as_posix(): p.read_bytes() for p in old.rglob("*") if p.is_file()}
    top = {name: (web._PAGE / name).read_text("utf-8") for name in web._AT_THE_TOP}
    with Site(folder) as site:
        twin = Twin(Tablet(device(service_workers="allow"), site.url, held_clock=True))
        tablet, page = twin.tablet, twin.tablet.page
        twin.drag("bunny_f", (900, 500))
        twin.catch_up()
        installed(tablet)

        web.write_site(folder, app | {"licences.txt": b"newer"}, top, service_worker=True)
        (new,) = folder.glob("app-*")
        upload(new / "game.bin", app["game.bin"][:1000])
        assert not page.evaluate(_UPDATE)
        assert old.name in page.evaluate("fetch('./').then((answer) => answer.text())")

        upload(new / "game.bin", app["game.bin"])
        until(lambda: page.evaluate(_UPDATE))
        assert page.evaluate(f"fetch('{old.name}/game.bin').then((answer) => answer.ok)")
        tablet.reload()
        assert page.evaluate(_FOLDERS_USED) == [new.name]
        assert tablet.saved() == twin.saved()
        assert [name.split()[-1] for name in page.evaluate("caches.keys()")] == [new.name]


def test_a_host_that_does_not_know_wasm_will_do(device, built):
    class Ignorant(Files):
        extensions_map = Files.extensions_map | {".wasm": "text/plain"}

    with Site(built, Ignorant) as site:
        assert Tablet(device(), site.url).errors == []


@pytest.mark.parametrize(("locale", "advice"), [("en-GB", "update"), ("de-AT", "Aktualisieren")])
def test_an_old_browser_is_told_what_to_update(device, url, locale, advice):
    page = device(locale=locale).new_page()
    page.add_init_script("delete window.DecompressionStream")
    page.goto(url)
    assert state_after_start(page) == "old"
    assert advice in page.inner_text("main")
    assert page.get_by_role("heading").count() == 1


@pytest.mark.parametrize("lost", ["shell.js", "pyodide.asm.wasm", "game.bin"])
def test_a_file_that_does_not_arrive_gets_a_notice(device, url, lost):
    page = device().new_page()
    page.route(f"**/{lost}", lambda route: route.fulfill(status=404))
    page.goto(url)
    assert state_after_start(page) == "failed"
    assert "try again" in page.inner_text("main")
    assert "did not load" in page.inner_text("#detail")


@pytest.mark.parametrize("cut", ["game.bin", "pyodide/pyodide.asm.wasm"])
def test_trying_again_replaces_a_file_from_the_middle_of_an_upload(device, built, tmp_path, cut):
    folder = shutil.copytree(built, tmp_path / "site")
    (file,) = folder.glob(f"app-*/{cut}")
    whole = file.read_bytes()
    upload(file, whole[:1000])
    with Site(folder) as site:
        page = device().new_page()
        page.goto(site.url)
        assert state_after_start(page) == "failed"
        upload(file, whole)
        with page.expect_navigation():
            page.get_by_role("button").tap()
        wait_playable(page)


def test_a_slow_download_and_a_slow_python_get_no_notice(device, url):
    page, held = device().new_page(), []
    page.add_init_script(_PASS_A_MINUTE)
    page.route("**/main.js", lambda route: held.append(route))
    page.route("**/game.bin", lambda route: held.append(route))
    page.goto(url, wait_until="domcontentloaded")
    for _ in range(2):
        until(lambda: page.wait_for_timeout(50) or held)
        assert page.evaluate("passAMinute()") == "loading"
        held.pop().continue_()
    # Python now has all its files, and for seconds it tells nothing.
    until(lambda: page.evaluate("passAMinute()") != "loading" or page.evaluate(_OPENED))
    wait_playable(page)


def test_a_start_that_stalls_gets_a_notice_with_a_button_to_try_again(device, url):
    page = device().new_page()
    page.clock.install()
    page.route("**/main.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    page.goto(url)
    # It counts only from the end of the last download.
    until(lambda: page.clock.run_for("01:00") or page.is_visible("html[data-state=failed] button"))
    assert state_after_start(page) == "failed"
    page.unroute("**/main.js")
    with page.expect_navigation():
        page.get_by_role("button").tap()
    wait_playable(page)
