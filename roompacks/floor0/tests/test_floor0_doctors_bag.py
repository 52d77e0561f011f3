"""The doctor's bag, its instruments, and a plush toy as the patient."""

import pytest

from cozypaw_host.testing import Player


@pytest.fixture
def player():
    with Player(["floor0"], aim="picture") as playing:
        playing.go("floor0/emergency")
        yield playing


def stock(player):
    return [name.removeprefix("stock/") for name in player.buttons() if name.startswith("stock/")]


def from_the_bag(player, kind, onto):
    player.tap("first_aid_kit")
    player.wait(0.3)
    player.drag(player.button(f"stock/{kind}"), onto)


def test_it_is_stocked_with_what_the_loaded_packs_have(player):
    player.tap("first_aid_kit")
    own = ["stethoscope", "ear_torch", "reflex_hammer", "bandage_roll", "ice_pack", "ear_drops"]
    assert stock(player) == own
    player.drag("first_aid_kit", (700, 690))
    assert stock(player) == []


def test_what_is_put_in_comes_out_again_in_a_paw_in_another_room(player):
    (cone,), (bag,) = player.find("traffic_cone"), player.find("first_aid_kit")
    player.drag(cone, bag)
    assert player.bring("bunny_f").hold(bag)
    player.go("floor0/gift_shop")
    player.bring("bunny_f")
    player.restart()
    player.tap("first_aid_kit")
    player.wait(0.3)
    player.press_button("stock/traffic_cone")
    assert [one.id for one in player.find("traffic_cone")] == [cone.id]
    assert stock(player) == []
    player.tap("first_aid_kit")
    assert "ear_torch" in stock(player) and "traffic_cone" not in stock(player)


@pytest.mark.parametrize("ear", ["ear_left", "ear_right"])
def test_the_torch_shines_into_the_ear_that_aches(player, ear):
    (pet := player.bring("kitten_f")).add_ailment("earache", ear)
    from_the_bag(player, "ear_torch", pet.centre)
    player.wait(0.2)
    assert "host:ailments/earache#ear_torch" in player.pictures()
    ((x, _),) = player.places("floor0:ear_torch#light")
    assert (x < pet.mouth[0]) == (ear == "ear_left") and pet.ailments == ["earache"]


def test_the_hammer_gets_a_reflex_from_a_finger_and_from_a_paw(player):
    pet = player.bring("kitten_f")
    from_the_bag(player, "reflex_hammer", pet.centre)
    player.wait(3)
    doctor = player.bring("bunny_m")
    assert doctor.hold(player.find("reflex_hammer")[0])
    player.drag(doctor, player.where(pet))
    player.wait(3)
    assert player.sounds.count("sfx_squeak") == player.sounds.count("sfx_boing") == 2
    assert player.find("reflex_hammer")[0].holder == doctor


def test_a_plush_toy_is_examined_and_bandaged(player):
    toy = player.find("chest")[0].make("floor0:plush_toy")
    toy.put_down((620, 690))
    player.wait(1)
    for instrument in ("stethoscope", "ear_torch"):
        from_the_bag(player, instrument, toy.centre)
        assert "host:ui/lens#felt_heart" in player.pictures()
        player.wait(4)
    from_the_bag(player, "bandage_roll", toy.centre)
    player.restart()
    assert any("wound_bandage" in name for name in player.pictures())
    player.drag(player.bring("fox_doctor"), player.where("plush_toy"))
    assert "host:ui/lens#felt_heart" in player.pictures()
    assert player.find("fox_doctor")[0].guest("layer_3").is_a("stethoscope")
