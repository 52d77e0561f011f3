"""What the finger is on, and what the dragged thing is for, come before a bystander."""

import pytest

from cozypaw_host.testing import Player
from support.looking import carry
from support.packs import yard

MAT = """
    @hookimpl
    def cozypaw_targets(world, drag):
        (ball,) = world.things("ball")
        def offer(name, distance, **more):
            return Target(drag.finger, distance, lambda: ball.set(taken=name), **more)
        return [offer(name, far, **({"rank": Rank[rank]} if rank else {}))
                for name, far, rank in ball.get("offers")]
"""


def let_go(player, thing, point):
    player.sounds.clear()
    carry(player, thing, point)
    player.release()
    player.wait(3)


def test_a_rank_comes_before_distance_and_a_plain_distance_still_counts(install):
    install("sport", yard('Item("ball", art="blob")', 'items=[Put("ball", (100, 700))]', MAT))
    with Player(["sport"]) as player:
        (ball,), pet = player.find("ball"), player.find("bunny_f")[0]
        for offers, point, winner in [
            ([["a", 2, "NEAR"], ["b", 500, "USE"]], (640, 150), "b"),
            ([["a", 30, None], ["b", 20, None], ["c", 900, None]], (640, 150), "b"),
            ([["a", 900, None]], (640, 150), "a"),
            ([["a", 0, None]], player.where(pet), "a"),
            ([["a", 30, None]], player.where(pet), None),
        ]:
            ball.put_down((100, 700))
            ball.set(offers=offers, taken=None)
            player.wait(1)
            let_go(player, ball, player.where(pet) if point[1] > 150 else point)
            assert ball.get("taken") == winner
        assert ball.holder == pet


def test_a_pot_pours_wherever_on_the_cup_it_is_let_go_though_a_guest_sits_behind(exact):
    exact.go("garden/party")
    guest, (pot,) = exact.bring("bunny_f"), exact.find("tea_pot")
    exact.drag(guest, (494, 380))
    cup = min(exact.find("tea_cup"), key=lambda one: abs(one.position[0] - 436))
    x, y = cup.centre
    for point in [(x, y), (x + 14, y - 8), (x - 14, y + 8)]:
        let_go(exact, pot, point)
        assert "sfx_pour" in exact.sounds and guest.holder and pot.holder is None


def test_bubble_bath_let_go_on_the_water_goes_into_the_tub(exact):
    exact.go("garden/bathroom")
    (tub,), bather = exact.find("bathtub"), exact.bring("kitten_f")
    exact.drag(bather, tub)
    exact.wait(3)
    bottle = exact.take("bubble_bath")
    for side, below in (("left", 0), ("right", 0), ("right", 24)):
        tub.set(heaped=None)
        let_go(exact, bottle, (exact.hand(bather, side)[0], tub.position[1] - 112 + below))
        assert tub.get("heaped") and bottle.holder != bather


def test_a_figure_let_go_on_a_table_lies_down_though_somebody_stands_before_it(exact):
    exact.go("floor2/ultrasound")
    (table,), bystander = exact.find("exam_table"), exact.bring("bunny_m")
    exact.drag(bystander, (560, 560))
    x, y = exact.where(bystander)
    for point in [(x - 30, y - 90), (x, y - 80), (x - 90, y - 60)]:  # Also between his ears.
        let_go(exact, patient := exact.bring("kitten_f"), point)
        assert patient.holder == table
    let_go(exact, patient, (x, y))
    assert patient.holder is None and "sfx_hug" in exact.sounds


def test_a_dressing_finds_the_limb_that_needs_it(exact):
    exact.go("floor1/xray")
    patient = exact.bring("kitten_m")
    for kind, ailment, limb, aim in [
        ("cast_leg", "broken_leg", "leg_right", "mouth"),
        ("cast_arm", "broken_leg", "leg_left", "arm_right"),
        ("cast_leg", "broken_arm", "arm_left", "leg_right"),
        ("sling", "broken_arm", "arm_right", "arm_left"),
    ]:
        patient.add_ailment(ailment, limb)
        let_go(exact, piece := exact.take(kind), patient.point_of(aim))
        assert (piece.worn_at, patient.ailments) == (limb, [])
    patient.add_ailment("broken_arm", "arm_left")
    patient.add_ailment("broken_leg", "leg_left")
    let_go(exact, exact.take("cast_leg"), patient.mouth)
    assert patient.ailments == ["broken_arm"]


def test_a_loose_stethoscope_listens_to_a_patient_and_is_put_on_anybody_else(exact):
    patient, stethoscope = exact.find("bunny_f")[0], exact.take("stethoscope")
    exact.choose(patient, "tummy_ache")
    before = stethoscope.position
    for point in (patient.mouth, patient.centre):
        let_go(exact, stethoscope, point)
        assert "sfx_heartbeat" in exact.sounds
        assert (stethoscope.holder, stethoscope.position) == (None, before)
        exact.wait(2)
    exact.choose(patient, "HEALTHY")
    let_go(exact, stethoscope, patient.centre)
    assert stethoscope.worn_at and stethoscope.holder == patient


@pytest.mark.parametrize("seat", [None, "waiting_chair_1"])
def test_the_doctor_comforts_first_and_listens_afterwards(exact, seat):
    patient = exact.find("bunny_f")[0]
    if seat:
        exact.drag(patient, seat)
    for feeling, point in (("sad", patient.mouth), ("scared", patient.centre)):
        exact.choose(patient, feeling)
        let_go(exact, "fox_doctor", point)
        assert patient.feeling == "glad" and "sfx_hug" in exact.sounds
    let_go(exact, "fox_doctor", patient.centre)
    assert "sfx_heartbeat" in exact.sounds and "sfx_hug" not in exact.sounds
