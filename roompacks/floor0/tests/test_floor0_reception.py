"""The queue machine and the desk."""

import pytest

from cozypaw_host.testing import Player


@pytest.mark.parametrize("seed", range(2))
def test_a_tap_on_the_queue_machine_gives_one_ticket(seed: int) -> None:
    with Player(packs=["floor0"], miss=40, seed=seed) as player:
        player.tap("queue_machine")
        player.wait(1)
        assert len(player.find("number_ticket")) == 1
        assert "sfx_ticket" in player.sounds
        assert "floor0:number_ticket#look_heart" in player.pictures()
        assert "floor0:queue_machine#screen_heart" in player.pictures()


def test_five_quick_taps_give_five_tickets_of_five_shapes() -> None:
    with Player(packs=["floor0"]) as player:
        for _ in range(5):
            player.tap("queue_machine")
        player.wait(2)
        assert len(player.find("number_ticket")) == 5
        assert len({name for name in player.pictures() if "number_ticket#look" in name}) == 5


def test_a_ticket_being_printed_at_close_comes_out_once() -> None:
    with Player(packs=["floor0"]) as player:
        player.tap("queue_machine")
        assert not player.find("number_ticket")
        for _ in range(2):
            player.restart()
            player.wait(1)
            assert len(player.find("number_ticket")) == 1


def test_a_tap_on_the_desk_rings_its_bell() -> None:
    with Player(packs=["floor0"]) as player:
        player.tap("reception_desk")
        assert "sfx_bell" in player.sounds
        assert "floor0:reception_desk#ding" in player.pictures()


def test_each_waiting_chair_is_another_animal() -> None:
    with Player(packs=["floor0"]) as player:
        looks = sorted(name for name in player.pictures() if "waiting_chair#look" in name)
        assert looks == [f"floor0:waiting_chair#look_{one}" for one in ("bear", "chick", "frog")]


def called(player: Player) -> list[str]:
    return [name.partition("#call_")[2] for name in player.pictures() if "#call_" in name]


def test_the_board_calls_a_printed_ticket_also_across_a_restart() -> None:
    with Player(packs=["floor0"]) as player:
        player.tap("queue_machine")
        player.wait(1)
        player.restart()
        assert called(player) == []
        player.wait(2)
        player.restart()
        assert called(player) == ["heart"]
        assert player.sounds.count("sfx_call") == 1


def test_only_the_holder_of_the_called_ticket_rejoices() -> None:
    with Player(packs=["floor0"]) as player:
        held, loose = player.take("number_ticket"), player.take("number_ticket")
        player.drag(held, player.hand("bunny_f", "right"))
        player.wait(3)
        assert called(player) == [held.get("look")]
        assert player.sounds.count("sfx_happy") == 1
        player.tap(loose)
        player.wait(1)
        assert called(player) == [loose.get("look")]
        assert player.sounds.count("sfx_happy") == 1
        # The board skips the three shapes that nobody has.
        player.tap("call_board")
        player.wait(1)
        assert called(player) == [held.get("look")]
        assert player.sounds.count("sfx_happy") == 2


def test_a_ticket_shown_to_the_board_is_called() -> None:
    with Player(packs=["floor0"]) as player:
        player.drag(player.take("number_ticket"), "call_board")
        assert called(player) == ["heart"]


def test_flowers_shaken_in_a_paw_bring_a_sneeze() -> None:
    with Player(packs=["floor0"]) as player:
        player.drag("flower_bouquet", player.hand("bunny_f", "right"))
        player.wait(1)
        player.tap("flower_bouquet")
        player.wait(1)
        assert "sfx_sneeze" in player.sounds


def test_every_ticket_is_called_in_its_turn_also_across_a_restart() -> None:
    with Player(packs=["floor0"]) as player:
        for _ in range(4):
            player.tap("queue_machine")
        turns = []
        for _ in range(10):
            player.restart()
            player.wait(1)
            turns += called(player)
        assert list(dict.fromkeys(turns)) == ["heart", "star", "circle", "flower"]
        assert player.sounds.count("sfx_call") == 4
