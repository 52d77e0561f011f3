"""The writer puts only what has changed into words again, and must miss nothing by that."""

import json
import random

import pytest

from cozypaw_host._plugins.save.writing import Writer
from cozypaw_host.testing import Player
from support.looking import FLOORS, rooms


def written_from_scratch(player):
    service = player._game.plugins.save
    return Writer(player._game.engine, service._writer._unused, service._sections).save()


@pytest.mark.parametrize("seed", range(3))
def test_at_every_touch_the_save_is_what_a_fresh_writer_gives(seed):
    dice, down = random.Random(seed), set()
    with Player(FLOORS, seed=seed) as player:
        for room in dice.sample(rooms(player), 3):
            player.go(room)
            for name in ("bunny_f", "bunny_baby", "fox_doctor"):
                world = player.bring(name).world
            for _ in range(110):
                points = [thing.centre for thing in world.things()]
                points += [player.button(n) for n in player.buttons() if "/" in n or n == "broom"]
                finger = dice.randrange(3)
                if finger not in down:
                    player.press(dice.choice(points), finger)
                    down.add(finger)
                elif dice.random() < 0.55:
                    player.move(dice.choice(points), finger)
                else:
                    player.release(finger)
                    down.remove(finger)
                kept = json.loads(player._game.plugins.save.snapshot())
                fresh = json.loads(written_from_scratch(player))
                for walker in kept.get("actions", ()):  # Her every step is not saved.
                    for save in (kept, fresh):
                        del save["characters"][walker]["position"]
                assert kept == fresh
