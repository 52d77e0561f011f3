"""A wheel that was unzipped, or zipped again, is the pack that it was."""

import unicodedata

import pytest

from cozypaw_host._core.packs.wheels.reading import read_wheel
from cozypaw_host._core.packs.wheels.wheel import wheel_in
from cozypaw_host.testing import Player
from support.packs import BLOB
from support.parents import unzipped, zipped
from support.released import write_files
from support.wheels import add_pack, listed, wheel

FILES = unzipped(wheel(files={"cozypaw_pond/art/bär.svg": BLOB, "cozypaw_pond/notes": "no ending"}))


def by_macos(folder):
    """It writes decomposed UTF-8, which it does not state, and a second file for each."""
    files = {f"{folder}{path}".replace("ä", "a??"): data for path, data in FILES.items()}
    forks = {"__MACOSX/{0}/._{2}".format(*path.rpartition("/")): "fork" for path in files}
    added = {f"{folder}.DS_Store": "x", f"{folder}._cozypaw_pond-1.0.dist-info": "x"}
    return zipped(files | forks | added).replace(b"a??", unicodedata.normalize("NFD", "ä").encode())


def by_windows(separator):
    """It writes the console's code page."""
    files = {"pond/": "", "pond/desktop.ini": "x"} | {f"pond/{p}": d for p, d in FILES.items()}
    named = {path.replace("/", separator).replace("ä", "?"): data for path, data in files.items()}
    return zipped(named).replace(b"b?r.svg", "bär.svg".encode("cp850"))


FORMS = {
    "in its folder": zipped({f"pond-1.0/{path}": data for path, data in FILES.items()}),
    "in two folders": zipped({"read me.txt": ""} | {f"a/b/{p}": d for p, d in FILES.items()}),
    "macOS, the folder": by_macos("pond 2/"),
    "macOS, its contents": by_macos(""),
    "Explorer": by_windows("/"),
    "PowerShell": by_windows("\\"),
    "the file, zipped": zipped({"a\\pond.whl": zipped(FILES), "__MACOSX/a/._pond.whl": "fork"}),
}


@pytest.mark.parametrize("form", FORMS)
def test_it_holds_the_same_files(form):
    found = read_wheel(wheel_in(FORMS[form]))
    assert {path: found.read(path) for path in found.paths} == FILES


def test_an_export_beside_an_unzipped_wheel_is_no_wheel():
    files = {f"packs/pond/{path}": data for path, data in FILES.items()}
    assert wheel_in(zipped({"hospital-1/hospital.json": "{}"} | files)) is None


@pytest.fixture(params=["folder", "zip"])
def path(request, tmp_path):
    write_files(tmp_path / "pond", FILES)
    (tmp_path / "pond.zip").write_bytes(FORMS["macOS, the folder"])
    return tmp_path / ("pond" if request.param == "folder" else "pond.zip")


def test_parents_add_it_and_it_stays(path):
    with Player(["floor0"]) as player:
        add_pack(player, path)
        assert listed(player) == ["pond"]
        player.restart()
        player.go("pond/yard")
        assert "pond:blob" in player.pictures()


def test_the_commands_and_the_test_player_take_it(path):
    with Player([path]) as player:
        assert player.find("duck")
