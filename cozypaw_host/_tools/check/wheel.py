"""Builds a pack's wheel, to see that it holds all that the folder does."""

from __future__ import annotations

import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections.abc import Iterator
from pathlib import Path

from ..._core.packs.loader import LoadedPack
from ..._core.packs.sources import PROJECT_FILE
from .art import files_of

_NEEDED = (".py", ".svg", ".png", ".wav", ".ogg", ".json")
_MEND = f"see that no .gitignore hides it, and that {PROJECT_FILE} includes it"


def problems(pack: LoadedPack) -> Iterator[str]:
    """An installed pack is its wheel already, so what that lacks shows on loading."""
    root = Path(str(pack.files))
    files = [file.relative_to(root).as_posix() for file in files_of(pack)]
    for name in files:
        if twin := next((one for one in files if one < name and one.lower() == name.lower()), None):
            yield f"{name}: differs from {twin} in letter case alone; rename one of them"
    if pack.folder is None or not (root / "__init__.py").exists():
        return
    try:
        held = _built(pack.folder)
    except subprocess.CalledProcessError as error:
        last = [*filter(None, map(str.strip, error.stderr.splitlines()))][-1:]
        yield f"{PROJECT_FILE}: the wheel does not build ({''.join(last)}); try `pip wheel .`"
        return
    for name in files:
        needed = name.endswith(_NEEDED) and not name.startswith("tests/")
        if needed and not any(f"/{one}".endswith(f"/{root.name}/{name}") for one in held):
            yield f"{name}: is missing from the built wheel; {_MEND}"


def _built(project: Path) -> list[str]:
    with tempfile.TemporaryDirectory(prefix="cozypaw-") as folder:
        if b"hatchling.build" in (project / PROJECT_FILE).read_bytes():
            command = ["hatchling", "build", "-t", "wheel", "-d", folder]
        else:  # Other backends leave files in the project, so they get a copy.
            spare = shutil.ignore_patterns(".venv*", "venv", "build", "*.egg-info")
            project = Path(shutil.copytree(project, Path(folder, "project"), ignore=spare))
            command = ["pip", "wheel", "--no-deps", "--wheel-dir", folder, "."]
        subprocess.run(
            [sys.executable, "-P", "-m", *command],
            cwd=project,
            check=True,
            capture_output=True,
            text=True,
        )
        with zipfile.ZipFile(next(Path(folder).glob("*.whl"))) as wheel:
            return wheel.namelist()
