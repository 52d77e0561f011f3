"""What a finger cannot get at in the room in view."""

from __future__ import annotations

from collections.abc import Iterator

from .._api.geometry import Box
from .._core.screen.session import Session
from .._core.world.entity import Entity
from .._core.world.layout import ROOM

_SHARES = (0.5, 0.15, 0.85)


def fixed_buttons(session: Session) -> dict[str, Box]:
    """The touch areas of those that never go away, as a chest's row or a bubble does."""
    area = session.engine.camera.touch_area
    return {one.name: area(one.box) for one in session.buttons() if "/" not in one.name}


def out_of_reach(session: Session) -> Iterator[tuple[Entity, str]]:
    """Each with the reason. What can be moved away hides nothing for good, so it does not count."""
    picker, buttons = session.picker, fixed_buttons(session)
    for entity in picker.reachable():
        points = (
            (box.left + box.width * across, box.top + box.height * down)
            for box in picker.shapes_of(entity)
            for across in _SHARES
            for down in _SHARES
        )
        why = "outside the room"
        for point in filter(ROOM.contains, points):
            over = next((name for name, area in buttons.items() if area.contains(point)), None)
            if over is None:
                break
            why = f"under the button {over!r}"
        else:
            yield entity, why
