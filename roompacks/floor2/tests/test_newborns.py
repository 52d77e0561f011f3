"""A newborn in its parent's arms, twins, and diapers."""

import pytest

from cozypaw_host.testing import Player


@pytest.fixture(params=[1, 2, 3])
def child(request):
    with Player(["floor2"], aim="picture", seed=request.param) as player:
        player.go("floor2/delivery")
        yield player


def give_birth(player, choice, figure="kitten_f"):
    parent = player.bring(figure)
    player.choose(parent, choice)
    player.drag(parent, "delivery_bed")
    player.wait(3)
    return parent


def in_arms(parent):
    return [one for one in parent.guests() if one.is_a("baby")]


def diapers(baby):
    return [one.id for one in baby.guests("layer_1") if one.is_a("diaper")]


def test_a_newborn_lies_swaddled_in_its_parents_arms(child):
    (baby,) = in_arms(give_birth(child, "PREGNANT"))
    child.restart()
    saved = child.saved()["characters"][baby.id]
    assert saved["on"] == "kitten_f/arms" and saved["outfit"][1] == "baby_blanket"
    assert "floor2:baby_blanket#body" in child.pictures()


def test_twins_are_born_held_carried_off_and_rocked_together(child):
    parent = give_birth(child, "TWINS")
    assert len(in_arms(parent)) == 2 and child.state(parent) == "HEALTHY"
    child.drag(child.where(parent), (640, 560))
    child.restart()
    (parent,) = child.find("kitten_f")
    assert parent.holder is None
    assert sorted(baby.spot for baby in in_arms(parent)) == ["arms", "arms_2"]
    child.aim = "spot"
    child.rub(parent)
    assert [baby.asleep for baby in in_arms(parent)] == [True, True]


def test_either_twin_can_be_taken_and_given_back(child):
    parent = give_birth(child, "TWINS")
    for baby in in_arms(parent):
        child.drag(baby, "baby_scale")
        assert baby.holder.is_a("baby_scale") and len(in_arms(parent)) == 1
        child.drag(baby, child.where(parent))
        assert len(in_arms(parent)) == 2


def test_a_third_baby_is_born_onto_the_rug_and_refused_by_full_arms(child):
    parent = give_birth(child, "TWINS")
    child.aim = "spot"
    child.choose(parent, "PREGNANT")
    child.wait(3)
    (third,) = (baby for baby in child.find("baby") if baby.holder is None)
    assert third.guest("layer_2").is_a("baby_blanket")
    child.drag(child.where(parent), (300, 540))
    child.drag(third, child.where(parent))
    assert third.holder is None and "sfx_refuse" in child.sounds


def test_twins_last_over_a_restart_and_show_on_the_ultrasound(player):
    player.go("floor2/ultrasound")
    player.choose(player.bring("bunny_f"), "TWINS")
    player.restart()
    player.drag("bunny_f", "exam_table")
    player.drag("ultrasound_probe", "bunny_f")
    player.wait(1)
    assert len(player.places("host:cast/unborn#baby_bunny")) == 2


def test_the_bubble_switches_between_one_baby_two_and_none(player):
    pet, seen = player.bring("bunny_m"), []
    for choice in ("TWINS", "PREGNANT", "TWINS", "TWINS"):
        player.choose(pet, choice)
        seen.append(pet.expecting + pet.twins)
    assert seen == [2, 1, 2, 0]


def test_the_changing_table_unwraps_a_newborn_and_changes_it_at_each_tap(child):
    (baby,) = in_arms(give_birth(child, "PREGNANT"))
    child.drag(baby, "changing_table")
    child.wait(3)
    assert not baby.guest("layer_2") and "floor2:diaper#body" in child.pictures()
    loose, worn = len(child.find("diaper")), diapers(baby)
    for _ in range(2):
        child.tap((1020, 510))
        child.wait(2.5)
        worn += diapers(baby)
    assert len(set(worn)) == 3 and len(child.find("diaper")) == loose


@pytest.mark.parametrize("change", ["table", "another diaper"])
def test_a_diaper_is_full_after_a_bottle_until_it_is_changed(player, change):
    player.go("floor2/delivery")
    baby = player.bring("bunny_baby")
    player.drag("diaper", baby)
    player.go("floor2/nursery")
    player.drag("baby_bottle", player.bring(baby))
    player.wait(10)
    assert baby.marks == ["full_diaper"] and "floor2:full_diaper#body" in player.pictures()
    assert baby.health == "well"
    player.go("floor2/delivery")
    player.bring(baby)
    if change == "table":
        player.drag(baby, "changing_table")
    else:
        player.drag(player.take("diaper"), baby)
    player.wait(3)
    assert baby.marks == [] and len(diapers(baby)) == 1


def test_a_baby_lifted_early_gets_no_diaper(player):
    player.go("floor2/delivery")
    baby = player.bring("kitten_baby")
    player.drag(baby, "changing_table")
    player.drag(baby, (640, 600))
    player.wait(3)
    assert not diapers(baby)
