"""A parent looks at a drawing's dots, and changes them."""

import io
import json
import math

import numpy as np
import pytest
from PIL import Image

from cozypaw_host._core.art.png import png_chunks, png_file
from cozypaw_host._core.dolls.pictures import key_of
from cozypaw_host.testing import Player
from support import photos
from support.dolls import LIMBS, area_of, pieces, scan_of, sprites
from support.family import add_drawing, dolls, leave_pages, offer_drawing, stroke
from support.gate import open_parents_page
from support.released import family_beside_a_save

DOTS = ("face", "hand_left", "hand_right", "foot_left", "foot_right", "tail")
# Where they are on the sheets of support/photos.py.
DRAWN = {
    "stick_figure": [(300, 235), (115, 535), (485, 535), (180, 835), (420, 835)],
    "teddy": [(375, 295), (150, 585), (600, 585), (313, 845), (437, 845)],
    "tadpole": [(375, 360), (90, 335), (660, 335), (245, 835), (505, 835)],
    "dog": [(555, 405), (395, 710), (470, 710), (215, 710), (290, 710), (102, 370)],
}


@pytest.fixture
def family(tmp_path):
    with Player(["floor0"], tmp_path / "ours.json") as player:
        yield player


def cut_out(player):
    (sprite,) = sprites(player, "cut_out")
    return area_of(sprite)


def on_board(player, sheet, point):
    """Where that point of the sheet is shown, if the cut-out holds all that is drawn on it."""
    rows, columns = np.nonzero(np.asarray(sheet).min(axis=2) < 200)
    box = cut_out(player).grown(-17)
    x = np.interp(point[0], (columns.min(), columns.max()), (box.left, box.right))
    return float(x), float(np.interp(point[1], (rows.min(), rows.max()), (box.top, box.bottom)))


def placed(player):
    """The dots that lie on the figure."""
    found = {name: player.button(f"dot/{name}") for name in DOTS}
    return {name: at for name, at in found.items() if cut_out(player).contains(at)}


def kept(player, tmp_path):
    player.press_button("drawing.yes")
    (path,) = tmp_path.glob("ours.pictures/*")
    return np.asarray(Image.open(path)).astype(int)


@pytest.mark.parametrize("name", DRAWN)
def test_the_face_hands_and_feet_are_guessed(family, name):
    offer_drawing(family, scan_of(name))
    sheet, dots = getattr(photos, name)(), placed(family)
    assert list(dots) == list(DOTS[: len(DRAWN[name])])
    for dot, drawn in zip(dots, DRAWN[name], strict=True):
        assert math.dist(dots[dot], on_board(family, sheet, drawn)) < 24, dot
    turns = set()
    for _ in range(6):
        family.wait(0.6)
        turns.add(round(pieces(family)["arm_right"].turn / 10))
    assert len(turns) > 2, "the doll moves beside them"


def test_dots_are_taken_away_put_back_and_dragged(family):
    offer_drawing(family, scan_of("stick_figure"))
    before = placed(family)
    family.press_button("dot/hand_left")
    stroke(family, before["foot_right"], (500, 400), (130, 300))
    assert pieces(family).keys() & LIMBS == {"arm_right", "leg_left"}
    assert before.keys() - placed(family).keys() == {"hand_left", "foot_right"}
    family.press_button("dot/hand_left")
    assert placed(family)["hand_left"] == pytest.approx(before["hand_left"])
    stroke(family, family.button("dot/tail"), (300, 400), before["foot_right"])
    family.press_button("drawing.yes")
    family.restart()
    assert pieces(family).keys() & {*LIMBS, "tail"} == LIMBS - {"leg_right"} | {"tail"}


def test_agreeing_in_the_middle_of_a_change_keeps_the_change(family):
    offer_drawing(family, scan_of("stick_figure"))
    family.press(family.button("dot/hand_left"))
    family._pointer("up", 0, None)
    family.press_button("drawing.yes")
    assert len(dolls(family)) == 1 and pieces(family).keys() & LIMBS == LIMBS - {"arm_left"}


def test_a_drawing_on_its_side_is_turned_and_guessed_anew(family):
    sheet = photos.teddy()
    offer_drawing(family, photos.as_file(sheet.transpose(Image.Transpose.ROTATE_90), "PNG"))
    assert cut_out(family).width > cut_out(family).height
    family.press_button("drawing.turn")
    for dot, drawn in zip(placed(family).values(), DRAWN["teddy"], strict=True):
        assert math.dist(dot, on_board(family, sheet, drawn)) < 24


def test_a_stray_part_is_tapped_back_and_away_and_another_is_rubbed_out(family, tmp_path):
    offer_drawing(family, scan_of("stick_figure", radio=True))
    figure = cut_out(family)
    radio = on_board(family, photos.stick_figure(), (480, 780))
    radio = (radio[0] + 60, radio[1])
    assert not figure.contains(radio), "it is left out at first"
    family.tap(radio)
    assert cut_out(family).contains(radio)
    family.wait(1)
    for dot, at in placed(family).items():
        if math.dist(at, radio) < 70 and not figure.contains(at):
            family.press_button(f"dot/{dot}")
    family.tap(radio)
    assert cut_out(family) == figure and len(placed(family)) == 5
    family.tap(on_board(family, photos.stick_figure(), (300, 500)))
    assert cut_out(family) == figure, "the last piece stays"
    for dot in ("hand_left", "face"):
        family.press_button(f"dot/{dot}")
    arm = [
        on_board(family, photos.stick_figure(), at) for at in ((110, 540), (190, 450), (260, 425))
    ]
    stroke(family, *arm)
    assert cut_out(family).left > figure.left + 25
    pixels = kept(family, tmp_path)
    assert not (pixels[..., 1] > pixels[..., 0] + 30)[pixels[..., 2] < 120].any(), "the green radio"


@pytest.mark.parametrize(
    "ruling",
    [
        {},
        {"colour": (175, 175, 180), "pitch": 18, "squared": True, "turn": -7},
        {"colour": (120, 120, 125), "pitch": 40, "turn": 85},
        {"pitch": 24, "squared": True, "turn": 3},
    ],
)
def test_the_lines_of_an_exercise_book_are_left_behind(family, tmp_path, ruling):
    offer_drawing(family, photos.photograph(photos.ruled(photos.cat(), **ruling), size=(750, 1000)))
    assert len(placed(family)) == 5
    pixels = kept(family, tmp_path)
    height, width, _ = pixels.shape
    assert width / height == pytest.approx(0.72, abs=0.04)
    forehead = pixels[int(height * 0.18) : int(height * 0.22), int(width * 0.42) : int(width * 0.6)]
    assert np.percentile(forehead.min(axis=2), 3) > 240


def test_an_empty_page_of_an_exercise_book_is_no_drawing(family):
    page = photos.ruled(photos.blank(), squared=True)
    offer_drawing(family, photos.photograph(page, size=(750, 1000)))
    assert any("No drawing" in line for line in family.words())


def test_a_released_doll_is_given_dots_and_stays_who_it_is(tmp_path):
    with Player(["floor0", "floor1", "floor2", "garden"], family_beside_a_save(tmp_path)) as family:
        for button in ("elevator", "hospitals", "hospital/1"):
            family.press_button(button)
        ((name, key),) = dolls(family).items()
        before = family.saved()["characters"][name]
        family.go(before["room"])
        stiff = area_of(pieces(family)[""])
        assert list(pieces(family)) == [""]
        open_parents_page(family)
        for button in ("dolls", f"doll/{name}", "dots.no", f"doll/{name}"):
            family.press_button(button)
        assert dolls(family) == {name: key}
        for button in ("dots.yes", f"doll/{name}", "dot/foot_left", "dots.yes", f"doll/{name}"):
            family.press_button(button)
        assert "foot_left" not in placed(family) and "face" in placed(family)
        leave_pages(family)
        family.restart()
        after = family.saved()["characters"][name]
        assert after == before | {"picture": after["picture"]} and after["picture"] != key
        assert "leg_right" in pieces(family)
        edges = [area_of(one) for one in sprites(family, "_edge")]
        assert min(box.top for box in edges) == pytest.approx(stiff.top, abs=40)
    files = {path.stem for path in tmp_path.glob("ours.pictures/*")}
    assert after["picture"] in files and len(files) <= 3, "no picture is kept for nobody"


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:900],
        lambda text: text.replace(b'"box":[', b'"box":[NaN,'),
        lambda text: text.replace(b'"facing":0', b'"facing":[]'),
        lambda text: text.replace(b'"arm_left_edge"', b'"wing"'),
    ],
)
def test_a_doll_whose_pieces_are_damaged_is_shown_whole(family, tmp_path, damage):
    name = add_drawing(family, scan_of("stick_figure"))
    family.close()
    (path,) = tmp_path.glob("ours.pictures/*")
    chunks = png_chunks(path.read_bytes())
    file = png_file(damage(one) if one.startswith(b"doLL") else one for one in chunks)
    assert Image.open(io.BytesIO(file)).size
    path.with_stem(key_of(file)).write_bytes(file)
    save = family.saved()
    save["characters"][name]["picture"] = key_of(file)
    (tmp_path / "ours.json").write_text(json.dumps(save))
    with Player(["floor0"], tmp_path / "ours.json") as again:
        again.drag(name, "waiting_chair")
        assert list(pieces(again)) == [""]
