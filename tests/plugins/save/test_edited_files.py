"""Saves and project files as editors leave them, and the lock beside a save."""

import subprocess
import sys
from pathlib import Path

import pytest

from cozypaw_host._tools.cli.main import main
from cozypaw_host.testing import Player

MINIMAL = (Path(__file__).parents[2] / "saves" / "v2-minimal.json").read_text()
NOTED = MINIMAL.replace('"version": 2', '"version": 2, "note": NOTE')
LAST_ENTRY = '"floor1/xray/xray_table/snap_0"'


def opened(path, content):
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    with Player(["floor0", "floor1"], path) as player:
        return player.saved()


@pytest.mark.parametrize(
    "content",
    [
        MINIMAL.replace(LAST_ENTRY, f'{LAST_ENTRY},\n// "mood": "shy"'),
        MINIMAL.replace(LAST_ENTRY, f'{LAST_ENTRY}, /* "mood": "shy" */'),
        MINIMAL.replace("610]", "610,]"),
        f"{MINIMAL}// the end",
        f"// Jörg's\n{MINIMAL}".replace("\n", "\r\n").encode("utf-16"),
        f"// Jörg's\n{MINIMAL}".encode("utf-8-sig"),
    ],
    ids=["last entry", "block", "comma", "at the end", "utf-16", "bom"],
)
def test_a_save_with_comments_opens_like_a_clean_one(tmp_path, content):
    assert opened(tmp_path / "edited.json", content) == opened(tmp_path / "clean.json", MINIMAL)
    assert not list(tmp_path.glob("*damaged*"))


def test_a_comment_changes_no_value(tmp_path):
    text = NOTED.replace("NOTE", r'["\ud83d\udc30 // ü", 1e999, NaN, 0.1]')
    for name, content in (("a.json", text), ("b.json", f"// ours\n{text}")):
        assert opened(tmp_path / name, content)["note"] == ["🐰 // ü", None, None, 0.1]


LONG = NOTED.replace("NOTE", str([0] * 70_000))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (MINIMAL[:-20], "is not JSON"),
        (MINIMAL.replace('"state"', "\0\0\0\0"), "is not JSON"),
        (f"// ours\n{LONG}", "only up to 200 kB"),
        (NOTED.replace("NOTE", '"Jörg"').encode("cp1252"), "is not UTF-8"),
    ],
    ids=["cut off", "garbled", "long", "ansi"],
)
def test_a_refused_save_is_kept_and_never_waits_for_the_slow_library(
    tmp_path, monkeypatch, caplog, content, cause
):
    monkeypatch.setitem(sys.modules, "json5", None)  # Importing it raises.
    opened(tmp_path / "save.json", content)
    data = content.encode() if isinstance(content, str) else content
    assert cause in caplog.text and (tmp_path / "save.json.damaged-1").read_bytes() == data


def test_a_cut_off_save_with_a_comment_is_damaged(tmp_path, caplog):
    opened(tmp_path / "save.json", f"// ours\n{MINIMAL[:-20]}")
    assert "is not JSON" in caplog.text and (tmp_path / "save.json.damaged-1").exists()


def test_a_project_file_may_have_a_byte_order_mark_and_must_be_utf_8(project, capsys):
    file = project.folder / "pyproject.toml"
    text = file.read_text("utf-8")
    file.write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    with Player([project.folder]) as player:
        assert player.room.startswith("salon/")
    file.write_bytes(text.encode("utf-16"))
    assert main(["check", str(project.folder)]) == 2
    assert "TOML is UTF-8" in capsys.readouterr().err


def test_the_game_and_the_first_release_exclude_each_other(no_screen, tmp_path, capsys):
    """That release takes `flock` on the file `.NAME.lock`."""
    fcntl = pytest.importorskip("fcntl")
    save, lock = tmp_path / "save.json", tmp_path / ".save.json.lock"
    with lock.open("ab") as held:
        fcntl.flock(held, fcntl.LOCK_EX | fcntl.LOCK_NB)
        assert main(["--save", str(save)]) == 1
    assert "close that one first" in capsys.readouterr().err and not save.exists()

    command = [sys.executable, "-m", "cozypaw_host", "--pack", "garden", "--save", save]
    with subprocess.Popen(command) as game, lock.open("ab") as file:
        try:
            while not save.exists():
                with pytest.raises(subprocess.TimeoutExpired):
                    game.wait(0.1)
            with pytest.raises(BlockingIOError):
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        finally:
            game.kill()
        game.wait()
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)  # A killed game holds nothing.
