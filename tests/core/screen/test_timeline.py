"""What shells play from key frames is what the game would have drawn, and costs it little."""

import itertools
import math

import pytest

from cozypaw_host._core.draw_list import sprites
from cozypaw_host._core.inputs import BRIEF_REST, STEP, Pointer, StepCounter, Steps
from cozypaw_host._core.scene.scene import Scene
from cozypaw_host._core.timeline import Follow
from cozypaw_host.testing import Player
from support.looking import FLOORS, carry, rooms, shows
from support.packs import yard
from support.playing_along import FLYING, assert_alike, play_along


def past_the_hint(player):
    player.wait(8.2)
    player.tap((640, 20))
    player.wait(1)
    return player._game


def tracks(timeline):
    return [track for layer in timeline.layers for track in layer.tracks]


def test_every_room_plays_as_it_is_drawn(exact):
    for room in rooms(exact):
        exact.go(room)
        exact.bring("kitten_f")
        play_along(exact._game, 2, FLYING)


@pytest.mark.parametrize(("speed", "calm"), [(1, False), (2, False), (0.5, True)])
def test_figures_in_every_state_play_as_they_are_drawn(exact, speed, calm):
    exact.choose("kitten_f", "SICK")
    exact.choose("bunny_f", "TIRED")
    exact.choose("owl_nurse", "PREGNANT")
    exact.drag("fox_doctor", "waiting_chair")
    exact.bring("bunny_m").feel("scared")
    exact.bring("kitten_m").fall_asleep()
    settings = exact._game.engine.settings
    settings.speed, settings.calm = speed, calm
    timelines = play_along(past_the_hint(exact), 12)
    assert any(key.glides for one in timelines for track in tracks(one) for key in track.keys)


def test_the_hint_comes_at_its_step_though_the_game_is_left_alone(exact):
    timelines = play_along(exact._game, 8.5)
    assert shows(exact, "ui/paw") and timelines[-1].rest == 0
    assert max(one.rest for one in timelines) >= 0.25


def test_an_untouched_room_is_seldom_asked_or_painted(exact, monkeypatch):
    game, painted, paint = past_the_hint(exact), [], Scene.paint
    monkeypatch.setattr(Scene, "paint", lambda *given: (painted.append(given[1]), paint(*given))[1])
    timelines = [game.timeline()]
    painted.clear()
    while timelines[-1].time < timelines[0].time + 10:
        game.send(Steps(round(timelines[-1].rest / STEP)))
        timelines.append(game.timeline())
    assert len(timelines) < 60
    figures = [one for one in painted if one.body]
    assert len(figures) / len(set(figures)) < 85  # Of 200 beats.
    assert {one.kind.name for one in painted if not one.body} == {"cuckoo_clock"}
    renewed = set(tracks(timelines[-1])) - set(tracks(timelines[0]))
    assert len(renewed) == len(set(painted))


def test_a_fall_goes_over_once(exact):
    carry(exact, "kitten_f", (700, 120))
    game = exact._game
    game.send(Pointer("up", 0))
    first, kitten = game.timeline(), game.engine.tree.entities["kitten_f"]
    flights = [one for one in tracks(first) if len(one.keys) > 1 and not one.beat]
    (fall,) = (one for one in flights if "kitten" in one.keys[0].ops[-1].image.names[0])
    for _ in range(1, math.ceil(kitten.animations["host:fly"].left / STEP)):
        game.send(Steps(1))
        now = game.timeline()
        assert fall in tracks(now)
        assert_alike(now.frame(), game.frame(), FLYING)
    assert fall.at(now.time)[-1].y > fall.at(first.time)[-1].y + 200
    play_along(game, 1)


def test_what_is_carried_names_its_finger_and_its_shadow_stays_on_the_floor(exact):
    carry(exact, "kitten_f", (700, 220), finger=3)
    carry(exact, "bunny_f", (-50, 300), finger=5)
    timeline = exact._game.timeline()
    assert_alike(timeline.frame(), exact._game.frame())
    following = [(one.follow, one.keys[0].ops[0]) for one in tracks(timeline) if one.follow]
    assert [follow for follow, _ in following] == [
        Follow(finger, pixel, sideways)
        for finger, pixel in ((3, (700, 220)), (5, (0, 300)))
        for sideways in (True, False)
    ]
    assert [op.image.names == ["host:ui/shadow"] for _, op in following] == [True, False] * 2


def test_a_carried_figure_is_at_its_place_in_each_frame_and_swings_a_beat_later(exact):
    carry(exact, "kitten_f", (300, 220))
    game, played, drawn = exact._game, [], []
    for x in range(300, 900, 15):
        exact.move((x, 220 + x / 10))
        frame = game.timeline().frame()
        for seen, layers in ((played, frame.layers), (drawn, game.frame().layers)):
            seen += (
                (left + op.x, top + op.y, op.turn)
                for left, top, ops in layers
                for op in sprites(ops)
                if "host:cast/kitten#body" in op.image.names
            )
    assert len(played) == 40 and played[-1][2] > 10
    assert played[-1] == pytest.approx(drawn[-1], abs=1)
    turns = [turn for _, _, turn in played]
    assert max(abs(b - a) for a, b in itertools.pairwise(turns[4:])) < 2.5
    exact.wait(1)
    play_along(game, 0.6)


def test_a_pause_stops_the_tracks_and_the_night_has_its_glow(exact):
    exact.go("garden/party")
    exact.tap("sun")
    exact.wait(2)
    assert exact._game.engine.world.dark()
    play_along(exact._game, 1.5)
    exact.press_button("settings")
    timeline = exact._game.timeline()
    assert timeline.frame(0.4) == timeline.frame()
    assert_alike(timeline.frame(), exact._game.frame())


_OWN_WAYS = """
class Flicker(Behaviour):
    def tapped(self, thing):
        thing.start_timer("grow", 1.3)

    def timer(self, thing, name):
        thing.set(big=True)

    def draw(self, thing, sketch):
        if int(sketch.time * 20) % 7 == 0:
            sketch.add(Rectangle(Box(0, 0, 9, 9), "#ff0000"))
        sketch.sway(turn=sketch.time * 500 % 360, shift=(0, -50 * bool(thing.get("big"))))

class Creep(Behaviour):
    def step(self, thing, seconds):
        if thing.get("creeps"):
            thing.unsaved.set(x=thing.world.time * 10)

    def draw(self, thing, sketch):
        sketch.sway(shift=(thing.unsaved.get("x", 0), 0))
"""


@pytest.fixture
def stranger(install):
    def play(more=""):
        kinds = 'Item("top", art="blob", behaviours=[Flicker()]), '
        kinds += 'Item("snail", art="blob", behaviours=[Creep()])'
        things = 'items=[Put("top", (300, 650)), Put("snail", (900, 650))]'
        install("odd", yard(kinds, things, _OWN_WAYS + more))
        return Player(["odd", "floor0"])

    return play


def test_a_draw_that_jumps_with_the_time_is_played_exactly(stranger):
    with stranger() as player:
        player.go("out/yard")
        assert max(one.rest for one in play_along(player._game, 2, [1e-6] * 6)) >= 0.2


def test_a_step_that_moves_something_keeps_the_rests_brief(stranger):
    with stranger() as player:
        player.go("out/yard")
        player.find("snail")[0].set(creeps=True)
        player.wait(0.1)
        assert max(one.rest for one in play_along(player._game, 1)) == BRIEF_REST


def test_a_packs_own_hook_is_still_asked_often(stranger):
    with stranger("@hookimpl\ndef cozypaw_draw(world): return []\n") as player:
        assert player._game.timeline().rest == BRIEF_REST


def test_a_rest_ends_with_a_timer_in_another_room(stranger):
    with stranger() as player:
        player.go("out/yard")
        (top,) = player.find("top")
        player.tap(top)
        player.go("floor0/reception")
        game, left = player._game, (1 - top.progress("grow")) * 1.3
        while not top.get("big"):
            rest = game.timeline().rest or STEP
            game.send(Steps(round(rest / STEP)))
            left -= rest
        assert left == pytest.approx(0, abs=STEP / 2)


def test_painting_ahead_changes_nothing_in_play():
    saves = []
    for looks in (True, False):
        with Player(FLOORS, seed=4) as player:
            carry(player, "kitten_f", (700, 120))
            player._game.send(Pointer("up", 0))
            for _ in range(90):
                player.wait(STEP)
                if looks:
                    player._game.timeline()
            saves.append((player.saved(), player._game.engine.clock.time))
    assert saves[0] == saves[1]


def test_a_rest_is_no_gap_in_time():
    assert StepCounter().after(0.6, rest=0.5) == Steps(36)
    assert StepCounter().after(9, rest=0.5) == Steps(45)
