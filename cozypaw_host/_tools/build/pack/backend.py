"""Has a pack's own build backend make its plain wheel."""

from __future__ import annotations

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from ...._core.packs.sources import PROJECT_FILE
from ..errors import BuildError


def plain_wheel(project: Path) -> tuple[str, bytes]:
    """Its file's name and content. The project's folder is left as it is."""
    with tempfile.TemporaryDirectory(prefix="cozypaw-") as folder:
        if b"hatchling.build" in (project / PROJECT_FILE).read_bytes():
            command = ["hatchling", "build", "-t", "wheel", "-d", folder]
        else:  # Other backends leave files in the project, so they get a copy.
            spare = shutil.ignore_patterns(".venv*", "venv", "build", "*.egg-info")
            project = Path(shutil.copytree(project, Path(folder, "project"), ignore=spare))
            command = ["pip", "wheel", "--no-deps", "--wheel-dir", folder, "."]
        done = subprocess.run(
            [sys.executable, "-P", "-m", *command], cwd=project, capture_output=True, text=True
        )
        if done.returncode:
            last = [*filter(None, map(str.strip, done.stderr.splitlines()))][-1:]
            raise BuildError(f"the wheel does not build ({''.join(last)}); try `pip wheel .`")
        wheel = next(Path(folder).glob("*.whl"))
        return wheel.name, wheel.read_bytes()
