"""Breeds, colours of their own, dark fur and the four ages."""

import itertools
import math

import pygame
import pytest

from cozypaw_host._core.figures.breeds import BREEDS
from cozypaw_host.testing import Player
from support.looking import figure
from support.pets import TEN, make, open_maker, open_trait, pick, recipe

TRAITS = "species fur belly paws markings coat marks ears tail eyes clothes age pet"


@pytest.fixture
def lab():
    with Player(["floor1"], miss=30, aim="picture") as player:
        player.go("floor1/lab")
        yield player


def looks(player, pet):
    saved = figure(player, pet.id)
    colours = {name: saved["colours"][name] for name in ("fur", "shade", "belly", "marks", "paws")}
    return saved["kind"], colours, saved.get("features", [])


def lightness(player, tmp_path, around, reach):
    """Of each pixel in a square of the screen, from 0 to 255."""
    picture = pygame.image.load(player.screenshot(tmp_path / "shot.png"))
    (x, y), span = map(round, around), range(-reach, reach + 1)
    return [picture.get_at((x + dx, y + dy)).grayscale().r for dx in span for dy in span]


@pytest.mark.parametrize("name", TEN)
def test_a_well_known_pet_is_made_trait_by_trait_or_with_one_tap(lab, name):
    slowly = make(lab, **recipe(name))
    at_once = make(lab, species=recipe(name)["species"], breed=name)
    lab.restart()
    assert looks(lab, slowly) == looks(lab, at_once)
    drawn = {picture.partition("#")[0] for picture in lab.pictures()}
    assert drawn >= {f"host:cast/{slowly.species}", *looks(lab, slowly)[2]}


def test_every_breed_is_offered_and_differs_from_the_others(lab):
    made = [
        repr(looks(lab, make(lab, species=species.removeprefix("host:"), breed=name)))
        for species, breeds in BREEDS.items()
        for name in breeds
    ]
    assert len(set(made)) == len(made) > len(TEN)


def test_another_species_does_not_keep_a_breeds_coat(lab):
    open_maker(lab)
    pick(lab, species="kitten", breed="siamese")
    pick(lab, species="budgie")
    assert "host:cast/coat_points#body" not in lab.pictures()


def test_colours_of_their_own_outlast_a_change_of_fur_and_coat(lab):
    pet = make(lab, marks="ginger", paws="rose", belly="sky", fur="black", coat="saddle")
    assert {name: pet.colours[name] for name in ("fur", "marks", "paws", "belly")} == {
        "fur": "#433d49",
        "marks": "#f99a52",
        "paws": "#ffc4d2",
        "belly": "#a8d8f5",
    }


@pytest.mark.parametrize(
    ("fur", "coat", "pattern"), [("black", "spotted", "marks"), ("snow", "tuxedo", "belly")]
)
def test_a_coat_does_not_vanish_on_fur_of_its_own_colour(lab, fur, coat, pattern):
    pet = make(lab, fur=fur, coat=coat)
    assert pet.colours[pattern] != pet.colours["fur"]


def test_a_coat_shows_on_the_fur_and_does_not_widen_what_a_finger_hits(lab, tmp_path):
    pet = make(lab, species="kitten", breed="siamese")
    lab.drag(pet, (640, 600))
    lab.wait(2)
    x, y = pet.point_of("eyes")
    assert max(lightness(lab, tmp_path, (x, y - 8), 3)) < 110, "the mask is dark"
    assert min(lightness(lab, tmp_path, (x, y - 42), 2)) > 180, "the crown is cream"
    lab.miss = 0
    lab.tap((x - 105, y - 100))
    assert "bubble/SICK" not in lab.buttons()


@pytest.mark.parametrize("mood", ["HEALTHY", "TIRED", "SICK", "laughing", "cross"])
def test_the_eyes_stand_out_from_the_darkest_fur(lab, tmp_path, mood):
    pet = make(lab, species="bear", fur="black")
    lab.choose(pet, mood)
    lab.wait(3)
    x, y = pet.point_of("eyes")
    eye = lightness(lab, tmp_path, (x - 27, y - 2), 17)
    # A highlight alone is some 60 pixels.
    assert sum(one > 150 for one in eye) > 85 and min(eye) < 50


def test_the_released_furs_keep_the_usual_ink(lab, tmp_path):
    pet = make(lab, species="fox", fur="smoke")
    assert min(lightness(lab, tmp_path, pet.centre, 60)) > 45


@pytest.mark.parametrize("size", [(1024, 768), (1280, 720), (844, 390), (569, 320)])
def test_no_two_buttons_are_nearer_than_64_dp(lab, size):
    make(lab)
    lab.resize(*size)
    open_maker(lab)
    pick(lab, species="kitten")
    dp = min(size[0] / 1280, size[1] / 720)
    for trait in TRAITS.split():
        open_trait(lab, trait)
        assert not lab.words()
        for one, other in itertools.combinations(map(lab.button, lab.buttons()), 2):
            assert math.dist(one, other) * dp >= 63.5, (trait, one, other)


def test_the_ages_differ_in_height_and_hair_and_only_the_grown_expect(lab):
    heights = {}
    for age in ("baby", "child", "grown", "grandparent"):
        pet = make(lab, age=age)
        lab.restart()
        (pet,) = lab.find(pet.id)
        assert (pet.age, pet.baby) == (age, age == "baby")
        heights[age] = pet.position[1] - pet.point_of("head")[1]
        assert ("host:cast/age_grandparent#head" in lab.pictures()) == (age == "grandparent")
        lab.press(pet)
        lab.release()
        assert "bubble/SICK" in lab.buttons()
        assert ("bubble/PREGNANT" in lab.buttons()) == (age == "grown")
    assert heights["baby"] + 35 < heights["child"] < heights["grown"] - 35


def test_a_child_is_too_big_for_a_babys_things():
    with Player(["floor2"]) as player:
        player.go("floor2/nursery")
        child = make(player, age="child")
        player.drag(child, "incubator")
        player.drag(pacifier := player.take("pacifier"), child)
        assert child.holder is None and pacifier.worn_at is None


@pytest.mark.parametrize(
    ("species", "age", "size"), [("hamster", "child", 0.84), ("budgie", "grandparent", None)]
)
def test_the_xray_shows_species_and_age(lab, species, age, size):
    lab.go("floor1/xray")
    lab.drag(make(lab, species=species, age=age), lab.spot("xray_table"))
    lab.wait(3)
    assert lab.pictures().count(f"host:cast/skeletons#skull_{species}") == 2, "screen and photo"
    assert lab.find("xray_photo")[0].get("size") == size
    assert lab.pictures().count("host:cast/age_spectacles#head") == 3 * (age == "grandparent")


@pytest.mark.parametrize("species", ["hamster", "budgie"])
def test_a_new_species_has_its_own_unborn_baby_and_swollen_cheek(lab, species):
    pet = make(lab, species=species)
    lab.choose(pet, "toothache")
    assert f"host:ailments/toothache#head_{species}" in lab.pictures()
    assert pet.unborn.part == f"baby_{species}"


def test_puppies_take_after_their_parent_and_no_two_are_alike():
    with Player(["floor2"]) as player:
        player.go("floor2/delivery")
        parent = make(player, species="puppy", breed="dalmatian")
        player.choose(parent, "TWINS")
        player.drag(parent, "delivery_bed")
        player.wait(8)
        puppies = [one for one in player.find("baby") if one.species == "puppy"]
        assert len(puppies) == 2
        for _ in range(4):
            player.restart()
            (parent,) = player.find(parent.id)
            player.choose(parent, "PREGNANT")
            parent.give_birth()
            player.wait(0.5)
        puppies = [looks(player, one) for one in player.find("baby") if one.species == "puppy"]
        _, colours, features = looks(player, parent)
    breed = set(features) - {"host:cast/collar"}
    assert all(one[1] == colours and set(one[2]) > breed for one in puppies)
    patches = [{name for name in one[2] if "birth_" in name} for one in puppies]
    assert len(puppies) == 6
    assert all(a != b for a, b in itertools.combinations(patches, 2))
