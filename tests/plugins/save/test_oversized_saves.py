"""Saves past the limits of play open whole, with work that grows in line with their size."""

import json
import sys

import pytest

from cozypaw_host.testing import Player
from support.looking import items


def saved(path, entries):
    path.write_text(
        json.dumps({"room_chests": {"floor0/reception/chest": {"spawned_items": entries}}})
    )
    return path


def tickets(count):
    """Each 250 lie alike, so that as many of them are near a figure."""
    places = ([200 + 3 * (n % 250), 610 + n % 50] for n in range(count))
    return [{"id": "number_ticket", "pos": place} for place in places]


def unplaced(count):
    return [{"id": "number_ticket"}] * count


def bags(count, kind="handbag"):
    bag = {"id": "handbag", "pos": [400, 650]}
    chain = [{**bag, "uid": f"bag_{n}", "on": f"bag_{n - 1}/inside"} for n in range(1, count)]
    return [{**bag, "id": kind, "uid": "bag_0"}, *chain]


def test_in_an_overfull_room_one_new_item_calls_back_one(tmp_path):
    player = Player(["floor0"], saved(tmp_path / "ours.json", tickets(260)))
    before = len(items(player))
    player.find("queue_machine")[0].make("white_coat")
    player.wait(0.1)
    assert len(items(player)) == before and len(items(player, "number_ticket")) >= 259


def calls_to_open(path):
    """A count of Python calls stands in for time, and is the same on any machine."""
    calls = 0

    def count(frame, event, argument):
        nonlocal calls
        calls += event == "call"

    sys.setprofile(count)
    try:
        Player(["floor0"], path)
    finally:
        sys.setprofile(None)
    return calls


@pytest.mark.parametrize(
    "entries",
    [tickets, unplaced, bags, lambda count: bags(count, "gone:bag")[::-1]],
    ids=["placed", "unplaced", "nested", "in a missing bag"],
)
def test_each_further_thing_takes_the_same_work(tmp_path, entries):
    Player(["floor0"])  # The first start also imports.
    few, more, most = (
        calls_to_open(saved(tmp_path / f"{count}.json", entries(count)))
        for count in (500, 750, 1000)
    )
    assert most - more < 1.15 * (more - few)


@pytest.mark.parametrize("order", [1, -1])
def test_bags_nested_too_deep_open_beside_each_other(tmp_path, order):
    player = Player(["floor0"], saved(tmp_path / "ours.json", bags(600)[::order]))
    player.restart()
    assert {f"bag_{n}" for n in range(600)} <= {entry["uid"] for entry in items(player)}
