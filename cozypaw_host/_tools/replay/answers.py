"""Answers what a replayed game asks of its store, where the recorded answers do not fit."""

from __future__ import annotations

from dataclasses import replace

from ..._core.inputs import Captured, Confirmed, Input, Loaded, StoreFailed
from ..._core.requests import Capture, Confirm, Load, Request


class Answers:
    def __init__(self, *, own: bool) -> None:
        self.own = own
        """Whether the recorded answers are passed over, and each request is answered at once."""
        self._open: dict[int, Confirm | Load] = {}
        self._failing, self._capture = False, 0

    def asked(self, request: Request) -> None:
        if isinstance(request, Confirm | Load):
            self._open[request.ticket] = request
        elif isinstance(request, Capture):
            self._capture = request.ticket

    def due(self) -> list[Input]:
        if not self.own:
            return []
        asked, self._open = self._open, {}
        return [
            Loaded(ticket) if isinstance(request, Load) else Confirmed(ticket, not self._failing)
            for ticket, request in asked.items()
        ]

    def fitted(self, recorded: Input) -> Input | None:
        """What the game is to get for a recorded input."""
        if isinstance(recorded, StoreFailed):
            self._failing = recorded.failing
        elif isinstance(recorded, Captured) and self.own:
            return replace(recorded, ticket=self._capture)
        elif isinstance(recorded, Confirmed | Loaded):
            if self.own:
                return None
            self._open.pop(recorded.ticket, None)
        return recorded
