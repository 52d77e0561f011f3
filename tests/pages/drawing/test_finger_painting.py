"""A child paints a figure by herself."""

import json
import random

import pytest

from cozypaw_host._core.draw_list import Stroke
from cozypaw_host._pages.drawing.painting.strokes import CRAYONS
from cozypaw_host.testing import Player
from support.dolls import LIMBS, alone, assert_not_torn, like, pieces, ring
from support.family import choose_hospital, dolls, leave_pages, open_crayons, stroke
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


def test_an_unfinished_painting_outlasts_a_visit_a_restart_and_a_kill(tmp_path):
    def sheet(player):
        return [(op.colour, op.points) for op in player._ops() if isinstance(op, Stroke)]

    with Player(["floor0"], tmp_path / "ours.json") as child:
        open_crayons(child)
        stroke(child, (500, 200), (600, 260), (520, 400))
        painted = sheet(child)
        for hospital in (2, 1):
            leave_pages(child)
            choose_hospital(child, hospital)
            open_crayons(child)
            assert sheet(child) == (painted if hospital == 1 else [])
        child.restart()
        open_crayons(child)
        child.press_button("crayon/red")
        child.press((800, 200))
        child.move((900, 500))
        child.wait(1.1)
        painted, killed = sheet(child), (tmp_path / "ours.json").read_bytes()
    (tmp_path / "ours.json").write_bytes(killed)
    with Player(["floor0"], tmp_path / "ours.json") as child:
        open_crayons(child)
        assert sheet(child) == painted and lines(child) == ["blue", "red"]
        for _ in range(2):
            child.press_button("undo")
        assert "painting" not in child.saved()


def test_of_an_edited_painting_the_sound_lines_are_kept(tmp_path):
    good = {"colour": CRAYONS["green"], "points": "500,200 9999,0"}
    strokes = [7, {"colour": '"/><x', "points": "500,200"}, good | {"points": "far"}, good]
    (tmp_path / "ours.json").write_text(json.dumps({"painting": {"strokes": strokes}}))
    with Player(["floor0"], tmp_path / "ours.json") as child:
        open_crayons(child)
        assert lines(child) == ["green"]
        finish(child)


def test_a_full_sheet_takes_no_more_until_a_line_is_taken_back(tmp_path):
    line = {"colour": CRAYONS["green"], "points": "500,200" + " 6,0 -6,0" * 5000}
    (tmp_path / "ours.json").write_text(json.dumps({"painting": {"strokes": [line] * 10}}))
    with Player(["floor0"], tmp_path / "ours.json") as child:
        open_crayons(child)
        stroke(child, (700, 400), (800, 400))
        assert lines(child) == [] and "sfx_refuse" in child.sounds
        child.press_button("undo")
        stroke(child, (700, 400), (800, 400))
        assert lines(child)[-1] == "blue"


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
