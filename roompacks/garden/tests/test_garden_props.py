"""The cake, the pot, balloons, outfits and what lives in the garden."""

import pytest

from cozypaw_host.testing import Player


@pytest.fixture
def player(player: Player) -> Player:
    player.drag("bunny_m", "garden_chair_2")
    return player


def shown(player: Player, art: str) -> set[str]:
    prefix = f"garden:{art}#"
    return {name.removeprefix(prefix) for name in player.pictures() if name.startswith(prefix)}


def test_the_server_slices_the_cake_and_a_tap_brings_a_new_one(player: Player) -> None:
    player.drag("cake_server", "cake")
    player.restart()
    assert shown(player, "cake") == {"plate", "cake_2", "flame_1", "flame_2"}
    for _ in range(2):
        player.drag("cake_server", "cake")
    assert len(player.find("cake_slice")) == 3
    assert shown(player, "cake") == {"plate"}
    player.tap("cake")
    assert {"cake_3", "flame_3"} < shown(player, "cake")


def test_a_guest_blows_the_candles_out_and_eats_a_slice(player: Player) -> None:
    player.drag("cake", "bunny_m")
    player.restart()
    assert shown(player, "cake") == {"plate", "cake_3"}
    player.drag("cake", "bunny_m")
    assert player.find("cake_slice")[0].holder == player.find("bunny_m")[0]
    for _ in range(3):
        player.tap("cake_slice")
    player.restart()
    assert shown(player, "cake_slice") == {"plate"}


def test_the_pot_pours_to_its_left(player: Player) -> None:
    player.find("cake")[0].put_down()
    player.drag("tea_pot", (670, 380))
    player.tap("tea_pot")
    player.wait(2)
    cups = sorted(player.find("tea_cup"), key=lambda cup: cup.position)
    assert [bool(cup.get("full")) for cup in cups] == [False, True]


def test_the_pot_fills_the_cup_that_it_is_let_go_on(player: Player) -> None:
    cup = max(player.find("tea_cup"), key=lambda cup: cup.position)
    player.drag("tea_pot", cup)
    player.restart()
    player.wait(2)
    assert [one.id for one in player.find("tea_cup") if one.get("full")] == [cup.id]


def test_a_cup_brought_to_the_pot_is_filled(player: Player) -> None:
    cup = player.take("tea_cup")
    player.drag(cup, "tea_pot")
    assert cup.get("full")


def test_a_balloon_stays_in_a_paw_and_rises_when_let_go(player: Player) -> None:
    player.drag("balloon", "bunny_m")
    player.restart()
    (balloon,) = player.find("bunny_m")[0].guests()
    player.drag(balloon, (560, 260))
    player.wait(2)
    assert balloon.holder is None
    assert balloon.centre[1] < 200


def test_the_wand_blows_bubbles(player: Player) -> None:
    player.drag(player.take("heart_wand"), "bunny_m")
    player.wait(0.5)
    assert "garden:soap_bubble" in " ".join(player.pictures())
    player.wait(2)
    assert "garden:soap_bubble" not in " ".join(player.pictures())


def test_the_twig_drops_three_apples_at_most(player: Player) -> None:
    for _ in range(4):
        player.tap("apple_twig")
        player.wait(3)
    assert len(player.find("garden_apple")) == 3


def test_the_basket_carries_things(player: Player) -> None:
    player.drag("cake", "picnic_basket")
    player.restart()
    assert not player.find("cake")
    player.tap("picnic_basket")
    assert player.find("cake")


def test_the_sun_sets_and_the_mole_comes_up(player: Player) -> None:
    player.tap("sun")
    player.tap("surprise")
    player.restart()
    player.wait(0.5)
    assert {"off", "glow_stars"} < shown(player, "sun")
    assert "mole" in shown(player, "molehill")
    player.wait(3)
    assert "mole" not in shown(player, "molehill")


def test_furniture_has_sounds_of_its_own(player: Player) -> None:
    answers = {
        "garden_chair_1": "sfx_creak",
        "garden_table": "sfx_crockery",
        "gift_stand": "sfx_flutter",
        "lively": "sfx_flutter",
    }
    for name, sound in answers.items():
        player.sounds.clear()
        player.tap(name)
        assert sound in player.sounds, name


@pytest.mark.parametrize(
    ("clothes", "hat"), [("party_dress", "flower_wreath"), ("hero_cape", "crown")]
)
def test_a_guest_dresses_up(player: Player, clothes: str, hat: str) -> None:
    for kind in (clothes, hat):
        player.drag(player.take(kind), "bunny_m")
    player.choose("bunny_m", "PREGNANT")
    player.restart()
    assert player.saved()["characters"]["bunny_m"]["outfit"] == [clothes, "", hat]
    assert "body_round" in shown(player, clothes)
