from functools import partial
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from cozypaw_host._tools.build.web import build_web
from support.bare import Bare
from support.browser import FLAGS, TABLET, Site, Tablet
from support.once import made_once
from support.twin import Twin


@pytest.fixture(scope="session")
def built(need, tmp_path_factory):
    """The app, in a sub-folder of what is served."""
    need("node")
    need("npm")
    app = Path("games", "cozypaw")
    return made_once(tmp_path_factory, "built-site", lambda host: build_web(host / app)) / app


@pytest.fixture(scope="session")
def prying(need, tmp_path_factory):
    """The app with one floor and a stranger's pack; see support/prying.py."""
    need("npm")
    packs = ["floor0", str(Path(__file__).with_name("prying"))]
    build = partial(build_web, packs=packs, service_worker=False)
    return made_once(tmp_path_factory, "prying-site", build)


@pytest.fixture(scope="session")
def url(built):
    with Site(built.parents[1]) as site:
        yield f"{site.url}games/cozypaw/"


@pytest.fixture(scope="module")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="module")
def browser(need, playwright):
    return playwright.chromium.launch(executable_path=need("chromium"), args=FLAGS)


@pytest.fixture
def device(browser):
    """Makes a new device, with nothing stored on it."""

    def make(**options):
        return browser.new_context(**{**TABLET, "service_workers": "block", **options})

    yield make
    for context in browser.contexts:
        context.close()


@pytest.fixture
def bare(device, url, built):
    """Opens another tab of one device."""
    context = device()
    return lambda: Bare(context, url, built)


@pytest.fixture
def twin(device, url):
    with Twin(Tablet(device(), url, held_clock=True)) as twin:
        yield twin
