"""Two figures hold hands, and go everywhere together."""

import itertools
import math

import pytest

from cozypaw_host._core.figures.rig import Pose
from support.company import face, from_chest, send_away, shifted, stand, with_child_and_doll
from support.looking import carry, figure


@pytest.fixture
def player(tmp_path):
    with with_child_and_doll(tmp_path, ["floor0", "garden"], "floor0/gift_shop") as player:
        player.find("spinning_top")[0].remove()
        yield player


def join(player, comer, other, side="right"):
    own = "left" if side == "right" else "right"
    player.drag(player.hand(comer, own), player.hand(other, side))


def hold_hands(player, left, right):
    paws = player.hand(left, "right"), player.hand(right, "left")
    return math.dist(*paws) < 12 and (left.holder == right or right.holder == left)


@pytest.fixture
def pair(player):
    mother, baby = stand(player, "bunny_f", (400, 700)), stand(player, "bunny_baby", (800, 700))
    join(player, baby, mother)
    assert hold_hands(player, mother, baby)
    return mother, baby


@pytest.mark.parametrize("name", ["kitten_m", "bunny_baby", "child", "doll"])
def test_paw_on_paw_joins_them_in_three_ways_and_a_tap_there_parts_them(player, name):
    other = stand(player, "bunny_f", (560, 690))
    for way in ("by the near paw", "by the far paw", "by the face"):
        comer = stand(player, name, (900, 700))
        paw = player.hand(other, "right")
        if way == "by the face":
            carry(player, comer, (900, 400))
            player.wait(0.5)
            layout = player._game.engine.layout
            arms_out = layout.posed(
                comer.entity, layout.frame(comer.entity), Pose("held", (88, 88))
            )
            x, y = arms_out.paw("hand_left")
            player.move(shifted((900, 400), paw[0] - x + 10, paw[1] - y - 10))
            player.release()
        else:
            own = player.hand(comer, "left" if way == "by the near paw" else "right")
            player.drag(own, shifted(paw, 8, -6))
        assert hold_hands(player, other, comer), way
        assert other.position == (560, 690)
        there = comer.position
        player.tap(player.hand(other, "right"))
        assert comer.holder is None and math.dist(comer.position, there) < 40
        other = stand(player, other, (560, 690))
        player.wait(1.5)


def test_either_of_them_takes_the_other_along_and_their_feet_walk(player, pair):
    for dragged, by in zip(pair, (200, -160), strict=True):
        before, start, feet = [one.position for one in pair], face(dragged), []
        player.press(start)
        for step in range(1, 21):
            player.move(shifted(start, by * step / 20, 0))
            legs = player.places("host:cast/bunny#leg")
            feet.append(round(legs[0][0] - legs[1][0]))
        player.release()
        assert max(feet) - min(feet) > 15 and hold_hands(player, *pair)
        assert [one.position[0] - x for one, (x, _) in zip(pair, before, strict=True)] == [
            pytest.approx(by, abs=30)
        ] * 2


def test_they_go_to_other_rooms_together_and_are_still_so_after_a_restart(player, pair):
    mother, baby = pair
    player.drag(face(baby), player.button("right"))
    assert mother.room == baby.room == player.room == "floor0/restaurant"
    player.drag(face(mother), player.button("elevator"))
    player.press_button("floor0/emergency")
    player.drag(face(baby), player.button("home"))
    assert player.room == "garden/party" and hold_hands(player, *pair)
    player.restart()
    assert hold_hands(player, *(player.find(one.id)[0] for one in pair))


def test_a_chain_stays_whole_whoever_is_taken_or_walks(player, pair):
    chain = [stand(player, "doll", (150, 700)), *pair, stand(player, "child", (900, 700))]
    join(player, chain[0], chain[1], "left")
    join(player, chain[3], chain[2])
    for one in (chain[3], chain[0], chain[2]):
        player.drag(face(one), shifted(face(one), 60, -10))
        assert all(hold_hands(player, *two) for two in itertools.pairwise(chain))
    x = chain[1].position[0]
    assert chain[1].walk_to((x - 160, 700))
    player.wait(4)
    assert chain[1].position[0] < x - 100
    assert all(hold_hands(player, *two) for two in itertools.pairwise(chain))


@pytest.mark.parametrize("way", ["shake", "second finger", "seat"])
def test_what_else_parts_them(player, pair, way):
    mother, baby = pair
    if way == "shake":
        player.rub(face(mother), strokes=6)
    elif way == "seat":
        player.drag(face(mother), player.spot("shop_counter"))
        assert mother.holder.is_a("shop_counter")
    else:
        player.press(face(mother), 0)
        player.press(face(baby), 1)
        for step in (40, 80, 120):
            player.move((400 - step, 550), 0)
            player.move((520 + step, 620), 1)
        player.release(0)
        player.release(1)
    assert baby.holder is None and mother.holder != baby and baby.position[1] >= 545
    assert "on" not in figure(player, "bunny_baby")


def test_a_slid_tap_a_cancelled_touch_and_a_restart_in_mid_drag_keep_them_together(player, pair):
    mother, baby = pair
    place = mother.position
    player.press(face(baby))
    player.move(shifted(face(baby), 24, 0))
    player.release()
    assert hold_hands(player, *pair) and math.dist(mother.position, place) < 2
    carry(player, mother, (700, 300))
    player.cancel()
    assert hold_hands(player, *pair)
    carry(player, baby, (300, 300))
    player.restart()
    assert hold_hands(player, *(player.find(one.id)[0] for one in pair))


def test_a_present_goes_into_the_free_paw_and_a_second_one_parts_them(player, pair):
    mother, baby = pair
    first, second = player.find("plush_toy")[:2]
    player.drag(first, shifted(mother.centre, 10, 0))
    assert first.spot == "hand_left" and hold_hands(player, *pair)
    player.drag(second, mother.centre)
    assert second.holder == mother and baby.holder is None


def test_they_sit_down_on_a_sofa_together(player, pair):
    mother, baby = pair
    player.go("garden/home")
    stand(player, mother, (640, 700))
    (sofa,) = player.find("sofa")
    player.drag(face(mother), shifted(player.spot(sofa), 0, -30))
    assert (mother.holder, baby.holder) == (sofa, sofa)


def test_the_broom_and_its_undo_leave_them_hand_in_hand(player, pair):
    from_chest(player, "spinning_top", (900, 700))
    for _ in range(2):
        player.press_button("broom")
        player.wait(3)
        assert hold_hands(player, *pair)


def test_two_who_join_at_the_wall_both_stay_on_the_screen(player):
    other, comer = stand(player, "bunny_f", (80, 700)), stand(player, "kitten_m", (500, 700))
    join(player, comer, other, "left")
    assert hold_hands(player, comer, other) and comer.position[0] > 68


def test_a_figure_that_is_stood_beside_another_takes_no_paw(player):
    other = stand(player, "bunny_f", (500, 600))
    for apart in (110, 140, 170):
        comer = stand(player, "kitten_m", (1000, 600))
        player.drag(face(comer), shifted(face(other), apart, 0))
        assert comer.holder != other
        send_away(player, comer)
