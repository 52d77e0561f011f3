"""Prints a save and the places that a measure needs. It runs on the baseline's code too."""

from __future__ import annotations

import json
import sys
from typing import Any

from cozypaw_host.testing import Player

_FLOORS = ["floor0", "floor1", "floor2", "garden"]
_ITEMS = 30
_VISITS = 3  # After which no hint is shown.


def crowded_room() -> dict[str, Any]:
    """A save with eight figures and 30 loose items in one room, and where to lift a figure."""
    with Player(_FLOORS) as player:
        player.go("floor0/gift_shop")
        there = player.saved()["room_chests"][f"{player.room}/chest"]["spawned_items"]
        for _ in range(_ITEMS - len(there)):
            player.take("plush_toy")
        for figure in player.saved()["characters"]:
            player.bring(figure)
        player.wait(3)
        save = player.saved() | {"visits": {player.room: _VISITS}}
        return {"save": json.dumps(save), "grip": player.where("bunny_f")}


def first_room(width: int = 1280, height: int = 720) -> dict[str, Any]:
    """A save of the room where the game begins, and the buttons that lead to the others."""
    with Player(_FLOORS) as player:
        player.resize(width, height)
        pixel = player._game.engine.camera.to_pixels
        save = player.saved() | {"visits": {player.room: _VISITS}}
        found = {"save": json.dumps(save), "elevator": pixel(player.button("elevator"))}
        player.press_button("elevator")
        player.wait(1)
        rooms = [name for name in player.buttons() if f"{name}/chest" in save["room_chests"]]
        return {**found, "rooms": {room: pixel(player.button(room)) for room in rooms}}


if __name__ == "__main__":
    print(json.dumps(globals()[sys.argv[1]](*map(int, sys.argv[2:]))))
