"""Tastes, fidgets, noticing and acting, as a child sees and hears them."""

import pytest

from cozypaw_host import Tastes
from cozypaw_host._core.draw_list import Sprite
from cozypaw_host._core.figures.tastes import _by_id
from cozypaw_host._core.inputs import Pointer
from cozypaw_host.testing import Player
from support.dolls import scan_of
from support.family import add_drawing
from support.looking import FLOORS, carry, shows


def seen(player, seconds, each=0.1):
    """The names of all parts that show in that time."""
    names = set()
    for _ in range(round(seconds / each)):
        player.wait(each)
        names |= {name.rpartition("#")[2] for name in player.pictures()}
    return names


def playing(player, figure):
    return {name.removeprefix("host:") for name in player._game.engine.entity(figure).animations}


def sprite(player, picture):
    return next(op for op in player._ops() if isinstance(op, Sprite) and picture in op.image.names)


def make(player, kind):
    thing = player.find("chest")[0].make(kind)
    player.wait(0.6)
    return thing


@pytest.fixture
def shop(exact):
    """A room with nobody in it."""
    exact.go("floor0/gift_shop")
    return exact


def let_go_on_the_face(player, food, figure):
    player.drag(food, player.where(figure))


def tap_in_the_paw(player, food, figure):
    player.drag(food, player.hand(figure, "left"))
    player.tap(player.where(food))


def hold_to_the_mouth(player, food, figure):
    carry(player, food, figure.mouth)
    player.wait(0.8)
    player.move((1100, 620))
    player.release()


@pytest.mark.parametrize("feed", [let_go_on_the_face, tap_in_the_paw, hold_to_the_mouth])
def test_three_foods_get_three_answers(shop, feed):
    bunny = shop.bring("bunny_f")
    for kind, face, sound in [
        ("carrot", {"eyes_hearts"}, ["sfx_yum"]),
        ("bone_biscuit", {"mouth_tongue"}, ["sfx_bleh"]),
        ("pickle", set(), []),
    ]:
        food = make(shop, kind)
        shop.sounds.clear()
        feed(shop, food, bunny)
        shown = seen(shop, 2.5, 0.25)
        assert shown & {"eyes_hearts", "mouth_tongue"} == face
        assert [one for one in shop.sounds if one in ("sfx_yum", "sfx_bleh")] == sound
        assert food.get("eaten") == 1 and bunny.health == "well" and bunny.feeling is None
        food.remove()


def test_a_doll_and_a_made_pet_have_tastes_that_outlast_a_restart_and_the_packs(tmp_path):
    with Player(FLOORS, tmp_path / "save.json") as player:
        player.go("floor0/gift_shop")
        names = [add_drawing(player, scan_of("teddy")), player.find("chest")[0].make_pet().id]
        tastes = [player.bring(name).tastes for name in names]
        for name, own in zip(names, tastes, strict=True):
            (pet,), dish = player.find(name), make(player, "pickle")
            dish.set(flavours=[own.bleh])
            player.drag(dish, pet)
            assert "mouth_tongue" in seen(player, 2.5, 0.25)
            dish.set(flavours=[*dish.flavours, own.favourite])
            player.tap(dish)
            assert "eyes_hearts" in seen(player, 2.5, 0.25)
    with Player(["floor1"], tmp_path / "save.json") as player:
        assert [player.bring(name).tastes for name in names] == tastes


def test_the_tastes_of_an_id_never_change_and_differ_between_figures():
    assert _by_id("puppy_12") == Tastes("biscuit", "sour", "musical", "scratch_ear")
    many = [_by_id(f"puppy_{number}") for number in range(60)]
    assert len(set(many)) > 50 and all(one.favourite != one.bleh for one in many)


def test_the_floors_have_something_for_every_taste(exact):
    engine = exact._game.engine
    tags = {tag for kind in engine.catalogue.kinds.values() for tag in kind.declared.tags}
    for tastes in map(_by_id, map(str, range(200))):
        assert {tastes.favourite, tastes.bleh, tastes.toy} <= tags
        assert f"host:{tastes.fidget}" in engine.catalogue.animations


def test_a_diner_eats_on_from_a_level_tray_but_not_what_she_dislikes(exact):
    exact.go("floor0/restaurant")
    exact.drag("kitten_m", exact.spot("dining_table", "snap_1"))
    (kitten,), (tray,) = exact.find("kitten_m"), exact.find("meal_tray_1")
    exact.drag(tray, kitten)
    turns, bites = set(), []
    for _ in range(70):
        exact.wait(0.1)
        parts = [op for op in exact._ops() if isinstance(op, Sprite)]
        parts = [op for op in parts if "meal_tray_1#" in op.image.names[0]]
        turns |= {round(op.turn) for op in parts}
        bites.append(sum("#bite_" in op.image.names[0] for op in parts))
    assert turns == {0} and list(dict.fromkeys(bites)) == [3, 2, 1, 0]
    carrot = make(exact, "carrot")
    exact.drag(carrot, exact.where(kitten))
    exact.wait(7)
    assert carrot.get("eaten") == 1 and "sfx_bleh" in exact.sounds


def test_a_remedy_gets_no_bleh(shop):
    kitten = shop.bring("kitten_f")
    kitten.add_ailment("sniffles")
    shop.drag(make(shop, "lemon_tea"), kitten)
    shop.wait(2.5)
    assert kitten.health == "well" and "sfx_bleh" not in shop.sounds


def test_she_leans_towards_her_favourite_and_away_from_her_bleh(shop):
    bunny = shop.bring("bunny_f")
    x, y = shop.where(bunny)
    for kind, towards in (("carrot", 1), ("bone_biscuit", -1)):
        carry(shop, make(shop, kind))
        for side in (1, -1):
            shop.move((x + 170 * side, y))
            shop.wait(0.5)
            assert sprite(shop, "host:cast/bunny#body").turn * side * towards > 3
        shop.move((1100, 620))
        shop.release()
    shop.wait(0.5)
    assert not shows(shop, "eyes_worried")


def test_a_fizzy_drink_gives_one_burp_at_which_a_friend_laughs(shop):
    baby, friend = shop.bring("bunny_baby"), shop.bring("owl_nurse")
    shop.wait(3)
    shop.drag(make(shop, "soda"), baby)
    shop.wait(2.8)
    assert shop.sounds.count("sfx_burp") == 1 and shows(shop, "ui/fizz")
    assert "chuckle" in playing(shop, friend)


def test_she_adores_her_toy_reaches_after_it_and_is_content_again(shop):
    bunny, teddy = shop.bring("bunny_f"), shop.take("plush_toy")
    for _ in range(2):
        shop.drag(teddy, bunny)
        assert "eyes_hearts" in seen(shop, 2.5, 0.5)
        carry(shop, teddy)
        for x, side in ((1100, 1), (180, -1)):
            shop.move((x, 600))
            shop.wait(0.5)
            arms = [op for op in shop._ops() if "host:cast/bunny#arm" in op.image.names]
            assert shows(shop, "eyes_worried") and all(arm.turn * side < -45 for arm in arms)
        shop.release()
        assert "sigh" in playing(shop, bunny)
        shop.wait(2)
        assert not shows(shop, "eyes_worried") and bunny.feeling is None
    shop.drag(make(shop, "tiny_car"), bunny)
    assert "eyes_hearts" not in seen(shop, 1, 0.5)


def test_all_turn_to_one_who_cries_but_a_sleeper_and_nobody_moves(exact):
    crier, sleeper, *others = exact.find("figure")
    sleeper.fall_asleep()
    places = [one.position for one in others]
    exact.choose(crier, "sad")
    exact.wait(1)
    assert exact.pictures().count("host:cast/expressions#eyes_worried") == len(others)
    for one in others:
        leans = exact._game.engine.animator.layers.channels(one.entity, one.world.time)["lean"]
        assert leans * (crier.position[0] - one.position[0]) > 0
    assert sleeper.asleep and [one.position for one in others] == places


def test_one_who_comes_from_next_door_is_greeted_once(exact):
    others = exact.find("figure")
    exact.go("floor0/gift_shop")
    exact.drag(exact.bring("kitten_m"), exact.button("left"))
    exact.wait(0.2)
    assert exact.room == "floor0/reception"
    answers = [name for one in others for name in playing(exact, one)]
    assert answers.count("greet") == 1 and "notice" in answers
    exact.wait(3)
    exact.drag("kitten_m", (1100, 540))
    exact.wait(0.2)
    assert not any("greet" in playing(exact, one) for one in others)


@pytest.mark.parametrize(
    ("room", "music"),
    [("garden/party", "drum"), ("floor1/patient_room", "tv"), ("floor1/patient_room", "tv_remote")],
)
def test_the_well_dance_and_the_sick_nod_along(exact, room, music):
    exact.go(room)
    thing = (exact.find(music) or [exact.take(music)])[0]
    well, sick = exact.bring("bunny_baby"), exact.bring("kitten_f")
    sick.add_ailment("scrape")
    exact.wait(3)
    place = well.position
    for _ in range(2):  # The second tap keeps them going.
        exact.tap(thing)
        exact.wait(3)
        assert any(name.startswith("dance") for name in playing(exact, well))
    assert playing(exact, sick) == {"nod_along"}
    exact.wait(3)
    assert not playing(exact, well) and well.position == place


def test_a_visitor_rejoices_at_a_birth_and_the_newborn_lies_in_her_arms(exact):
    exact.go("floor2/delivery")
    father, mother = exact.bring("bunny_m"), exact.bring("bunny_f")
    exact.choose(mother, "PREGNANT")
    exact.drag(mother, "delivery_bed")
    while mother.expecting:
        exact.wait(0.25)
    exact.wait(0.5)
    assert playing(exact, father) == {"rejoice"}

    def lies_in_her_arms():
        exact.wait(2)
        names = exact.pictures()
        blanket = names.index("floor2:baby_blanket#body")
        turn = sprite(exact, "floor2:baby_blanket#body").turn
        return abs(turn) > 60 and "host:cast/dress#arm" in names[blanket:]

    assert lies_in_her_arms()
    exact.go("floor0/reception")
    exact.drag(exact.bring(mother), "waiting_chair")
    assert mother.holder and lies_in_her_arms()


def test_an_idle_figure_fidgets_with_no_word_from_the_game(shop):
    shop.bring("kitten_f")
    shop.wait(3)
    timeline = shop._game.timeline()
    frames = (timeline.frame(half / 2) for half in range(40))
    ops = (op for frame in frames for layer in frame.layers for op in layer.ops)
    arms = [op.sy for op in ops if isinstance(op, Sprite) and "kitten#arm" in op.image.names[0]]
    assert 0.03 < sum(length > 1.3 for length in arms) / len(arms) < 0.2


@pytest.mark.parametrize(("top", "plops"), [(90, True), (420, False)])
def test_a_high_fall_ends_on_the_bottom_and_a_low_one_on_the_feet(shop, top, plops):
    kitten = shop.bring("kitten_f")
    carry(shop, kitten, (520, top))
    shop._game.send(Pointer("up", 0))
    assert ("eyes_squeezed" in seen(shop, 1)) == plops == ("sfx_plop" in shop.sounds)
    shop.wait(1.5)
    assert sprite(shop, "host:cast/kitten#body").y == pytest.approx(kitten.position[1], abs=2)
    assert kitten.health == "well"


def test_a_bather_shows_no_clothes_and_has_them_all_afterwards(exact):
    exact.go("garden/bathroom")
    fox = exact.bring("fox_doctor")
    exact.drag(fox, "bathtub")
    assert not shows(exact, "white_coat") and not shows(exact, "scrubs")
    exact.restart()
    exact.drag("fox_doctor", (900, 560))
    assert shows(exact, "white_coat")


def test_a_potion_marks_her_until_she_is_washed_and_never_makes_her_ill(exact):
    exact.go("floor1/lab")
    kitten, tube = exact.bring("kitten_f"), exact.find("test_tube")[0]
    for brew, mark in [("orange", "stripes"), ("green", "bubbles"), ("purple", "tiny_voice")]:
        tube.set(brew=brew)
        exact.drag(tube, exact.where(kitten))
        exact.wait(3)
        assert shows(exact, f"potion_{mark}") and kitten.health == "well"
    exact.restart()
    exact.go("garden/bathroom")
    kitten = exact.bring("kitten_f")

    def pitch_of_a_lift(onto):
        exact.press(kitten)
        exact._game.send(Pointer("move", 0, onto))
        played = (one for one in exact._game.take_requests() if hasattr(one, "pitch"))
        (pitch,) = (one.pitch for one in played if "meow" in one.sound)
        exact.move(onto)
        exact.release()
        return pitch

    assert pitch_of_a_lift(exact.spot("bathtub")) > 1.5
    exact.wait(4)
    assert not shows(exact, "potion_") and pitch_of_a_lift((900, 500)) < 1.2
