"""What a four-year-old tries across the rooms, by raw points."""

import pytest

from support.company import face, stand, with_child_and_doll


@pytest.fixture
def park(tmp_path):
    with with_child_and_doll(tmp_path, ["floor0", "floor1", "garden"], "garden/playground") as one:
        yield one


def teddy_at(player, point):
    room = player.room
    player.go("floor0/gift_shop")
    teddy = player.take("plush_toy")
    player.go(room)
    return stand(player, teddy, point)


def test_a_fall_from_the_swing_is_mended_on_the_spot(park):
    child = stand(park, "child", (940, 600))
    park.drag(face(child), (290, 440))
    park.wait(10)
    park.throw(face(child), (300, -100))
    park.wait(3)
    for remedy in ("wipe", "plaster"):
        park.press_button("wish/child")
        park.drag(park.find(remedy)[0].centre, child.centre)
        park.wait(2)
    assert child.health == "well" and child.bandaged


def test_a_parent_slides_with_her_baby(park):
    parent, baby = stand(park, "bunny_f", (940, 600)), stand(park, "bunny_baby", (420, 590))
    park.drag(face(baby), parent.centre)
    park.drag(face(parent), (600, 330))
    park.wait(3)
    assert baby.holder == parent and parent.holder is None and parent.position[0] > 800


def test_a_teddy_rides_the_seesaw(park):
    teddy = teddy_at(park, (940, 590))
    park.drag(teddy.centre, (790, 600))
    assert teddy.holder.is_a("seesaw")


def test_a_teddy_wears_one_hat_until_it_is_tapped(park):
    teddy = teddy_at(park, (940, 590))
    hats = [park.take("bobble_hat") for _ in range(2)]
    for hat in hats:
        park.drag(hat, teddy.centre)
    assert teddy.guests("inside") == hats[1:]
    assert min(y for _, y in park.places("garden:bobble_hat#item")) < teddy.centre[1]
    park.tap(teddy.centre)
    assert teddy.guests() == []


def test_friends_go_through_the_door_hand_in_hand(park):
    park.go("garden/party")
    one, other = stand(park, "kitten_m", (640, 600)), stand(park, "doll", (800, 600))
    park.drag(park.hand(one, "right"), park.hand(other, "left"))
    park.drag(face(one), (62, 440))
    assert park.room == one.room == other.room == "garden/home"
