"""The release's two example packs, unchanged, pass their own tests and `check` on this host."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from support.released import LATEST, members, write_files

pytestmark = pytest.mark.slow
EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.parametrize(("pack", "tests"), [("dentist", 6), ("arcade", 39)])
def test_a_released_pack_passes(tmp_path, pack, tests):
    write_files(tmp_path, members("examples.zip", LATEST))
    folder, sounds = tmp_path / "examples" / pack, f"cozypaw_{pack}/sounds"
    # The sounds are nine tenths of the packs' size, so today's stand in for them.
    shutil.copytree(EXAMPLES / pack / sounds, folder / sounds)

    def run(*command):
        command = [sys.executable, "-B", "-m", *command]
        ended = subprocess.run(command, cwd=folder, capture_output=True, text=True)
        assert ended.returncode == 0, ended.stdout + ended.stderr
        return ended.stdout

    assert f"\n{tests} passed" in run("pytest", "-q", "--strict-markers")
    run("cozypaw_host", "check")
