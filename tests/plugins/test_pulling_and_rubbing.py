import math

import pytest

from cozypaw_host._core.packs.faults import PackError
from cozypaw_host.testing import Player
from support.looking import carry, figure, rub, shows
from support.packs import yard

BEHAVIOURS = """
class Crate(Behaviour):
    def tapped(self, thing):
        thing.set(taps=thing.get("taps", 0) + 1)

    def pulled(self, thing, at):
        return thing.make("ball") if at[0] < 0 else None

class Counts(Behaviour):
    def rubbed(self, thing, by, at):
        thing.set(rubs=[*thing.get("rubs", []), [by and by.kind, round(at[1])]])

    def rubbed_on(self, thing, on, at):
        thing.set(on=on.kind)

class Wrong(Behaviour):
    def pulled(self, thing, at):
        return "ball"
"""
KINDS = """Item("ball", art="blob", behaviours=[Counts()]),
    Furniture("crate", art="blob", behaviours=[Crate()]),
    Furniture("lamp", art="blob", behaviours=[Counts()]),
    Furniture("wrong", art="blob", behaviours=[Wrong()])"""
PUTS = 'furniture=[Put("crate", (300, 300)), Put("lamp", (600, 300)), Put("wrong", (900, 300))]'
LOOSE, FIXED, LAMP = (280, 265), (320, 265), (600, 265)


@pytest.fixture
def toys(install):
    install("toys", yard(KINDS.replace("\n", ""), PUTS, BEHAVIOURS))
    with Player(["toys"]) as player:
        yield player


def slide(player, start, by):
    player.press(start)
    player.move((start[0] + by[0], start[1] + by[1]))
    player.release()


def test_what_looks_loose_is_handed_over_each_time_and_the_rest_stays(toys):
    toys.drag(FIXED, (700, 150))
    assert not toys.find("ball")
    for count in (1, 2):
        toys.press(LOOSE)
        toys.move((450, 150))
        (ball,) = (one for one in toys.find("ball") if one.dragged)
        assert math.dist(ball.centre, (450, 150)) < 5
        toys.release()
        assert len(toys.find("ball")) == count
    assert toys.find("crate")[0].get("taps") is None


def test_a_pull_that_gives_no_thing_is_named(toys):
    with pytest.raises(PackError, match=r"pulled\(\) of toys:wrong must give a Thing"):
        toys.drag((900, 265), (700, 150))


def test_a_drag_from_furniture_is_no_swipe_and_it_wobbles(exact):
    exact.go("floor1/xray")
    x, y = exact.where("xray_machine")
    (art,) = [name for name in exact.pictures() if "xray_machine" in name][:1]
    still = exact.places(art)
    exact.press((x, y))
    exact.move((x - 60, y))
    exact.wait(0.05)
    assert exact.places(art) != still
    exact.move((x - 300, y))
    exact.release()
    exact.wait(1)
    assert exact.room == "floor1/xray" and exact.places(art) == still


@pytest.mark.parametrize("by", [(30, 0), (-25, 25), (0, -40)])
def test_a_tap_that_slides_a_little_is_a_tap(toys, exact, by):
    slide(toys, LOOSE, by)
    assert toys.find("crate")[0].get("taps") == 1 and not toys.find("ball")
    before = figure(exact, "bunny_f")
    slide(exact, exact.where("bunny_f"), by)
    assert "bubble/SICK" in exact.buttons()
    assert figure(exact, "bunny_f")["position"] == before["position"]
    slide(exact, (700, 130), by)
    assert "bubble/SICK" not in exact.buttons()


@pytest.mark.parametrize("reach", [(16, 0), (60, 0), (0, 30), (25, 25)])
def test_furniture_hears_a_finger_rub_it(toys, reach):
    toys.press(LAMP)
    rub(toys, LAMP, 5, reach)
    toys.release()
    rubs = toys.find("lamp")[0].get("rubs")
    assert len(rubs) >= 2 and {by for by, _ in rubs} == {None}


def test_circles_rub_and_a_wavy_drag_does_not(toys):
    toys.press(LAMP)
    for step in range(12):
        toys.move((LAMP[0] - 80 + 14 * step, LAMP[1] + 8 * (-1) ** step))
    toys.release()
    assert toys.find("lamp")[0].get("rubs") is None
    toys.press(LAMP)
    for step in range(30):
        toys.move((LAMP[0] + 30 * math.cos(step / 2), LAMP[1] + 30 * math.sin(step / 2)))
    assert toys.find("lamp")[0].get("rubs")


def test_a_dragged_thing_rubs_another_and_both_hear_it(toys):
    toys.press(LOOSE)
    toys.move(LAMP)
    rub(toys, LAMP)
    assert toys.find("lamp")[0].get("rubs")[0] == ["toys:ball", -35]
    ball = toys.find("ball")[0]
    assert ball.get("on") == "toys:lamp" and ball.get("rubs")[0][0] is None


def test_swaying_a_parent_rocks_the_baby_in_her_arms_to_sleep(exact):
    exact.go("floor1/lab")
    mother, baby = exact.bring("bunny_f"), exact.bring("bunny_baby")
    exact.drag(baby, mother)
    exact.drag(mother, (400, 500))
    assert baby.holder == mother and not baby.asleep
    carry(exact, mother, (500, 300))
    rub(exact, (500, 300), reach=(70, 0))
    exact.release()
    assert baby.asleep and baby.holder == mother and shows(exact, "ui/moon")
