"""What a child has begun in the pet maker or with the crayons, which outlasts those pages."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..._core.engine.hooks import Section
from ..._core.things.entity import Entity
from ...hookspecs import hookimpl

if TYPE_CHECKING:
    from .pet_draft import Draft


class Unfinished:
    def __init__(self) -> None:
        self.painting = Section("painting")
        self.drafts: dict[Entity | None, Draft] = {}  # By pet; None for a new one. Not saved.

    @hookimpl
    def host_section(self) -> Section:
        return self.painting
