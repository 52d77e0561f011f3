"""A child paints a figure by herself."""

import math
import random

import pytest

from cozypaw_host._core.draw_list import Stroke
from cozypaw_host._pages.drawing.painting.page import CRAYONS
from cozypaw_host.testing import Player
from support.dolls import LIMBS, alone, assert_not_torn, like, pieces
from support.family import dolls, open_crayons, stroke
from support.looking import shows


@pytest.fixture
def child():
    with Player(["floor0"]) as player:
        open_crayons(player)
        yield player


def lines(player):
    """The name of the crayon of each line on the sheet."""
    names = {colour: name for name, colour in CRAYONS.items()}
    return [names[op.colour] for op in player._ops() if isinstance(op, Stroke)]


def ring(x, y, radius, start=0, end=360):
    turns = map(math.radians, range(start, end + 1, 20))
    return [(x + radius * math.cos(turn), y + radius * math.sin(turn)) for turn in turns]


def finish(player):
    player.press_button("done")
    player.wait(1.5)
    assert "camera" in player.buttons() and len(dolls(player)) == 1
    assert_not_torn(alone(player))


def test_a_painted_figure_moves_in_with_its_own_face_and_limbs(child):
    child.press_button("crayon/green")
    stroke(child, *ring(700, 230, 130))
    for side in (-1, 1):
        stroke(child, (700 + side * 130, 250), (700 + side * 200, 270), (700 + side * 290, 230))
        stroke(child, (700 + side * 50, 350), (700 + side * 60, 480), (700 + side * 70, 600))
    child.press_button("crayon/red")
    stroke(child, (650, 190))
    child.wait(0.8)
    stroke(child, (750, 190))
    stroke(child, *ring(700, 230, 70, 30, 150))
    assert child.words() == []
    finish(child)
    child.restart()
    assert pieces(child).keys() >= LIMBS and not shows(child, "doll_face#eyes_open")
    assert like(alone(child), tuple(bytes.fromhex(CRAYONS["red"][1:]))).sum() > 100
    open_crayons(child)
    assert lines(child) == []


def test_several_fingers_paint_at_once_and_undo_takes_back_one_line(child):
    child.press((400, 200), 0)
    child.press((800, 200), 1)
    for y in (260, 320, 380):
        child.move((400, y), 0)
        child.move((800, y), 1)
    child.release(0)
    child.press_button("crayon/pink")
    child.move((800, 440), 1)
    child.release(1)
    stroke(child, (500, 500), (700, 500))
    child.press((900, 600), 2, contact=130)  # The heel of her hand.
    child.release(2)
    ends = [op.points[-1] for op in child._ops() if isinstance(op, Stroke)]
    assert ends == [(400, 380), (800, 440), (700, 500)] and lines(child) == ["blue", "blue", "pink"]
    child.press_button("undo")
    child.press_button("close")
    child.press_button("paint")
    assert lines(child) == ["blue", "blue"], "it is still there after a slip onto the way out"
    for _ in range(3):
        child.press_button("undo")
    assert lines(child) == []


def test_a_single_dot_gets_a_face_and_limbs(child):
    stroke(child, (700, 300))
    finish(child)
    assert pieces(child).keys() >= LIMBS and shows(child, "doll_face#eyes")


def test_on_an_empty_sheet_the_crayons_show_how(child):
    child.press_button("done")
    assert len(set(lines(child))) > 3 and not dolls(child)
    finish(child)
    assert pieces(child).keys() >= {*LIMBS, "head", ""}


@pytest.mark.parametrize("seed", range(4))
def test_any_scribble_ends_well(child, seed):
    dice = random.Random(seed)
    for _ in range((1, 2, 5, 9)[seed]):
        child.press_button(f"crayon/{dice.choice([*CRAYONS][:-1])}")
        x, y, points = dice.uniform(320, 1080), dice.uniform(60, 660), []
        for _ in range(90 if seed == 3 else dice.choice((2, 12, 90))):
            points.append((x, y))
            x, y = x + dice.uniform(-70, 70), y + dice.uniform(-70, 70)
        stroke(child, *points)
    assert shows(child, "painting") == (seed == 3), "a long painting is one picture"
    finish(child)
    assert pieces(child).keys() & LIMBS
