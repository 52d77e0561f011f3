"""Places on the body, taps near clothes, and worn instruments."""

import json
import random

import pytest

from cozypaw_host.testing import Player
from support.looking import figure, items, shows
from support.packs import yard

PIECES = """
    Item("hat", art="garden:crown", wear=Wear(3, place="head")),
    Item("hood", art="floor2:bonnet", wear=Wear(3, place="head")),
    Item("shades", art="floor1:glasses", wear=Wear(3, place="eyes")),
    Item("anywhere", art="garden:party_hat", wear=Wear(3)),
    Item("splint", art="floor1:cast_arm", wear=Wear(2, place=["arm_left", "arm_right"])),
    Item("sock", art="floor2:booties", wear=Wear(2, place=["leg_left", "leg_right"])),
    Item("shoes", art="floor1:slippers", wear=Wear(2, place="feet")),
"""
PACKS = ["floor1", "floor2", "garden", "tailor"]


@pytest.fixture
def tailor(install):
    offered = '["hat", "hood", "shades", "anywhere", "splint", "sock", "shoes"]'
    install("tailor", yard(" ".join(PIECES.split()), f"chest=Chest((1100, 690), {offered})"))


@pytest.fixture
def shop(tailor, tmp_path):
    with Player(PACKS, tmp_path / "save.json") as player:
        player.go("out/yard")
        yield player


def worn(player, name):
    (pet,) = player.find(name)
    return sorted(piece.kind.partition(":")[2] for piece in pet.guests() if "layer" in piece.spot)


def put_on(player, name, *kinds):
    for kind in kinds:
        player.drag(player.take(kind), name)


def test_only_pieces_at_one_place_replace_each_other(shop):
    fox = shop.bring("fox_doctor")
    put_on(shop, fox, "hood", "shades", "splint", "shoes", "hat")
    everything = ["hat", "shades", "shoes", "splint", "stethoscope", "white_coat"]
    for _ in range(2):
        assert worn(shop, "fox_doctor") == everything
        assert [one["id"] for one in items(shop)] == ["tailor:hood"]
        assert figure(shop, "fox_doctor")["outfit"] == ["white_coat", "tailor:shoes", "tailor:hat"]
        assert shop.find("fox_doctor")[0].guest("layer_3").is_a("hat")
        for art in ("crown#head", "glasses#head", "slippers#leg", "cast_arm#arm", "scope#body"):
            assert shows(shop, art)
        shop.restart()


def test_a_piece_that_names_no_place_has_its_layer_to_itself(shop):
    put_on(shop, shop.bring("fox_doctor"), "shades", "anywhere")
    assert worn(shop, "fox_doctor") == ["anywhere", "white_coat"]
    put_on(shop, "fox_doctor", "shades")
    assert worn(shop, "fox_doctor") == ["shades", "white_coat"]


@pytest.mark.parametrize(("side", "sign"), [("left", -1), ("right", 1)])
def test_a_piece_goes_on_the_limb_where_it_is_let_go(shop, side, sign):
    x, y = shop.bring("bunny_m").position
    shop.drag(shop.take("splint"), (x + sign * 30, y - 88))
    shop.drag(shop.take("sock"), (x + sign * 20, y - 12))
    shop.restart()
    places = {piece.worn_at for piece in shop.find("bunny_m")[0].guests()}
    assert places == {f"arm_{side}", f"leg_{side}"}
    for picture in ("floor1:cast_arm#arm_left", "floor2:booties#leg"):
        assert [(at[0] - x) * sign > 0 for at in shop.places(picture)] == [True]


def test_a_pack_can_choose_the_place(shop):
    pet = shop.bring("bunny_m")
    right = pet.dress("splint", "arm_right")
    assert right.worn_at == "arm_right" and pet.dress("splint") == right
    assert pet.dress("splint", "arm_left") != right and right.holder == pet
    with pytest.raises(ValueError, match="arm_left"):
        pet.dress("splint", "head")


def test_a_paper_doll_wears_several_pieces_on_a_layer(tailor, tmp_path):
    doll = {"kind": "paper", "room": "out/yard", "position": [500, 690]}
    (tmp_path / "save.json").write_text(json.dumps({"characters": {"doll": doll}}))
    with Player(PACKS, tmp_path / "save.json") as player:
        player.go("out/yard")
        put_on(player, "doll", "hat", "shades", "splint", "splint")
        assert shows(player, "crown#head") and shows(player, "glasses#head")
        assert len(player.places("floor1:cast_arm#arm_left")) == 2


@pytest.mark.parametrize(
    ("meanwhile", "afterwards"),
    [
        (None, ["hat", "shades", "stethoscope", "white_coat"]),
        ("stethoscope", ["hat", "shades", "white_coat"]),
        ("nurse_cap", ["nurse_cap", "shades", "stethoscope", "white_coat"]),
    ],
)
def test_pieces_outlast_a_missing_pack(shop, tmp_path, meanwhile, afterwards):
    put_on(shop, shop.bring("fox_doctor"), "shades", "hat")
    shop.go("floor1/lab")
    shop.bring("fox_doctor")
    before = figure(shop, "fox_doctor")
    shop.close()
    with Player(PACKS[:-1], tmp_path / "save.json") as player:
        assert worn(player, "fox_doctor") == ["stethoscope", "white_coat"]
        player.tap("chest")
        assert figure(player, "fox_doctor") == before
        if meanwhile == "stethoscope":
            player.tap("stethoscope")
        elif meanwhile:
            player.find("fox_doctor")[0].dress(meanwhile)
    with Player(PACKS, tmp_path / "save.json") as player:
        assert worn(player, "fox_doctor") == afterwards
        assert len(player.find("hat")) == 1


@pytest.mark.parametrize("name", ["bunny_baby", "kitten_f"])
def test_a_tap_on_a_face_opens_the_bubble_under_a_bonnet(shop, name):
    pet, dice = shop.bring(name), random.Random(1)
    put_on(shop, pet, "hood")
    (x, y), size = pet.mouth, 0.64 if pet.baby else 1
    for _ in range(15):
        face = (x + dice.uniform(-55, 55) * size, y + dice.uniform(-58, 20) * size)
        shop.tap(face)
        assert "bubble/SICK" in shop.buttons() and worn(shop, name) == ["hood"]
        shop.tap((200, 690))
    shop.tap((x, y - 76 * size))
    assert worn(shop, name) == []


def test_glasses_come_off_by_a_tap_on_them_but_not_on_the_nose(shop):
    put_on(shop, pet := shop.bring("bunny_m"), "shades")
    x, y = pet.mouth
    shop.tap((x, y - 22))
    assert "bubble/SICK" in shop.buttons()
    shop.tap((x - 30, y - 28))
    assert worn(shop, "bunny_m") == []


def test_a_tap_meant_for_the_cradle_undresses_nobody():
    with Player(["floor2"]) as player:
        player.go("floor2/nursery")
        baby, cradle = player.bring("bunny_baby"), player.find("cradle")[0]
        pieces = [baby.dress(kind) for kind in ("star_sleepsuit", "booties", "bonnet")]
        player.drag(baby, cradle)
        x, y = cradle.position
        for point in [(x + dx, y - dy) for dx in range(-90, 91, 30) for dy in range(110, 211, 25)]:
            player.tap(point)
            player.tap((640, 700))
        assert all(piece.holder == baby for piece in pieces)
        assert "sfx_cradle_rock" in player.sounds


def test_a_worn_stethoscope_is_pulled_to_a_patient_and_goes_back(shop):
    fox, patient = shop.bring("fox_doctor"), shop.bring("kitten_f")
    stood = fox.position
    shop.aim = "picture"
    for _ in range(3):
        shop.sounds.clear()
        shop.drag("stethoscope", patient)
        assert "sfx_heartbeat" in shop.sounds
        assert fox.position == stood and fox.guest("layer_3") and not patient.guests()
        shop.wait(1)


def test_a_stethoscope_from_the_floor_is_put_on(shop):
    shop.bring("fox_doctor")
    shop.drag("stethoscope", (200, 660))
    shop.drag("stethoscope", shop.bring("kitten_f"))
    assert worn(shop, "kitten_f") == ["stethoscope"]
