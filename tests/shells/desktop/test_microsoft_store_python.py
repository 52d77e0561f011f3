"""Where the saves lie under the Microsoft Store's Python, staged with folders of the test's own."""

import sys
from pathlib import Path

import pytest

from cozypaw_host._shells.desktop.store_python import lasting_folder

STORE = r"C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.12_3.12.2800.0_x64__qbz5n2"
PLAIN = r"C:\Users\parent\AppData\Local\Programs\Python\Python312"


@pytest.fixture
def usual(tmp_path):
    folder = tmp_path / "AppData/cozypaw"
    (folder / "save.pictures").mkdir(parents=True)
    (folder / "save.json").write_text("hospital")
    (folder / "save.pictures/doll.png").write_text("drawing")
    return folder


@pytest.fixture
def folder_under(usual, tmp_path):
    def find(python, system="win32"):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(Path, "home", lambda: tmp_path)
            patch.setattr(sys, "base_prefix", python)
            patch.setattr(sys, "platform", system)
            return lasting_folder(usual)

    return find


def test_other_pythons_keep_the_usual_folder(usual, folder_under):
    assert folder_under(PLAIN) == folder_under(STORE, "linux") == usual


def test_the_saves_are_copied_once_and_the_next_python_finds_them(usual, folder_under, tmp_path):
    lasting = folder_under(STORE)
    assert lasting == tmp_path / "Saved Games/cozypaw"
    assert (lasting / "save.pictures/doll.png").read_text() == "drawing"
    (lasting / "save.json").write_text("played on")
    for python in (STORE, PLAIN):
        assert (folder_under(python) / "save.json").read_text() == "played on"
    assert (usual / "save.json").read_text() == "hospital"


def test_saves_that_cannot_be_copied_stay_in_use(usual, folder_under, tmp_path, caplog):
    (tmp_path / "Saved Games").write_text("a file in the way")
    assert folder_under(STORE) == usual
    assert "cannot be copied" in caplog.text
