"""Snap, hands, outfit, chest and audio, played with an unsteady aim."""

import json

import pytest

from cozypaw_host.testing import Player
from support.looking import FLOORS, carry, entry, figure, items, shows


@pytest.fixture
def alone(child):
    """One kitten on an empty floor."""
    child.go("floor1/patient_room")
    child.bring("kitten_m")
    return child


def test_a_figure_snaps_to_a_seat_and_lifting_frees_it(child):
    chair = child.find("waiting_chair")[1]
    child.drag("kitten_f", chair)
    assert figure(child, "kitten_f")["snap_point"] == f"{chair.id}/snap_0"
    assert "sfx_snap" in child.sounds
    child.drag("kitten_f", (260, 540))
    child.drag("bunny_f", chair)
    assert figure(child, "kitten_f")["snap_point"] == ""
    assert figure(child, "bunny_f")["snap_point"] == f"{chair.id}/snap_0"


@pytest.mark.parametrize(("off", "snaps"), [(78, True), (84, False)])
def test_a_snap_point_reaches_eighty(exact, off, snaps):
    exact.go("floor1/xray")
    x, y = exact.spot("xray_table")
    exact.drag(exact.bring("bunny_m"), (x, y - off - 80))  # Its tummy hangs 80 below the finger.
    assert bool(figure(exact, "bunny_m")["snap_point"]) == snaps


def test_a_taken_seat_wiggles_and_pictures_a_free_one(child):
    child.go("floor1/lab")
    child.drag(child.bring("bunny_m"), "lab_stool")
    child.drag(child.bring("kitten_m"), "lab_stool")
    assert figure(child, "kitten_m")["snap_point"] == ""
    assert "sfx_refuse" in child.sounds and shows(child, "ui/wants_free")


def test_an_incubator_asks_a_grown_figure_for_a_baby(exact):
    exact.go("floor2/nursery")
    exact.drag(exact.bring("bunny_m"), "incubator")
    assert figure(exact, "bunny_m")["snap_point"] == ""
    assert shows(exact, "ui/wants_baby")


def test_two_figures_let_go_on_one_seat_share_nothing(exact):
    seat = exact.spot("waiting_chair")
    carry(exact, "kitten_f", seat, finger=1)
    carry(exact, "bunny_f", seat, finger=2)
    exact.release(1)
    exact.release(2)
    seats = [figure(exact, name)["snap_point"] for name in ("kitten_f", "bunny_f")]
    assert seats[0] and seats[0] != seats[1]


def test_a_held_item_travels_with_its_figure_until_it_is_dragged_out(alone):
    bag = alone.take("iv_bag")
    alone.drag(bag, alone.hand("kitten_m", "left"))
    saved = figure(alone, "kitten_m")
    assert "iv_bag" in (saved["held_left"], saved["held_right"])
    assert entry(alone, bag) is None
    before = bag.centre[0]
    alone.drag("kitten_m", (480, 560))
    assert bag.centre[0] < before - 100
    alone.drag(bag, (800, 690))
    saved = figure(alone, "kitten_m")
    assert saved["held_left"] == saved["held_right"] == "" and entry(alone, bag)


@pytest.mark.parametrize(("off", "held"), [(58, "iv_bag"), (64, "")])
def test_a_hand_reaches_sixty(exact, off, held):
    exact.go("floor1/patient_room")
    exact.bring("kitten_m")
    bag, (x, y) = exact.take("iv_bag"), exact.hand("kitten_m", "right")
    exact.drag(bag, (x + off, y))
    assert figure(exact, "kitten_m")["held_right"] == held


def test_a_hand_holds_one_item(exact):
    exact.go("floor1/patient_room")
    exact.bring("kitten_m")
    first, second = exact.take("iv_bag"), exact.take("iv_bag")
    for bag in (first, second):
        exact.drag(bag, exact.hand("kitten_m", "left"))
    assert first.spot == "hand_left" and second.holder is None
    assert "sfx_refuse" in exact.sounds


def test_using_beats_holding_except_on_the_paw_itself(exact):
    exact.go("floor1/patient_room")
    exact.bring("kitten_m")
    exact.drag(exact.take("patient_gown"), exact.hand("kitten_m", "right"))
    assert figure(exact, "kitten_m")["held_right"] == "patient_gown"
    exact.drag(exact.take("patient_gown"), exact.where("kitten_m"))
    assert figure(exact, "kitten_m")["outfit"][0] == "patient_gown"


def test_a_baby_let_go_on_a_grown_figure_is_carried(alone):
    baby = alone.bring("bunny_baby")
    alone.drag(baby, "kitten_m")
    assert figure(alone, "bunny_baby")["on"] == "kitten_m/arms"
    alone.drag("kitten_m", alone.button("home"))
    assert figure(alone, "bunny_baby")["room"] == "garden/party"


def test_a_piece_is_worn_and_replaces_its_layer(child):
    child.go("floor1/patient_room")
    child.bring("fox_doctor")
    gown = child.take("patient_gown")
    child.drag(gown, "fox_doctor")
    assert figure(child, "fox_doctor")["outfit"] == ["patient_gown", "", "stethoscope"]
    assert entry(child, gown) is None and len(items(child, "white_coat")) == 1


def test_a_tap_on_a_worn_piece_drops_it_beside_the_figure(exact):
    exact.go("floor1/xray")
    owl = exact.bring("owl_nurse")
    exact.tap("nurse_cap")
    assert figure(exact, "owl_nurse")["outfit"] == ["", "", ""]
    assert abs(items(exact, "nurse_cap")[0]["pos"][0] - owl.position[0]) < 200
    assert "bubble/SICK" not in exact.buttons()


def test_a_grown_figure_cannot_wear_a_diaper(exact):
    exact.go("floor2/delivery")
    exact.bring("bunny_m")
    exact.drag(exact.take("diaper"), exact.where("bunny_m"))
    assert figure(exact, "bunny_m")["outfit"] == ["", "", ""]
    assert shows(exact, "ui/wants_baby")


def test_a_chest_gives_by_tap_and_by_drag_and_closes_on_a_short_tap(child):
    child.go("floor1/xray")
    child.tap("chest")
    child.press_button("chest/cast_arm")
    child.drag(child.button("chest/cast_arm"), (300, 660))
    assert len(items(child, "cast_arm")) == 2
    assert min(one["pos"][0] for one in items(child, "cast_arm")) == pytest.approx(300, abs=45)
    assert {"sfx_chest_open", "sfx_item_spawn"} <= set(child.sounds)
    child.press((560, 700))
    child.wait(2)
    child.release()
    assert "chest/cast_arm" in child.buttons(), "a resting palm closes nothing"
    child.tap((620, 680))
    assert "chest/cast_arm" not in child.buttons()


def test_an_item_brought_back_is_put_away(alone):
    remote = alone.take("tv_remote")
    alone.drag(remote, "chest")
    assert entry(alone, remote) is None and remote not in alone.find("tv_remote")


def test_an_item_that_never_left_the_chests_reach_stays(tmp_path):
    with Player(["floor1"]) as player:
        x, y = player.find("chest")[0].position
    lying = {"floor1/xray/chest": {"spawned_items": [{"id": "cast_arm", "pos": [x, y + 12]}]}}
    (tmp_path / "save.json").write_text(json.dumps({"current_floor": 1, "room_chests": lying}))
    with Player(FLOORS, tmp_path / "save.json") as player:
        player.drag("cast_arm", "chest")
        assert "sfx_pickup" in player.sounds and len(items(player, "cast_arm")) == 1


def test_what_a_put_away_item_carried_spills_out(exact):
    exact.go("floor0/emergency")
    stretcher = exact.take("stretcher")
    exact.drag(exact.bring("kitten_m"), stretcher)
    exact.drag(stretcher, "chest")
    assert entry(exact, stretcher) is None
    assert figure(exact, "kitten_m")["snap_point"] == "" and exact.find("kitten_m")


def test_figures_and_one_of_a_kind_things_are_never_put_away(exact):
    exact.go("garden/party")
    exact.drag("tea_pot", "chest")
    exact.drag(exact.bring("bunny_baby"), "chest")
    assert len(items(exact, "tea_pot")) == 1 and exact.find("bunny_baby")


def test_a_full_room_calls_back_what_has_lain_longest(tmp_path):
    casts = [
        {"id": "cast_arm", "uid": f"old_{n}", "touched": 500 - n, "pos": [100 + n * 3, 700]}
        for n in range(200)
    ]
    save = {"current_floor": 1, "room_chests": {"floor1/xray/chest": {"spawned_items": casts}}}
    (tmp_path / "save.json").write_text(json.dumps(save))
    with Player(FLOORS, tmp_path / "save.json") as player:
        new = player.take("cast_arm")
        loose = {one["uid"] for one in items(player) if "on" not in one}
        assert len(loose) == 200 and {new.id, "old_0"} <= loose and "old_199" not in loose


def test_each_area_has_its_tune_and_travel_fades_from_one_to_the_next(child):
    assert list(child.music) == ["floor0:tune"]
    for room in ("floor1/lab", "floor2/nursery", "garden/party"):
        child.press_button("elevator")
        child.press_button(room)
        assert list(child.music) == [f"{room.split('/')[0]}:tune"]
        assert all(child.music.values())


def test_an_item_let_go_in_the_air_by_a_paw_is_held_and_not_used(exact):
    exact.go("floor1/pharmacy")
    exact.choose(exact.bring("bunny_m"), "SICK")
    bottle, (x, y) = exact.take("medicine_bottle_red"), exact.hand("bunny_m", "left")
    exact.drag(bottle, (x - 30, y + 20))
    assert (bottle.spot, exact.state("bunny_m")) == ("hand_left", "SICK")


def test_a_figure_beside_the_chest_does_not_take_what_is_put_away(exact):
    exact.go("floor1/xray")
    biscuit, (x, y) = exact.take("bone_biscuit"), exact.find("chest")[0].centre
    exact.drag(biscuit, (300, 680))
    exact.drag(exact.bring("bunny_m"), (x - 105, y - 70))
    exact.drag(biscuit, (x - 30, y - 35))
    assert not exact.find("bone_biscuit")


def test_in_the_smallest_window_the_buttons_hide_no_balloon(exact):
    exact.go("garden/party")
    balloon = exact.find("balloon")[0]
    exact.drag(balloon, (430, 300))
    exact.wait(2)
    exact.resize(480, 270, 1.5)
    x, y = balloon.position
    exact.press((x, y - 30))
    exact.move((x, y + 60))
    assert balloon.dragged


def test_an_item_on_a_table_slides_clear_of_the_arrow(exact):
    exact.go("floor0/restaurant")
    ice = exact.take("ice_cream")
    exact.drag(ice, (115, 290))
    exact.resize(480, 270)
    assert ice.position[1] < 450
    exact.press(ice.centre)
    exact.move((640, 600))
    assert ice.dragged
