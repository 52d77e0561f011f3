"""A family's data folder, its export and a recording, all made by 830992c, open whole.

The first hospital has two made pets, a baby, a paper doll and two photos. Before it there were
one with a fox (started anew) and one with an owl and another doll (the kept copy). The second
hospital, which is open, has a guinea pig and one photo. tests/shells/web/ opens the browser's keys.
"""

import json
import os
import subprocess
import sys

import pytest

from cozypaw_host.testing import Player
from support.family import choose_hospital, is_drawn
from support.gate import open_parents_page
from support.looking import FLOORS
from support.released import (
    FROZEN,
    assert_whole,
    family_beside_a_save,
    made_figures,
    members,
    write_files,
)

FILES = members("data-folder.zip")
SET_ASIDE = [name for name in FILES if ".json.before-" in name]


@pytest.fixture
def family(tmp_path):
    with Player(FLOORS, family_beside_a_save(tmp_path)) as player:
        yield player


def assert_plays(player, save):
    """It is whole in a save that this host wrote, and each figure that was made is drawn."""
    player.go("garden/party")
    player.restart()
    assert player.saved()["room"] == "garden/party"
    assert_whole(player.saved(), save)
    for name, figure in made_figures(save).items():
        player.go(figure["room"])
        assert player.find(name)[0].added
        drawn = {picture.partition("#")[0] for picture in player.pictures()}
        if "picture" in figure:
            assert is_drawn(player, figure["picture"])
        elif not figure["outfit"][0]:  # Clothes hide its own.
            assert drawn >= set(figure.get("features", ()))


def cozypaw(*arguments):
    return [sys.executable, "-m", "cozypaw_host", *arguments]


def test_the_frozen_family_has_what_these_tests_speak_of():
    def kinds(name):
        return sorted(one["kind"][5:] for one in made_figures(FILES[name]).values())

    assert kinds("hospital-1.json") == ["bear", "bunny", "paper", "puppy"]
    assert kinds("hospital-1.kept/copy.json") == ["owl", "paper"]
    assert kinds("hospital-1.json.before-reset-1") == ["fox"]
    assert kinds("hospital-2.json") == ["guinea_pig"] and len(SET_ASIDE) == 3


def test_both_hospitals_and_their_albums(family):
    assert family.hospital == 2 and family.album() == [FILES["hospital-2.album/1.jpg"]]
    assert_plays(family, FILES["hospital-2.json"])
    choose_hospital(family, 1)
    assert family.room == json.loads(FILES["hospital-1.json"])["room"]
    assert family.album() == [FILES[f"hospital-1.album/{n}.jpg"] for n in (1, 2)]
    assert_plays(family, FILES["hospital-1.json"])


def test_the_settings(family, tmp_path):
    assert family.find("chest")[0].world.calm
    open_parents_page(family)
    assert any("Eltern" in words for words in family.words())
    family.press_button("calm.off")
    family.close()
    wanted = json.loads(FILES["settings.json"]) | {"calm": False}
    assert json.loads((tmp_path / "ours.settings.json").read_bytes()).items() >= wanted.items()


def test_the_kept_copy_comes_back(family):
    choose_hospital(family, 1)
    open_parents_page(family)
    family.press_button("restore")
    family.press_button("restore.yes")
    assert_plays(family, FILES["hospital-1.kept/copy.json"])


@pytest.mark.parametrize("name", [*SET_ASIDE, "hospital-1.json.previous"])
def test_a_save_that_was_set_aside_opens_in_the_place_of_the_save(tmp_path, name):
    save = family_beside_a_save(tmp_path)
    save.write_bytes(FILES[name])
    with Player(FLOORS, save) as player:
        choose_hospital(player, 1)
        assert_plays(player, FILES[name])


def test_the_spare_opens_when_the_save_is_damaged(tmp_path):
    save = family_beside_a_save(tmp_path)
    save.write_bytes(FILES["hospital-1.json.damaged-1"])
    with Player(FLOORS, save) as player:
        choose_hospital(player, 1)
        assert_plays(player, FILES["hospital-1.json.previous"])


def test_play_erases_no_drawing_photo_or_save_that_was_set_aside(family, tmp_path):
    for hospital in (1, 2):
        choose_hospital(family, hospital)
        family.choose(family.bring("bunny_m"), "SICK")
    family.restart()
    left = {path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}
    precious = (name for name in FILES if name.endswith((".png", ".jpg", "-1", "-2")))
    assert [name for name in precious if FILES[name] not in left] == []


def test_the_export_is_imported(exact):
    open_parents_page(exact)
    exact.press_button("import")
    exact.pick_file(FROZEN / "export.zip")
    exact.press_button("import.yes")
    assert_plays(exact, members("export.zip")["hospital.json"])


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="only Linux lets a test move the data folder")
@pytest.mark.parametrize("hospital", [1, 2])
def test_the_real_game_finds_the_data_folder(no_screen, tmp_path, hospital):
    settings = json.dumps(json.loads(FILES["settings.json"]) | {"hospital": hospital})
    write_files(tmp_path / "cozypaw", FILES | {"settings.json": settings.encode()})
    name = f"hospital-{hospital}.json"
    save = tmp_path / "cozypaw" / name
    environment = os.environ | {"XDG_DATA_HOME": str(tmp_path)}
    with subprocess.Popen(cozypaw("--room", "garden/party"), env=environment) as game:
        try:
            for _ in range(1200):
                with pytest.raises(subprocess.TimeoutExpired):
                    game.wait(0.1)
                if json.loads(save.read_bytes())["room"] == "garden/party":
                    break
        finally:
            game.kill()
    now = json.loads(save.read_bytes())
    assert now["room"] == "garden/party"
    assert_whole(now, FILES[name])


def test_a_recording_of_format_1_replays(no_screen, tmp_path):
    """A sick bunny; the kitten sits down, a ticket is drawn, a photo taken and a key pressed."""
    out = tmp_path / "end.json"
    command = cozypaw("replay", FROZEN / "recording.jsonl", "--out", out)
    ended = subprocess.run(command, capture_output=True, text=True)
    # Only the version that recorded it writes the very same bytes.
    allowed = ("the save differs from the recorded one", "in the recording, and is")
    assert [line for line in ended.stderr.splitlines() if not any(a in line for a in allowed)] == []
    assert "Played" in ended.stdout
    end = json.loads(out.read_bytes())
    assert end["room"] == "floor0/gift_shop" and end["characters"]["bunny_f"]["state"] == "SICK"
    assert "waiting_chair" in end["characters"]["kitten_f"]["snap_point"]
    lying = end["room_chests"]["floor0/reception/chest"]["spawned_items"]
    assert "number_ticket" in [item["id"] for item in lying]
