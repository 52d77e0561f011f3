"""What a start of the desktop game neither imports nor reads."""

import json
import os
import subprocess
import sys

import pytest

_START = """
import json, os, sys
opened = []
sys.addaudithook(lambda event, given: event == "open" and opened.append(str(given[0])))
from cozypaw_host._core.inputs import Drawn
from cozypaw_host._game import Game, import_everything
from cozypaw_host._tools.cli.main import main
send = Game.send
def until_drawn(game, given):
    if given != Drawn():
        return send(game, given)
    found = {"modules": list(sys.modules), "opened": list(opened)}
    import_everything()
    print(json.dumps({**found, "all modules": list(sys.modules)}), flush=True)
    os._exit(0)
Game.send = until_drawn
main(["--size", "640x400"])
"""
# The plugins that lead to pages. A page is imported inside the function that opens it.
_NO_PAGES = {
    "child",
    "child.settings_button",
    "on_demand",
    "parents",
    "parents.entrance",
    "parents.lock",
}


@pytest.fixture(scope="module")
def start(tmp_path_factory):
    home = str(tmp_path_factory.mktemp("home"))
    places = dict.fromkeys(("HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"), home)
    devices = {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    command, environment = [sys.executable, "-c", _START], os.environ | places | devices
    return json.loads(subprocess.check_output(command, env=environment))


def pages_in(modules):
    prefix = "cozypaw_host._pages."
    return {name.removeprefix(prefix) for name in modules if name.startswith(prefix)}


def test_a_start_imports_no_page_and_no_scissors(start):
    assert pages_in(start["modules"]) - _NO_PAGES == set()


def test_a_snapshot_can_have_them_all(start):
    wanted = {"child.elevator", "child.pet_maker", "parents.menu", "drawing.scissors.cutting"}
    assert wanted <= pages_in(start["all modules"])
