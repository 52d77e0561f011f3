"""The fixture `player`, as a pack's author meets it."""

import subprocess
import sys

import pytest

PACK = """
from cozypaw_host import Area, Behaviour, Furniture, Pack, Put, Room, hookimpl

class Loose(Behaviour):
    def tapped(self, thing):
        raise RuntimeError("a screw is loose")

@hookimpl
def cozypaw_pack():
    shelf = Furniture("shelf", art="loft", behaviours=[Loose()])
    room = Room("loft", "attic", furniture=[Put("shelf", (640, 400))])
    return Pack(areas=[Area("attic", 4)], rooms=[room], kinds=[shelf])
"""
ART = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 99 99"><circle r="90"/></svg>'
PRELUDE = """
import pytest

def floors(player):
    player.press_button("elevator")
    return {name.split("/")[0] for name in player.buttons() if "/" in name}
"""


@pytest.fixture
def attic(tmp_path):
    """A pack's project that is not installed."""
    folder = tmp_path / "attic"
    (folder / "pack_attic/art").mkdir(parents=True)
    (folder / "pack_attic/art/loft.svg").write_text(ART)
    (folder / "pack_attic/__init__.py").write_text(PACK)
    (folder / "pyproject.toml").write_text('[project.entry-points.cozypaw]\nattic = "pack_attic"')
    return folder


def run(folder, tests):
    """A real run, started somewhere else, with nothing that names the plugin."""
    (folder / "tests").mkdir()
    (folder / "tests/test_it.py").write_text(PRELUDE + tests)
    command = [sys.executable, "-m", "pytest", "-q", "--strict-markers", folder / "tests"]
    return subprocess.run(
        command, cwd=folder.parent, capture_output=True, text=True
    ).stdout.replace("\\", "/")


def test_only_the_named_packs_load(attic):
    tests = """
def test_no_marker_means_this_project(player):
    assert floors(player) == {"attic"}

@pytest.mark.packs("floor1")
def test_installed(player):
    assert floors(player) == {"floor1"}

@pytest.mark.packs("attic", "floor2")
def test_both(player):
    assert floors(player) == {"attic", "floor2"}

@pytest.mark.packs("../../attic")
def test_a_folder_from_the_test_file(player):
    assert floors(player) == {"attic"}
"""
    assert "4 passed in" in run(attic, tests)


def test_the_closest_marker_wins_and_the_rest_is_inherited(attic):
    tests = """
pytestmark = pytest.mark.packs("floor1", miss=10)

@pytest.mark.packs(miss=30)
def test_option(player):
    assert (player.miss, floors(player)) == (30, {"floor1"})

@pytest.mark.packs("attic")
def test_name(player):
    assert (player.miss, floors(player)) == (10, {"attic"})

class TestOverriding:
    @pytest.fixture
    def player(self, player):
        player.go("floor1/lab")
        return player

    def test_it(self, player):
        assert player.room == "floor1/lab"
"""
    assert "3 passed in" in run(attic, tests)


def test_a_fault_in_play_fails_the_test_at_the_packs_line(attic):
    report = run(attic, "def test_it(player):\n    player.tap('shelf')")
    assert "1 failed in" in report and "RuntimeError: a screw is loose" in report
    assert "pack_attic/__init__.py:6" in report


def test_a_pack_that_does_not_import_shows_its_error(attic):
    (attic / "pack_attic/__init__.py").write_text("import no_such_module")
    report = run(attic, "def test_it(player): ...")
    assert "1 error in" in report and "pack_attic/__init__.py:1: ModuleNotFoundError" in report


def test_a_wrong_marker_is_told_in_one_line(attic):
    tests = """
@pytest.mark.packs("atic")
def test_name(player): ...

@pytest.mark.packs("attic", mis=3)
def test_option(player): ...

@pytest.mark.packs(["attic"])
def test_list(player): ...
"""
    report = run(attic, tests)
    assert "no pack 'atic'; choose from: attic, " in report and "no pack ['attic']" in report
    assert "no option 'mis'; choose from: save, size, miss, seed" in report
    assert "3 errors in" in report and "_pytest.py" not in report


def test_outside_a_pack_it_asks_for_a_name(tmp_path):
    assert 'name a pack, as in packs("floor1")' in run(tmp_path, "def test_it(player): ...")


def test_other_projects_runs_do_not_import_the_game(tmp_path):
    tests = """
def test_it():
    import sys
    assert "cozypaw_host._tools.pytest_plugin" in sys.modules
    assert not {"cozypaw_host._game", "cozypaw_host._core.engine", "pygame"} & set(sys.modules)
"""
    assert "1 passed in" in run(tmp_path, tests)
