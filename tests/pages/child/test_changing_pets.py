"""A finished pet is changed in the pet maker, and stays who it is."""

import random
import zipfile

import pytest

from cozypaw_host.testing import Player
from support.looking import FLOORS, figure
from support.pets import added, change, make, open_maker, pick
from support.released import FROZEN


@pytest.fixture
def nursery():
    with Player(["floor1", "floor2"]) as player:
        player.go("floor2/nursery")
        yield player


def but(entry, *names):
    return {name: value for name, value in entry.items() if name not in (*names, "touched")}


def test_it_keeps_its_place_things_ailments_and_state(nursery):
    nursery.go("floor1/patient_room")
    pet = make(nursery, species="kitten")
    nursery.drag(nursery.take("patient_gown"), pet)
    nursery.drag("tv_remote", nursery.hand(pet, "left"))
    nursery.choose(pet, "broken_arm")
    nursery.drag(pet, "patient_bed")
    pet.set(favourite="fish")
    nursery.go("floor1/lab")
    nursery.wait(8)
    before = figure(nursery, pet.id)
    assert before["held_left"] and before["outfit"][0] and before["ailments"]
    for choices in ({"breed": "tuxedo"}, {"species": "puppy", "age": "grandparent"}):
        change(nursery, pet, **choices)
        assert nursery.room == "floor1/patient_room", "she sees what she has done"
    nursery.restart()
    (pet,) = added(nursery)
    assert (pet.species, pet.age, pet.get("favourite")) == ("puppy", "grandparent", "fish")
    changed = ("kind", "age", "colours", "features", "earlier_looks")
    assert but(figure(nursery, pet.id), *changed) == but(before, *changed)


def test_only_the_chosen_trait_changes(nursery):
    pet = make(nursery, species="puppy", breed="beagle", paws="rose")
    before = figure(nursery, pet.id)
    change(nursery, pet, ears="lop")
    after = figure(nursery, pet.id)
    assert after["colours"] == before["colours"]
    ears = {"host:cast/ears_hound", "host:cast/ears_lop"}
    assert set(after["features"]) ^ set(before["features"]) == ears


def test_closing_changes_nothing_and_the_plus_makes_another(nursery):
    open_maker(nursery)
    assert "tab/pets" not in nursery.buttons()
    nursery.press_button("done")
    (pet,) = added(nursery)
    colours = pet.colours
    open_maker(nursery)
    pick(nursery, pet=pet.id, fur="black")
    nursery.press_button("close")
    nursery.press_button("maker")
    pick(nursery, pet="new", species="owl")
    nursery.press_button("done")
    assert pet.colours == colours
    assert {one.species for one in added(nursery)} == {"bunny", "owl"}


def test_a_baby_that_grows_up_leaves_its_cradle_and_its_pacifier(nursery):
    baby = make(nursery, age="baby")
    nursery.drag(pacifier := nursery.take("pacifier"), baby)
    nursery.drag(baby, "incubator")
    assert baby.holder and pacifier.holder == baby
    change(nursery, baby, age="child")
    assert (baby.age, baby.holder, pacifier.holder) == ("child", None, None)
    assert figure(nursery, baby.id)["features"] == ["host:cast/tshirt"]
    assert pacifier in nursery.find("pacifier")


def test_a_parent_keeps_its_baby_unless_it_becomes_one(nursery):
    parent, baby = make(nursery), nursery.bring("bunny_baby")
    nursery.drag(baby, parent)
    change(nursery, parent, age="grandparent")
    assert baby.holder == parent
    change(nursery, parent, age="baby")
    assert parent.baby and baby.holder is None


def test_an_expecting_pet_stays_grown(nursery):
    nursery.choose(pet := make(nursery), "PREGNANT")
    change(nursery, pet, age="baby", fur="black")
    assert "sfx_refuse" in nursery.sounds
    assert (pet.age, pet.expecting, pet.colours["fur"]) == ("grown", True, "#433d49")


def test_a_birthmark_stays_until_markings_are_chosen(nursery):
    parent = nursery.bring("bunny_f")
    for _ in range(2):
        nursery.choose(parent, "PREGNANT")
        baby = parent.give_birth()
        nursery.wait(1)
    born = figure(nursery, baby.id)
    change(nursery, baby, eyes="stars")
    after = figure(nursery, baby.id)
    assert set(after["features"]) == {*born["features"], "host:cast/eyes_stars"}
    assert after["colours"] == born["colours"]
    assert any("birth_" in name for name in after["features"])
    change(nursery, baby, markings="own")
    assert not any("birth_" in name for name in figure(nursery, baby.id)["features"])


def test_the_releases_pets_come_out_of_the_maker_as_they_went_in(tmp_path):
    save = tmp_path / "save.json"
    save.write_bytes(zipfile.ZipFile(FROZEN / "data-folder.zip").read("hospital-1.json"))
    with Player(FLOORS, save) as player:
        player.restart()
        before = player.saved()["characters"]
        pets = [name for name, one in before.items() if "features" in one and "picture" not in one]
        assert len(pets) >= 3
        for name in pets:
            open_maker(player)
            pick(player, pet=name)
            player.press_button("done")
            player.wait(1)
            after = figure(player, name)
            assert after["colours"] == before[name]["colours"]
            assert set(after["features"]) == set(before[name]["features"])


def test_after_any_taps_a_pet_comes_out_of_the_maker_as_it_went_in(nursery):
    dice, pet = random.Random(3), make(nursery)
    for _ in range(12):
        open_maker(nursery)
        pick(nursery, pet=pet.id)
        for _ in range(14):
            shown = [name for name in nursery.buttons() if "/" in name or name == "surprise"]
            nursery.press_button(dice.choice([one for one in shown if one != "pet/new"]))
        nursery.press_button("done")
        nursery.wait(1)
        before = figure(nursery, pet.id)
        change(nursery, pet)
        assert but(figure(nursery, pet.id)) == but(before)
    assert added(nursery) == [pet]
