"""Turns the state that earlier versions of this pack saved into today's."""

from typing import Any

STATE_VERSION = 2


def migrate(kind: str, state: dict[str, Any], version: int) -> dict[str, Any]:
    # A baby's picture was only the name of its part, with no pictures "inside".
    part = str(state.get("picture"))
    if kind in ("ultrasound_screen", "baby_photo") and part.startswith("baby_"):
        baby = {"art": "host:cast/unborn", "part": part, "colours": state.pop("colours", {})}
        state.setdefault("inside", [baby])
    return state
