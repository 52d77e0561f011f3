"""Star Collector, played by its keys and buttons. The pilot reads only what is on the screen."""

import math

import pytest

pytestmark = pytest.mark.packs("arcade")
ARROWS = ("left", "right", "up", "down")


@pytest.fixture
def player(player):
    player.drag("kitten_f", "star_cabinet")
    player.tap((470, 300))
    return player


def seen(player, part):
    return player.places(f"arcade:{part}")


def steer(player, held, wanted):
    for key in held - wanted:
        player.key_up(key)
    for key in wanted - held:
        player.key_down(key)
    return wanted


def fly(player, *, crash=False):
    """Until the round ends: to the nearest star and around asteroids, or into them."""
    held = set()
    while "pause" in player.buttons():
        (ship,) = seen(player, "ship#hull")
        rocks = seen(player, "sky#asteroid")
        stars = [at for at in seen(player, "sky#star") + seen(player, "sky#gold") if at[1] > 100]
        goals = [at for at in rocks if 100 < at[1] < 690 and 40 < at[0] < 1240] if crash else stars
        goal = min(goals or [ship], key=lambda at: math.dist(at, ship))
        x, y = ((goal[axis] - ship[axis]) / (math.dist(goal, ship) or 1) for axis in (0, 1))
        for other in stars if crash else rocks:
            if (gap := math.dist(other, ship)) < 150:
                x, y = x + (ship[0] - other[0]) / gap * 1.2, y + (ship[1] - other[1]) / gap * 1.2
        pulls = dict(zip(ARROWS, (-x, x, -y, y), strict=True))
        held = steer(player, held, {key for key, pull in pulls.items() if pull > 0.3})
        player.wait(0.05)
    steer(player, held, set())


def win(player):
    """As a child would: try again until it works."""
    for _ in range(6):
        player.press_button("play")
        fly(player)
        if seen(player, "trophy"):
            return
        player.press_button("play")
    pytest.fail("six rounds were lost")


def lives(player):
    return len(seen(player, "icons#life"))


def test_the_start_screen_shows_goal_controls_and_the_seated_hero(player):
    player.key("q")  # Keys are shown to those who use one.
    assert {"+1", "+3", "30", "Esc"} <= set(player.words())
    assert all(seen(player, f"icons#{name}") for name in (*ARROWS, "space", "boost"))
    assert "host:cast/kitten#head" in player.pictures()
    assert set(player.buttons()) == {"play", "close"}


def test_on_a_touch_screen_the_start_screen_shows_the_pad_and_no_keys(player):
    assert "Esc" not in player.words() and not seen(player, "icons#space")
    assert all(seen(player, f"icons#{name}") for name in (*ARROWS, "boost", "pause"))


def test_all_stars_win_and_open_a_harder_level_that_is_won_by_score(player):
    win(player)
    assert "12" in player.words() and {"sfx_star", "sfx_gold", "sfx_win"} <= set(player.sounds)
    first = len(seen(player, "sky#asteroid"))
    player.press_button("play")
    win(player)
    assert len(seen(player, "sky#asteroid")) > first
    assert int(player.words()[-1]) >= 20
    assert seen(player, "sky#gold"), "stars come back"
    player.restart()
    player.tap((470, 300))
    assert {"level_1", "level_2"} <= set(player.buttons())


def test_three_hits_end_the_game(player):
    player.key("space")
    fly(player, crash=True)
    assert (player.sounds.count("sfx_bump"), lives(player)) == (3, 0)
    assert "sfx_lose" in player.sounds and player.words()[-1].isdecimal()


def test_time_runs_out_after_thirty_seconds(player):
    player.key("space")
    player.key_down("left")
    player.key_down("down")  # The corner under the thumb has no stars.
    player.wait(29.8)
    assert "pause" in player.buttons()
    player.wait(0.3)
    assert lives(player) and "sfx_lose" in player.sounds and "sfx_tick" in player.sounds
    player.press_button("play")
    assert "level_2" not in player.buttons()


def test_boost_is_faster_and_fingers_steer_as_keys_do(player):
    def travel(*buttons):
        (before,) = seen(player, "ship#hull")
        for finger, name in enumerate(buttons):
            player.press(player.button(name), finger)
        player.wait(0.4)
        (after,) = seen(player, "ship#hull")
        for finger in range(len(buttons)):
            player.release(finger)
        player.wait(0.6)
        return after[0] - before[0]

    player.press_button("play")
    plain = travel("right")
    assert plain > 50 and travel("left", "boost") < -1.5 * plain
    assert "sfx_boost" in player.sounds


@pytest.mark.parametrize("how", ["key", "button", "focus"])
def test_a_pause_stops_the_clock(player, how):
    player.key("space")
    {
        "key": lambda: player.key("escape"),
        "button": lambda: player.press_button("pause"),
        "focus": player.cancel,
    }[how]()
    rocks = seen(player, "sky#asteroid")
    player.wait(40)
    assert seen(player, "sky#asteroid") == rocks
    player.press_button("play")
    assert "pause" in player.buttons() and "30" in player.words()


def test_one_button_leads_back_from_every_state(player):
    for steps in ([], ["space"], ["space", "escape"]):
        for key in steps:
            player.key(key)
        player.press_button("close")
        assert "elevator" in player.buttons() and not player.words()
        player.tap((470, 300))
