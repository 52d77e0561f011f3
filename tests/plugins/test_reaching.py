"""A paw brings food, a cup, a toothbrush or a towel to the mouth or the tummy."""

import math

import pytest

from cozypaw_host._core.things.transform import Transform
from cozypaw_host.testing import Player
from support.dolls import area_of, sprites


@pytest.fixture
def player():
    with Player(["garden"]) as player:
        player.go("garden/bathroom")
        yield player


def give(player, item, pet):
    """Let it go on the face, and do not wait for it to land."""
    player.press(item)
    player.move((640, 200))
    player.move(pet)
    player._pointer("up", 0, None)


def paws(player):
    arms = sprites(player, "host:cast/bunny#arm")
    return [Transform(*arm[1:]).apply((0, 42)) for arm in arms]


@pytest.mark.parametrize("name", ["bunny_f", "bunny_baby"])
@pytest.mark.parametrize("kind", ["garden_apple", "home_toothbrush", "towel"])
def test_a_paw_holds_it_at_its_goal_in_front_of_the_bather_and_the_tub(player, name, kind):
    pet = player.bring(name)
    for other in player.find(kind):
        other.remove()
    item = player.find("chest")[0].make(f"garden:{kind}")
    player.drag(pet, "bathtub")
    for _ in range(2):
        give(player, item, pet)
        player.wait(0.5)
        drawn = player.pictures()
        own = [n for n, picture in enumerate(drawn) if picture.startswith(f"garden:{kind}#")]
        behind = ("garden:bathtub", "host:cast/bunny#head")
        assert min(own) > max(n for n, picture in enumerate(drawn) if picture.startswith(behind))
        boxes = [area_of(one) for one in sprites(player, f"garden:{kind}#")]
        goal = pet.centre if kind == "towel" else pet.mouth
        assert min(box.distance(goal) for box in boxes) < 16
        assert min(box.distance(paw) for box in boxes for paw in paws(player)) < 6
        assert len({drawn[n] for n in own}) == len(own), "it is drawn twice"
        player.wait(1.6)


def test_a_toothbrush_goes_to_and_fro_with_the_paw_and_then_back_into_its_mug(player):
    pet, brush = player.bring("bunny_f"), player.find("home_toothbrush")[0]
    player.find("home_toothbrush")[1].remove()
    mug = sprites(player, "garden:home_toothbrush")[0][1:3]
    give(player, brush, pet)
    player.wait(0.5)
    seen = []
    for _ in range(12):
        player.wait(0.05)
        x = sprites(player, "garden:home_toothbrush")[0].x
        seen.append((x, min(paws(player), key=lambda paw: paw[1])[0] - x))
    xs, gaps = zip(*seen, strict=True)
    assert max(xs) - min(xs) > 12 and max(gaps) - min(gaps) < 3
    player.wait(1.5)
    assert math.dist(sprites(player, "garden:home_toothbrush")[0][1:3], mug) < 1


def test_lifting_her_or_removing_it_meanwhile_leaves_one_towel_or_none(player):
    pet, towel = player.bring("bunny_f"), player.find("towel")[0]
    parts = len(sprites(player, "garden:towel#"))
    give(player, towel, pet)
    player.wait(0.4)
    player.press(pet)
    player.move((300, 300))
    assert len(sprites(player, "garden:towel#")) == parts > 0
    player.release()
    player.wait(2)
    give(player, towel, pet)
    player.wait(0.4)
    towel.remove()
    assert not sprites(player, "garden:towel#")
    player.wait(2)
