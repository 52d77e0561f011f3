"""The playground, by raw points, with a grown figure, a baby and a paper doll."""

import itertools
import math

import pytest

from support.company import face, shifted, stand, with_child_and_doll

ROOM = "garden/playground"
FIGURES = ["bunny_f", "kitten_baby", "doll"]
SWING, SLIDE, TRAMPOLINE = (290, 440), (700, 400), (1090, 490)


@pytest.fixture
def park(tmp_path):
    with with_child_and_doll(tmp_path, ["floor0", "floor1", "garden"], ROOM) as player:
        yield player


def put(park, name, point, at=(940, 600)):
    pet = stand(park, name, at)
    park.drag(face(pet), point)
    return pet


def way_of(park, thing, seconds, each=0.1):
    """Where it is seen."""
    engine, way = park._game.engine, []
    for _ in range(round(seconds / each)):
        way.append(engine.animator.origin(engine.tree.entities[thing.id]))
        park.wait(each)
    return way


def heights(park, picture, seconds):
    found = []
    for _ in range(round(seconds * 10)):
        found.append(park.places(picture)[0][1])
        park.wait(0.1)
    return found


@pytest.mark.parametrize("name", FIGURES)
@pytest.mark.parametrize("aim", [SWING, (290, 205), (150, 420)])
def test_any_part_of_the_swing_seats_her_and_it_swings_until_it_rests(park, name, aim):
    pet = put(park, name, aim)
    assert pet.holder.is_a("swing")
    xs = []
    for _ in range(20):
        xs.append(park.places("garden:swing#seat")[0][0])
        park.wait(0.1)
    assert max(xs) - min(xs) > 200
    park.wait(9)
    assert park.places("garden:swing#seat") == [(290, 548)]
    assert pet.holder.is_a("swing") and pet.health == "well"


@pytest.mark.parametrize("name", FIGURES)
@pytest.mark.parametrize("by", [(300, 0), (260, -200), (120, -280)])
def test_who_is_flung_off_the_swing_has_a_scrape(park, name, by):
    bystander = stand(park, "fox_doctor", (960, 600))
    pet = put(park, name, SWING, at=(560, 580))
    park.wait(10)
    park.throw(face(pet), by)
    park.wait(2)
    assert pet.holder is None and 545 <= pet.position[1] <= 708
    assert pet.ailments == ["scrape"] and bystander.ailments == []
    park.restart()
    assert park.find(name)[0].ailments == ["scrape"]


def test_lifting_her_off_the_swing_or_flinging_her_elsewhere_does_no_harm(park):
    pet = put(park, "bunny_f", SWING)
    park.wait(10)
    park.drag(face(pet), (940, 470))
    park.throw(face(pet), (-60, -300))
    park.wait(3)
    assert pet.ailments == []


@pytest.mark.parametrize("name", FIGURES)
@pytest.mark.parametrize("aim", [SLIDE, (545, 470), (600, 290)])
def test_she_slides_down_twice_in_a_row(park, name, aim):
    pet = stand(park, name, (940, 600))
    for _ in range(2):
        park.drag(face(pet), aim)
        assert pet.holder.is_a("slide")
        way = way_of(park, pet, 3)
        assert any(math.dist(point, (722, 430)) < 40 for point in way), "half-way down the chute"
        assert pet.holder is None and pet.position[0] > 800


def test_a_second_slider_hops_aside_from_the_first(park):
    first = put(park, "bunny_f", SLIDE)
    park.wait(3)
    place = first.position
    second = put(park, "fox_doctor", SLIDE, at=(420, 580))
    way = way_of(park, second, 3, each=1 / 30)
    assert max(itertools.starmap(math.dist, itertools.pairwise(way))) < 60, "she never jumps"
    assert math.dist(first.position, place) <= 80
    assert math.dist(first.position, second.position) > 50


def test_a_tap_on_the_slide_calls_the_nearest_figure(park):
    pet = stand(park, "child", (940, 600))
    park.tap(SLIDE)
    assert min(y for _, y in way_of(park, pet, 9)) < 400
    assert pet.holder is None


@pytest.mark.parametrize("aim", [TRAMPOLINE, (1090, 120), (1200, 520)])
def test_she_jumps_on_the_trampoline_and_again_at_a_tap(park, aim):
    pet = put(park, "bunny_f", aim, at=(420, 580))
    assert pet.holder.is_a("trampoline")
    for _ in range(2):
        ys = heights(park, "host:cast/bunny#head", 3)
        assert max(ys) - min(ys) > 100
        park.wait(4)
        ys = heights(park, "host:cast/bunny#head", 0.5)
        assert max(ys) - min(ys) < 15
        park.tap((1090, 528))


def test_the_seesaw_sinks_on_the_heavier_side(park):
    def tilt():
        return round(park.places("garden:seesaw#plank")[0][0] - 660)

    empty = tilt()
    put(park, "bunny_baby", (790, 620))
    park.wait(1)
    assert tilt() == -empty != 0
    put(park, "bunny_f", (530, 660))
    tilts = {tilt() > 0 for _ in range(20) if not park.wait(0.1)}
    assert tilts == {True, False}
    park.wait(6)
    assert tilt() == empty


def test_a_castle_is_built_kept_and_knocked_down(park):
    for _ in range(3):
        park.tap((196, 690))
    park.restart()
    assert "garden:sandpit#castle_3" in park.pictures()
    park.tap((196, 690))
    assert not any("castle" in name for name in park.pictures())
    park.drag("bucket", (196, 660))
    assert "garden:sandpit#castle_3" in park.pictures()
    for _ in range(4):
        park.wait(1.5)
        park.drag("spade", (196, 690))
    assert len(park.find("seashell")) == 3


def test_a_thrown_ball_flies_on_and_one_that_is_set_down_stays(park):
    (ball,) = park.find("ball")
    park.drag(ball, (940, 560))
    assert abs(ball.position[0] - 940) < 30
    park.throw(ball.centre, (-120, -40))
    park.wait(2)
    assert ball.holder is None and ball.position[0] < 600


@pytest.mark.parametrize("name", FIGURES)
@pytest.mark.parametrize("how", ["throw", "tap"])
def test_a_figure_kicks_the_ball_back_and_stays(park, name, how):
    (ball,), pet = park.find("ball"), stand(park, name, (430, 590))
    park.throw(ball.centre, (-150, -40)) if how == "throw" else park.tap(ball.centre)
    xs = [x for x, _ in way_of(park, ball, 5)]
    assert min(xs) < 620 and xs[-1] > 780
    assert pet.position == (430, 590)


def test_two_pass_the_ball_a_few_times_and_then_it_rests(park):
    (ball,) = park.find("ball")
    stand(park, "bunny_f", (430, 590))
    stand(park, "fox_doctor", (1000, 600))
    park.tap(ball.centre)
    sides = [x > 715 for x, _ in way_of(park, ball, 12)]
    assert sum(one != other for one, other in itertools.pairwise(sides)) >= 3
    assert len(set(way_of(park, ball, 2))) == 1


@pytest.mark.parametrize("name", FIGURES)
@pytest.mark.parametrize(
    ("room", "piece"),
    [("garden/home", "home_bed"), ("garden/home", "sofa"), ("floor1/patient_room", "patient_bed")],
)
def test_a_bed_or_a_sofa_bounces_who_is_dropped_from_above(park, name, room, piece):
    park.go(room)
    bed, pet = park.find(piece)[0], stand(park, name, (700, 700))
    park.press(face(pet))
    for point in (shifted(face(pet), 0, -60), (bed.position[0] + 40, 130)):
        park.move(point)
    park.wait(0.2)
    park._pointer("up", 0, None)
    ys = [y for _, y in way_of(park, pet, 2.5, each=1 / 30)]
    assert pet.holder == bed
    landed = next(index for index, y in enumerate(ys) if y > ys[-1] - 30)
    assert min(ys[landed + 2 :]) < ys[-1] - 50


def test_the_weather_is_in_both_rooms_outdoors_and_is_saved(park):
    for weather, falling in (("rain", "raindrop"), ("autumn", "leaf_red"), ("snow", "snowflake")):
        park.tap((900, 120))
        park.restart()
        for room in ("garden/party", ROOM):
            park.go(room)
            assert f"{room.replace('/', ':')}_in_{weather}" in park.pictures()
            before = park.places(f"host:ui/weather#{falling}")
            park.wait(0.2)
            assert before and before != park.places(f"host:ui/weather#{falling}")
    assert "garden:swing#backdrop_cap_in_snow" in park.pictures()
    park.go("garden/home")
    assert not any("weather" in name for name in park.pictures())
    park.go(ROOM)
    park.tap((900, 120))
    assert "garden:playground" in park.pictures()


def test_the_snowman_answers_only_in_snow(park):
    def giggles():
        park.sounds.clear()
        park.tap((905, 435))
        return "sfx_giggle" in park.sounds

    assert not giggles()
    for _ in range(3):
        park.tap((900, 120))
    assert giggles()


def test_a_hidden_figure_can_be_given_something_to_hold(park):
    park.go("garden/party")
    pet = put(park, "bunny_f", park.find("gift_box")[0].centre, at=(640, 600))
    assert pet.spot == "hiding_0"
    assert pet.hold(park.find("tea_cup")[0])
    assert park.pictures() and pet.guests()[-1].is_a("tea_cup")
