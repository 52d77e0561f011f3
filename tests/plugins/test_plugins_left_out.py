"""Each service can be left out, and takes just its own ability with it."""

import pytest

from cozypaw_host import Tapped
from cozypaw_host._core.requests import Play
from cozypaw_host.testing import Player
from support.gate import open_parents_page


def leaving_out(*names, save=None):
    return type("Without", (Player,), {"_without": names})(["floor0"], save)


def drags(player):
    (kitten,) = player.find("kitten_f")
    before = kitten.position
    player.drag(kitten, (before[0] + 90, 560))
    return kitten.position != before


def snaps(player):
    return player.find("owl_nurse")[0].put_on(player.find("waiting_chair")[0], "snap_0")


def holds(player):
    ticket = player.find("queue_machine")[0].make("number_ticket")
    return ticket.put_on(player.find("bunny_f")[0], "hand_left")


def dresses(player):
    cap = player.find("bunny_f")[0].dress("nurse_cap")
    return cap is not None and cap.spot == "layer_3"


def opens_chest(player):
    engine = player._game.engine
    player._game.apply(lambda: engine.events.emit(Tapped, engine.entity(player.find("chest")[0])))
    return "chest/white_coat" in player.buttons()


def sounds(player):
    player._game.apply(lambda: player.find("chest")[0].play("sfx_bell"))
    heard = any(isinstance(one, Play) for one in player._game.take_requests())
    assert heard == bool(player.music)
    return heard


def saves(player):
    player.find("bunny_f")[0].set(note=1)
    player.restart()
    return player.find("bunny_f")[0].get("note") == 1


ABILITIES = {
    "drag": drags,
    "snap": snaps,
    "hands": holds,
    "outfit": dresses,
    "chest": opens_chest,
    "audio": sounds,
    "save": saves,
}


@pytest.mark.parametrize("missing", [None, *ABILITIES])
def test_just_the_missing_services_ability_is_gone(missing):
    with leaving_out(missing) as player:
        works = {name: ability(player) for name, ability in ABILITIES.items()}
    assert works == {name: name != missing for name in ABILITIES}


@pytest.mark.parametrize("missing", [None, "snap", "hands", "outfit", "audio", "save"])
def test_gestures_find_the_same(missing):
    with leaving_out(missing) as player:
        player.drag("owl_nurse", "waiting_chair")
        ticket, cap = player.take("number_ticket"), player.take("nurse_cap")
        player.drag(ticket, player.hand("kitten_f", "left"))
        player.drag(cap, "bunny_f")
        assert (player.find("owl_nurse")[0].spot == "snap_0") == (missing != "snap")
        assert (ticket.spot == "hand_left") == (missing != "hands")
        assert (cap.spot == "layer_3") == (missing != "outfit")


def test_without_the_save_service_a_new_game_starts_and_no_save_is_written(tmp_path):
    with leaving_out() as usual, leaving_out("save", save=tmp_path / "ours.json") as player:
        places = [
            {
                thing.id: (thing.position, thing.spot)
                for thing in one.find("chest")[0].world.things()
            }
            for one in (usual, player)
        ]
        assert places[0] == places[1]
        open_parents_page(player)
        assert "album" in player.buttons() and "reset" not in player.buttons()
    assert not list(tmp_path.iterdir())


def test_any_plugin_can_be_left_out_and_the_game_still_draws(exact):
    names = [name for name, _ in exact._game.engine.plugins.list_name_plugin() if ":" not in name]
    for name in names:
        with leaving_out(name) as player:
            player.tap("kitten_f")
            player.drag("bunny_f", (600, 600))
            player.key("escape")
            assert any("cast/kitten" in picture for picture in player.pictures()), name


def test_one_claimant_takes_each_tap(exact):
    (fox,) = exact.find("fox_doctor")
    fox.fall_asleep()
    exact.tap("white_coat")
    assert not fox.asleep and fox.guest("layer_1") and "bubble/SICK" not in exact.buttons()
    exact.sounds.clear()
    exact.tap("white_coat")
    assert not fox.guest("layer_1") and "bubble/SICK" not in exact.buttons()
    exact.tap("chest")
    assert "sfx_chest_open" in exact.sounds and "sfx_boing" not in exact.sounds
