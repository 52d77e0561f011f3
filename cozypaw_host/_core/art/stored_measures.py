"""The bounds of a pack's art, as `cozypaw build pack` stores them beside it."""

from __future__ import annotations

import json
from importlib.resources.abc import Traversable

from .drawing import READER_VERSION, Measures

MEASURES_FILE = "measures.json"


def stored_measures(files: Traversable) -> Measures:
    """Leaves out what another version of the host measured. The file only saves time."""
    try:
        stored = json.loads((files / MEASURES_FILE).read_bytes())
        return {key: dict(stored[key]) for key in stored if key.endswith(f"-r{READER_VERSION}")}
    except (OSError, ValueError, TypeError, AttributeError):
        return {}
