"""The MP3 copies that `cozypaw build pack` lays beside the sounds that a browser may not play."""

from __future__ import annotations

import json
from importlib.resources.abc import Traversable
from pathlib import Path

# Added to the sound's own file name.
MP3_ENDING, TIMING_ENDING = ".mp3", ".json"


def sound_for_browser(file: Traversable) -> tuple[bytes, float | None]:
    """Its MP3 copy and the seconds of that copy's loop; without a copy, its own bytes and None."""
    try:
        seconds = float(json.loads(Path(f"{file}{TIMING_ENDING}").read_bytes())["seconds"])
        return Path(f"{file}{MP3_ENDING}").read_bytes(), seconds
    except (OSError, ValueError, LookupError, TypeError):
        return file.read_bytes(), None


def is_sound_copy(path: str) -> bool:
    sound, dot, ending = path.rpartition(".")
    return dot + ending in (MP3_ENDING, TIMING_ENDING) and sound.endswith((".ogg", ".wav"))
