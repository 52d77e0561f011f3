"""What is painted on a background answers a touch, and only bare wall and floor start a swipe."""

import pytest
from PIL import Image

from cozypaw_host._core.draw_list import sprites
from cozypaw_host._plugins.scenery.parts import SceneryArt
from cozypaw_host._shells.desktop.canvas import Canvas, rgb_of
from cozypaw_host.testing import Player
from support.looking import FLOORS
from support.packs import yard

WALL = '<rect y="-120" width="1280" height="960" fill="#9ccfee"/>'
BY_HAND = f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 -120 1280 960">
  <g id="wall">{WALL}</g>
  <g id="frieze"><rect y="400" width="1280" height="20" fill="#fff"/></g>
  <g id="window">
    <rect x="500" y="150" width="300" height="200" fill="#fff"/>
    <circle id="sun_hop" cx="650" cy="300" r="40" fill="#ff0"/>
    <rect x="645" y="150" width="10" height="200" fill="#f00"/>
  </g>
</svg>"""
BY_INKSCAPE = """<svg xmlns="http://www.w3.org/2000/svg" width="1280" height="960"
  xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" viewBox="0 0 1280 960">
  <g id="layer1" inkscape:groupmode="layer" inkscape:label="Layer 1">
    <rect id="rect7" width="1280" height="960" fill="#9ccfee"/>
    <rect id="rect8" x="200" y="500" width="200" height="60" fill="#fff"/>
    <g id="g9" inkscape:label="sun hop"><circle id="path3" cx="650" cy="420" r="40"/></g>
  </g>
</svg>"""
PAINTED = [
    ("floor2/ultrasound", (360, 170), "sfx_whale"),
    ("floor2/theatre", (890, 130), "sfx_yawn"),
    ("floor2/delivery", (400, 100), "sfx_harp"),
    ("floor0/reception", (280, 330), "sfx_door"),
    ("garden/bathroom", (400, 195), "sfx_harp"),  # Between the shower and the tub's far end.
    ("floor0/emergency", (800, 330), "sfx_sweep"),  # Between the table and its lamp.
    ("floor0/restaurant", (176, 246), "sfx_clatter"),
    ("floor0/gift_shop", (610, 222), "sfx_gift_open"),
]


def moving(player):
    """The sprites that lie over the background."""
    frame = player._game.screen.frame()
    return [one for layer in frame.layers for one in sprites(layer.ops) if not one.image.digest]


def pixel(player, x, y):
    picture = rgb_of(player._game.screen.frame(), (1280, 720), Canvas())
    return tuple(round(one / 255) for one in picture[3 * (1280 * y + x) :][:3])


def test_large_painted_things_answer_a_tap_a_slid_tap_and_a_pull_and_change_nothing(exact):
    for room, (x, y), sound in PAINTED:
        exact.go(room)
        exact.wait(1)
        saved = exact.saved()
        for end in ((x, y), (x + 24, y), (x + 260, y)):
            exact.sounds.clear()
            exact.press((x, y))
            exact.move(end)
            exact.release()
            exact.wait(0.2)
            first = moving(exact)
            exact.wait(0.2)
            assert exact.sounds.count(sound) == 1 and first != moving(exact) != []
            exact.wait(3.5)
            assert exact.room == room and moving(exact) == []
        assert exact.saved() == saved


@pytest.mark.slow
def test_every_part_of_every_room_moves_and_has_its_sound_and_burst():
    with Player(FLOORS) as player:
        catalogue = player._game.engine.catalogue
        for room, known in catalogue.rooms.items():
            parts = SceneryArt(catalogue.background(room)).parts
            assert len(parts) >= 5, room
            for part in parts:
                assert catalogue.sound(part.sound, known.pack)
                assert part.burst is None or catalogue.drawing(part.burst, known.pack)
                start, middle, end = (
                    part.motion.at(part.box, part.mirrored, share, 1).cover(part.box)
                    for share in (0, 0.3, 1)
                )
                assert start == pytest.approx(part.box) == end and middle != start


def test_mashing_keeps_few_pictures_and_leaves_the_room_at_rest(exact):
    exact.go("floor1/pharmacy")
    exact.wait(1)
    assert moving(exact) == []
    for x in (*range(630, 960, 40), 790, 790):
        for y in (220, 110):
            exact.press((x, y))
            exact.release()
            assert 0 < len(moving(exact)) <= 40
    exact.wait(4)
    assert moving(exact) == []
    assert exact._game.screen.timeline().lively_until < exact._game.engine.clock.time


def test_a_strangers_part_moves_between_what_is_behind_and_in_front_of_it(install):
    install("sport", yard(""), art={"yard": BY_HAND})
    with Player(["sport"]) as player:
        yellow, white, red = (1, 1, 0), (1, 1, 1), (1, 0, 0)
        assert [pixel(player, 670, y) for y in (250, 325)] == [white, yellow]
        player.press((670, 300))
        player.release()
        player.wait(0.36)
        assert [pixel(player, 670, y) for y in (250, 325)] == [yellow, white]
        assert pixel(player, 650, 270) == red
        for point, sounds in [((520, 170), ["sfx_tap", "sfx_leaves"]), ((200, 410), [])]:
            player.sounds.clear()
            player.tap(point)
            assert player.sounds == sounds


def test_a_drawing_programs_labels_name_parts_and_its_own_ids_do_not(install):
    install("sport", yard(""), art={"yard": BY_INKSCAPE})
    with Player(["sport"]) as player:
        for point, sounds in [((650, 300), ["sfx_tap", "sfx_boing"]), ((300, 410), [])]:
            player.sounds.clear()
            player.tap(point)
            assert player.sounds == sounds


def test_a_tap_on_scenery_still_closes_the_chests_row(exact):
    exact.tap("chest")
    assert "chest/white_coat" in exact.buttons()
    exact.tap((280, 330))
    assert "sfx_door" in exact.sounds and "chest/white_coat" not in exact.buttons()


@pytest.mark.parametrize("order", [("park_sun", (575, 160)), ((575, 160), "park_sun")])
def test_the_wall_behind_a_moving_part_stays_dark_at_night(exact, order, tmp_path):
    for touched in order:
        exact.tap(touched)
    assert moving(exact)
    red, _, blue = Image.open(exact.screenshot(tmp_path / "night.png")).getpixel((470, 240))[:3]
    assert blue > red + 40 and red < 130
