"""A child's own pet, painting and home in a browser, and from there on the desktop."""

import json
import math

from cozypaw_host._tools.cli.main import main
from cozypaw_host.testing import Player
from support import pets
from support.browser import until
from support.comparing import assert_same_picture
from support.dolls import LIMBS, pieces
from support.family import dolls, leave_pages, open_crayons, stroke
from support.gate import open_parents_page
from support.parents import take_in
from support.twin import FLOORS


def paint_figure(twin):
    open_crayons(twin)
    turns = map(math.radians, range(0, 361, 30))
    stroke(twin, *((700 + 130 * math.cos(turn), 230 + 130 * math.sin(turn)) for turn in turns))
    for side in (-1, 1):
        stroke(twin, (700 + side * 130, 250), (700 + side * 200, 270), (700 + side * 290, 230))
        stroke(twin, (700 + side * 50, 350), (700 + side * 60, 480), (700 + side * 70, 600))
    twin.press_button("done")
    twin.wait(2)
    (doll,) = dolls(twin)
    return doll


def downloaded(twin, button, path):
    with twin.tablet.page.expect_download() as download:
        twin.press_button(button)
    download.value.save_as(path)
    return path


def test_a_pet_a_painting_and_the_home_look_alike_replay_and_move_to_the_desktop(twin, tmp_path):
    twin.travel("garden/home")
    cat = pets.make(twin, species="kitten", breed="tuxedo")
    twin.drag(cat, "sofa")
    twin.drag("lamp", (640, 560))
    twin.tap("wallpaper")
    twin.drag(doll := paint_figure(twin), "home_bed")
    twin.wait(2)
    assert cat.holder.is_a("sofa") and twin.find(doll)[0].holder.is_a("home_bed")
    assert_same_picture(twin, tmp_path)

    twin.press_button("camera")
    until(lambda: twin.tablet.wait(0) or "hospital-1/album/1.jpg" in twin.tablet.stored_keys())
    twin.wait(2)
    twin.press_button("elevator")
    twin.press_button("book")
    twin.wait(2)
    assert "album:1" in twin.pictures()
    assert_same_picture(twin, tmp_path)
    leave_pages(twin)

    open_parents_page(twin)
    export = downloaded(twin, "export", tmp_path / "export.zip")
    twin.press_button("report")
    report = downloaded(twin, "report.yes", tmp_path / "report.zip")
    saved = twin.tablet.saved()
    assert twin.tablet.errors == []

    assert main(["replay", str(report), "--out", str(tmp_path / "end.json")]) == 0
    replayed = json.loads((tmp_path / "end.json").read_bytes())["characters"]
    stand_in, real = replayed[doll]["picture"], saved["characters"][doll]["picture"]
    replayed[doll]["picture"] = real
    assert replayed == saved["characters"] and stand_in != real
    with Player(FLOORS) as desktop:
        take_in(desktop, export)
        leave_pages(desktop)
        assert desktop.room == "garden/home" and pieces(desktop).keys() >= LIMBS
        for section in ("characters", "room_chests"):
            assert desktop.saved()[section] == saved[section]
