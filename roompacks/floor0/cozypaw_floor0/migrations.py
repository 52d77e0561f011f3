"""Turns the state that earlier versions of this pack saved into today's."""

from typing import Any

STATE_VERSION = 2


def migrate(kind: str, state: dict[str, Any], version: int) -> dict[str, Any]:
    # In place of a queue of tickets, the board had the one shape that it was about to call.
    if kind == "call_board" and (waiting := state.pop("waiting", None)):
        state["called"] = waiting
    return state
