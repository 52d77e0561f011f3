"""Seats, the chest, presents and tea."""

import pytest

from cozypaw_host.testing import Player

PRESENTS = {"gift_box_1": "party_hat", "gift_box_2": "pinwheel", "gift_box_3": "toy_duck"}


def full_cups(player: Player) -> list[bool]:
    """From left to right."""
    cups = sorted(player.find("tea_cup"), key=lambda cup: cup.position)
    return [bool(cup.get("full")) for cup in cups]


def test_the_party_is_laid_out(player: Player) -> None:
    counts = {"gift_box": 3, "tea_pot": 1, "tea_cup": 2, "cake": 1, "balloon": 2}
    assert {kind: len(player.find(kind)) for kind in counts} == counts


@pytest.mark.parametrize("seat", ["garden_chair_1", "garden_table", "garden_chair_2"])
def test_a_seat_takes_a_figure(seat: str) -> None:
    with Player(packs=["garden"], miss=40, seed=1) as player:
        player.drag("kitten_f", seat)
        saved = player.saved()["characters"]["kitten_f"]
        assert saved["snap_point"] == f"garden/party/{seat}/snap_0"


@pytest.mark.parametrize("kind", ["tea_cup", "cake", "balloon"])
def test_a_chest_item_can_be_held(player: Player, kind: str) -> None:
    player.drag("bunny_m", "garden_chair_2")
    player.drag(player.take(kind), player.hand("bunny_m", "left"))
    assert player.saved()["characters"]["bunny_m"]["held_left"] == kind


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(("box", "present"), PRESENTS.items())
def test_each_box_opens_on_its_own_present(box: str, present: str, seed: int) -> None:
    with Player(packs=["garden"], miss=40, seed=seed) as player:
        player.tap(box)
        player.wait(3)
        (found,) = player.find("present")
        assert found.is_a(present)
        assert found.holder is None
        assert "sfx_gift_open" in player.sounds


def test_shutting_and_opening_never_floods_the_lawn(player: Player) -> None:
    for _ in range(6):
        player.tap("gift_box_2")
        assert player.find("gift_box_2")[0].get("open")
        player.tap("gift_box_2")
        assert not player.find("gift_box_2")[0].get("open")
    assert player.sounds.count("sfx_gift_open") == 6
    assert len(player.find("pinwheel")) == 1


def test_a_hat_that_is_worn_stays_on_and_the_box_has_another(player: Player) -> None:
    player.tap("gift_box_1")
    player.wait(2)
    player.drag("party_hat", "kitten_m")
    player.tap("gift_box_1")
    player.tap("gift_box_1")
    assert player.saved()["characters"]["kitten_m"]["outfit"][2] == "party_hat"
    assert len(player.find("party_hat")) == 2


def test_a_present_comes_out_once_after_a_restart(player: Player) -> None:
    player.tap("gift_box_3")
    player.restart()
    player.wait(3)
    assert [duck.holder for duck in player.find("toy_duck")] == [None]


@pytest.mark.parametrize("seed", range(5))
def test_the_pot_fills_the_cup_under_its_spout(seed: int) -> None:
    with Player(packs=["garden"], miss=40, seed=seed) as player:
        assert "garden:tea_cup#drink" not in player.pictures()
        player.tap("tea_pot")
        player.wait(2)
        assert full_cups(player) == [True, False]
        assert "garden:tea_cup#drink" in player.pictures()
        assert "sfx_pour" in player.sounds


def test_a_pot_far_from_the_cups_fills_none(player: Player) -> None:
    player.drag("bunny_f", "garden_chair_2")
    player.drag("tea_pot", player.hand("bunny_f", "right"))
    player.tap("tea_pot")
    player.wait(2)
    assert "sfx_pour" in player.sounds
    assert full_cups(player) == [False, False]


def test_the_pot_pours_from_a_paw(player: Player) -> None:
    player.drag("bunny_f", "garden_chair_1")
    player.drag("tea_pot", player.hand("bunny_f", "right"))
    assert player.saved()["characters"]["bunny_f"]["held_right"] == "tea_pot"
    player.tap("tea_pot")
    player.wait(2)
    assert full_cups(player) == [True, False]


def test_a_pot_lifted_early_fills_nothing(player: Player) -> None:
    player.tap("tea_pot")
    x, y = player.where("tea_pot")
    player.press((x, y))
    player.move((x, y - 60))
    player.wait(2)
    player.release()
    assert full_cups(player) == [False, False]


def test_pouring_finishes_after_a_restart(player: Player) -> None:
    player.tap("tea_pot")
    player.restart()
    player.wait(2)
    assert full_cups(player) == [True, False]


def test_a_guest_drinks_the_cup_empty(player: Player) -> None:
    player.drag("bunny_f", "garden_chair_2")
    player.tap("tea_pot")
    player.wait(2)
    (cup,) = [cup for cup in player.find("tea_cup") if cup.get("full")]
    player.drag(cup, "bunny_f")
    player.wait(1)
    assert full_cups(player) == [False, False]
    assert "sfx_happy" in player.sounds


def test_the_chest_never_takes_the_pot(player: Player) -> None:
    player.drag("tea_pot", "chest")
    assert len(player.find("tea_pot")) == 1


def test_the_candle_is_blown_out_and_lit_again(player: Player) -> None:
    player.tap("cake")
    assert "garden:cake#flame_1" not in player.pictures()
    player.tap("cake")
    assert "garden:cake#flame_1" in player.pictures()


def test_a_balloon_that_a_save_gives_no_look_is_round(tmp_path) -> None:
    chest = '{"garden/party/chest": {"spawned_items": [{"id": "balloon", "pos": [640, 200]}]}}'
    (tmp_path / "save.json").write_text(f'{{"room": "garden/party", "room_chests": {chest}}}')
    with Player(["garden"], tmp_path / "save.json") as player:
        assert "garden:balloon#look_round" in player.pictures()
