"""The door, the wallpaper and bedtime, with this pack alone."""

import pytest

from cozypaw_host.testing import Player

pytestmark = pytest.mark.packs("garden", aim="picture")


@pytest.fixture
def home(player: Player) -> Player:
    player.go("garden/home")
    return player


def shows(player: Player, picture: str) -> bool:
    return f"garden:{picture}" in player.pictures()


def test_the_door_leads_in_and_takes_a_figure_along(player: Player) -> None:
    player.tap("house_door")
    assert player.room == "garden/home" and not player.find("figure")
    for name in ("kitten_f", "kitten_baby"):
        player.press_button("left")
        player.drag(name, "house_door")
        assert player.room == player.saved()["characters"][name]["room"] == "garden/home"


def test_the_home_button_still_leads_to_the_party() -> None:
    with Player(["floor0", "garden"]) as player:
        player.go("garden/bathroom")
        for room in ("floor0/reception", "garden/party"):
            player.press_button("home")
            assert player.room == room


def test_the_roll_hangs_the_paper_that_it_shows(home: Player) -> None:
    for paper in ("stars", "hearts", "rainbows", "strawberries"):
        assert shows(home, f"wallpaper#sheet_{paper}")
        home.tap("wallpaper")
        home.restart()
        assert shows(home, f"wallpaper#backdrop_{paper}")
    home.tap("wallpaper")
    assert not shows(home, "wallpaper#backdrop_strawberries")


def test_the_wall_stands_still_while_the_roll_is_pressed(home: Player) -> None:
    home.tap("wallpaper")
    home.wait(1)
    still = home.places("garden:wallpaper#backdrop_stars")
    home.drag("wallpaper", (1216, 480))
    home.wait(0.08)
    assert home.places("garden:wallpaper#backdrop_hearts") == still


def test_a_story_lights_out_sleep_and_the_morning(home: Player) -> None:
    def asleep() -> list[bool]:
        return [bool(home.saved()["characters"][name].get("asleep")) for name in family]

    family = {"kitten_f": "home_bed", "fox_doctor": "home_bed", "bunny_baby": "cot"}
    for name, bed in family.items():
        home.drag(home.bring(name), home.find(bed)[0])
    assert home.find("fox_doctor")[0].spot == "visitor"
    home.drag("book", "fox_doctor")
    for scene in range(3):
        home.wait(0.6)
        assert shows(home, f"story#scene_{scene}")
        home.wait(1.2)
    assert asleep() == [False, False, True] and "sfx_yawn" in home.sounds
    for switch in ("lamp", "home_window"):
        home.tap("lamp")
        home.restart()
        home.wait(2)
        assert asleep() == [True] * 3 and shows(home, "home_window#glow_moon")
        home.tap(switch)
        assert asleep() == [False] * 3 and shows(home, "lamp#on")


def test_who_is_put_to_bed_at_night_or_tired_sleeps_until_woken(home: Player) -> None:
    home.choose(home.bring("kitten_f"), "TIRED")
    home.drag("kitten_f", "sofa")
    home.wait(2)
    assert home.state("kitten_f") == "SLEEPING"
    home.tap("home_window")
    home.drag(home.bring("bunny_m"), "home_bed")
    home.wait(2)
    assert home.state("bunny_m") == "SLEEPING"
    home.tap("bunny_m")
    home.wait(5)
    assert home.state("bunny_m") == "HEALTHY"


def test_the_cot_rocks_a_baby_to_sleep_and_wants_no_grown_figure(home: Player) -> None:
    home.drag(home.bring("bunny_m"), home.spot("cot"))
    assert "host:ui/wants_baby#" in "".join(name + "#" for name in home.pictures())
    home.drag(home.bring("bunny_baby"), "cot")
    for rock in (home.tap, home.rub):
        rock("cot")
        home.wait(2.5)
        assert home.saved()["characters"]["bunny_baby"]["asleep"]
        home.tap("bunny_baby")
