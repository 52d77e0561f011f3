"""The lines that both benchmarks print about Python's time and calls."""

from __future__ import annotations

from typing import NamedTuple

SCENES = {"drag": "a figure is dragged", "act": "eight figures act"}


class Load(NamedTuple):
    """What one second of a scene takes."""

    ms: float  # Of processor time.
    calls: float
    frames: float  # Under 60 on a busy machine, which then spares the baseline some calls.


def compared(scene: str, now: Load, baseline: str, then: Load) -> str:
    return (
        f"Python while {SCENES[scene]}: {now.ms:.0f} ms and {now.calls:.1f} calls a second "
        f"(goal: at most 15); {baseline}: {then.ms:.0f} ms and {then.calls:.1f} calls; "
        f"ratio: {now.ms / then.ms:.2f} (goal: at most 0.25); "
        f"at {now.frames:.0f} and {then.frames:.0f} frames a second"
    )
