"""Each figure on a sheet becomes a doll of its own, and no figure falls apart."""

import json

import pytest
from PIL import ImageChops, ImageDraw

from cozypaw_host._core.requests import WHOLE_PHOTO, DecodePhoto
from cozypaw_host._pages.drawing.painting.sorting import figures_of
from cozypaw_host._pages.drawing.painting.strokes import CRAYONS, Stroke
from cozypaw_host._pages.drawing.scissors.finding import find
from cozypaw_host._shells.desktop.photos import decode
from cozypaw_host.testing import Player
from support import photos
from support.dolls import ring
from support.family import dolls, offer_drawing, open_crayons, stroke


def result(steps):
    while True:
        try:
            next(steps)
        except StopIteration as end:
            return end.value


def person(x, y=120, size=1, neck=0, eyes=True):
    lines = [ring(0, 0, 70), *([[(-28, -10)], [(28, -10)]] if eyes else [])]
    body = [[(0, 70), (0, 250)], [(-100, 170), (0, 130), (100, 170)]]
    body.append([(-70, 400), (0, 250), (70, 400)])
    lines += ([(dx, dy + neck) for dx, dy in line] for line in body)
    return [[(x + dx * size, y + dy * size) for dx, dy in line] for line in lines]


def doll(x, neck, eyes=True):
    """A round head over a dress, with arms and legs that float."""
    top = 190 + neck
    dress = [(x, top), (x - 90, top + 190), (x + 90, top + 190), (x, top)]
    arms = [[(x + side * 75, top + 50), (x + side * 160, top + 20)] for side in (-1, 1)]
    legs = [[(x + side * 40, top + 230), (x + side * 40, top + 340)] for side in (-1, 1)]
    return [*person(x, eyes=eyes)[: 1 + 2 * eyes], dress, *arms, *legs]


def animal(gap, eyes=True):
    body = [(400, 300), (700, 300), (700, 430), (400, 430), (400, 300)]
    legs = [[(x, 430), (x, 540)] for x in (410, 470, 630, 690)]
    return [body, *legs, *person(796 + gap, 300, eyes=eyes)[: 1 + 2 * eyes]]


PAINTED = {
    "far apart": [person(450), person(930)],
    "hands that nearly touch": [person(570), person(815)],
    "near, with blank faces": [person(570, eyes=False), person(815, eyes=False)],
    "three": [person(420), person(700), person(980)],
    "a parent and a baby": [person(560), person(760, 400, 0.55)],
    "one above the other": [person(700, 90, 0.6), person(700, 430, 0.6)],
    "two with loose heads": [person(560, neck=50), person(820, neck=50)],
    "two in loose parts": [doll(490, 60), doll(900, 60)],
    "two faces": [person(600, 300)[:3], person(790, 300)[:3]],
    "a loose head": [person(700, neck=50)],
    "a very loose, blank head": [person(700, neck=110, eyes=False)],
    "loose parts": [doll(700, 70)],
    "loose parts and no eyes": [doll(700, 70, eyes=False)],
    "an animal with a loose head": [animal(25)],
    "an animal with a loose, blank head": [animal(25, eyes=False)],
    "a stray dot": [[*person(500), [(1000, 600)]]],
}


@pytest.mark.parametrize("case", PAINTED)
def test_painted_lines_are_sorted_into_their_figures(case):
    drawn = PAINTED[case]
    strokes = [Stroke(CRAYONS["blue"], line) for figure in drawn for line in figure]
    found = [[one.points for one in figure] for figure in result(figures_of(strokes))]
    assert sorted(found) == sorted(drawn)


def test_grass_under_two_figures_does_not_join_them():
    lines = [*person(500), *person(900), [(340, 525), (700, 535), (1060, 520)]]
    left, right = result(figures_of([Stroke(CRAYONS["green"], line) for line in lines]))
    assert max(x for one in left for x, _ in one.points) < 700
    assert min(x for one in right for x, _ in one.points) > 700


@pytest.mark.parametrize("places", [2, 1])
def test_both_painted_figures_move_in_or_one_waits_on_the_sheet(tmp_path, places):
    with Player(["floor0"], tmp_path / "ours.json") as player:
        document, free = player.saved(), player._game.engine.do.free_places
    guest = {"kind": "bunny", "room": "floor0/gift_shop"}
    document["characters"] |= {f"guest_{n}": guest for n in range(free - places)}
    (tmp_path / "ours.json").write_text(json.dumps(document))
    with Player(["floor0"], tmp_path / "ours.json") as player:
        open_crayons(player)
        for crayon, x in (("red", 500), ("green", 900)):
            player.press_button(f"crayon/{crayon}")
            for line in person(x):
                stroke(player, *line)
        player.press_button("done")
        assert len(set(dolls(player).values())) == places
        left = player.saved().get("painting", {}).get("strokes", [])
        assert [one["colour"] for one in left] == [CRAYONS["green"]] * 6 * (2 - places)


def side_by_side(first, second, gap, share=1, ground=False):
    sheet, x = photos.blank(), 55
    for name, size in ((first, 1), (second, share)):
        drawing = getattr(photos, name)()
        drawing.paste("white", (600, 0, 750, 134))  # The cat's sun.
        drawing = drawing.crop(ImageChops.invert(drawing).getbbox())
        drawing.thumbnail(((640 - gap) / 2 * size, 700))
        sheet.paste(drawing, (x, 750 - drawing.height))
        x += drawing.width + gap
    if ground:
        ImageDraw.Draw(sheet).line((50, 750, 700, 752), photos.GREEN, 6)
    return photos.photograph(sheet, size=(750, 1000))


@pytest.mark.parametrize(
    "sheet",
    [
        ("cat", "stick_figure", 20),
        ("teddy", "dog", 25),
        ("tadpole", "cat", 90),
        ("cat", "stick_figure", 40, 0.45),
        ("teddy", "stick_figure", 60, 1, True),
    ],
)
def test_two_photographed_figures_are_found_apart(sheet):
    photo = decode(DecodePhoto(1, side_by_side(*sheet), 400, WHOLE_PHOTO))
    left, right = sorted(one.box for one in result(find(photo)))
    assert left.right < right.left + 4 and left.width > 80


def test_a_photographed_head_that_floats_stays_on():
    sheet = photos.stick_figure()
    head = sheet.crop((200, 140, 400, 338))
    sheet.paste("white", (200, 140, 400, 338))
    sheet.paste(head, (200, 110))
    photo = decode(DecodePhoto(1, photos.as_file(sheet, "PNG"), 400, WHOLE_PHOTO))
    (found,) = result(find(photo))
    assert found.box.top < 50 and found.box.bottom > 330


@pytest.mark.parametrize("answers", [("yes", "yes"), ("no", "yes")])
def test_a_parent_is_asked_about_each_figure(answers):
    with Player(["floor0"]) as player:
        offer_drawing(player, side_by_side("cat", "stick_figure", 20))
        for number, answer in enumerate(answers, 1):
            assert f"Figure {number} of 2: may it move in?" in player.words()
            player.press_button(f"drawing.{answer}")
        assert "camera" in player.buttons()
        assert len(set(dolls(player).values())) == answers.count("yes")
