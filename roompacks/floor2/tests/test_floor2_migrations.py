"""State that earlier versions of the pack saved."""

import json
from pathlib import Path

from cozypaw_host.testing import Player


def test_a_photo_that_names_only_its_part_shows_that_baby(tmp_path: Path) -> None:
    photo = {"id": "baby_photo", "pos": [600, 650], "state": {"picture": "baby_fox"}}
    chests = {"floor2/ultrasound/chest": {"spawned_items": [photo]}}
    save = tmp_path / "save.json"
    save.write_text(json.dumps({"version": 2, "characters": {}, "room_chests": chests}))
    with Player(["floor2"], save) as player:
        for _ in range(2):
            player.go("floor2/ultrasound")
            assert player.pictures().count("host:cast/unborn#baby_fox") == 1
            player.restart()
