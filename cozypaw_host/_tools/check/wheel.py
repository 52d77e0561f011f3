"""Builds a pack's wheel, to see that it holds all that the folder does."""

from __future__ import annotations

import io
import zipfile
from collections.abc import Iterator
from pathlib import Path

from ..._core.packs.loader import LoadedPack
from ..._core.packs.sources import PROJECT_FILE
from ..build.errors import BuildError
from ..build.pack.backend import plain_wheel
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
        held = zipfile.ZipFile(io.BytesIO(plain_wheel(pack.folder)[1])).namelist()
    except BuildError as error:
        yield f"{PROJECT_FILE}: {error}"
        return
    for name in files:
        needed = name.endswith(_NEEDED) and not name.startswith("tests/")
        if needed and not any(f"/{one}".endswith(f"/{root.name}/{name}") for one in held):
            yield f"{name}: is missing from the built wheel; {_MEND}"
