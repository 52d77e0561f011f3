"""The broom's arrow swaps two arrangements of a room, so that no tap loses one."""

import random
import zipfile
from collections import Counter

import pytest

from cozypaw_host._tools.monkey.promises import Watch
from cozypaw_host.testing import Player
from support.looking import FLOORS, carry, items, rooms
from support.released import LATEST


def sweep(player, finger=0):
    player.press(player.button("broom"), finger)
    for stroke in range(4):
        player.move((400 + 250 * (stroke % 2), 560), finger)
    player.release(finger)


def house(player):
    """What a child would miss: each item of each room, the machines' states, and who is where."""
    saved = player.saved()
    things = {
        one["uid"]: (room, one["pos"], one.get("on"), one.get("state"))
        for room, chest in saved["room_chests"].items()
        for one in chest["spawned_items"]
    }
    places = {
        name: (one["room"], one["position"], one["snap_point"])
        for name, one in saved["characters"].items()
    }
    machines = {name: one["state"] for name, one in saved["furniture"].items() if "state" in one}
    return things | places | machines


def count(player, kind):
    return sum(len(items(player, kind, room)) for room in rooms(player))


@pytest.fixture
def home():
    with Player(["garden"]) as player:
        player.go("garden/home")
        yield player


def test_an_old_arrow_gives_back_the_room_that_was_arranged_since(home):
    home.take("block")
    first = house(home)
    sweep(home)
    home.drag(home.take("lamp"), (700, 640))
    home.drag((166, 660), (420, 640))
    home.wait(1)
    second = house(home)
    for expected in (first, second, first, second):
        home.restart()
        home.press_button("undo")
        assert house(home) == expected


def test_a_second_sweep_keeps_the_undo_though_the_first_nudged_things_aside(home):
    start = {(one["id"], *one["pos"]) for one in items(home)}
    home.drag("toy_elephant", (700, 700))
    _, y = home.where(pet := home.bring("bunny_m"))
    home.drag(pet, (816, 708 + y - pet.position[1]))
    home.take("lamp")
    messy = house(home)
    sweep(home)
    assert {(one["id"], *one["pos"]) for one in items(home)} != start, "something made way"
    for _ in range(2):
        sweep(home)
    home.press_button("undo")
    assert house(home) == messy


def test_a_sofa_that_somebody_sat_on_goes_to_and_fro_with_her(home):
    home.drag((166, 660), (420, 640))
    moved = home.find("sofa")[0].position
    sweep(home)
    (sofa,), pet = home.find("sofa"), home.bring("kitten_m")
    start = sofa.position
    home.drag(pet, sofa)
    for place in (moved, start, moved):
        home.press_button("undo")
        assert home.find("sofa") == [sofa] == [pet.holder]
        assert sofa.position == pytest.approx(place, abs=60)


def test_a_sofa_under_a_finger_or_next_door_is_not_doubled(home):
    home.take("block")
    sweep(home)
    carry(home, "sofa", (500, 500), finger=1)
    sweep(home)
    home.press_button("undo")
    home.move(home.button("right"), 1)
    home.release(1)
    assert home.room == "garden/bathroom" and count(home, "sofa") == 1
    home.go("garden/home")
    for _ in range(2):
        home.press_button("undo")
        assert count(home, "sofa") == 1


def test_a_stretcher_with_a_patient_is_not_doubled():
    with Player(["floor0"]) as player:
        player.go("floor0/emergency")
        player.take("ice_pack")
        sweep(player)
        player.tap("ambulance")
        player.wait(1)
        player.drag(stretcher := player.find("stretcher")[0], (760, 660))
        player.drag(patient := player.bring("kitten_m"), stretcher)
        for step in (sweep, *[lambda one: one.press_button("undo")] * 3):
            step(player)
            assert player.find("stretcher") == [stretcher] == [patient.holder]


def test_the_undo_that_a_release_saved_still_works(tmp_path):
    save = tmp_path / "ours.json"
    archive = zipfile.ZipFile(LATEST / "data-folder.zip")
    save.write_bytes(archive.read("hospital-1.json"))
    with Player(FLOORS, save) as player:
        sweeps = player.saved()["swept"]["rooms"]
        assert sweeps
        for room, swept in sweeps.items():
            player.go(room)
            before = house(player)
            player.press_button("undo")
            assert {one["uid"] for one in swept["items"]} <= house(player).keys()
            player.press_button("undo")
            assert house(player) == before


def play(player, dice):
    things = [player.find(one["uid"])[0] for one in items(player) if "on" not in one]
    anywhere = (dice.uniform(200, 1100), dice.uniform(420, 700))
    match dice.randrange(6):
        case 0:
            player.tap("chest")
            if offered := [name for name in player.buttons() if name.startswith("chest/")]:
                player.press_button(dice.choice(offered))
                player.tap("chest")
        case 1:
            player.drag(player.bring(dice.choice(("kitten_m", "bunny_f"))), anywhere)
        case 2 if things:
            player.drag(player.bring("bunny_m"), player.where(dice.choice(things)))
        case 3 if things:
            player.drag(dice.choice(things), player.where(dice.choice(things)))
        case _ if things:
            player.drag(dice.choice(things), anywhere)


@pytest.mark.parametrize(
    ("seed", "room"),
    list(enumerate(["garden/home", "garden/party", "floor0/emergency", "floor2/theatre"])),
)
def test_a_second_tap_always_brings_back_what_the_first_replaced(exact, seed, room):
    def furniture():
        kinds = ("sofa", "home_bed", "cot", "stretcher", "wheelchair")
        return Counter({kind: count(exact, kind) for kind in kinds})

    dice, watch, most = random.Random(seed), Watch(), furniture()
    exact.go(room)
    sweep(exact)
    for _ in range(10):
        for _ in range(dice.randrange(4)):
            play(exact, dice)
            exact.go(room)
        most |= furniture()
        if dice.random() < 0.3:
            sweep(exact)
        exact.wait(1)
        while any("timers" in one for one in exact.saved()["furniture"].values()):
            exact.wait(1)
        before = house(exact)
        for _ in range(2):
            exact.press_button("undo")
            watch.check(exact._game)
            assert furniture() <= most
        assert house(exact) == before
        if dice.random() < 0.5:
            exact.press_button("undo")
