"""The behaviours that packs share, in a stranger's pack."""

import pytest

from cozypaw_host.testing import Player
from support.looking import carry, shows
from support.packs import yard


def parts(*names):
    groups = "".join(f'<g id="{name}"><circle cy="-35" r="35"/></g>' for name in names)
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-40 -80 80 80">{groups}</svg>'


KINDS = """
    Item("berry", art="blob", tags=["food"]), Item("syrup", art="blob", tags=["medicine"]),
    Item("pie", behaviours=[Food(bites=2)]), Item("cup", tags=["drink"]),
    Item("jug", art="blob", tags=["refill"]), Item("top", art="blob", behaviours=[Toy("spin")]),
    Item("sack", art="blob", behaviours=[Container(capacity=1)]),
    Item("kite", art="blob", floats=True), Furniture("lamp", behaviours=[LightSwitch()])
""".replace("\n", "")
ROOM = (
    'furniture=[Put("lamp", (900, 300))], '
    'chest=Chest((1150, 660), "berry syrup pie cup jug top sack kite".split())'
)
ART = {
    "pie": parts("plate", "bite_1", "bite_2"),
    "cup": parts("glass", "drink"),
    "lamp": parts("on", "off", "glow"),
}


@pytest.fixture
def player(install):
    install("picnic", yard(KINDS, ROOM), art=ART)
    with Player(["floor0", "picnic"], miss=25, seed=1) as player:
        player.go("out/yard")
        player.drag(player.bring("kitten_m"), (300, 540))
        yield player


def test_anything_tagged_food_is_eaten_in_three_bites(player):
    berry = player.take("berry")
    for _ in range(3):
        assert player.find("berry")
        player.drag(berry, "kitten_m")
    assert not player.find("berry") and player.sounds.count("sfx_munch") == 3


def test_a_bite_lasts_and_the_last_leaves_the_plate(player):
    player.drag(player.take("pie"), "kitten_m")
    player.restart()
    assert not shows(player, "pie#bite_1") and shows(player, "pie#bite_2")
    carry(player, "pie", player.find("kitten_m")[0].mouth)
    player.wait(1)
    assert [name for name in player.pictures() if ":pie" in name] == ["picnic:pie#plate"]


def test_a_cup_empties_and_is_filled_again(player):
    cup = player.take("cup")
    player.drag(cup, "kitten_m")
    assert not shows(player, "cup#drink") and "sfx_gulp" in player.sounds
    player.drag(player.take("jug"), cup)
    player.restart()
    assert shows(player, "cup#drink")


def test_anything_tagged_medicine_heals(player):
    player.choose("kitten_m", "SICK")
    player.drag(player.take("syrup"), "kitten_m")
    assert player.state("kitten_m") == "HEALTHY" and player.find("syrup")


def test_a_container_carries_what_fits_and_gives_it_back(player):
    sack = player.take("sack")
    player.drag(player.take("cup"), sack)
    player.drag(player.take("jug"), sack)
    assert not player.find("cup") and player.find("jug") and "sfx_refuse" in player.sounds
    player.drag(sack, player.button("home"))
    player.restart()
    player.tap("sack")
    assert player.room == "floor0/reception" and player.find("cup")


def test_a_light_switch_brings_the_night_and_what_glows_in_it(player):
    assert shows(player, "lamp#on") and not shows(player, "lamp#glow")
    player.tap("lamp")
    player.restart()
    assert shows(player, "lamp#off") and shows(player, "lamp#glow") and not shows(player, "lamp#on")


def test_a_toy_goes_into_a_paw_with_a_giggle(player):
    top = player.take("top")
    player.drag(top, "kitten_m")
    assert top.holder.id == "kitten_m" and "sfx_giggle" in player.sounds


def test_what_floats_rises_to_the_ceiling_clear_of_the_buttons(player):
    player.drag(player.take("kite"), (200, 300))
    player.restart()
    (kite,) = player.find("kite")
    assert kite.centre[1] < 60 and kite.centre[0] > 420
    player.drag(kite, player.hand("kitten_m", "right"))
    assert kite.spot == "hand_right"
