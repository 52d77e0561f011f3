"""A whole afternoon, by gestures alone."""

import pytest

from cozypaw_host.testing import Player
from support.looking import FLOORS, carry, figure, items


def ride(player, thing, room):
    player.drag(thing, player.button("elevator"))
    player.press_button(room)


def carry_next_door(player, thing, onto):
    carry(player, thing, player.button("right"))
    player.wait(0.8)
    player.move((640, 200))
    player.wait(0.6)
    player.move(player.spot(onto) if onto else (640, 556))
    player.release()


@pytest.mark.parametrize(("miss", "seed"), [(0, 0), (40, 1), (40, 2), (40, 3)])
def test_a_kitten_is_mended_and_a_bunny_has_a_baby(tmp_path, miss, seed):
    with Player(FLOORS, tmp_path / "save.json", miss=miss, seed=seed) as player:
        player.tap("queue_machine")
        player.wait(1.5)
        player.drag("number_ticket", player.hand("kitten_f", "left"))
        player.drag("kitten_f", "waiting_chair")
        assert "waiting_chair" in figure(player, "kitten_f")["snap_point"]
        player.choose("kitten_f", "SICK")

        ride(player, "kitten_f", "floor0/emergency")
        player.tap("ambulance")
        player.wait(1)
        player.drag("stretcher", (330, 660))
        player.drag("kitten_f", "stretcher")
        assert figure(player, "kitten_f")["snap_point"].startswith("stretcher")
        ride(player, "stretcher", "floor1/xray")
        assert figure(player, "kitten_f")["room"] == "floor1/xray"

        player.drag("kitten_f", "xray_table")
        player.wait(3)
        assert len(items(player, "xray_photo")) == 1 and player.state("kitten_f") == "SICK"
        player.drag("kitten_f", "cast_machine")
        player.wait(3)
        assert figure(player, "kitten_f")["outfit"][1] == "cast_arm"

        carry_next_door(player, "kitten_f", None)
        player.choose("kitten_f", "SICK")
        player.drag(player.take("medicine_bottle_red"), "kitten_f")
        assert player.state("kitten_f") == "HEALTHY" and "sfx_medicine" in player.sounds

        ride(player, "kitten_f", "floor1/patient_room")
        player.drag("kitten_f", "patient_bed")
        player.drag(player.take("iv_bag"), "iv_hook")
        assert player.state("kitten_f") == "SLEEPING"

        player.press_button("elevator")
        player.press_button("floor0/reception")
        player.choose("bunny_f", "PREGNANT")
        ride(player, "bunny_f", "floor2/ultrasound")
        player.drag("bunny_f", "exam_table")
        player.drag("ultrasound_probe", "bunny_f")
        player.wait(1)
        assert any("ultrasound_screen" in name and "bunny" in name for name in player.pictures())

        carry_next_door(player, "bunny_f", "delivery_bed")
        player.wait(3)
        (baby,) = player.find("baby")
        assert (baby.species, player.state("bunny_f")) == ("bunny", "HEALTHY")
        player.drag(player.take("diaper"), baby)
        assert figure(player, baby.id)["outfit"][0] == "diaper"
        player.drag(baby, "bunny_f")
        carry_next_door(player, "bunny_f", None)

        player.drag(baby, "cradle")
        player.sounds.clear()
        player.drag(player.take("baby_bottle"), baby)
        player.wait(2.5)
        assert {"sfx_baby_coo", "sfx_happy"} <= set(player.sounds)
        player.tap(baby.holder)
        player.wait(3)
        assert "sfx_cradle_rock" in player.sounds and baby.asleep

        player.drag(baby, "bunny_f")
        player.drag("bunny_f", player.button("home"))
        player.drag("bunny_f", "garden_chair")
        player.tap("tea_pot")
        player.wait(3)
        assert any(cup.get("state", {}).get("full") for cup in items(player, "tea_cup"))
        assert figure(player, baby.id)["room"] == "garden/party"
    left = player.saved()

    with Player(FLOORS, tmp_path / "save.json") as player:
        assert player.room == "garden/party" and player.saved() == left
        assert player.find(baby.id)[0].holder.id == "bunny_f"
        assert player.find("bunny_f")[0].holder.is_a("garden_chair")
        player.press_button("elevator")
        player.press_button("floor1/patient_room")
        (kitten,) = player.find("kitten_f")
        assert kitten.asleep and kitten.holder.is_a("patient_bed")
        assert {one.kind for one in kitten.guests()} == {"floor0:number_ticket", "floor1:cast_arm"}
