"""A called ticket brings its holder to the desk, and the bell a doctor or a nurse."""

import math
from collections.abc import Iterator

import pytest

from cozypaw_host import Pet
from cozypaw_host.testing import Player

BELL = (660, 412)


@pytest.fixture
def reception() -> Iterator[Player]:
    with Player(["floor0"]) as player:
        yield player


def pet(player: Player, name: str) -> Pet:
    (found,) = player.find(name)
    assert isinstance(found, Pet)
    return found


@pytest.mark.parametrize("call", ["wait", "number_ticket", "call_board"])
def test_the_holder_gets_up_and_walks_to_the_desk(reception: Player, call: str) -> None:
    holder, others = pet(reception, "bunny_f"), reception.find("figure")
    reception.drag(holder, "waiting_chair_3")
    places = {one: one.position for one in others if one != holder}
    reception.drag(reception.take("number_ticket"), reception.hand(holder, "left"))
    if call != "wait":
        reception.tap(call)
    reception.wait(10)
    assert holder.holder is None and abs(holder.position[0] - 575) < 190
    assert all(math.dist(one.position, place) <= 80 for one, place in places.items())


def test_a_sleeper_misses_her_turn(reception: Player) -> None:
    holder = pet(reception, "bunny_f")
    reception.drag(holder, "waiting_chair_3")
    reception.drag(reception.take("number_ticket"), reception.hand(holder, "left"))
    holder.fall_asleep()
    reception.wait(5)
    assert holder.holder is not None


def test_the_bell_fetches_the_nearest_who_is_awake_however_often_it_rings(
    reception: Player,
) -> None:
    doctor, nurse = pet(reception, "fox_doctor"), pet(reception, "owl_nurse")
    reception.drag(doctor, "waiting_chair_3")
    doctor.fall_asleep()
    for _ in range(4):
        reception.tap(BELL)
        reception.wait(0.4)
    reception.wait(9)
    assert abs(nurse.position[0] - BELL[0]) < 150 and doctor.holder is not None
    there = nurse.position
    reception.tap(BELL)
    reception.wait(4)
    assert math.dist(nurse.position, there) < 30 and not nurse.busy
