"""A treatment helps only what it is for, and one that is left half-way loses nothing."""

import pytest

from cozypaw_host.testing import Player
from support.close_ups import finish_close_up
from support.looking import shows

PATIENT = "kitten_m"


@pytest.fixture
def child():
    with Player(["floor0", "floor1", "floor2"]) as player:
        yield player


def patient(player, room, *ailments):
    player.go(room)
    pet = player.bring(PATIENT)
    for ailment in ailments:
        pet.add_ailment(*ailment.split())
    return pet


def give(player, kind, onto):
    item = player.find("chest")[0].make(kind)
    player.wait(0.6)
    player.drag(item, onto)


def casts(pet):
    return sorted(one.worn_at for one in pet.guests() if one.is_a("cast"))


def test_the_cast_machine_mends_only_breaks_and_sniffles_and_adds_no_second_cast(child):
    pet = patient(child, "floor1/xray", "broken_leg leg_right", "sniffles", "splinter", "spots")
    for _ in range(2):
        child.drag(pet, "cast_machine")
        child.wait(3)
        assert (pet.ailments, casts(pet)) == (["splinter", "spots"], ["leg_right"])
        child.drag(pet, (640, 600))


def test_the_cast_machine_wraps_the_limb_that_medicine_has_mended(child):
    pet = patient(child, "floor1/xray", "broken_arm arm_right")
    pet.heal()
    child.drag(pet, "cast_machine")
    child.wait(3)
    assert casts(pet) == ["arm_right"]


def test_sleepy_cures_nothing_and_she_is_ill_again_on_waking(child):
    pet = patient(child, "floor1/patient_room", "broken_arm", "sniffles")
    child.choose(pet, "TIRED")
    child.restart()
    (pet,) = child.find(PATIENT)
    assert (child.state(pet), pet.ailments) == ("TIRED", ["broken_arm", "sniffles"])
    child.drag(pet, "patient_bed_0")
    assert pet.asleep
    child.tap(pet)
    assert (child.state(pet), pet.ailments) == ("SICK", ["broken_arm"])


def test_a_plaster_before_the_wipe_shows_and_counts_once_the_scrape_is_wiped(child):
    pet = patient(child, "floor1/pharmacy")
    for _ in range(2):
        pet.add_ailment("scrape", "arm_left")
        assert shows(child, "scrape#arm") and not pet.guests("layer_2")
        give(child, "floor1:plaster", pet)
        assert shows(child, "plaster#arm") and not shows(child, "scrape#arm")
        assert pet.ailments == ["scrape"]
        give(child, "floor1:wipe", pet)
        assert pet.ailments == []


def asleep_on_the_table(child, pet):
    child.drag(pet, "operating_table")
    child.tap("operating_table")
    child.wait(2)
    assert pet.asleep


def test_a_pretend_operation_that_was_left_does_not_get_in_the_way_of_a_real_one(child):
    pet = patient(child, "floor2/theatre")
    child.drag("soft_tongs", pet)
    child.press_button("close")
    child.choose(pet, "swallowed_toy")
    asleep_on_the_table(child, pet)
    child.tap("operating_table")
    assert not shows(child, "butterflies")
    finish_close_up(child)
    child.tap("operating_table")
    assert (pet.asleep, pet.ailments, pet.marks) == (False, [], [])


@pytest.mark.parametrize("name", [PATIENT, "bunny_baby"])
def test_a_tap_on_the_toy_in_a_sleeper_goes_on_with_the_operation(child, name):
    child.go("floor2/theatre")
    (pet := child.bring(name)).add_ailment("swallowed_toy")
    asleep_on_the_table(child, pet)
    for _ in range(2):
        child.tap(pet.centre)
        assert pet.asleep and "trouble/0" in child.buttons()
        child.press_button("close")
        child.wait(1)
    child.tap(pet)
    assert (pet.asleep, pet.ailments) == (False, ["swallowed_toy"])


def fetch(child):
    child.go("floor0/emergency")
    child.drag((220, 500), (80, 510))
    child.wait(5.5)
    return child.find("stretcher")[0].patient()


@pytest.mark.parametrize("point", [(400, 400), (480, 440), (540, 450)])
def test_a_tap_on_the_patient_leaves_the_doors_open(child, point):
    fetch(child)
    child.tap(point)
    assert child.find("ambulance")[0].get("open")


@pytest.mark.parametrize("start", [(410, 410), (520, 450), (560, 510), (590, 360)])
@pytest.mark.parametrize("far", [90, 170])
def test_a_push_in_the_open_bay_sends_the_patient_home(child, start, far):
    pet = fetch(child)
    pet.heal()
    child.drag(start, (start[0] - far, start[1] + 10))
    child.wait(5.5)
    at_the_wheel = pet.spot == "driver" and start[0] - far < 300
    assert at_the_wheel or pet.holder.is_a("home_board")
    assert len(child.find("stretcher")) == 1


def sweep(child):
    child.press(child.button("broom"))
    for stroke in range(4):
        child.move((400 + 250 * (stroke % 2), 660))
    child.release()


@pytest.mark.parametrize("after", [0.3, 3])
def test_a_sweep_and_its_undo_leave_a_trip_and_its_stretcher_alone(child, after):
    child.go("floor0/emergency")
    child.drag("traffic_cone", (700, 690))
    child.drag((220, 500), (80, 510))
    child.wait(after)
    sweep(child)
    assert child.find("traffic_cone")[0].position[0] < 200
    child.wait(6)
    for _ in range(3):
        (stretcher,) = child.find("stretcher")
        assert stretcher.patient() and len(child.find("figure")) == 1
        child.press_button("undo")
        child.wait(6)


def test_a_sweep_makes_no_second_stretcher_beside_one_in_a_paw(child):
    child.go("floor0/emergency")
    assert child.bring(PATIENT).hold(child.find("stretcher")[0])
    child.drag("traffic_cone", (400, 690))
    sweep(child)
    assert len(child.find("stretcher")) == 1
    child.press_button("undo")
    assert len(child.find("stretcher")) == 1
