"""The broom's undo outlasts other sweeps, restarts and missing packs."""

import json

import pytest

from cozypaw_host.testing import Player
from support.looking import entry

BOTH = ["floor0", "floor1"]


def sweep(player):
    player.press(player.button("broom"))
    for stroke in range(5):
        player.move((380 + 300 * (stroke % 2), 570))
    player.release()
    player.wait(0.5)


@pytest.mark.parametrize("restart", [False, True])
def test_a_sweep_that_changes_nothing_keeps_the_earlier_undo(exact, restart):
    for room in exact.saved()["started"]:
        exact.go(room)
        cap = exact.find("chest")[0].make("nurse_cap")
        sweep(exact)
        if restart:
            exact.restart()
        sweep(exact)
        assert not exact.find(cap.id)
        exact.press_button("undo")
        assert exact.find(cap.id), room


def test_each_room_has_its_own_undo(exact):
    coat = exact.take("white_coat")
    sweep(exact)
    exact.go("floor0/gift_shop")
    assert "undo" not in exact.buttons()
    toy = exact.take("plush_toy")
    sweep(exact)
    exact.restart()
    exact.press_button("undo")
    assert exact.find(toy.id)
    exact.go("floor0/reception")
    exact.press_button("undo")
    assert exact.find(coat.id)


def test_an_undo_in_the_form_of_older_saves_still_works(tmp_path):
    note = {
        "uid": "coat_9",
        "kind": "host:white_coat",
        "room": "floor0/reception",
        "pos": [600, 690],
    }
    swept = {"room": "floor0/reception", "items": [{**note, "on": "", "state": {}}], "made": []}
    (tmp_path / "ours.json").write_text(json.dumps({"swept": swept}))
    with Player(["floor0"], tmp_path / "ours.json") as player:
        player.press_button("undo")
        assert player.find("coat_9")
        player.press_button("undo")
        assert not player.find("coat_9")


def test_an_undo_while_a_pack_is_away_brings_its_things_back_with_the_pack(tmp_path):
    save = tmp_path / "ours.json"
    with Player(BOTH, save) as player:
        bag, cap = player.find("chest")[0].make("medicine_bag"), player.take("nurse_cap")
        assert cap.put_on(bag, "inside")
        bag.pack_state.set(owner="Mia")
        sweep(player)
    with Player(["floor0"], save) as player:
        player.press_button("undo")
        sweep(player)
    with Player(BOTH, save) as player:
        (back,) = player.find(bag.id)
        assert (back.guests("inside"), back.pack_state.get("owner")) == ([cap], "Mia")


def test_a_missing_packs_bag_in_a_paw_keeps_what_is_in_it(tmp_path):
    save = tmp_path / "ours.json"
    with Player(BOTH, save) as player:
        player.go("floor1/pharmacy")
        bag = player.find("chest")[0].make("handbag")
        bottle = player.take("medicine_bottle_red")
        assert player.bring("kitten_f").hold(bag) and bottle.put_on(bag, "inside")
    with Player(["floor1"], save) as player:
        assert not player.find(bottle.id)
    with Player(BOTH, save) as player:
        assert entry(player, bottle)["on"] == f"{bag.id}/inside"
