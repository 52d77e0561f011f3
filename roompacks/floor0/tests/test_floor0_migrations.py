"""State that earlier versions of the pack saved."""

import json
from pathlib import Path

from cozypaw_host.testing import Player


def test_the_shape_that_the_board_was_about_to_call_is_lit(tmp_path: Path) -> None:
    state = {"called": "heart", "waiting": "star"}
    board = {"state": state, "timers": {"wait": {"left": 1, "of": 2}}}
    furniture = {"floor0/reception/call_board": board}
    save = tmp_path / "save.json"
    save.write_text(json.dumps({"version": 2, "characters": {}, "furniture": furniture}))
    with Player(["floor0"], save) as player:
        player.wait(2)
        assert "floor0:call_board#call_star" in player.pictures()
        assert player.saved()["furniture"]["floor0/reception/call_board"]["state"] == {
            "called": "star"
        }
