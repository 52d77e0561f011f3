from collections import Counter

import pytest

from support.looking import figure, items, rooms, rub, shows


def sweep(player, strokes=3):
    player.press(player.button("broom"))
    for stroke in range(strokes + 1):
        player.move((400 + 250 * (stroke % 2), 560))
    player.release()


def scene(player):
    return Counter((one["id"], *one["pos"], str(one.get("state"))) for one in items(player))


def test_a_sweep_tidies_every_room_back_to_its_start(exact):
    for room in rooms(exact):
        exact.go(room)
        start = scene(exact)
        exact.tap("chest")
        exact.press_button(next(name for name in exact.buttons() if name.startswith("chest/")))
        exact.tap("chest")
        assert scene(exact) != start
        sweep(exact)
        assert scene(exact) == start, room


def test_figures_and_what_they_carry_are_left_alone(child):
    child.go("floor0/emergency")
    stretcher = child.take("stretcher")
    child.drag(child.bring("fox_doctor"), stretcher)
    before = figure(child, "fox_doctor")
    sweep(child)
    assert figure(child, "fox_doctor") == before and stretcher in child.find("stretcher")


def test_the_last_sweep_can_be_undone_even_after_a_restart(exact):
    exact.go("floor1/patient_room")
    exact.drag(exact.take("iv_bag"), "iv_hook")
    exact.tap("tv")
    exact.wait(1)
    messy, machines = scene(exact), exact.saved()["furniture"]
    assert "undo" not in exact.buttons()
    sweep(exact)
    assert (tidy := scene(exact)) != messy and exact.saved()["furniture"] != machines
    exact.restart()
    exact.press_button("undo")
    assert scene(exact) == messy and exact.saved()["furniture"] == machines
    exact.press_button("undo")
    assert scene(exact) == tidy


def test_a_one_of_a_kind_thing_is_swept_home_and_not_away(exact):
    exact.go("garden/party")
    exact.drag("tea_pot", exact.button("home"))
    sweep(exact)
    assert not exact.find("tea_pot") and len(items(exact, "tea_pot", "garden/party")) == 1
    exact.press_button("undo")
    assert exact.find("tea_pot") and not items(exact, "tea_pot", "garden/party")


def test_a_tap_or_one_stroke_tidies_nothing(exact):
    coat = exact.take("white_coat")
    exact.press_button("broom")
    assert shows(exact, "ui/paw")
    sweep(exact, strokes=2)
    assert coat in exact.find("white_coat")


@pytest.mark.parametrize(
    ("around", "reach"), [((640, 200), (20, 0)), ((300, 600), (0, 25)), ((900, 450), (40, 40))]
)
def test_short_strokes_sweep_anywhere(exact, around, reach):
    coat = exact.take("white_coat")
    exact.press(exact.button("broom"))
    exact.move(around)
    rub(exact, around, 4, reach)
    assert coat not in exact.find("white_coat")


def test_after_a_tap_on_the_broom_the_floor_can_be_scrubbed_once(exact):
    exact.go("floor1/lab")

    def scrubbed_away(reach=(90, 0), strokes=3):
        exact.press((300, 700))
        rub(exact, (300, 700), strokes, reach)
        exact.release()
        return slide not in exact.find("microscope_slide")

    slide = exact.take("microscope_slide")
    assert not scrubbed_away((40, 0))
    exact.press_button("broom")
    assert not scrubbed_away((800, 0), strokes=1)
    assert scrubbed_away() and exact.room == "floor1/lab"
    slide = exact.take("microscope_slide")
    assert not scrubbed_away((40, 0))
