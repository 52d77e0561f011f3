"""Asks before the open hospital is replaced, by a new one or by one from a file."""

from __future__ import annotations

from collections.abc import Sequence

from ..._core.world.engine import Engine
from ..._plugins.save import SaveService
from ..cards import hospital_picture
from .confirm import SHOWN_AT, ConfirmPage


def ask_to_replace(
    engine: Engine,
    service: SaveService,
    topic: str,
    save: bytes | None,
    pictures: Sequence[bytes] = (),
) -> None:
    """With no `save` the hospital starts anew."""

    def replace() -> None:
        for png in pictures:
            engine.pictures.add(png)
        service.replace(save)

    shown = [hospital_picture(engine.settings.hospital, SHOWN_AT, 0.78)]
    engine.open(ConfirmPage(engine, topic, replace, shown))
