"""The places on an item's surfaces. They are slots, so that what stands there travels along."""

from __future__ import annotations

from collections.abc import Sequence

from ..._api.declarations import Slot, Surface

PITCH = 80  # The least distance between two places.
_MOST = 16  # On one surface.


def top_slots(surfaces: Sequence[Surface]) -> dict[str, Slot]:
    """Spread evenly over each surface, and named "top_0", "top_1" and so on in saves."""
    points = []
    for top in surfaces:
        gaps = min(max(0, int((top.right - top.left) // PITCH)), _MOST - 1)
        shares = [index / gaps for index in range(gaps + 1)] if gaps else [0.5]
        points += [(top.left + (top.right - top.left) * share, top.y) for share in shares]
    return {f"top_{n}": Slot(at, name=f"top_{n}") for n, at in enumerate(points)}
