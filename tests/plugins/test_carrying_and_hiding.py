"""A child on the arm or piggyback, a sleeping baby, hiding, and sitting on a rug."""

import pytest

from support.company import face, send_away, shifted, stand, with_child_and_doll
from support.looking import figure


@pytest.fixture
def player(tmp_path):
    with with_child_and_doll(tmp_path, ["floor2", "garden"], "garden/party") as player:
        yield player


@pytest.mark.parametrize("carrier", ["bunny_m", "doll"])
@pytest.mark.parametrize("name", ["child", "kitten_baby"])
def test_a_small_one_rides_on_the_arm_or_on_the_shoulders(player, carrier, name):
    grown = stand(player, carrier, (640, 640))
    for way in ("tummy", "face", "head", "seat on the head"):
        small, top = stand(player, name, (860, 700)), grown.point_of("head")
        aims = {"tummy": grown.centre, "face": grown.mouth, "head": top}
        lift = small.position[1] - face(small)[1]
        player.drag(face(small), aims.get(way, shifted(top, 0, 10 - lift)))
        assert (small.holder, small.spot) == (grown, "back" if "head" in way else "arms"), way
    player.drag(grown.centre, player.button("right"))
    player.restart()
    (small,) = player.find(name)
    assert (small.room, small.holder.id, small.spot) == ("garden/home", carrier, "back")
    player.drag(face(small), (small.position[0] + 260, 660))
    assert not player.find(carrier)[0].guests("back") and small.spot != "arms"


def test_a_grown_figure_is_not_carried_and_who_lies_down_lets_the_child_off(player):
    player.go("garden/home")
    father, other = stand(player, "bunny_m", (640, 700)), stand(player, "kitten_m", (300, 700))
    player.drag(face(other), father.point_of("head"))
    assert other.holder != father
    send_away(player, other)
    player.wait(3)
    child = stand(player, "child", (400, 700))
    player.drag(face(child), father.point_of("head"))
    assert child.spot == "back"
    player.drag(father.centre, player.spot("home_bed"))
    assert father.lying and child.holder is None


def test_a_child_that_is_picked_up_hands_its_baby_over_and_all_faces_show(player):
    father, child = stand(player, "bunny_m", (640, 640)), stand(player, "child", (400, 640))
    baby = stand(player, "kitten_baby", (860, 700))
    player.drag(face(baby), child.centre)
    assert baby.holder == child
    player.drag(face(child), father.centre)
    assert (child.holder, baby.holder) == (father, father)
    assert face(baby)[0] + 30 < face(father)[0] < face(child)[0] - 30


def test_a_sleeping_baby_sleeps_on_unless_it_falls_or_is_tapped(player):
    player.go("floor2/nursery")
    baby, mother = player.find("kitten_baby")[0], stand(player, "bunny_f", (900, 700))
    baby.fall_asleep()
    player.sounds.clear()
    for goal in (player.spot("cradle_1"), mother.centre, player.spot("cradle_2"), (620, 600)):
        player.drag(face(baby), goal)
        assert baby.asleep
    assert "sfx_kitten_meow" not in player.sounds
    player.drag(face(baby), (620, 200))
    assert not baby.asleep
    baby.fall_asleep()
    player.press(face(baby))
    player.move(shifted(face(baby), 24, 0))
    player.release()
    assert not baby.asleep


HIDEOUTS = [
    ("garden/party", "picnic_basket", (0, -30)),
    ("garden/party", "gift_box_1", (10, -50)),
    ("garden/home", "home_window", (-134, -80)),
    ("garden/bathroom", "laundry_basket", (0, -60)),
]


@pytest.mark.parametrize(("room", "place", "aim"), HIDEOUTS)
def test_anybody_hides_and_pops_out_at_a_tap_or_is_pulled_out(player, room, place, aim):
    player.go(room)
    (thing,) = player.find(place)
    at = shifted(thing.position, *aim)
    for name, way in (("bunny_f", "pull"), ("kitten_baby", "tap"), ("doll", "tap on the ears")):
        pet = stand(player, name, (640, 700))
        player.drag(face(pet), at)
        assert pet.holder == thing and figure(player, name)["on"].endswith("/hiding_0")
        picker = player._game.screen.picker
        shapes = picker.shapes_of(pet.entity)
        assert shapes and max(box.bottom for box in shapes) - min(box.top for box in shapes) < 150
        ear = next(box.centre for box in shapes if picker.tapped(box.centre) is pet.entity)
        if way == "pull":
            player.drag(ear, (640, 500))
        else:
            player.tap(ear if "ears" in way else at)
        assert pet.holder is None or pet.holder != thing, way
        assert not thing.get("open") and not thing.world.dark()
        send_away(player, pet)


def test_a_hider_travels_in_the_basket_stays_through_a_restart_and_shares_with_nobody(player):
    basket = stand(player, player.find("picnic_basket")[0], (480, 704))
    pet, other = stand(player, "kitten_m", (640, 700)), stand(player, "bunny_m", (800, 700))
    lift = pet.position[1] - face(pet)[1]
    player.drag(face(pet), shifted(basket.position, 0, -60 - lift))
    assert pet.holder == basket
    player.drag(face(other), shifted(basket.position, 0, -24))
    assert other.holder is None and "sfx_refuse" in player.sounds
    player.drag(shifted(basket.position, 0, -20), player.button("right"))
    player.restart()
    (pet,) = player.find("kitten_m")
    assert pet.room == "garden/home" and pet.holder.is_a("picnic_basket")


@pytest.mark.parametrize("name", ["bunny_f", "kitten_baby", "doll"])
def test_who_is_set_down_on_the_blanket_sits_until_she_is_moved_off(player, name):
    pet = stand(player, name, (640, 680))
    standing = pet.position[1] - face(pet)[1]

    def sits():
        (pet,) = player.find(name)
        return pet.position[1] - face(pet)[1] < standing - 5

    player.restart()
    assert not sits(), "one that a stored hospital has there stays as it was"
    for goal in ((520, 670), (860, 700)):
        (pet,) = player.find(name)
        player.drag(face(pet), shifted(goal, 0, face(pet)[1] - pet.position[1]))
        assert sits()
    player.restart()
    assert sits()
    (pet,) = player.find(name)
    pet.walk_to((600, 690))
    player.wait(5)
    assert not sits() and "sitting" not in player.saved()
