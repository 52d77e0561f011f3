"""What a supervisor starts a game with. A plain start needs this, and not the supervisor."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from ..._core.requests import Restart

SUPERVISED = "COZYPAW_SUPERVISOR"  # In a supervised game's environment: the supervisor's folder.


class Launch(NamedTuple):
    restart: Restart
    options: Sequence[str]  # Of the `cozypaw` command.
    once: Sequence[str] = ()  # More of them, which a start after a hang does without.
