"""A family's data folder, its export of everything and a bug report, made by 9a09f68, open whole.

The first hospital has a Dalmatian with a broken leg, a hamster that was an owl the day before, a
doll with a dot taken away, a finger painting, a moved lamp, a swept lab, two photos and the pack
"pond". Before a new start it had a fox and another doll. The second has a guinea pig and a photo.
"""

import json
import subprocess
import sys

import pytest

from cozypaw_host.testing import Player
from support.dolls import LIMBS, pieces
from support.family import choose_hospital, is_drawn, leave_pages
from support.looking import FLOORS
from support.parents import bring_back, count_states, take_in
from support.released import LATEST, assert_whole, family_beside_a_save, made_figures, members

FILES = members("data-folder.zip", LATEST)
STATES = [f"hospital-1.json.{name}" for name in ("day-3", "day-2", "day-1", "before-reset-1")]


def from_the_folder(folder):
    return Player(FLOORS, family_beside_a_save(folder, LATEST))


def from_the_export(folder):
    player = Player(FLOORS, folder / "ours.json")
    take_in(player, LATEST / "everything.zip")
    player.press_button("pack.yes")
    leave_pages(player)
    return player


@pytest.fixture(params=[from_the_folder, from_the_export])
def family(request, tmp_path):
    with request.param(tmp_path) as player:
        yield player


def assert_plays(player, save):
    """It is whole in a save that this host wrote, and each doll is drawn."""
    leave_pages(player)
    for figure in made_figures(save).values():
        player.go(figure["room"])
        assert "picture" not in figure or is_drawn(player, figure["picture"])
    player.go("garden/party")
    assert player.saved()["room"] == "garden/party"
    assert_whole(player.saved(), save)


def test_both_hospitals_with_their_dolls_albums_undo_and_pack(family):
    assert family.find("chest")[0].world.calm
    assert family.album() == [FILES[f"hospital-1.album/{n}.jpg"] for n in (1, 2)]
    assert set(family.find("puppy_84")[0].ailments) == {"broken_leg"}
    assert_plays(family, FILES["hospital-1.json"])
    family.go("floor0/gift_shop")
    assert pieces(family).keys() & LIMBS == LIMBS - {"arm_left"}
    family.go("garden/home")
    assert pieces(family).keys() >= LIMBS
    family.go("pond/yard")
    family.tap("duck")
    assert family.find("duck")[0].get("taps") == 4
    family.go("floor1/lab")
    tubes = len(family.find("test_tube"))
    family.press_button("undo")
    assert len(family.find("test_tube")) == tubes + 1
    choose_hospital(family, 2)
    assert family.album() == [FILES["hospital-2.album/1.jpg"]]
    assert_plays(family, FILES["hospital-2.json"])


@pytest.mark.parametrize("name", STATES)
def test_each_earlier_state_comes_back(tmp_path, name):
    with from_the_folder(tmp_path) as player:
        bring_back(player, STATES.index(name))
        assert_plays(player, FILES[name])


def test_the_export_brings_its_earlier_states(tmp_path):
    with from_the_export(tmp_path) as player:
        assert count_states(player) >= len(STATES)


@pytest.mark.slow
def test_a_report_of_format_2_replays(no_screen, tmp_path):
    """The kitten sits down, the bunny falls ill, and a picked file and a painting become dolls."""
    out = tmp_path / "end.json"
    command = [sys.executable, "-m", "cozypaw_host", "replay", LATEST / "report.zip", "--out", out]
    ended = subprocess.run(command, capture_output=True, text=True)
    # Only the version that recorded it writes the very same bytes.
    allowed = ("the save differs from the recorded one", "in the recording, and is")
    assert [line for line in ended.stderr.splitlines() if not any(a in line for a in allowed)] == []
    figures = json.loads(out.read_bytes())["characters"]
    assert figures["bunny_f"]["state"] == "SICK"
    assert "waiting_chair" in figures["kitten_f"]["snap_point"]
    kinds = sorted(one["kind"] for one in made_figures(out.read_bytes()).values())
    assert kinds == ["host:fox", "host:paper", "host:paper"]
