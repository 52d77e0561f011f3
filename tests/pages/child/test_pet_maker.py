"""The pet maker, and what its pets can do."""

import json

import pytest

from cozypaw_host.testing import Player
from support.pets import added, make, open_maker, pick

VOICES = {
    "bunny": "sfx_bunny_sniff",
    "kitten": "sfx_kitten_meow",
    "fox": "sfx_fox_yip",
    "owl": "sfx_owl_hoot",
    "puppy": "sfx_puppy_woof",
    "guinea_pig": "sfx_guinea_pig_squeak",
    "bear": "sfx_bear_hum",
    "hamster": "sfx_hamster_peep",
    "budgie": "sfx_budgie_chirp",
}
TRAITS = ("species", "fur", "markings", "ears", "eyes", "clothes", "age")
FANCY = {"species": "bear", "fur": "mint", "markings": "spots", "ears": "lop", "eyes": "stars"}
FANCY_PARTS = {"bear#head", "spots#head", "ears_lop#flop_left", "eyes_stars#eyes_open"}


def offered(player, trait):
    return [name.partition("/")[2] for name in player.buttons() if name.startswith(f"{trait}/")]


def drawn(player):
    """The parts of figures that show in the next second, so that a blink hides nothing."""
    parts = set()
    for _ in range(4):
        parts |= {name.removeprefix("host:cast/") for name in player.pictures()}
        player.wait(0.3)
    return parts


def record(player, figure):
    return player.saved()["characters"][figure.id]


def test_a_child_makes_a_pet_that_is_there_after_a_restart(child):
    child.go("floor1/lab")
    pet = make(child, **FANCY, clothes="dress")
    assert (pet.species, pet.baby, pet.room) == ("bear", False, "floor1/lab")
    assert "elevator" in child.buttons()
    before = record(child, pet)
    child.restart()
    assert [figure.id for figure in added(child)] == [pet.id]
    assert record(child, pet) == before
    assert drawn(child) >= FANCY_PARTS | {"dress#body"}


def test_chosen_ears_and_eyes_replace_those_of_the_species(exact):
    pet = make(exact, **FANCY)
    assert not drawn(exact) & {"bear#ear_left", "bear#ear_right", "bear#eyes_open"}
    exact.choose(pet, "SICK")
    assert "bear#eyes_sick" in drawn(exact)


def test_every_species_is_offered_but_no_paper_doll(exact):
    open_maker(exact)
    assert offered(exact, "species") == list(VOICES)


@pytest.mark.parametrize("species", ["puppy", "guinea_pig", "bear", "hamster", "budgie"])
def test_a_new_species_has_its_own_voice_when_lifted(exact, species):
    exact.go("floor1/lab")
    pet = make(exact, species=species)
    exact.sounds.clear()
    exact.drag(pet, (400, 560))
    assert VOICES[species] in exact.sounds


def test_every_option_answers_with_a_sound_and_a_cheer(exact):
    exact.go("floor1/lab")
    open_maker(exact)
    for trait in TRAITS:
        exact.press_button(f"tab/{trait}")
        assert not exact.words()
        assert len(offered(exact, trait)) > 1
        for option in offered(exact, trait):
            exact.sounds.clear()
            exact.press_button(f"{trait}/{option}")
            assert set(exact.sounds) - {"sfx_tap"}, option
            assert any(name.endswith("#eyes_happy") for name in exact.pictures()), option


def test_the_colour_of_the_clothes_can_be_chosen(exact):
    first = make(exact)
    open_maker(exact)
    exact.press_button("tab/clothes")
    exact.press_button("cloth/leaf")
    exact.press_button("done")
    exact.wait(1.2)
    one, other = (record(exact, figure)["colours"] for figure in (first, added(exact)[-1]))
    assert {name for name in one if one[name] != other[name]} == {"cloth", "trim"}


def test_a_made_baby_wears_a_romper_and_fits_a_cradle(child):
    child.go("floor2/nursery")
    baby = make(child, species="puppy", age="baby")
    assert "host:cast/romper" in record(child, baby)["features"]
    child.drag(baby, "incubator")
    child.restart()
    (baby,) = added(child)
    assert baby.baby
    assert baby.holder.is_a("incubator")


def test_a_made_pet_is_treated_and_dressed_like_the_cast(child):
    child.go("floor1/pharmacy")
    pet = make(child, species="guinea_pig", eyes="glasses")
    child.choose(pet, "SICK")
    assert child.state(pet) == "SICK"
    child.drag("medicine_bottle_red", pet)
    child.wait(1.2)
    assert child.state(pet) == "HEALTHY"
    child.go("floor1/patient_room")
    child.bring(pet)
    child.drag(child.take("patient_gown"), pet)
    child.drag(pet, "patient_bed")
    assert pet.guest("layer_1").is_a("patient_gown")
    assert pet.holder.is_a("patient_bed")


def test_its_baby_takes_after_it(exact):
    exact.go("floor2/delivery")
    parent = make(exact, **FANCY, clothes="dress")
    exact.choose(parent, "PREGNANT")
    exact.drag(parent, "delivery_bed")
    exact.wait(8)
    exact.restart()
    (baby,) = (figure for figure in added(exact) if figure.baby)
    old, young = record(exact, parent), record(exact, baby)
    assert baby.species == "bear"
    assert set(old["features"]) ^ set(young["features"]) == {"host:cast/dress", "host:cast/romper"}
    for colour in ("fur", "shade", "belly", "marks", "paws"):
        assert young["colours"][colour] == old["colours"][colour]


def test_the_dice_give_different_pets(exact):
    for _ in range(3):
        open_maker(exact)
        exact.press_button("surprise")
        exact.press_button("done")
    exact.wait(1.2)
    assert len({tuple(record(exact, pet)["features"]) for pet in added(exact)}) == 3


def test_the_pet_on_the_stage_giggles_when_touched(exact):
    open_maker(exact)
    exact.tap((236, 420))
    assert "sfx_giggle" in exact.sounds


def test_closing_makes_no_pet_but_keeps_the_choices(exact):
    open_maker(exact)
    pick(exact, species="owl")
    exact.press_button("close")
    assert not added(exact)
    exact.press_button("maker")
    exact.press_button("done")
    assert [pet.species for pet in added(exact)] == ["owl"]


def test_the_maker_is_not_offered_while_someone_rides_along(exact):
    exact.drag("bunny_f", exact.button("elevator"))
    assert "floor1/lab" in exact.buttons()
    assert not {"maker", "hospitals"} & set(exact.buttons())


def test_a_full_house_says_so(tmp_path):
    save = tmp_path / "save.json"
    with Player(["floor1"], save) as player:
        player.go("floor1/lab")
        pet = make(player)
        document = player.saved()
    figures = document["characters"]
    figures |= {f"bunny_{n}": figures[pet.id] for n in range(900, 959 - len(figures))}
    save.write_text(json.dumps(document))
    with Player(["floor1"], save) as player:
        make(player)
        assert len(player.saved()["characters"]) == 60
        open_maker(player)
        assert "host:ui/maker_icons#full" in player.pictures()
        player.press_button("done")
        assert "sfx_refuse" in player.sounds
        assert "host:ui/maker_icons#crowd" in player.pictures()
        player.restart()
        assert len(player.saved()["characters"]) == 60


def test_options_that_do_not_fit_take_turns(exact, monkeypatch):
    monkeypatch.setattr("cozypaw_host._pages.child.maker_layout.MOST_TILES", 4)
    open_maker(exact)
    seen = []
    for _ in range(4):
        seen += offered(exact, "species")
        exact.press_button("more")
    assert seen == [*VOICES, "bunny", "kitten", "fox"]


def test_the_elevator_leads_to_the_other_hospitals(exact):
    exact.press_button("elevator")
    exact.press_button("hospitals")
    assert "hospital/2" in exact.buttons()


def test_a_paper_doll_without_its_picture_is_still_carried_dressed_and_ill(tmp_path):
    save = tmp_path / "save.json"
    with Player(["floor1"], save) as player:
        player.go("floor1/patient_room")
        pet = make(player)
        text = json.dumps(player.saved())
    save.write_text(
        text.replace(pet.id, "paper_900").replace('"host:bunny"', '"host:paper"'), encoding="utf-8"
    )
    with Player(["floor1"], save) as player:
        (doll,) = added(player)
        assert doll.species == "paper"
        player.choose(doll, "SICK")
        assert "host:ui/mood_sniffly" in player.pictures()
        player.drag(player.take("patient_gown"), doll)
        player.drag(doll, "patient_bed")
        assert doll.holder.is_a("patient_bed")
        assert {"host:ui/paper_doll", "floor1:patient_gown#body"} <= set(player.pictures())
