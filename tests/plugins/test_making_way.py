"""Nothing vanishes. The judge is `tools.drops`, which goes by rendered pixels."""

import json
import math
import random

import pytest

from cozypaw_host._plugins.making_way import MakingWay
from cozypaw_host._tools.monkey.promises import check_reopening
from cozypaw_host.testing import Player
from support.looking import FLOORS, carry, items
from support.packs import yard
from tools.drops.__main__ import Trial
from tools.drops.judge import Judge

JUDGE = Judge()
SOFA = yard(
    'Furniture("sofa", art="blob", '
    'snaps=[Snap((x, -60), name=f"snap_{i}") for i, x in enumerate((-80, 0, 80))])',
    'furniture=[Put("sofa", (640, 560))]',
)


def hidden(player):
    player.wait(3)
    found = JUDGE.hidden(player._game.screen)
    return {key: share for key, share in found.items() if "/" not in key[0]}


def share(player, thing):
    return next(s.share for s in JUDGE.look(player._game.screen) if s.entity.id == thing.id)


def made(player, kind):
    thing = player.find("chest")[0].make(kind)
    player.wait(0.5)
    return thing


@pytest.mark.parametrize("room", ["floor0/restaurant", "floor1/patient_room"])
def test_seeded_drops_hide_nothing(room):
    trial = Trial(1, None)
    trial.play(room, 15)
    assert (trial.drops.total(), trial.failures) == (15, 0)


def test_the_judge_fails_a_game_in_which_nothing_makes_way(monkeypatch):
    monkeypatch.setattr(MakingWay, "_make_way", lambda _: None)
    trial = Trial(1, None)
    trial.play("floor1/patient_room", 15)
    assert trial.failures


@pytest.mark.parametrize(
    ("room", "kind", "onto"),
    [("floor1/lab", "test_tube", "beaker"), ("garden/party", "tea_pot", "tea_cup")],
)
def test_what_was_poured_into_stays_in_place_and_in_view(exact, room, kind, onto):
    exact.go(room)
    vessel = exact.find(onto)[0]
    before = vessel.position
    for _ in range(2):
        exact.drag(kind, vessel.centre)
        assert not hidden(exact)
        assert vessel.position == before and share(exact, vessel) > 0.8


@pytest.mark.parametrize("kind", ["floor0:number_ticket", "floor0:flower_bouquet"])
def test_items_let_go_on_a_face_show_even_when_both_paws_are_full(exact, kind):
    for _ in range(3):
        exact.drag(made(exact, kind), exact.where("bunny_f"))
        exact.wait(5)  # A ticket is called, and she takes it to the desk.
        assert not hidden(exact)


@pytest.mark.parametrize(
    ("room", "bed"),
    [
        ("floor1/patient_room", "patient_bed"),
        ("floor2/delivery", "delivery_bed"),
        ("floor2/nursery", "cradle"),
        ("floor0/restaurant", "dining_table"),
        ("floor0/reception", "reception_desk"),
    ],
)
def test_what_paws_and_arms_hold_shows_over_the_quilt_or_table(exact, room, bed):
    exact.go(room)
    patient = exact.bring("bunny_m")
    exact.drag(patient, bed)
    assert patient.holder.is_a(bed)
    assert exact.bring("kitten_baby").put_on(patient, "arms")
    assert not hidden(exact)
    exact.find("kitten_baby")[0].put_down()
    for kind, side in (("floor1:teddy", "left"), ("floor1:thermometer", "right")):
        assert made(exact, kind).put_on(patient, f"hand_{side}")
        assert not hidden(exact)


@pytest.mark.parametrize("side", ["left", "right"])
@pytest.mark.parametrize("name", ["owl_nurse", "kitten_baby"])
def test_a_cake_in_a_paw_leaves_the_face_clear(exact, name, side):
    exact.go("garden/party")
    holder = exact.bring(name)
    exact.drag("cake", exact.hand(holder, side))
    assert exact.find("cake")[0].holder == holder and not hidden(exact)


def test_a_carried_baby_leaves_most_of_the_adult(exact):
    exact.go("floor1/lab")
    adult, baby = exact.bring("owl_nurse"), exact.bring("bunny_baby")
    exact.drag(baby, adult)
    assert baby.holder == adult and not hidden(exact)
    assert share(exact, adult) > 0.75


def test_the_ears_of_a_baby_on_a_lap_stay_off_the_face(exact):
    exact.go("floor2/theatre")
    adult, baby = exact.bring("bunny_m"), exact.bring("bunny_baby")
    exact.drag(adult, "wheelchair")
    exact.drag(baby, adult)
    assert baby.holder == adult
    for _ in range(5):
        assert not hidden(exact)


@pytest.mark.parametrize("in_bed", [False, True])
def test_the_doctor_stands_beside_the_patient(exact, in_bed):
    exact.go("floor1/patient_room")
    patient, doctor = exact.bring("kitten_f"), exact.bring("fox_doctor")
    if in_bed:
        exact.drag(patient, "patient_bed")
    before = patient.position
    for _ in range(2):
        exact.drag(doctor, exact.where(patient))
        assert not hidden(exact)
        assert patient.position == before and abs(doctor.position[0] - before[0]) < 300


def test_a_card_carried_next_door_shows(exact):
    exact.go("floor0/gift_shop")
    card = exact.take("greeting_card")
    carry(exact, card, exact.button("left"))
    exact.wait(1)
    exact.release()
    assert card.room == exact.room == "floor0/reception" and not hidden(exact)


def test_an_item_on_the_floor_hops_out_from_behind_a_figure(exact):
    exact.go("floor1/lab")
    tube, owl = exact.take("test_tube"), exact.bring("owl_nurse")
    exact.drag(tube, (330, 610))
    x, y = tube.position
    carry(exact, owl, (x, y - 110))
    meant = owl.position
    exact._pointer("up", 0, None)
    on_its_way = exact.places("floor1:test_tube#" + tube.parts[0])[-1]
    assert math.dist(on_its_way, (x, y)) < 20 < math.dist(tube.position, (x, y)) <= 80
    assert not hidden(exact) and owl.position == pytest.approx(meant, abs=1)


def test_a_thing_let_go_on_free_floor_stays_exactly_there(exact):
    exact.go("floor1/lab")
    for thing, point in (
        (exact.take("test_tube"), (300, 650)),
        (exact.bring("bunny_f"), (720, 540)),
    ):
        carry(exact, thing, point)
        meant = tuple(map(round, thing.position))
        exact.release()
        assert thing.position == meant


def test_an_item_on_the_bedside_table_makes_way_for_a_small_visitor(exact):
    exact.go("floor1/patient_room")
    baby = exact.bring("kitten_baby")
    exact.drag(baby, "bedside_table")
    assert baby.holder.is_a("bedside_table") and not hidden(exact)


def test_neighbours_on_chairs_show_what_they_hold(exact):
    for name, chair in zip(
        ("bunny_f", "kitten_f", "fox_doctor"), exact.find("waiting_chair"), strict=True
    ):
        figure = exact.find(name)[0]
        exact.drag(figure, chair)
        assert made(exact, "garden:cake").put_on(figure, "hand_right")
    assert not hidden(exact)


def test_neighbours_on_a_narrow_sofa_move_up_and_back(install):
    install("lounge", SOFA)
    with Player(["lounge"]) as player:
        sofa, figures = player.find("sofa")[0], player.find("figure")
        grown = [one for one in figures if not one.baby][:3]
        for seat, figure in enumerate(grown):
            assert figure.put_on(sofa, f"snap_{seat}")
        assert not {name for name, _ in hidden(player)} & {one.id for one in grown}
        check_reopening(player._game)
        for figure in grown[1:]:
            figure.put_down()
        assert grown[0].position == player.spot(sofa)


def test_things_that_start_in_a_heap_are_spread_out(install):
    heap = 'items=[Put("ball", (200, 690))] * 3'
    install("sport", yard('Item("ball", art="blob")', heap))
    with Player(["floor0", "sport"]) as player:
        player.go("out/yard")
        assert not hidden(player) and len(player.find("ball")) == 3
        check_reopening(player._game)


def test_opening_a_save_moves_nothing_not_even_a_heap(tmp_path):
    heap = [{"id": "cast_arm", "uid": f"old_{n}", "pos": [400, 690]} for n in range(3)]
    save = {"current_floor": 1, "room_chests": {"floor1/xray/chest": {"spawned_items": heap}}}
    (tmp_path / "save.json").write_text(json.dumps(save))
    with Player(FLOORS, tmp_path / "save.json") as player:
        player.wait(1)
        assert [one["pos"] for one in items(player, "cast_arm")] == [[400, 690]] * 3


def test_a_hug_leaves_who_was_there_first_in_her_place(exact):
    exact.go("garden/party")
    her, him = exact.bring("bunny_f"), exact.bring("bunny_m")
    exact.drag(her, (520, 560))
    for dx in (30, -30, 70):
        before, (x, y) = her.position, exact.where(her)
        exact.drag(him, (x + dx, y))
        assert not hidden(exact)
        assert math.dist(her.position, before) <= 80
        assert math.dist(her.position, him.position) < 200


@pytest.mark.parametrize("room", ["garden/home", "garden/party", "floor1/pharmacy"])
def test_what_was_there_first_takes_one_step_at_most_and_keeps_its_shelf(exact, room):
    exact.go(room)
    dice, figures = random.Random(2), [exact.bring(name) for name in ("bunny_f", "kitten_m")]
    for turn in range(12):
        things = exact._game.engine.tree.roots[room]
        before = {one: one.place for one in things if not one.is_furniture}
        if turn % 3 == 2:
            comer = made(exact, "garden:book")
            before = {one: one.place for one in before}
            dice.choice(figures).hold(comer)
            exact.wait(0.1)
        else:
            comer = dice.choice(figures)
            exact.drag(comer, (dice.uniform(200, 1000), dice.uniform(380, 600)))
        for one, then in before.items():
            if one.id != comer.id and one.holder is None:
                assert math.dist(one.place.at, then.at) <= 80, one
                assert one.place.above is then.above, one
