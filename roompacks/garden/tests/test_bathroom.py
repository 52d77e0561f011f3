"""From the puddle to the tub, the towel, the toothbrush and the potty, with this pack alone."""

import pytest

from cozypaw_host import Pet
from cozypaw_host.testing import Player

pytestmark = pytest.mark.packs("garden", aim="picture")
BOTH_SIZES = pytest.mark.parametrize("name", ["kitten_f", "bunny_baby"])


@pytest.fixture
def bathroom(player: Player) -> Player:
    player.go("garden/bathroom")
    return player


def bring(player: Player, name: str) -> Pet:
    pet = player.bring(name)
    assert isinstance(pet, Pet)
    return pet


def shows(player: Player, picture: str) -> bool:
    return any(picture in name for name in player.pictures())


@BOTH_SIZES
def test_mud_becomes_foam_in_the_tub_and_the_towel_dries(player: Player, name: str) -> None:
    (pet,) = player.find(name)
    assert isinstance(pet, Pet)
    player.go("garden/kitchen")
    for bystander in ("owl_nurse", "kitten_m"):  # With this pack alone they hide the puddle.
        player.bring(bystander)
    for _ in range(2):
        player.go("garden/party")
        player.drag(player.bring(pet), "puddle")
        assert pet.marks == ["mud"]
        player.go("garden/bathroom")
        player.drag(player.bring(pet), "bathtub")
        player.wait(2.5)
        assert pet.marks == ["foam"] and shows(player, "bathtub#front_foam")
        player.drag(pet, (700, 600))
        player.drag("towel", pet)
        assert not pet.marks and player.find("towel")[0].holder == player.find("towel_rail")[0]


def test_walking_into_the_puddle_makes_muddy_and_so_does_a_ride_in_arms() -> None:
    with Player(["floor0", "garden"]) as player:
        player.go("garden/party")
        parent, baby = bring(player, "kitten_f"), bring(player, "kitten_baby")
        player.drag(baby, parent)
        (x, y), (face_x, face_y) = parent.position, player.where(parent)
        player.drag((face_x, face_y), (face_x + 290 - x, face_y + 650 - y))
        assert parent.marks == baby.marks == ["mud"]


def test_a_bath_rids_of_fleas_also_across_a_restart(bathroom: Player) -> None:
    bring(bathroom, "bunny_m").add_ailment("fleas")
    bathroom.drag("bunny_m", "bathtub")
    bathroom.restart()
    bathroom.wait(2.5)
    assert bathroom.state("bunny_m") == "HEALTHY"


def test_the_tub_fills_lifts_the_duck_and_drains(bathroom: Player) -> None:
    (dry,) = bathroom.places("garden:duck#body")
    for _ in range(2):
        bathroom.tap("bathtub")
        bathroom.wait(2.2)
        assert shows(bathroom, "bathtub#water") and shows(bathroom, "bathtub#foam")
        assert bathroom.places("garden:duck#body")[0][1] < dry[1]
        bathroom.tap("bathtub")
        bathroom.wait(1.5)
        assert not shows(bathroom, "bathtub#water")


@pytest.mark.parametrize("onto", ["bathtub", "kitten_f"])
def test_bubble_bath_heaps_up_the_foam(bathroom: Player, onto: str) -> None:
    if onto != "bathtub":
        bathroom.drag(bring(bathroom, onto), "bathtub")
    bathroom.drag("bubble_bath", onto)
    bathroom.wait(2.5)
    assert shows(bathroom, "bathtub#heap")


def test_the_sponge_lathers_and_the_bathrobe_dries(bathroom: Player) -> None:
    pet = bring(bathroom, "kitten_f")
    pet.add_ailment("mud")
    bathroom.drag("sponge", pet)
    assert pet.marks == ["foam"]
    bathroom.drag(bathroom.take("bathrobe"), bathroom.where(pet))
    assert not pet.marks


@BOTH_SIZES
def test_a_toothbrush_brushes_and_goes_back(bathroom: Player, name: str) -> None:
    brush, pet = bathroom.find("toothbrush")[0], bring(bathroom, name)
    bathroom.press(brush)
    bathroom.move((640, 300))
    bathroom.move(pet)
    bathroom.release()
    assert shows(bathroom, "garden:lather") and "sfx_scrub" in bathroom.sounds
    assert brush.spot == "mug_left"


def test_a_toothbrush_opens_the_close_up_of_a_toothache(bathroom: Player) -> None:
    bring(bathroom, "kitten_f").add_ailment("toothache")
    bathroom.drag("toothbrush", "kitten_f")
    assert shows(bathroom, "toothache#close_up")


@BOTH_SIZES
def test_the_potty_works_and_a_tap_empties_it(bathroom: Player, name: str) -> None:
    bathroom.drag(bring(bathroom, name), "potty")
    bathroom.wait(3)
    assert {"sfx_tinkle", "sfx_happy"} <= set(bathroom.sounds)
    bathroom.drag(name, (600, 600))
    assert shows(bathroom, "potty#used")
    bathroom.tap("potty")
    assert not shows(bathroom, "potty#used")


def test_the_mirror_shows_who_is_before_it_with_its_mud(bathroom: Player) -> None:
    def in_the_mirror() -> str:
        pictures = bathroom.pictures()
        glass, frame = (pictures.index(f"garden:mirror#{part}") for part in ("glass", "frame"))
        return " ".join(pictures[glass + 1 : frame])

    pet = bring(bathroom, "fox_doctor")
    pet.add_ailment("mud")
    assert not in_the_mirror()
    bathroom.drag(pet, "mirror")
    assert "fox#head" in in_the_mirror() and "mud#head" in in_the_mirror()
    bathroom.press(pet)
    bathroom.move((860, 500))
    assert in_the_mirror()
    bathroom.move((500, 600))
    bathroom.wait(0.2)
    assert not in_the_mirror()


def test_the_washing_machine_gives_a_towel_back(bathroom: Player) -> None:
    x, y = bathroom.find("washing_machine")[0].position
    bathroom.drag("towel", (x, y - 70))
    assert not bathroom.find("towel")
    bathroom.restart()
    bathroom.wait(2)
    assert bathroom.find("towel")


def test_rubbing_fills_the_tub_brushes_teeth_and_dries(bathroom: Player) -> None:
    bathroom.rub("bathtub")
    assert shows(bathroom, "bathtub#rain")
    pet = bring(bathroom, "kitten_f")
    pet.add_ailment("foam")
    x, y = bathroom.where(pet)
    for tool, picture in (("toothbrush", "garden:lather"), ("towel", "garden:towel")):
        bathroom.press(tool)
        for side in (0, 1, -1, 1, -1, 1):
            bathroom.move((x + 30 * side, y + 40))
        bathroom.wait(0.2)
        assert shows(bathroom, picture)
        marks = pet.marks
        bathroom.release()
    assert not marks
