"""The ambulance drives: it brings patients, takes them home, and fetches them back."""

import json

import pytest

from cozypaw_host.testing import Player

CAB, SIDE, ROOF = (216, 400), (470, 420), (480, 300)


@pytest.fixture
def player():
    with Player(["floor0"], aim="picture") as playing:
        playing.go("floor0/emergency")
        yield playing


def push(player, start=(220, 500), to=(80, 510), wait=5.5):
    player.drag(start, to)
    player.wait(wait)


def passenger(player):
    return player.find("ambulance")[0].guest("bay").patient()


def home(player):
    return [pet.id for pet in player.find("home_board")[0].guests("inside")]


def test_nothing_arrives_unasked(player):
    player.wait(30)
    assert not player.find("figure")


@pytest.mark.parametrize("start", [(220, 500), ROOF, (640, 540)])
def test_a_push_anywhere_brings_somebody_new_with_an_ailment(player, start):
    push(player, start, (start[0] - 120, start[1]), wait=1.8)
    assert "sfx_siren" in player.sounds and player.room == "floor0/emergency"
    assert player.places("floor0:ambulance#front_body")[0][0] < 300
    assert any("beacon" in name for name in player.pictures())
    player.wait(4)
    patient = passenger(player)
    assert patient.added and len(patient.ailments) == 1 and player.state(patient) == "SICK"
    player.drag(patient, "er_table")
    assert patient.holder.is_a("er_table")


def test_a_restart_on_the_way_brings_exactly_one(player):
    push(player, wait=1)
    player.restart()
    player.wait(2.5)
    player.restart()
    player.wait(5)
    assert [pet.id for pet in player.find("figure")] == [passenger(player).id]


def test_it_goes_again_with_its_stretcher_left_outside(player):
    push(player)
    first = passenger(player)
    player.drag((560, 530), (900, 690))
    player.drag(first, "er_table")
    push(player)
    assert passenger(player) not in (None, first) and passenger(player).ailments != first.ailments
    assert len(player.find("stretcher")) == 1


def test_an_ill_passenger_comes_back_and_a_well_one_goes_home_and_can_be_called(player):
    push(player)
    patient = passenger(player)
    push(player)
    assert passenger(player) == patient and not home(player)
    patient.heal()
    push(player)
    player.restart()
    assert passenger(player) is None and home(player) == [patient.id]
    assert patient.id in player.saved()["characters"]
    player.tap("home_board")
    player.press_button(f"home/{patient.id}")
    player.wait(5.5)
    assert passenger(player).id == patient.id and not home(player)


def test_a_driver_sits_in_the_cab_and_stays(player):
    player.drag(player.bring("fox_doctor"), CAB)
    player.drag(player.bring("bunny_f"), SIDE)
    push(player, ROOF, (360, 300))
    assert player.find("ambulance")[0].patient("driver").id == "fox_doctor"
    assert home(player) == ["bunny_f"]
    player.drag(CAB, (800, 600))
    assert player.find("fox_doctor")[0].holder is None


def crowd(tmp_path, at_home, elsewhere):
    board = {
        "kind": "host:bear",
        "room": "floor0/emergency",
        "on": "floor0/emergency/home_board/inside",
    }
    figures = {f"bear_{n}": board for n in range(at_home)}
    figures |= {
        f"owl_{n}": {"kind": "host:owl", "room": "floor0/gift_shop", "position": [600, 690]}
        for n in range(elsewhere)
    }
    (tmp_path / "ours.json").write_text(
        json.dumps({"room": "floor0/emergency", "characters": figures})
    )
    return Player(["floor0"], tmp_path / "ours.json")


def test_with_thirty_at_home_they_are_the_ones_who_return_and_do_not_count(tmp_path):
    player = crowd(tmp_path, 30, 40)
    push(player)
    assert passenger(player).id == "bear_0" and passenger(player).ailments
    assert len(player.saved()["characters"]) == 78


def test_a_full_hospital_gets_nobody_new(tmp_path):
    player = crowd(tmp_path, 0, 52)
    push(player)
    assert passenger(player) is None and "sfx_refuse" in player.sounds
