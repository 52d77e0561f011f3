"""The ambulance, the stretcher, the table and the bandage."""

from collections.abc import Iterator

import pytest

from cozypaw_host.testing import Player

ROAD = (420, 670)


@pytest.fixture
def child() -> Iterator[Player]:
    with Player(packs=["floor0"], miss=40) as player:
        player.go("floor0/emergency")
        yield player


def is_open(player: Player) -> bool:
    player.wait(1)
    return "floor0:ambulance#door_left" not in player.pictures()


def pull_out(player: Player) -> None:
    player.tap("ambulance")
    player.wait(1)
    player.drag("stretcher", ROAD)


def test_taps_open_and_shut_the_doors(child: Player) -> None:
    assert not is_open(child)
    child.tap("ambulance")
    assert is_open(child)
    child.tap("ambulance")
    assert not is_open(child)
    assert child.sounds.count("sfx_ambulance") == 2


def test_doors_that_were_opening_at_close_are_open_after_a_restart(child: Player) -> None:
    child.tap("ambulance")
    child.restart()
    assert is_open(child)


def test_the_stretcher_is_out_of_reach_behind_shut_doors(child: Player) -> None:
    (stretcher,) = child.find("stretcher")
    x, y = child.spot("ambulance", "bay")
    child.drag((x, y - 50), ROAD)
    assert stretcher.spot == "bay"
    assert "sfx_pickup" not in child.sounds


def test_a_tap_on_the_stretcher_in_the_doorway_shuts_the_doors(child: Player) -> None:
    child.tap("ambulance")
    assert is_open(child)
    child.tap("stretcher")
    assert not is_open(child)


def test_a_patient_rides_in_on_the_stretcher_and_shows_in_the_window(child: Player) -> None:
    pull_out(child)
    (stretcher,) = child.find("stretcher")
    assert stretcher.holder is None
    child.drag(child.bring("kitten_f"), stretcher)
    child.drag(stretcher, "ambulance")
    child.tap("ambulance")
    child.restart()
    assert not is_open(child)
    (stretcher,) = child.find("stretcher")
    assert stretcher.spot == "bay"
    assert stretcher.patient() == child.find("kitten_f")[0]
    pictures = child.pictures()
    assert pictures.index("host:cast/kitten#head") < pictures.index("floor0:ambulance#door_left")


def test_shut_doors_open_for_a_stretcher_that_is_pushed_at_them(child: Player) -> None:
    pull_out(child)
    child.tap("ambulance")
    assert not is_open(child)
    child.drag("stretcher", (466, 430))
    assert child.find("stretcher")[0].spot == "bay"
    assert is_open(child)


def test_a_figure_brought_to_shut_doors_is_laid_on_the_stretcher(child: Player) -> None:
    patient = child.bring("kitten_f")
    child.drag(patient, (466, 360))
    assert patient.holder == child.find("stretcher")[0]
    assert is_open(child)


def test_a_second_stretcher_is_refused(child: Player) -> None:
    second = child.take("stretcher")
    child.drag(second, (466, 430))
    assert second.holder is None
    assert "sfx_refuse" in child.sounds


def test_the_table_listens_to_its_patient_until_it_is_lifted(child: Player) -> None:
    child.drag(child.bring("kitten_f"), "er_table")
    assert "sfx_heartbeat" in child.sounds
    assert "floor0:er_table#pulse" in child.pictures()
    child.drag("kitten_f", (640, 560))
    child.wait(1)
    assert not {"floor0:er_table#pulse", "floor0:er_table#light"} & set(child.pictures())


def test_a_bandage_is_worn_round_the_head_on_the_medical_layer(child: Player) -> None:
    child.bring("kitten_f")
    child.drag("bandage_roll", child.where("kitten_f"))
    assert child.saved()["characters"]["kitten_f"]["outfit"][1] == "bandage_roll"
    assert "floor0:bandage_roll#head" in child.pictures()


def test_the_ice_pack_cures_a_fever_and_nothing_else(child: Player) -> None:
    patient = child.bring("kitten_f")
    for ailment in ("fever", "splinter", "SICK"):
        child.choose(patient, ailment)
    for _ in range(2):
        child.drag(child.take("ice_pack"), child.where(patient))
        assert set(patient.ailments) == {"splinter", "sniffles"}
