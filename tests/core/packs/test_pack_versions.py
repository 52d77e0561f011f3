"""Going back to a pack's older version, and forward again, loses no state."""

import pytest

from cozypaw_host._core.state.versions import MigrationFailed, in_version
from cozypaw_host._core.things.entity import PackState
from cozypaw_host.testing import Player
from support.family import leave_pages
from support.wheels import MONEY, add_pack, bank


def play(player, version, taps=0):
    """Gives the coins of the jar, the purse, and the `pack_state` of the jar and the bunny."""
    add_pack(player, bank(version))
    leave_pages(player)
    player.go("bank/yard")
    for name in ("jar", "purse") * taps:
        player.tap(name)
    player.restart()
    save, (key, worth) = player.saved(), MONEY[version]
    jar, bunny = save["furniture"]["bank/yard/jar"], save["characters"]["bunny_f"]
    (purse,) = save["room_chests"]["bank/yard/chest"]["spawned_items"]
    entries = (jar, purse, jar["packs"]["bank"], bunny["packs"]["bank"])
    return [entry.get("state", {}).get(key, 0) / worth for entry in entries]


@pytest.fixture
def family(tmp_path):
    with Player(["floor0"], tmp_path / "ours.json") as player:
        yield player


def test_each_version_finds_what_it_left_twice_in_a_row(family):
    assert play(family, 1, taps=1) == [3, 1, 1, 2]
    assert play(family, 2, taps=2) == [5, 3, 3, 6]
    for _ in range(2):
        assert play(family, 1) == [3, 1, 1, 2]
        assert play(family, 2) == [5, 3, 3, 6]


def test_what_only_the_newer_version_knew_starts_anew_and_waits(family):
    assert play(family, 2, taps=1) == [3, 1, 1, 2]
    assert play(family, 1) == [2, 0, 0, 0]
    assert play(family, 3) == [3, 1, 1, 2]


def through(state, *steps):
    """A number is a version to go to, and a dict what play then changes."""
    for step in steps:
        if isinstance(step, dict):
            state = PackState(state.values | step, state.version, state.others)
        else:
            state = in_version(state, step, migration(step), {})
    return state


def migration(to):
    def migrate(values, version):
        return {k: v * 10 ** (to - version) if k == "n" else v for k, v in values.items()}

    return migrate


@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ((2, {"n": 70, "hat": "red"}, 1, {"lid": "off"}, 2), {"n": 70, "hat": "red", "lid": "off"}),
        ((2, {"hat": "red"}, 1, {"n": 6}, 2), {"n": 60, "hat": "red"}),
        ((2, {"hat": "red"}, 1, {"n": 6}, 2, 1), {"n": 6}),
        ((3, {"hat": "red"}, 2), {"n": 50}),
        ((3, {"hat": "red"}, 2, {"n": 51}, 1, {"lid": 1}, 3), {"n": 510, "hat": "red", "lid": 1}),
        ((3, {"hat": "red"}, 1, {"lid": 1}, 2, {"n": 51}, 3), {"n": 510, "hat": "red", "lid": 1}),
        (({"in": {"a": 1}}, 2, {"in": {"a": 2}}, 1, {"in": {"a": 1, "b": 3}}, 2),
         {"n": 50, "in": {"a": 2, "b": 3}}),
    ],
)  # fmt: skip
def test_play_in_either_version_counts_after_going_forward(steps, expected):
    assert through(PackState({"n": 5}, 1), *steps).values == expected


def test_going_to_and_fro_keeps_one_state_for_each_version():
    state = through(PackState({"n": 5}, 1), *[3, {"a": 1}, 1, {"b": 2}, 2, {"c": 3}] * 5)
    assert sorted(one["state_version"] for one in state.others) == [1, 3]


def test_a_migration_that_fails_changes_nothing():
    def failing(values, version):
        raise MigrationFailed

    back = through(PackState({"n": 5}, 1), 2, {"hat": "red"}, 1, {"n": 6})
    assert in_version(back, 2, failing, {}) == back
