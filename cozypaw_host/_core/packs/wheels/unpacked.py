"""Wheels as folders, of which only those of one game can be imported at a time."""

from __future__ import annotations

import atexit
import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .wheel import Wheel

_in_use: list[UnpackedWheel] = []


class UnpackedWheel:
    """Each has modules of its own, so a new one runs the wheel's code anew."""

    def __init__(self, wheel: Wheel, parent: Path | None = None) -> None:
        """In `parent`, or else in a folder that goes when the process ends.

        Raises `BadWheel` or OSError.
        """
        self.folder = (parent or _temporary_folder()) / wheel.digest
        self.dist_info, self.points = self.folder / wheel.dist_info, wheel.points
        self.has_code, self.lines = wheel.has_code, wheel.lines
        self._packages = {module.partition(".")[0] for module in wheel.modules}
        # Its own modules while it is not in use, and those that they displace while it is.
        self._waiting: dict[str, ModuleType] = {}
        if not self.folder.is_dir():
            draft = self.folder.with_suffix(".draft")
            for path in wheel.paths:
                (draft / path).parent.mkdir(parents=True, exist_ok=True)
                (draft / path).write_bytes(wheel.read(path))
            draft.rename(self.folder)

    def _swap_modules(self) -> None:
        names = [name for name in sys.modules if name.partition(".")[0] in self._packages]
        taken = {name: sys.modules.pop(name) for name in names}
        sys.modules.update(self._waiting)
        self._waiting = taken


def use_wheels(wheels: Iterable[UnpackedWheel]) -> None:
    """Have these, and no others, seen by imports and by `importlib.metadata`."""
    wanted = list(dict.fromkeys(wheels))
    if wanted == _in_use:
        return
    while _in_use:
        wheel = _in_use.pop()
        wheel._swap_modules()
        sys.path[:] = [folder for folder in sys.path if folder != str(wheel.folder)]
    for wheel in wanted:
        wheel._swap_modules()
        sys.path.insert(0, str(wheel.folder))
        _in_use.append(wheel)


@cache
def _temporary_folder() -> Path:
    import shutil  # Only a wheel needs these.
    import tempfile

    folder = Path(tempfile.mkdtemp(prefix="cozypaw-packs-"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return folder
