"""`put_back`, `visit`, and what else a pack learns of places and input."""

import pytest

from cozypaw_host.testing import Player
from support.looking import FLOORS
from support.packs import yard

WAND = """
    class Wand(Behaviour):
        def usable(self, thing, on):
            return on.is_a("kitten_m")

        def use(self, thing, on):
            thing.visit(on.mouth, 1, tip=(0, 0))
            thing.put_back()
"""


@pytest.fixture
def player(install):
    install("magic", yard('Item("wand", art="blob", behaviours=[Wand()])', more=WAND))
    with Player(["floor0", "magic"]) as player:
        player.go("floor0/restaurant")
        player.find("chest")[0].make("magic:wand")
        player.wait(1)
        yield player


def test_an_item_goes_back_to_its_table_or_paw(player):
    (wand,), (table,) = player.find("wand"), player.find("dining_table")
    player.drag(wand, (1060, 400))
    stood = wand.position
    player.drag(wand, "kitten_m")
    assert (wand.position, wand.stands_on, wand.lifted_from) == (stood, table, table)
    player.drag(player.bring("bunny_f"), (900, 560))
    player.drag(wand, player.hand("bunny_f", "left"))
    player.drag(wand, "kitten_m")
    assert (wand.holder.id, wand.spot, wand.stands_on) == ("bunny_f", "hand_left", None)


def test_an_item_whose_place_is_forgotten_is_put_down(player):
    player.drag("wand", (1060, 400))
    player.restart()
    (wand,) = player.find("wand")
    wand.put_back()
    assert wand.lifted_from is None and wand.position[1] >= 545


def test_a_visit_moves_only_the_picture(player):
    (wand,) = player.find("wand")
    place = wand.position
    wand.visit((300, 200), 1, tip=(0, 0))
    player.wait(0.5)
    (picture,) = {name for name in player.pictures() if name.startswith("magic:blob")}
    assert player.places(picture) == [pytest.approx((300, 200))] and wand.position == place
    player.wait(0.6)
    assert player.places(picture) == [pytest.approx(place)]


def test_the_latest_input_tells_a_touch_screen(player):
    world = player.find("chest")[0].world
    player.tap("wand")
    assert world.touch_screen
    player.key("a")
    assert not world.touch_screen


def test_a_new_game_has_somebody_on_each_floor():
    with Player(FLOORS) as player:
        rooms = [figure["room"] for figure in player.saved()["characters"].values()]
    assert {room.partition("/")[0] for room in rooms} == {"floor0", "floor1", "floor2"}
    assert rooms.count("floor0/reception") == 4
