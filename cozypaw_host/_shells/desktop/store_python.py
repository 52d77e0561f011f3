"""Keeps the saves out of AppData under the Microsoft Store's Python.

Windows redirects what that Python writes there into the Python's own package, which the next minor
version does not see, and which is deleted when it is uninstalled.
"""

from __future__ import annotations

import shutil
import sys
from pathlib import Path, PureWindowsPath

from ..._core.packs.faults import log


def lasting_folder(usual: Path) -> Path:
    """`usual`, or its copy in Saved Games, which any Python uses once it exists."""
    if sys.platform != "win32":
        return usual
    return _on_windows(usual, Path.home() / "Saved Games" / usual.name, sys.base_prefix)


def _on_windows(usual: Path, lasting: Path, python: str) -> Path:
    if lasting.is_dir():
        return lasting
    if "WindowsApps" not in PureWindowsPath(python).parts:
        return usual
    if usual.is_dir():
        unfinished = lasting.with_suffix(".unfinished")
        try:
            shutil.copytree(usual, unfinished, dirs_exist_ok=True)
            unfinished.rename(lasting)
        except OSError as error:
            log.warning("The saves cannot be copied to %s (%s), so they stay.", lasting, error)
            return usual
    return lasting
