import pytest

from support.gate import open_parents_page
from support.looking import carry, figure

PALM, WALL = 9, (700, 130)


@pytest.fixture(params=["large", "still"])
def rest(exact, request):
    """Lays down a hand that is known by its size, or by lying through another finger's tap."""

    def lay(point):
        exact.press(point, PALM, contact=140 if request.param == "large" else 0)
        if request.param == "still":
            exact.tap(WALL)

    return lay


@pytest.mark.parametrize("button", ["right", "home", "elevator", "settings", "camera"])
def test_a_hand_lifted_from_a_button_does_nothing(exact, rest, button):
    before = exact.buttons()
    rest(exact.button(button))
    exact.release(PALM)
    assert (exact.room, exact.buttons(), exact.album()) == ("floor0/reception", before, [])


@pytest.mark.parametrize("palm_first", [True, False])
def test_a_hand_lifted_during_a_drag_takes_nobody_along(exact, palm_first):
    if palm_first:
        exact.press(exact.button("home"), PALM)
    carry(exact, "bunny_f", (500, 300))
    if not palm_first:
        exact.press(exact.button("home"), PALM)
        exact.wait(1)
    exact.release(PALM)
    assert exact.room == "floor0/reception" and exact.find("bunny_f")[0].dragged


def test_a_hand_wakes_and_undresses_nobody(exact, rest):
    before = figure(exact, "fox_doctor")
    rest(exact.where("white_coat"))
    exact.release(PALM)
    assert figure(exact, "fox_doctor") == before
    exact.find("owl_nurse")[0].fall_asleep()
    rest(exact.where("owl_nurse"))
    exact.release(PALM)
    assert exact.state("owl_nurse") == "SLEEPING"


def test_a_hand_that_rolls_lifts_nobody(exact, rest):
    x, y = exact.where("owl_nurse")
    rest((x, y))
    exact.move((x + 60, y - 20), PALM)
    assert not exact.find("owl_nurse")[0].dragged


@pytest.mark.parametrize("way", ["arrow", "swipe", "edge"])
def test_a_hand_that_has_rolled_on_the_owl_blocks_nothing_and_leaves_her(exact, way):
    before, (x, y) = figure(exact, "owl_nurse"), exact.where("owl_nurse")
    exact.press((x, y), PALM)
    exact.move((x + 26, y), PALM)
    if way == "arrow":
        exact.press_button("right")
    elif way == "swipe":
        exact.drag(WALL, (400, 130))
    else:
        carry(exact, "bunny_f", (1270, 200))
        exact.wait(1)
    exact.release(PALM)
    assert exact.room == "floor0/gift_shop"
    after = figure(exact, "owl_nurse")
    assert (after["room"], after["position"]) == (before["room"], before["position"])


def test_a_sleeper_on_whom_a_hand_has_rolled_sleeps_on_in_bed(exact):
    exact.go("floor1/patient_room")
    sleeper = exact.bring("bunny_m")
    exact.drag(sleeper, "patient_bed")
    sleeper.fall_asleep()
    bed, (x, y) = sleeper.holder, exact.where(sleeper)
    exact.press((x, y), PALM)
    exact.move((x + 26, y), PALM)
    exact.tap((640, 60))
    exact.release(PALM)
    assert sleeper.asleep and sleeper.holder == bed


def test_a_lone_long_press_is_a_tap_even_beside_a_resting_hand(exact, rest):
    rest((500, 130))
    exact.press(exact.button("right"), contact=60)
    exact.wait(4)
    exact.release()
    assert exact.room == "floor0/gift_shop"


def test_two_children_tap_at_once(exact):
    exact.press("queue_machine", 1)
    exact.press("bunny_f", 2)
    exact.release(1)
    exact.release(2)
    exact.wait(0.5)
    assert exact.find("number_ticket") and "bubble/SICK" in exact.buttons()


@pytest.mark.parametrize(
    "way",
    [["elevator"], ["elevator", "close"], ["elevator", "floor1/lab"], ["settings", "parents"]],
    ids=str,
)
def test_a_double_tap_does_not_fall_through(exact, way):
    for name in way[:-1]:
        exact.press_button(name)
    x, y = exact.button(way[-1])
    exact.tap((x, y))
    once = (exact.buttons(), exact.words(), exact.saved())
    exact.sounds.clear()
    exact.tap((x + 12, y - 9))
    assert (exact.buttons(), exact.words(), exact.saved()) == once and not exact.sounds


def test_a_later_tap_in_the_same_place_counts(exact):
    exact.press_button("elevator")
    corner = exact.button("close")
    exact.tap(corner)
    exact.wait(0.8)
    exact.tap(corner)
    assert "mute" in exact.buttons()


def test_a_parent_types_one_digit_twice_and_the_player_never_double_taps(exact):
    exact.press_button("elevator")
    exact.press_button("close")
    exact.press_button("settings")
    exact.press_button("parents")
    exact.wait(1)
    for _ in range(2):
        exact.tap(exact.button("8"))
    assert "88" in exact.words()
    exact.key("escape")
    exact.key("escape")
    open_parents_page(exact)
    assert "reset" in exact.buttons()
