"""Births and the scale."""

import pytest

from cozypaw_host import Pet
from cozypaw_host.testing import Player


@pytest.fixture
def player(player: Player) -> Player:
    player.go("floor2/delivery")
    return player


def newborns(player: Player) -> list[Pet]:
    return [baby for baby in player.find("baby") if isinstance(baby, Pet) and baby.added]


def go_to_bed_expecting(player: Player, figure: str = "bunny_f") -> None:
    player.bring(figure)
    player.choose(figure, "PREGNANT")
    player.drag(figure, "delivery_bed")


@pytest.mark.parametrize(
    ("seed", "figure"), list(enumerate(["bunny_f", "kitten_f", "fox_doctor", "owl_nurse"]))
)
def test_a_birth_brings_one_baby_of_the_parents_species(seed: int, figure: str) -> None:
    with Player(packs=["floor2"], miss=40, seed=seed) as player:
        player.go("floor2/delivery")
        go_to_bed_expecting(player, figure)
        player.wait(8)
        (baby,) = newborns(player)
        assert baby.species == figure.split("_")[0]
        assert player.state(figure) == "HEALTHY"
        assert player.sounds.count("sfx_birth") == 1
        assert "sfx_happy" in player.sounds
        player.drag(baby, "baby_scale")
        assert player.find("baby_scale")[0].patient() == baby


def test_expecting_can_be_chosen_on_the_bed(player: Player) -> None:
    player.bring("kitten_m")
    player.drag("kitten_m", "delivery_bed")
    player.wait(3)
    assert not newborns(player)
    player.choose("kitten_m", "PREGNANT")
    player.wait(2.1)
    assert len(newborns(player)) == 1


def test_a_parent_lifted_early_is_still_expecting(player: Player) -> None:
    go_to_bed_expecting(player)
    player.drag("bunny_f", (620, 540))
    player.wait(4)
    assert not newborns(player)
    assert player.state("bunny_f") == "PREGNANT"


def test_a_birth_finishes_once_after_a_restart(player: Player) -> None:
    go_to_bed_expecting(player)
    assert not newborns(player)
    for _ in range(2):
        player.restart()
        player.wait(3)
        assert len(newborns(player)) == 1


@pytest.mark.parametrize("seed", range(4))
def test_the_scale_weighs_a_baby(seed: int) -> None:
    with Player(packs=["floor2"], miss=40, seed=seed) as player:
        player.go("floor2/delivery")
        player.bring("kitten_baby")
        player.drag("kitten_baby", "baby_scale")
        player.wait(3)
        assert "sfx_scale" in player.sounds
        assert player.sounds.count("sfx_happy") == 1


def test_a_baby_lifted_early_is_not_weighed(player: Player) -> None:
    player.bring("bunny_baby")
    player.drag("bunny_baby", "baby_scale")
    player.drag("bunny_baby", (620, 600))
    player.wait(3)
    assert "sfx_happy" not in player.sounds


def test_weighing_finishes_after_a_restart(player: Player) -> None:
    player.bring("bunny_baby")
    player.drag("bunny_baby", "baby_scale")
    player.restart()
    player.wait(3)
    assert player.sounds.count("sfx_happy") == 1


@pytest.mark.parametrize("point", [(790, 360), (790, 490), (710, 380)])
def test_the_scale_weighs_anybody_one_at_a_time(player: Player, point: tuple[int, int]) -> None:
    (scale,), needles = player.find("baby_scale"), []
    for name, spot in (("kitten_baby", "snap_0"), ("bunny_m", "seat")):
        player.sounds.clear()
        player.drag(player.bring(name), point)
        player.wait(2)
        assert [(one.id, one.spot) for one in scale.guests()] == [(name, spot)]
        assert "sfx_happy" in player.sounds
        needles.append(scale.get("needle"))
        player.drag(player.bring("fox_doctor"), scale)
        assert [one.id for one in scale.guests()] == [name]
        player.bring("fox_doctor").put_down((200, 700))
        player.drag(name, (450, 690))
    assert needles[0] < needles[1]


def test_the_blanket_swaddles_a_baby_until_it_is_tapped(player: Player) -> None:
    player.bring("bunny_baby")
    player.drag("baby_blanket", "bunny_baby")
    assert "sfx_baby_coo" in player.sounds
    player.restart()
    player.drag("bunny_baby", "baby_scale")
    assert "floor2:baby_blanket#body" in player.pictures()
    player.tap("baby_blanket")
    assert player.find("baby_blanket")[0].holder is None


@pytest.mark.parametrize(
    ("kind", "sound"), [("baby_powder", "sfx_sneeze"), ("hairbrush", "sfx_giggle")]
)
def test_powder_and_brush_tickle(player: Player, kind: str, sound: str) -> None:
    player.bring("kitten_baby")
    player.drag(player.take(kind), "kitten_baby")
    player.wait(1.5)
    assert sound in player.sounds


def test_the_drawers_open_in_turn(player: Player) -> None:
    seen = []
    for _ in range(3):
        player.tap("changing_table")
        player.restart()
        seen.append([name[-1] for name in player.pictures() if "#contents_" in name])
    assert seen == [["0"], ["1"], []]
