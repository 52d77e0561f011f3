"""Taking from the chest and putting away."""

import json

import pytest

from cozypaw_host.testing import Player
from support.looking import FLOORS, entry, figure, items


@pytest.fixture
def alone(child):
    """One kitten on an empty floor."""
    child.go("floor1/patient_room")
    child.bring("kitten_m")
    return child


def test_a_chest_gives_by_tap_and_by_drag_and_closes_on_a_short_tap(child):
    child.go("floor1/xray")
    child.tap("chest")
    child.press_button("chest/cast_arm")
    child.drag(child.button("chest/cast_arm"), (300, 660))
    assert len(items(child, "cast_arm")) == 2
    assert min(one["pos"][0] for one in items(child, "cast_arm")) == pytest.approx(300, abs=45)
    assert {"sfx_chest_open", "sfx_item_spawn"} <= set(child.sounds)
    child.press((560, 700))
    child.wait(2)
    child.release()
    assert "chest/cast_arm" in child.buttons(), "a resting palm closes nothing"
    child.tap((620, 680))
    assert "chest/cast_arm" not in child.buttons()


def test_an_item_brought_back_is_put_away(alone):
    remote = alone.take("tv_remote")
    alone.drag(remote, "chest")
    assert entry(alone, remote) is None and remote not in alone.find("tv_remote")


def test_an_item_that_never_left_the_chests_reach_stays(tmp_path):
    with Player(["floor1"]) as player:
        x, y = player.find("chest")[0].position
    lying = {"floor1/xray/chest": {"spawned_items": [{"id": "cast_arm", "pos": [x, y + 12]}]}}
    (tmp_path / "save.json").write_text(json.dumps({"current_floor": 1, "room_chests": lying}))
    with Player(FLOORS, tmp_path / "save.json") as player:
        player.drag("cast_arm", "chest")
        assert "sfx_pickup" in player.sounds and len(items(player, "cast_arm")) == 1


def test_what_a_put_away_item_carried_spills_out(exact):
    exact.go("floor0/emergency")
    stretcher = exact.take("stretcher")
    exact.drag(exact.bring("kitten_m"), stretcher)
    exact.drag(stretcher, "chest")
    assert entry(exact, stretcher) is None
    assert figure(exact, "kitten_m")["snap_point"] == "" and exact.find("kitten_m")


def test_figures_and_one_of_a_kind_things_are_never_put_away(exact):
    exact.go("garden/party")
    exact.drag("tea_pot", "chest")
    exact.drag(exact.bring("bunny_baby"), "chest")
    assert len(items(exact, "tea_pot")) == 1 and exact.find("bunny_baby")


def test_a_full_room_calls_back_what_has_lain_longest(tmp_path):
    casts = [
        {"id": "cast_arm", "uid": f"old_{n}", "touched": 500 - n, "pos": [100 + n * 3, 700]}
        for n in range(200)
    ]
    save = {"current_floor": 1, "room_chests": {"floor1/xray/chest": {"spawned_items": casts}}}
    (tmp_path / "save.json").write_text(json.dumps(save))
    with Player(FLOORS, tmp_path / "save.json") as player:
        new = player.take("cast_arm")
        loose = {one["uid"] for one in items(player) if "on" not in one}
        assert len(loose) == 200 and {new.id, "old_0"} <= loose and "old_199" not in loose


def test_a_figure_beside_the_chest_does_not_take_what_is_put_away(exact):
    exact.go("floor1/xray")
    biscuit, (x, y) = exact.take("bone_biscuit"), exact.find("chest")[0].centre
    exact.drag(biscuit, (300, 680))
    exact.drag(exact.bring("bunny_m"), (x - 105, y - 70))
    exact.drag(biscuit, (x - 30, y - 35))
    assert not exact.find("bone_biscuit")


def test_the_lid_is_up_just_while_the_row_is_out(exact):
    def lids():
        return [name for name in exact.pictures() if name.startswith("host:ui/chest#lid")]

    assert lids() == ["host:ui/chest#lid"]
    exact.tap("chest")
    assert lids() == ["host:ui/chest#lid_open"]
    exact.tap("chest")
    assert lids() == ["host:ui/chest#lid"]
