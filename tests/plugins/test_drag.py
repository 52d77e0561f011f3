import math

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from cozypaw_host.testing import Player
from support.looking import FLOORS, carry, entry, figure, items, rooms, shows


def test_a_dragged_figure_stands_where_it_was_let_go(child):
    child.go("floor1/xray")
    child.bring("bunny_f")
    child.drag("bunny_f", (200, 530))
    assert math.dist(figure(child, "bunny_f")["position"], (200, 674)) < 90
    assert {"sfx_pickup", "sfx_bunny_sniff", "sfx_place"} <= set(child.sounds)


@pytest.mark.parametrize(
    ("name", "voice"),
    [("kitten_m", "sfx_kitten_meow"), ("fox_doctor", "sfx_fox_yip"), ("owl_nurse", "sfx_owl_hoot")],
)
def test_each_species_speaks_when_lifted(exact, name, voice):
    carry(exact, exact.bring(name))
    assert voice in exact.sounds


def test_touch_down_answers_at_once_and_changes_nothing(exact):
    before = exact.saved()
    exact.press("bunny_f")
    assert exact.sounds == ["sfx_tap"]
    exact.wait(3)
    assert exact.saved() == before


def test_a_long_shaky_press_is_still_a_tap(exact):
    x, y = exact.where("bunny_f")
    before = figure(exact, "bunny_f")["position"]
    exact.press((x, y))
    exact.move((x + 19, y))
    exact.wait(4)
    exact.release()
    assert "bubble/SICK" in exact.buttons()
    assert figure(exact, "bunny_f")["position"] == before


def test_a_lift_starts_after_twenty_units(exact):
    x, y = exact.where("bunny_f")
    exact.press((x, y))
    exact.move((x + 21, y))
    assert exact.find("bunny_f")[0].dragged


def test_two_fingers_drag_while_a_palm_rests(exact):
    exact.press((640, 150), finger=9)
    carry(exact, "bunny_f", finger=1)
    carry(exact, "fox_doctor", finger=2)
    exact.move((250, 540), finger=1)
    exact.move((620, 540), finger=2)
    for finger in (2, 1, 9):
        exact.release(finger)
    assert figure(exact, "bunny_f")["position"][0] == pytest.approx(250, abs=30)
    assert figure(exact, "fox_doctor")["position"][0] == pytest.approx(620, abs=30)


def test_a_second_finger_cannot_take_what_the_first_holds(exact):
    point = exact.where("bunny_f")
    exact.press(point, 1)
    exact.press(point, 2)
    exact.move((250, 540), 1)
    exact.move((700, 540), 2)
    exact.release(1)
    exact.release(2)
    assert figure(exact, "bunny_f")["position"][0] == pytest.approx(250, abs=30)


def test_a_thing_under_a_finger_is_saved_where_it_last_rested(exact):
    exact.drag("kitten_f", "waiting_chair")
    seat = figure(exact, "kitten_f")["snap_point"]
    carry(exact, "kitten_f", (640, 200))
    assert seat and figure(exact, "kitten_f")["snap_point"] == seat


def test_a_cancelled_touch_sets_its_thing_down_and_snaps_nothing(exact):
    carry(exact, "kitten_f", exact.spot("waiting_chair"))
    exact.cancel()
    saved = figure(exact, "kitten_f")
    assert saved["snap_point"] == "" and 545 <= saved["position"][1] <= 708


def test_an_item_falls_onto_the_table_below_or_else_the_floor(exact):
    exact.go("floor0/restaurant")
    tray, (x, foot) = exact.take("meal_tray_1"), exact.find("dining_table")[0].position
    exact.drag(tray, (x, 200))
    assert entry(exact, tray)["pos"][1] < min(foot, 545)
    exact.go("floor1/xray")
    cast = exact.take("cast_arm")
    exact.drag(cast, (560, 160))
    assert entry(exact, cast)["pos"][1] >= 545


def test_the_nearest_target_glows(exact):
    carry(exact, "kitten_f", (560, 200))
    assert not shows(exact, "ui/glow")
    exact.move(exact.spot("waiting_chair"))
    assert shows(exact, "ui/glow")


def test_a_lifted_thing_is_drawn_on_top_and_a_nearer_one_in_front(exact):
    def order():
        return [
            name
            for name in exact.pictures()
            if name in ("host:cast/fox#head", "host:cast/owl#head")
        ]

    exact.go("floor1/xray")
    exact.drag(exact.bring("fox_doctor"), (300, 500))
    exact.drag(exact.bring("owl_nurse"), (700, 560))
    assert order() == ["host:cast/fox#head", "host:cast/owl#head"]
    carry(exact, "fox_doctor")
    assert order() == ["host:cast/owl#head", "host:cast/fox#head"]


@settings(max_examples=25, deadline=None, derandomize=True, phases=[Phase.generate])
@given(
    room=st.integers(0, 12),
    x=st.integers(-300, 1600),
    y=st.integers(-300, 1000),
    baby=st.booleans(),
)
def test_whatever_is_let_go_anywhere_can_be_picked_up_again(room, x, y, baby):
    with Player(FLOORS) as player:
        player.go(rooms(player)[room])
        thing = player.bring("kitten_baby" if baby else "owl_nurse")
        player.drag(thing, (x, y))
        if "close" in player.buttons():
            player.press_button("close")
        if player.find(thing.id):  # Not in the stork's basket.
            point = player.where(thing)
            assert 0 <= point[0] <= 1280 and 0 <= point[1] <= 720
            carry(player, thing)
            assert thing.dragged


def test_touch_areas_grow_on_a_small_dense_screen(exact):
    exact.go("floor1/xray")
    cast = exact.take("cast_arm")
    exact.drag(cast, (300, 670))
    x, y = cast.centre

    def lifts():
        exact.press((x + 62, y))
        exact.move((x + 92, y))
        dragged = cast.dragged
        exact.cancel()
        return dragged

    assert not lifts()
    exact.resize(1280, 720, pixels_per_dp=2)
    assert lifts()
    assert len(items(exact, "cast_arm")) == 1
