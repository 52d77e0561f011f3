"""A paper doll moves, feels, wears and is treated with its own face and limbs."""

import functools
import json
import math
import tempfile
from pathlib import Path

import pytest

from cozypaw_host._core.art.png import png_size
from cozypaw_host.testing import Player
from support import photos
from support.dolls import LIMBS, alone, area_of, assert_not_torn, like, pieces, scan_of, sprites
from support.family import add_drawing, export, leave_pages
from support.looking import shows
from support.parents import as_parent, start_anew

PACKS = ["floor0", "floor1"]
LINES = {"stick_figure": photos.BLACK, "teddy": photos.ORANGE, "dog": photos.ORANGE}


@functools.cache
def doll_file(name):
    with (
        tempfile.TemporaryDirectory() as folder,
        Player(["floor0"], Path(folder, "a.json")) as player,
    ):
        add_drawing(player, scan_of(name))
        (path,) = Path(folder).glob("a.pictures/*")
        return path.name, path.read_bytes()


@pytest.fixture
def with_doll(tmp_path):
    """Opens a room in which the figure "doll" shows that drawing."""

    def start(name, room="floor1/patient_room"):
        file, data = doll_file(name)
        (tmp_path / "ours.pictures").mkdir(exist_ok=True)
        (tmp_path / "ours.pictures" / file).write_bytes(data)
        doll = {"kind": "paper", "room": room, "position": [640, 700], "picture": file[:-4]}
        (tmp_path / "ours.json").write_text(json.dumps({"characters": {"doll": doll}}))
        player = Player(PACKS, tmp_path / "ours.json", aim="picture")
        player.go(room)
        player.bring("doll")
        return player

    return start


def bends(player):
    """How far each limb is turned against the trunk."""
    drawn = pieces(player)
    return {name: drawn[name].turn - drawn[""].turn for name in drawn.keys() & LIMBS}


@pytest.mark.parametrize("name", [*LINES, "tadpole", "blob"])
def test_limbs_swing_and_no_joint_tears(with_doll, name):
    player, seen = with_doll(name), []

    def look():
        assert_not_torn(alone(player), LINES.get(name))

    x, y = player.where("doll")
    player.press((x, y))
    for step in (*range(0, 240, 30), *range(240, -240, -30)):
        player.move((x + step, y - 40))
        seen.append(bends(player) or {"all": pieces(player)[""].turn})
        if step % 120 == 90:
            look()
    player.move((x, y))
    player.release()
    assert set(seen[0]) == (LIMBS if name != "blob" else {"all"})
    for limb in seen[0]:
        assert max(one[limb] for one in seen) - min(one[limb] for one in seen) > 15, limb
    (doll,) = player.find("doll")
    for feeling in ("sad", "scared", "cross", "glad", None):
        doll.feel(feeling)
        player.wait(0.7)
        look()
    for act in (doll.cheer, lambda: doll.react("wave"), lambda: doll.add_ailment("broken_leg")):
        act()
        player.wait(0.4)
        look()
    player.drag("doll", "patient_bed")
    assert doll.holder.is_a("patient_bed")
    look()
    player.go("floor0/reception")
    player.drag(player.bring("doll"), player.spot("waiting_chair"))
    assert doll.holder
    look()


def test_it_sits_on_the_seat_and_an_animal_lies_with_its_head_on_the_pillow(with_doll):
    player = with_doll("stick_figure", "floor0/reception")
    player.drag("doll", player.spot("waiting_chair"))
    hip = pieces(player)["leg_left"]
    assert math.dist((hip.x, hip.y), player.spot("waiting_chair")) < 18
    assert bends(player)["leg_left"] > 10 > -10 > bends(player)["leg_right"]
    player = with_doll("dog")
    player.drag("doll", "patient_bed")
    (x, y), drawn = player.spot("patient_bed"), pieces(player)
    assert area_of(drawn["head"]).centre[0] < x - 40 < x + 20 < area_of(drawn["tail"]).centre[0]
    assert abs(drawn[""].turn) < 10 and y - 70 < drawn[""].y < y
    assert all(abs(bend) > 40 for bend in bends(player).values()), "its legs are stretched out"


def test_sleep_and_feelings_show_on_its_own_face(with_doll):
    player = with_doll("stick_figure")

    def own_eyes_and_mouth():
        pixels = alone(player)
        return [bool(like(pixels, colour).sum() > 12) for colour in (photos.BLUE, photos.RED)]

    while shows(player, "eyes_shut"):  # It blinks.
        player.wait(0.1)
    assert own_eyes_and_mouth() == [True, True] and not shows(player, "doll_face")
    player.choose("doll", "sad")
    player.wait(3)
    head = area_of(pieces(player)["head"])
    for part in ("doll_face#mouth_sad", "feelings#sad_brows"):
        (sprite,) = sprites(player, part)
        assert head.grown(-12).contains(area_of(sprite).centre)
    assert not own_eyes_and_mouth()[1] and not shows(player, "ui/feeling_sad")
    player.find("doll")[0].fall_asleep()
    player.wait(0.1)
    assert shows(player, "doll_face#eyes_shut") and own_eyes_and_mouth() == [False, False]


def test_a_blob_is_lent_a_face(with_doll):
    player = with_doll("blob")
    (eyes,) = sprites(player, "doll_face#eyes")
    assert area_of(pieces(player)[""]).grown(-30).contains((eyes.x, eyes.y))


@pytest.mark.parametrize("name", ["stick_figure", "dog"])
def test_hats_casts_signs_and_toys_are_on_its_own_head_and_limbs(with_doll, name):
    player = with_doll(name)
    (doll,) = player.find("doll")

    def assert_on(picture, piece, reach=0):
        (sprite,) = sprites(player, picture)
        assert area_of(pieces(player)[piece]).grown(reach).contains(area_of(sprite).centre), picture

    player.drag(player.take("night_cap"), player.where("doll"))
    player.wait(1.5)
    assert_on("night_cap#head", "head")
    assert area_of(sprites(player, "night_cap")[0]).centre[1] < player.where("doll")[1] - 12
    player.drag(teddy := player.take("teddy"), player.hand("doll", "right"))
    player.wait(1.5)
    assert teddy.holder == doll
    assert area_of(pieces(player)["arm_right"]).grown(-4).contains(player.hand("doll", "right"))
    assert area_of(sprites(player, "floor1:teddy")[-1]).contains(player.hand("doll", "right"))

    player.go("floor1/xray")
    player.bring("doll").add_ailment("broken_leg", "leg_left")
    player.wait(0.2)
    assert_on("broken_leg#leg", "leg_left", 14)
    player.drag(player.take("cast_leg"), area_of(pieces(player)["leg_left"]).centre)
    player.wait(2)
    player.restart()
    assert player.state("doll") == "HEALTHY"
    assert_on("cast_leg#leg", "leg_left")


def test_its_x_ray_has_its_own_outline_and_the_print_outlasts_it(with_doll):
    player = with_doll("dog", "floor1/xray")
    player.find("doll")[0].add_ailment("broken_leg", "leg_left")
    player.drag("doll", "xray_table")
    player.wait(4)
    assert not shows(player, "cast/skeletons")
    (screen, *prints) = sorted(sprites(player, "#bones"), key=lambda one: -one.sx)
    bones, skull = area_of(screen), area_of(max(sprites(player, "#skull"), key=lambda one: one.sx))
    width, height = png_size(doll_file("dog")[1])
    assert bones.width / bones.height == pytest.approx(width / height, abs=0.1)
    assert skull.centre[0] > bones.right - bones.width / 3 and skull.centre[1] < bones.centre[1]
    crack = max(sprites(player, "broken_leg#xray"), key=lambda one: one.sx)
    assert (
        bones.left < crack.x < bones.centre[0] - 20
        and bones.centre[1] + 20 < crack.y < bones.bottom
    )
    assert len(prints) == 1
    player.drag("doll", (640, 700))
    player._game.engine.do.delete(player._game.engine.tree.entities["doll"])
    player.restart()
    assert [one.image.names for one in sprites(player, "#bones")] == [prints[0].image.names]


def test_its_baby_moves_too(with_doll):
    player = with_doll("teddy")
    player.choose("doll", "PREGNANT")
    assert player.find("doll")[0].give_birth()
    player.wait(2)
    sizes = sorted(abs(one.sy) for one in sprites(player, "#leg_left_edge"))
    assert sizes[0] < 0.6 < 0.9 < sizes[1]


def test_it_still_moves_after_a_new_start_is_undone_and_on_another_tablet(with_doll):
    player = with_doll("stick_figure", "floor0/reception")
    file = export(player)
    start_anew(player)
    assert not pieces(player)
    as_parent(player, "restore", "restore.yes")
    leave_pages(player)
    assert pieces(player).keys() >= LIMBS
    with Player(PACKS) as other:
        as_parent(other, "import")
        other.pick_file(file)
        other.press_button("import.yes")
        leave_pages(other)
        assert pieces(other).keys() >= LIMBS
