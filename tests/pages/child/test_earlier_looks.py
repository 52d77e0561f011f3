"""Whatever a sibling does in the pet maker, each look that a pet has had can be brought back."""

import json
import random

import pytest

from cozypaw_host.testing import Player
from support.family import export, leave_pages
from support.gate import open_parents_page
from support.looking import figure
from support.pets import added, change, make, open_maker, pick


@pytest.fixture
def child():
    with Player(["floor0"]) as player:
        yield player


def look(player, pet):
    entry = figure(player, pet.id)
    return [entry.get(name) for name in ("kind", "baby", "age", "colours", "features")]


def offered(player):
    return [name for name in player.buttons() if name.startswith("look/")]


def go_back(player, pet, number):
    open_maker(player)
    pick(player, pet=pet.id)
    if f"look/{number}" not in player.buttons():
        player.press_button("looks")
    if f"look/{number}" not in player.buttons():
        player.press_button("more")
    player.press_button(f"look/{number}")
    assert player.words() == []
    player.press_button("done")


def test_a_dalmatian_that_became_a_baby_hamster_comes_back_on_another_tablet(child):
    pet = make(child, species="puppy", breed="dalmatian", age="child")
    dalmatian = look(child, pet)
    change(child, pet, species="hamster", age="baby")
    hamster = look(child, pet)
    with Player(["floor0"]) as other:
        open_parents_page(other)
        other.press_button("import")
        other.pick_file(export(child))
        other.press_button("import.yes")
        other.wait(0.5)
        leave_pages(other)
        for expected in (dalmatian, hamster, dalmatian):
            go_back(other, pet, 1)
            other.restart()
            assert look(other, pet) == expected


def test_no_number_of_changes_loses_a_look_or_keeps_one_twice(child):
    dice, pet = random.Random(1), make(child, species="puppy", breed="dalmatian")
    had = [look(child, pet)]
    while len(had) < 20:
        if had[2:] and dice.random() < 0.25:
            go_back(child, pet, dice.randrange(len(had)))
            assert look(child, pet) in had
            continue
        open_maker(child)
        pick(child, pet=pet.id)
        child.press_button("surprise")
        child.press_button("done")
        had.append(look(child, pet))
    child.restart()
    change(child, pet)
    assert len(figure(child, pet.id)["earlier_looks"]) == 19
    for number, expected in ((19, had[1]), (1, had[0])):
        go_back(child, pet, number)
        assert look(child, pet) == expected


def test_an_earlier_look_can_be_changed_further_and_keeps_its_birthmark():
    with Player(["floor2"]) as child:
        parent = child.bring("bunny_f")
        for _ in range(2):
            child.choose(parent, "PREGNANT")
            baby = parent.give_birth()
            child.wait(1)
        born = set(figure(child, baby.id)["features"])
        change(child, baby, species="owl", markings="own")
        change(child, baby, look=1, eyes="stars")
        assert set(figure(child, baby.id)["features"]) == {*born, "host:cast/eyes_stars"}


def test_an_expecting_pet_goes_back_only_to_a_grown_look(child):
    pet = make(child, age="baby")
    change(child, pet, age="grown")
    open_maker(child)
    pick(child, pet=pet.id, look=1)
    leave_pages(child)
    child.choose(pet, "PREGNANT")
    change(child, pet)
    assert "sfx_refuse" in child.sounds and (pet.age, pet.expecting) == ("grown", True)
    for button in ("look/0", "look/1", "done"):
        child.press_button(button)
    assert "camera" in child.buttons() and (pet.age, pet.expecting) == ("grown", True)


def test_a_missing_packs_look_is_not_offered_and_not_lost(tmp_path):
    dragon = {"kind": "zoo:dragon", "colours": {"fur": "#00aa00"}}
    pet = {"kind": "host:puppy", "earlier_looks": [dragon, "?", {"kind": "host:owl"}]}
    (tmp_path / "ours.json").write_text(json.dumps({"characters": {"puppy_9": pet}}))
    with Player(["floor0"], tmp_path / "ours.json") as child:
        open_maker(child)
        pick(child, pet="puppy_9", look=1)
        assert offered(child) == ["look/0", "look/1"]
        child.press_button("done")
        entry = figure(child, "puppy_9")
        assert entry["kind"] == "host:owl" and dragon in entry["earlier_looks"]


def test_slips_out_of_the_maker_and_beside_the_house_discard_no_choice(child):
    old = make(child, species="kitten")
    open_maker(child)
    pick(child, species="owl", pet=old.id, fur="black")
    child.press_button("close")
    child.tap((30, 400))
    assert "camera" in child.buttons()
    assert make(child).species == "owl"
    change(child, old)
    assert old.colours["fur"] == "#433d49"
    assert make(child).species == "bunny" and len(added(child)) == 3
