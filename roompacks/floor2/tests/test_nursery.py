"""Cradles, the incubator, the bottle and the stork."""

import pytest

from cozypaw_host import Pet
from cozypaw_host.testing import Player

CRADLE_SIDE = (226, 520)
BASKET = (974, 470)


@pytest.fixture
def player(player: Player) -> Player:
    player.go("floor2/nursery")
    return player


def asleep(player: Player, figure: str) -> bool:
    (pet,) = player.find(figure)
    assert isinstance(pet, Pet)
    return pet.asleep


def bring_a_newborn(player: Player) -> str:
    player.go("floor2/delivery")
    player.bring("fox_doctor")
    player.drag("fox_doctor", "delivery_bed")
    player.choose("fox_doctor", "PREGNANT")
    player.wait(3)
    (baby,) = player.find("baby")
    player.go("floor2/nursery")
    player.bring(baby.id)
    return baby.id


def test_the_two_babies_start_on_the_floor(player: Player) -> None:
    babies = {baby.id: baby.holder for baby in player.find("baby")}
    assert babies == {"bunny_baby": None, "kitten_baby": None}


@pytest.mark.parametrize("seed", range(4))
def test_a_rocked_baby_falls_asleep(seed: int) -> None:
    with Player(packs=["floor2"], miss=40, seed=seed) as player:
        player.go("floor2/nursery")
        player.drag("bunny_baby", "cradle_1")
        player.wait(3)
        assert not asleep(player, "bunny_baby")
        player.tap("cradle_1")
        player.wait(2)
        assert asleep(player, "bunny_baby")
        assert {"sfx_cradle_rock", "sfx_baby_coo"} <= set(player.sounds)


def test_eager_rocking_does_not_keep_the_baby_awake(player: Player) -> None:
    player.drag("bunny_baby", "cradle_1")
    for _ in range(4):
        player.tap(CRADLE_SIDE)
        player.wait(0.5)
    assert asleep(player, "bunny_baby")


def test_a_baby_lifted_early_stays_awake(player: Player) -> None:
    player.drag("bunny_baby", "cradle_1")
    player.tap(CRADLE_SIDE)
    player.drag("bunny_baby", (360, 620))
    player.wait(4)
    assert not asleep(player, "bunny_baby")
    assert "sfx_baby_coo" not in player.sounds


def test_rocking_finishes_after_a_restart(player: Player) -> None:
    player.drag("bunny_baby", "cradle_1")
    player.tap(CRADLE_SIDE)
    player.restart()
    player.wait(4)
    assert asleep(player, "bunny_baby")
    assert player.sounds.count("sfx_baby_coo") == 1


def test_a_rocked_grown_figure_is_only_happy(player: Player) -> None:
    player.bring("bunny_m")
    player.drag("bunny_m", "cradle_1")
    player.tap(CRADLE_SIDE)
    player.wait(3)
    assert not asleep(player, "bunny_m")
    assert "sfx_happy" in player.sounds


@pytest.mark.parametrize("seed", range(6))
def test_a_baby_drinks_from_the_bottle(seed: int) -> None:
    with Player(packs=["floor2"], miss=40, seed=seed) as player:
        player.go("floor2/nursery")
        player.drag("baby_bottle", "kitten_baby")
        player.wait(3)
        assert "sfx_baby_coo" in player.sounds
        assert player.sounds.count("sfx_happy") == 1
        assert len(player.find("baby_bottle")) == 1


def test_a_baby_with_full_paws_drinks_too(player: Player) -> None:
    for side in ("left", "right"):
        player.drag(player.take("rattle"), player.hand("kitten_baby", side))
    assert len(player.find("kitten_baby")[0].guests()) == 2
    player.drag("baby_bottle", "kitten_baby")
    assert "sfx_baby_coo" in player.sounds


def test_the_incubator_warms_a_baby_and_refuses_a_grown_figure(player: Player) -> None:
    player.bring("bunny_m")
    player.drag("bunny_m", player.spot("incubator", "snap_0"))
    assert "sfx_refuse" in player.sounds
    player.drag("bunny_m", (100, 540))
    player.drag("bunny_baby", "incubator")
    player.wait(2)
    assert "floor2:incubator#warmth" in player.pictures()
    assert "sfx_happy" in player.sounds


def test_the_rattle_rattles(player: Player) -> None:
    player.tap("rattle")
    assert "sfx_rattle" in player.sounds


@pytest.mark.parametrize("seed", range(3))
def test_the_stork_takes_a_newborn_home_and_gives_it_back(seed: int) -> None:
    with Player(packs=["floor2"], miss=40, seed=seed) as player:
        baby = bring_a_newborn(player)
        player.drag(baby, BASKET)
        player.restart()
        assert not player.find(baby)
        assert "floor2:stork_basket#ears_fox" in player.pictures()
        player.tap("figure_home")
        player.wait(1)
        assert player.find(baby)[0].holder is None
        assert "floor2:stork_basket#bundle" not in player.pictures()


def stork_height(player: Player) -> float:
    return player.places("floor2:stork_basket#stork")[0][1]


def test_the_stork_flies_off_with_one_of_the_cast_and_brings_it_back(player: Player) -> None:
    stood = stork_height(player)
    player.drag("bunny_baby", BASKET)
    player.wait(2)
    assert not player.find("bunny_baby") and stork_height(player) < -120
    player.restart()
    player.wait(5)
    assert stork_height(player) == stood
    player.drag(BASKET, (760, 660))
    assert player.room == "floor2/nursery"
    assert player.find("bunny_baby")[0].position[0] == pytest.approx(760, abs=60)


def test_a_tap_calls_the_flying_stork_down(player: Player) -> None:
    player.drag("kitten_baby", BASKET)
    player.wait(2)
    player.tap(BASKET)
    player.wait(0.6)
    assert player.find("kitten_baby")


def test_rubbing_a_cradle_rocks_its_baby_to_sleep(player: Player) -> None:
    player.drag("bunny_baby", "cradle_1")
    x, y = CRADLE_SIDE
    player.press((x, y))
    for step in (20, 40, 60, 30, 0, -30, -60, -30, 0) * 3:
        player.move((x + step, y))
    player.release()
    player.wait(2)
    assert "sfx_cradle_rock" in player.sounds and asleep(player, "bunny_baby")


def test_the_stork_keeps_its_baby_while_the_hospital_is_full(player: Player) -> None:
    baby = bring_a_newborn(player)
    player.drag(baby, BASKET)
    player.go("floor2/delivery")
    for _ in range(60 - 8):
        player.choose("fox_doctor", "PREGNANT")
        player.wait(2.1)
    player.go("floor2/nursery")
    player.tap("stork_basket")
    assert not player.find(baby)
    assert player.sounds[-1] == "sfx_refuse"


def test_the_mobile_sends_a_baby_in_the_cradle_to_sleep(player: Player) -> None:
    player.drag("bunny_baby", "cradle_1")
    player.tap("mobile")
    player.restart()
    player.wait(2.5)
    assert asleep(player, "bunny_baby")
    assert not asleep(player, "kitten_baby")


def test_the_music_box_sends_the_baby_that_it_is_brought_to_sleep(player: Player) -> None:
    player.drag("kitten_baby", "cradle_2")
    player.drag(player.take("music_box"), "kitten_baby")
    player.wait(2.5)
    assert asleep(player, "kitten_baby")


def test_porridge_leaves_its_bowl(player: Player) -> None:
    bowl = player.take("porridge")
    for _ in range(3):
        player.drag(bowl, "kitten_baby")
    player.restart()
    parts = {name for name in player.pictures() if name.startswith("floor2:porridge")}
    assert parts == {"floor2:porridge#spoon", "floor2:porridge#front"}
