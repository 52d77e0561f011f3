"""A pack's folder in a web build: both of the arcade's cabinets, by touch and by keys."""

from pathlib import Path

import pytest

from cozypaw_host._tools.build.web import build_web
from support.browser import Site, Tablet
from support.comparing import assert_same_picture
from support.twin import Twin

ARCADE = str(Path(__file__).parents[3] / "examples" / "arcade")


@pytest.fixture(scope="module")
def url(need, tmp_path_factory):
    need("npm")
    folder = tmp_path_factory.mktemp("arcade")
    build_web(folder, packs=[ARCADE])
    with Site(folder) as site:
        yield site.url


@pytest.mark.parametrize(("cabinet", "key"), [((470, 300), "ArrowLeft"), ((750, 300), "a")])
def test_a_cabinet_starts_plays_and_leads_back(device, url, tmp_path, cabinet, key):
    with Twin(Tablet(device(), url, held_clock=True), [ARCADE]) as twin:
        twin.tap(cabinet)
        assert "play" in twin.buttons()
        assert_same_picture(twin, tmp_path, edges=0.01)
        twin.press_button("play")
        twin.press(twin.button("right"))
        twin.wait(0.5)
        twin.release()
        twin.catch_up()
        twin.tablet.page.keyboard.down(key)
        twin.key_down(key.removeprefix("Arrow").lower())
        twin.wait(0.8)
        assert "pause" in twin.buttons()
        assert_same_picture(twin, tmp_path, edges=0.01)
        twin.press_button("close")
        assert "elevator" in twin.buttons()
        assert_same_picture(twin, tmp_path, edges=0.01)
        assert twin.tablet.errors == []
