"""A wish hands over what helps or shows the way. A toy is picked, and never swallowed in play."""

import itertools
import math

import pytest

from support.close_ups import finish_close_up
from support.looking import carry, shows

PATIENT, WISH = "kitten_m", "wish/kitten_m"


def wishes(player):
    return [name for name in player.buttons() if name.startswith("wish/")]


def test_the_wish_alone_gets_every_ailment_treated_far_from_any_remedy(exact):
    exact.go("floor0/gift_shop")
    pet = exact.bring(PATIENT)
    ailments = [name for name in pet.world.ailments if name != "host:swallowed_toy"]
    assert len(ailments) == 13
    for ailment in ailments:
        pet.add_ailment(ailment)
        for _ in range(2):
            if pet.ailments:
                exact.drag(exact.button(WISH), pet.centre)
                finish_close_up(exact)
        assert (ailment, pet.ailments, wishes(exact)) == (ailment, [], [])


def test_taps_hand_over_one_remedy_beside_the_patient_and_then_the_next(exact):
    exact.choose(pet := exact.bring(PATIENT), "scrape")
    for kind in ("wipe", "plaster"):
        for _ in range(3):
            exact.press_button(WISH)
        (remedy,) = exact.find(kind)
        assert math.dist(remedy.position, pet.position) < 330 and pet.ailments == ["scrape"]
        exact.drag(remedy, pet)
    assert pet.ailments == []


@pytest.mark.parametrize("name", [PATIENT, "bunny_baby"])
def test_for_the_theatre_it_shows_the_way_and_taps_alone_take_it(exact, name):
    (pet := exact.bring(name)).add_ailment("swallowed_toy")
    exact.press_button(f"wish/{name}")
    exact.wait(1.5)
    assert exact.room == "floor0/reception" and not exact.find("soft_tongs")
    assert shows(exact, "floor2:operating_table")
    assert math.dist(exact.places("host:ui/paw_print")[-1], exact.button("elevator")) < 90
    exact.press_button(f"wish/{name}")
    assert exact.room == pet.room == "floor2/theatre"
    exact.press_button(f"wish/{name}")
    exact.wait(6)
    assert pet.holder.is_a("operating_table")
    exact.press_button(f"wish/{name}")
    exact.wait(2)
    assert pet.asleep and not wishes(exact)


def test_the_way_is_forgotten_at_a_tap_elsewhere(exact):
    exact.bring(PATIENT).add_ailment("swallowed_toy")
    exact.press_button(WISH)
    exact.tap("queue_machine")
    exact.press_button(WISH)
    assert exact.room == "floor0/reception"


def test_wishes_lie_on_no_face_no_button_and_no_other_wish(exact):
    exact.go("floor0/gift_shop")
    pets = [exact.bring(name) for name in (PATIENT, "bunny_f", "owl_nurse", "bunny_baby")]
    for pet in pets:
        pet.add_ailment("fever")
    for opened in (None, "chest"):
        if opened:
            exact.tap(opened)
        exact.wait(0.5)
        assert len(wishes(exact)) == 4
        for wish, other in itertools.product(wishes(exact), exact.buttons()):
            assert wish == other or math.dist(exact.button(wish), exact.button(other)) > 90
        for wish, pet in itertools.product(wishes(exact), pets):
            assert math.dist(exact.button(wish), pet.point_of("eyes")) > 75


def test_the_child_picks_the_toy_that_is_found(exact):
    pet = exact.bring(PATIENT)
    for toy in ("toy_robot", "tiny_car"):
        exact.choose(pet, "swallowed_toy")
        assert pet.ailments == ["swallowed_toy"] and WISH in exact.buttons()
        exact.press_button(f"bubble/{toy}")
        assert not any(name.startswith("bubble/") for name in exact.buttons())
    exact.restart()
    exact.find(PATIENT)[0].heal()
    assert [one.kind for one in exact.find("small_toy")] == ["floor2:tiny_car"]


@pytest.mark.parametrize("name", [PATIENT, "bunny_baby"])
@pytest.mark.parametrize("way", ["held", "let go"])
def test_a_toy_at_the_mouth_gets_a_shake_of_the_head(exact, name, way):
    exact.go("floor0/gift_shop")
    pet = exact.bring(name)
    toy = pet.make("floor2:tiny_car")
    exact.wait(1)
    if way == "held":
        carry(exact, toy, pet.mouth)
        exact.wait(0.5)
    else:
        exact.drag(toy, pet.mouth)
    sides = []
    for _ in range(10):
        exact.wait(0.06)
        sides.append(exact.places(f"host:cast/{pet.species}#head")[-1][0])
    assert max(sides) - min(sides) > 6 and "sfx_refuse" in exact.sounds
    if way == "held":
        exact.release()
    assert pet.ailments == [] and toy.holder == pet
