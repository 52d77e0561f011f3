"""Figures together: a hug, a lap, and a visitor on the edge of a bed."""

import json

import pytest

from cozypaw_host.testing import Player
from support.looking import FLOORS, carry, figure, shows
from support.packs import yard

BEDS = [
    ("floor0/emergency", "er_table"),
    ("floor1/xray", "xray_table"),
    ("floor1/patient_room", "patient_bed"),
    ("floor2/ultrasound", "exam_table"),
    ("floor2/delivery", "delivery_bed"),
]
LONG_BED = (
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-150 -100 300 100">'
    '<rect x="-150" y="-100" width="300" height="100" fill="#f2748c"/></svg>'
)


@pytest.fixture(params=[1, 2])
def aiming(request):
    with Player(FLOORS, aim="picture", seed=request.param) as player:
        yield player


def pair(player, first="bunny_f", second="kitten_m", room="floor1/pharmacy"):
    """Alone in that room, and well apart."""
    player.go(room)
    others = player.find("figure")
    player.go("floor0/gift_shop")
    for one in others:
        player.bring(one)
    player.go(room)
    one = player.bring(first)
    player.drag(one, (500, 550))
    other = player.bring(second)
    player.drag(other, (900, 550))
    player.wait(3)
    player.sounds.clear()
    return one, other


def head(player, species):
    (at,) = player.places(f"host:cast/{species}#head")
    return at


def is_upright(pet):
    return abs(pet.mouth[0] - pet.centre[0]) < 12 and pet.mouth[1] < pet.centre[1]


def test_a_figure_let_go_on_another_greets_and_hugs_it_and_both_step_back(aiming):
    bunny, kitten = pair(aiming)
    for _ in range(2):
        aiming.sounds.clear()
        aiming.drag(kitten, bunny)
        places = bunny.position, kitten.position
        apart = abs(places[0][0] - places[1][0])
        assert "sfx_hello" in aiming.sounds and "sfx_hug" not in aiming.sounds
        assert 100 <= apart <= 230
        aiming.wait(1.2)
        assert "sfx_hug" in aiming.sounds
        assert shows(aiming, "bunny#eyes_happy") and shows(aiming, "kitten#eyes_happy")
        (x0, y0), (x1, y1) = head(aiming, "bunny"), head(aiming, "kitten")
        assert 104 < abs(x0 - x1) < 130 and abs(y0 - y1) < 16, "cheek to cheek"
        aiming.wait(2)
        assert (bunny.position, kitten.position) == places
        assert abs(head(aiming, "kitten")[0] - kitten.position[0]) < 12
        aiming.drag(kitten, (900, 550))


@pytest.mark.parametrize(("apart", "hugs"), [(-160, True), (160, True), (260, False)])
def test_right_beside_is_near_enough(exact, apart, hugs):
    bunny, kitten = pair(exact)
    x, y = exact.where(bunny)
    exact.drag(kitten, (x + apart, y))
    exact.wait(2)
    assert ("sfx_hug" in exact.sounds) == hugs
    assert kitten.position[0] == pytest.approx(x + apart, abs=16)


@pytest.mark.parametrize("feeling", ["sad", "scared", "cross"])
def test_a_hug_comforts_whichever_of_the_two_is_brought(exact, feeling):
    bunny, kitten = pair(exact)
    for brought, other in ((kitten, bunny), (bunny, kitten)):
        exact.choose(bunny, feeling)
        exact.drag(brought, other)
        exact.wait(3)
        assert figure(exact, "bunny_f")["feeling"] == "glad" and kitten.feeling is None


def test_lifting_one_ends_the_hug_for_both(exact):
    bunny, kitten = pair(exact)
    exact.choose(bunny, "sad")
    exact.drag(kitten, bunny)
    carry(exact, bunny, (1000, 300))
    exact.wait(1)
    assert abs(head(exact, "kitten")[0] - kitten.position[0]) < 12
    assert "sfx_hug" not in exact.sounds and bunny.feeling == "sad"


def test_a_seated_figure_is_hugged_on_its_seat(exact):
    bunny, kitten = pair(exact, room="floor1/lab")
    exact.drag(bunny, "lab_stool")
    exact.choose(bunny, "scared")
    exact.drag(kitten, bunny)
    exact.wait(2)
    assert bunny.feeling == "glad" and bunny.holder.is_a("lab_stool") and kitten.holder is None
    assert "sfx_refuse" not in exact.sounds


def test_a_baby_sits_on_a_lap_and_lies_in_the_arms_of_one_who_stands(exact):
    bunny, baby = pair(exact, second="kitten_baby", room="floor1/lab")
    exact.drag(bunny, "lab_stool")
    exact.choose(baby, "sad")
    exact.drag(baby, bunny)
    exact.restart()
    (bunny,), (baby,) = exact.find("bunny_f"), exact.find("kitten_baby")
    assert baby.holder == bunny and is_upright(baby) and baby.feeling == "glad"
    assert baby.mouth[1] > bunny.mouth[1] + 40
    exact.drag(bunny, (800, 550))
    assert bunny.holder is None and baby.holder == bunny and not is_upright(baby)


@pytest.mark.parametrize(("room", "bed"), BEDS)
def test_a_visitor_sits_on_a_stool_beside_an_occupied_bed(exact, room, bed):
    exact.go(room)
    patient = exact.bring("bunny_f")
    exact.drag(patient, bed)
    exact.choose(patient, "scared")
    exact.drag(exact.bring("kitten_m"), exact.where(patient))
    exact.wait(3)
    assert patient.feeling == "glad" and "sfx_refuse" not in exact.sounds
    exact.restart()
    (patient,), (visitor,) = exact.find("bunny_f"), exact.find("kitten_m")
    x, y = exact.spot(patient.holder)
    assert patient.holder.is_a(bed) and visitor.stands_on == patient.holder
    assert 90 < visitor.position[0] - x < 140 and visitor.position[1] - y > 70
    assert "host:ui/stool#stool" in exact.pictures()
    assert visitor.position[1] - visitor.centre[1] < 45, "it sits"
    exact.drag(visitor, (640, 600))
    assert visitor.stands_on is None


def test_a_visitor_wakes_no_sleeper_and_stays_when_the_patient_leaves(aiming):
    aiming.go("floor1/patient_room")
    patient, visitor = aiming.bring("bunny_f"), aiming.bring("kitten_m")
    aiming.choose(patient, "TIRED")
    aiming.drag(patient, "patient_bed")
    bed = patient.holder
    aiming.drag(visitor, patient)
    aiming.wait(10)
    assert patient.asleep and not visitor.asleep and visitor.stands_on == bed
    aiming.drag(patient, (640, 600))
    assert bed.guest() is None and visitor.stands_on == bed


def test_a_visitor_that_a_stored_hospital_has_on_the_bed_stays_there(tmp_path):
    visitor = {"room": "floor1/patient_room", "position": [487, 482]}
    (tmp_path / "old.json").write_text(json.dumps({"characters": {"kitten_m": visitor}}))
    with Player(["floor1"], tmp_path / "old.json") as player:
        player.go("floor1/patient_room")
        (visitor,) = player.find("kitten_m")
        assert visitor.position == (487, 482) and visitor.stands_on.is_a("patient_bed")


def test_a_second_visitor_stands_by_the_bed(exact):
    exact.go("floor1/patient_room")
    patient = exact.bring("bunny_f")
    exact.drag(patient, "patient_bed")
    exact.drag(exact.bring("kitten_m"), patient)
    exact.wait(3)
    exact.sounds.clear()
    second = exact.bring("kitten_f")
    exact.drag(second, exact.where(patient))
    exact.wait(2)
    assert second.stands_on is None and second.holder is None and "sfx_hug" in exact.sounds
    assert exact.find("kitten_m")[0].stands_on == patient.holder


def test_a_cradle_has_no_stool_and_its_baby_is_hugged_there(exact):
    exact.go("floor2/nursery")
    exact.drag("bunny_baby", "cradle")
    exact.choose("bunny_baby", "sad")
    mother, (baby,) = exact.bring("bunny_f"), exact.find("bunny_baby")
    exact.drag(mother, exact.where(baby))
    exact.wait(2)
    assert mother.stands_on is None and baby.holder.is_a("cradle") and baby.feeling == "glad"


def test_a_strangers_flipped_bed_gains_a_stool_of_which_it_hears_nothing(install):
    more = """
        class Counts(Behaviour):
            def arrived(self, thing, spot, guest):
                thing.set(guests=thing.get("guests", 0) + 1)
    """
    kind = 'Furniture("bunk", snaps=[Snap((0, -100), "lying", flip=True)], behaviours=[Counts()])'
    install("camp", yard(kind, 'furniture=[Put("bunk", (400, 600))]', more), art={"bunk": LONG_BED})
    with Player(["camp"]) as player:
        player.drag(player.bring("bunny_f"), "bunk")
        player.drag(player.bring("kitten_m"), "bunk")
        (bunk,), (visitor,) = player.find("bunk"), player.find("kitten_m")
        assert visitor.stands_on == bunk and visitor.position == (290, 566)
        assert bunk.get("guests") == 1


def test_a_doctor_with_an_instrument_examines_instead_of_hugging(exact):
    bunny, fox = pair(exact, second="fox_doctor")
    exact.drag(fox, bunny)
    exact.wait(3)
    assert "sfx_heartbeat" in exact.sounds and "sfx_hello" not in exact.sounds
