"""The probe and the screen."""

import pytest

from cozypaw_host.testing import Player

SPECIES = ("bunny", "kitten", "fox", "owl", "puppy", "guinea_pig", "bear")
SCREEN = "floor2:ultrasound_screen#"


@pytest.fixture
def player(player: Player) -> Player:
    player.go("floor2/ultrasound")
    return player


def on_screen(player: Player) -> str:
    parts = [name.removeprefix(SCREEN) for name in player.pictures() if name.startswith(SCREEN)]
    (picture,) = [part for part in parts if part.startswith(("baby_", "funny_", "idle"))]
    return picture


def lay_down(player: Player, figure: str, *, expecting: bool = False) -> None:
    player.bring(figure)
    player.drag(figure, "exam_table")
    if expecting:
        player.choose(figure, "PREGNANT")


@pytest.mark.parametrize("figure", ["bunny_f", "kitten_m", "fox_doctor", "owl_nurse"])
def test_a_probe_let_go_rests_on_the_tummy_and_shows_the_baby(player: Player, figure: str) -> None:
    lay_down(player, figure, expecting=True)
    assert on_screen(player) == "idle"
    player.drag("ultrasound_probe", figure)
    player.wait(2)
    assert player.find("ultrasound_probe")[0].spot == "tummy"
    assert on_screen(player) == f"baby_{figure.split('_')[0]}"
    assert player.sounds.count("sfx_happy") == 1


@pytest.mark.parametrize("seed", range(6))
def test_a_scan_forgives_a_poor_aim(seed: int) -> None:
    with Player(packs=["floor2"], miss=40, seed=seed) as player:
        player.go("floor2/ultrasound")
        lay_down(player, "kitten_f")
        player.drag("ultrasound_probe", "kitten_f")
        player.wait(2)
        assert on_screen(player).startswith("funny_")


def test_a_finger_scans_and_each_pass_finds_something_else(player: Player) -> None:
    lay_down(player, "bunny_m")
    player.press(player.where("ultrasound_probe"))
    seen = []
    for _ in range(2):
        player.move(player.spot("exam_table", "tummy"))
        player.wait(0.5)
        seen.append(on_screen(player))
        player.move((900, 200))
        player.wait(0.5)
        assert on_screen(player) == "idle"
    assert all(picture.startswith("funny_") for picture in seen)
    assert seen[0] != seen[1]


def test_a_probe_in_the_doctors_paw_scans_only_beside_the_couch(player: Player) -> None:
    player.go("floor2/theatre")
    for bystander in ("kitten_f", "bunny_m", "owl_nurse"):  # They stand where the doctor is to.
        player.bring(bystander)
    player.go("floor2/ultrasound")
    lay_down(player, "bunny_f", expecting=True)
    player.drag("fox_doctor", (1000, 500))
    player.drag("ultrasound_probe", player.hand("fox_doctor", "left"))
    player.wait(1)
    assert player.find("ultrasound_probe")[0].holder == player.find("fox_doctor")[0]
    assert on_screen(player) == "idle"
    player.drag("fox_doctor", (670, 470))
    player.wait(1)
    assert on_screen(player) == "baby_bunny"


def test_choosing_expecting_changes_the_picture(player: Player) -> None:
    lay_down(player, "kitten_f")
    player.drag("ultrasound_probe", "kitten_f")
    player.choose("kitten_f", "PREGNANT")
    assert on_screen(player) == "baby_kitten"


def test_lifting_the_patient_ends_the_scan_and_puts_the_probe_back(player: Player) -> None:
    lay_down(player, "bunny_f")
    player.drag("ultrasound_probe", "bunny_f")
    player.drag("bunny_f", (200, 520))
    player.wait(2)
    assert on_screen(player) == "idle"
    assert player.find("ultrasound_probe")[0].spot == "holster"


def test_the_picture_is_still_there_after_a_restart(player: Player) -> None:
    lay_down(player, "bunny_m")
    player.drag("ultrasound_probe", "bunny_m")
    before = on_screen(player)
    player.restart()
    player.wait(1)
    assert on_screen(player) == before != "idle"


def test_gel_stays_on_the_tummy_through_a_scan_until_the_towel_wipes_it(player: Player) -> None:
    lay_down(player, "bunny_f", expecting=True)
    for _ in range(2):
        player.drag("gel_tube", "bunny_f")
    player.drag("ultrasound_probe", "bunny_f")
    player.restart()
    player.wait(5)
    assert on_screen(player) == "baby_bunny"
    assert "floor2:gel_blob#body_round" in player.pictures()
    assert len(player.find("gel_blob")) == 1
    player.drag(player.take("soft_towel"), "bunny_f")
    assert not player.find("gel_blob")


def test_gel_that_is_tapped_off_dries_up(player: Player) -> None:
    lay_down(player, "bunny_m")
    player.drag("gel_tube", "bunny_m")
    player.tap("gel_blob")
    assert player.find("gel_blob")[0].holder is None
    player.restart()
    player.wait(4)
    assert not player.find("gel_blob")


def test_the_machine_prints_each_picture_once(player: Player) -> None:
    lay_down(player, "kitten_f", expecting=True)
    player.drag("ultrasound_probe", "kitten_f")
    for _ in range(2):
        player.tap((800, 380))
        player.restart()
    (photo,) = player.find("baby_photo")
    assert player.pictures().count(f"{SCREEN}baby_kitten") == 2
    player.drag(photo, "kitten_f")
    assert photo.holder == player.find("kitten_f")[0]


def test_each_known_species_has_an_unborn_baby_and_ears_in_the_basket(player: Player) -> None:
    screen = player.find("ultrasound_screen")[0].parts
    player.go("floor2/nursery")
    basket = player.find("stork_basket")[0].parts
    assert {f"baby_{species}" for species in SPECIES} <= set(screen)
    assert {f"ears_{species}" for species in SPECIES} <= set(basket)


def test_the_idle_machine_asks_for_a_patient(player: Player) -> None:
    player.tap("ultrasound_screen")
    assert "sfx_refuse" in player.sounds
