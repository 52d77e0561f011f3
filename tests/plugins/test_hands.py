"""What paws and arms take."""

import pytest

from support.looking import entry, figure


@pytest.fixture
def alone(child):
    """One kitten on an empty floor."""
    child.go("floor1/patient_room")
    child.bring("kitten_m")
    return child


def test_a_held_item_travels_with_its_figure_until_it_is_dragged_out(alone):
    bag = alone.take("iv_bag")
    alone.drag(bag, alone.hand("kitten_m", "left"))
    saved = figure(alone, "kitten_m")
    assert "iv_bag" in (saved["held_left"], saved["held_right"])
    assert entry(alone, bag) is None
    before = bag.centre[0]
    alone.drag("kitten_m", (480, 560))
    assert bag.centre[0] < before - 100
    alone.drag(bag, (800, 690))
    saved = figure(alone, "kitten_m")
    assert saved["held_left"] == saved["held_right"] == "" and entry(alone, bag)


@pytest.mark.parametrize(("off", "held"), [(58, "iv_bag"), (64, "")])
def test_a_hand_reaches_sixty(exact, off, held):
    exact.go("floor1/patient_room")
    exact.bring("kitten_m")
    bag, (x, y) = exact.take("iv_bag"), exact.hand("kitten_m", "right")
    exact.drag(bag, (x + off, y))
    assert figure(exact, "kitten_m")["held_right"] == held


def test_a_hand_holds_one_item(exact):
    exact.go("floor1/patient_room")
    exact.bring("kitten_m")
    first, second = exact.take("iv_bag"), exact.take("iv_bag")
    for bag in (first, second):
        exact.drag(bag, exact.hand("kitten_m", "left"))
    assert first.spot == "hand_left" and second.holder is None
    assert "sfx_refuse" in exact.sounds


def test_using_beats_holding_except_on_the_paw_itself(exact):
    exact.go("floor1/patient_room")
    exact.bring("kitten_m")
    exact.drag(exact.take("patient_gown"), exact.hand("kitten_m", "right"))
    assert figure(exact, "kitten_m")["held_right"] == "patient_gown"
    exact.drag(exact.take("patient_gown"), exact.where("kitten_m"))
    assert figure(exact, "kitten_m")["outfit"][0] == "patient_gown"


def test_a_baby_let_go_on_a_grown_figure_is_carried(alone):
    baby = alone.bring("bunny_baby")
    baby.put_down((340, 690))  # So that a finger that misses her does not lift the kitten.
    alone.wait(1)
    alone.drag(baby, "kitten_m")
    assert figure(alone, "bunny_baby")["on"] == "kitten_m/arms"
    alone.drag("kitten_m", alone.button("home"))
    assert figure(alone, "bunny_baby")["room"] == "garden/party"


def test_an_item_let_go_in_the_air_by_a_paw_is_held_and_not_used(exact):
    exact.go("floor1/pharmacy")
    exact.choose(exact.bring("bunny_m"), "SICK")
    bottle, (x, y) = exact.take("medicine_bottle_red"), exact.hand("bunny_m", "left")
    exact.drag(bottle, (x - 30, y + 20))
    assert (bottle.spot, exact.state("bunny_m")) == ("hand_left", "SICK")
