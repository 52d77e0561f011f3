import json
import random
from pathlib import Path

import pytest

from cozypaw_host.testing import Player
from support.looking import FLOORS, figure, items, rooms

SAVES = Path(__file__).parents[2] / "saves"
MINIMAL = (SAVES / "v2-minimal.json").read_text()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "save.json"


def opened(path, content, packs=FLOORS):
    if content is not None:
        text = json.dumps(content) if isinstance(content, dict) else content
        path.write_bytes(text.encode() if isinstance(text, str) else text)
    return Player(packs, path)


def test_version_1_opens_with_the_defaults_filled_in(path):
    player = opened(path, (SAVES / "v1.json").read_text())
    assert player.room == "floor0/reception" and player.saved()["version"] == 2
    bunny, kitten = figure(player, "bunny_f"), figure(player, "kitten_f")
    assert (bunny["position"], bunny["state"]) == ([500, 620], "PREGNANT")
    assert (kitten["position"], kitten["state"]) == ([760, 640], "TIRED")
    assert figure(player, "fox_doctor")["outfit"] == ["white_coat", "", "stethoscope"]


def test_the_minimal_version_2_opens(path):
    player = opened(path, MINIMAL)
    kitten = figure(player, "kitten_m")
    wanted = json.loads(MINIMAL)["characters"]["kitten_m"]
    assert {key: kitten[key] for key in wanted} == wanted | {"position": kitten["position"]}
    assert player.room == "floor1/xray" and player.find("kitten_m")[0].holder.is_a("xray_table")
    tickets = items(player, "number_ticket", "floor0/reception")
    assert [ticket["pos"] for ticket in tickets] == [[420, 610]]


@pytest.mark.parametrize(
    "content",
    [
        MINIMAL.encode("utf-8-sig"),
        MINIMAL.encode("utf-16"),
        MINIMAL.replace("\n", "\r\n"),
        MINIMAL.replace('"SICK"', '" sick. "').replace('"version": 2', '"version": "2"'),
        MINIMAL.replace('""', "null").replace("420, 610", '"420", 610.0'),
        MINIMAL.replace('"white_coat"', '"host:white_coat"').replace('"number_', '"floor0:number_'),
    ],
    ids=["bom", "utf-16", "crlf", "typed", "nulls", "with packs"],
)
def test_a_file_as_people_save_it_opens_like_a_clean_one(tmp_path, content):
    clean = opened(tmp_path / "clean.json", MINIMAL).saved()
    assert opened(tmp_path / "other.json", content).saved() == clean


def test_an_unknown_state_is_named_and_costs_nothing_else(path, caplog):
    player = opened(path, MINIMAL.replace("SICK", "SIKC"))
    assert player.state("kitten_m") == "HEALTHY" and "'SIKC'" in caplog.text
    assert figure(player, "kitten_m")["held_left"] == "medicine_bottle_blue"


def test_a_minimal_field_wins_over_an_added_one(path):
    with opened(path, None) as player:
        player.choose("bunny_f", "SICK")
    save = player.saved()
    save["current_floor"] = 2
    save["characters"]["bunny_f"] |= {
        "state": "HEALTHY",
        "snap_point": "floor1/lab/lab_stool/snap_0",
    }
    save["characters"]["fox_doctor"]["outfit"] = ["patient_gown", "", ""]
    player = opened(path, save)
    assert player.room == "floor2/ultrasound"
    assert (player.state("bunny_f"), figure(player, "bunny_f")["room"]) == ("HEALTHY", "floor1/lab")
    assert figure(player, "fox_doctor")["outfit"] == ["patient_gown", "", ""]


def test_what_hangs_in_the_air_or_off_screen_settles(path):
    places = {"bunny_f": {"position": [250, 40]}, "kitten_f": {"position": [9000, 9000]}}
    player = opened(path, {"characters": places})
    for name in places:
        x, y = figure(player, name)["position"]
        assert 0 < x < 1280 and 545 <= y <= 708


def test_unknown_entries_and_fields_stay_unchanged(path):
    save = json.loads(MINIMAL)
    strange = {"id": "circus:drum", "pos": [1, 2], "loud": [True]}
    save |= {"weather": {"rain": 1}}
    save["characters"] |= {"dragon": {"position": [5, 5], "fire": "yes"}, "odd": 7}
    save["characters"]["kitten_m"] |= {"mood": "shy", "held_right": "circus:ball"}
    save["room_chests"]["floor0/reception/chest"]["spawned_items"] += [strange, "junk"]
    save["room_chests"]["circus/ring/chest"] = {"spawned_items": [{"id": "pillow", "pos": [3, 4]}]}
    with opened(path, save) as player:
        player.choose("kitten_m", "TIRED")
    after = json.loads(path.read_text())
    assert after["weather"] == save["weather"]
    assert {name: after["characters"][name] for name in ("dragon", "odd")}.items() <= save[
        "characters"
    ].items()
    assert (figure(player, "kitten_m")["mood"], figure(player, "kitten_m")["held_right"]) == (
        "shy",
        "circus:ball",
    )
    assert after["room_chests"]["floor0/reception/chest"]["spawned_items"][-2:] == [strange, "junk"]
    assert after["room_chests"]["circus/ring/chest"] == save["room_chests"]["circus/ring/chest"]


def test_a_missing_packs_things_come_back_with_it(path):
    with opened(path, MINIMAL) as player:
        player.wait(3)
    before = player.saved()
    with opened(path, None, ["garden"]) as player:
        assert len(player.find("figure")) == 8 and not player.find("medicine_bottle_blue")
        player.tap("tea_pot")
        player.wait(3)
    with opened(path, None) as player:
        assert player.saved()["characters"] == before["characters"]
        assert player.room == "floor1/xray"
        player.wait(4)
        assert len(player.find("xray_photo")) == 1


def test_a_moved_visitor_stays_and_a_returning_thing_lands_beside_its_taken_place(path):
    with opened(path, MINIMAL, ["floor2"]) as player:
        player.go("floor2/nursery")
        player.bring("kitten_m")
        player.drag(player.take("pacifier"), player.hand("kitten_m", "left"))
    with opened(path, None) as player:
        assert figure(player, "kitten_m")["room"] == "floor2/nursery"
        assert figure(player, "kitten_m")["held_left"] == "pacifier"
        assert len(items(player, "medicine_bottle_blue", "floor2/nursery")) == 1


def test_a_rooms_starting_things_appear_once(path):
    with opened(path, MINIMAL) as player:
        player.go("floor1/pharmacy")
        assert items(player, "medicine_bottle_red")
        for bottle in player.find("medicine_bottle_red"):
            player.drag(bottle, "chest")
        player.restart()
        assert not items(player, "medicine_bottle_red")


def test_ids_are_never_reused(exact):
    first = exact.take("white_coat")
    exact.drag(first, "chest")
    exact.restart()
    assert exact.take("white_coat").id != first.id


@pytest.mark.parametrize(
    "damage",
    [b"", MINIMAL[:200].encode(), b"\xff\x00\x81junk", b"[1]", b"[" * 5000, b'{"characters": 3}'],
)
def test_a_damaged_save_is_set_aside_and_the_one_before_opens(path, damage, caplog):
    with opened(path, None) as player:
        player.choose("bunny_f", "SICK")
        player.choose("kitten_f", "TIRED")
    assert opened(path, damage).state("bunny_f") == "SICK"
    assert path.with_name("save.json.damaged-1").read_bytes() == damage
    assert "The save" in caplog.text


def test_a_newer_save_is_left_untouched(path, caplog):
    newer = MINIMAL.replace('"version": 2', '"version": 3')
    with opened(path, newer) as player:
        player.drag("kitten_f", "waiting_chair")
        assert player.find("kitten_f")[0].holder
    assert path.read_text() == newer and "newer" in caplog.text


def test_a_write_that_fails_leaves_the_old_file_whole(path, monkeypatch, caplog):
    def full_disk(*arguments):
        raise OSError(28, "No space left on device")

    with opened(path, None) as player:
        before = path.read_bytes()
        monkeypatch.setattr("os.replace", full_disk)
        player.choose("bunny_f", "SICK")
    assert path.read_bytes() == before and "No space left" in caplog.text
    assert not list(path.parent.glob("*.tmp"))


@pytest.mark.parametrize("seed", range(4))
def test_after_any_play_a_restart_gives_the_same_hospital(seed):
    dice = random.Random(seed)
    with Player(FLOORS, miss=40, seed=seed) as player:
        for room in dice.sample(rooms(player), 3):
            player.go(room)
            for name in dice.sample(["bunny_f", "kitten_m", "bunny_baby", "owl_nurse"], 2):
                player.bring(name)
            for _ in range(25):
                things = player.find("figure")[0].world.things() if player.find("figure") else []
                points = [thing.centre for thing in things] + [(640, 300)]
                points += [player.button(n) for n in player.buttons() if "/" in n]
                if dice.random() < 0.35:
                    player.tap(dice.choice(points))
                else:
                    player.drag(dice.choice(points), dice.choice(points))
                if "close" in player.buttons():
                    player.key("escape")
            player.close()
            before = player.saved()
            player.restart()
            assert player.saved() == before
            assert len(before["characters"]) >= 8


def test_a_comment_and_a_comma_left_by_hand_do_no_harm(path):
    text = '// ours\n{"characters": {"kitten_f": {"state": "sick",},}, "note": "a // b,]",\n}'
    with opened(path, text) as player:
        assert (player.state("kitten_f"), player.saved()["note"]) == ("SICK", "a // b,]")
