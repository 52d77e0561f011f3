"""A figure outlasts the earlier states that held it, by itself; and the index can be lost."""

import json
import shutil
from datetime import datetime

import pytest

from cozypaw_host._core.requests import Forget
from cozypaw_host._plugins.save import pruning
from cozypaw_host.testing import Player
from support.family import add_drawing, dolls, is_drawn, leave_pages
from support.parents import (
    as_parent,
    blob,
    bring_back,
    choose_state,
    count_states,
    full_disk,
    made,
    make_pet,
    start_anew,
    take_in,
)


@pytest.fixture(autouse=True)
def short_history(monkeypatch):
    monkeypatch.setattr(pruning, "MOST_REPLACED", 1)
    monkeypatch.setattr(pruning, "MOST_DAYS", 1)


@pytest.fixture
def family(tmp_path):
    with Player(["floor0"], tmp_path / "ours.json") as player:
        player.set_date(datetime(2027, 3, 1, 9, 30))
        yield player


def let_a_doll_depart(player):
    """Gives its drawing's key. The list then has a state without it, and the doll."""
    add_drawing(player, blob(0))
    (key,) = dolls(player).values()
    start_anew(player)
    start_anew(player)
    return key


def test_a_doll_is_kept_alone_and_comes_back_beside_the_pet_that_has_its_number(family, tmp_path):
    key = let_a_doll_depart(family)
    (kept,) = (json.loads(one.read_bytes()) for one in tmp_path.glob("*.figure-*"))
    assert len(kept["characters"]) == 1 and "room_chests" not in kept
    add_drawing(family, blob(120))
    assert dolls(family).keys() == kept["characters"].keys()
    family.choose("bunny_f", "SICK")
    before = dolls(family)
    family.restart()
    choose_state(family, 1)
    assert is_drawn(family, key) and "1 Mar 2027, 09:30" in family.words()
    family.press_button("restore.yes")
    family.restart()
    assert dolls(family).items() > before.items() and is_drawn(family, key)
    assert family.state("bunny_f") == "SICK" and count_states(family) == 1


def test_a_pet_comes_back_with_what_it_holds_and_its_illness(family):
    make_pet(family, species="owl")
    ((owl, *_),) = pets = made(family.saved())
    family.choose(owl, "SICK")
    family.drag(family.take("number_ticket"), family.hand(owl, "left"))
    for _ in range(2):
        start_anew(family)
    ticket = family.take("number_ticket").id
    bring_back(family, 1)
    saved = family.saved()["characters"][owl]
    assert made(family.saved()) == pets and saved["state"] == "SICK"
    assert saved["held_left"] == "number_ticket" and family.find(ticket)[0].holder is None


def test_deleting_it_asks_and_erases_its_drawing_and_the_shell_is_told(family, tmp_path):
    key, told = let_a_doll_depart(family), []
    choose_state(family, 1)
    family.press_button("restore.delete")
    assert "Delete this figure?" in family.words() and is_drawn(family, key)
    take = family._game.take_requests
    family._game.take_requests = lambda: [told.append(one) or one for one in take()]
    family.press_button("restore.delete.yes")
    assert not [*tmp_path.rglob("*.png"), *tmp_path.glob("*.figure-*")]
    (forget,) = (one for one in told if isinstance(one, Forget))
    assert forget.keys[1:] == (f"hospital-1/pictures/{key}.png",) and "figure" in forget.keys[0]


def test_it_travels_in_the_export_of_everything(family):
    key = let_a_doll_depart(family)
    as_parent(family, "export.all")
    with Player(["floor0"]) as other:
        take_in(other, family.exported[-1][1])
        bring_back(other, count_states(other) - 1)
        assert is_drawn(other, key)


def test_days_of_play_leave_no_whole_hospital_behind_and_no_page_need_be_opened(family, tmp_path):
    pets = set()
    for day in range(1, 5):
        family.set_date(datetime(2027, 3, day))
        if day <= 2:
            if pets:
                as_parent(family, "send_home", "send_home.all", "send_home.go", "send_home.yes")
                leave_pages(family)
            make_pet(family, species="owl" if day == 1 else "fox")
            pets |= made(family.saved())
        family.drag("bunny_f", (544 + 3 * day, 640))
        family.wait(2.1)
    kept = {path.name.split(".")[2].split("-")[0]: path for path in tmp_path.glob("*.json.*-*")}
    assert sorted(kept) == ["day", "figure"] and len([*tmp_path.glob("*.json.*-*")]) == 2
    assert made(json.loads(kept["figure"].read_bytes())) == pets - made(family.saved())


def test_its_state_stays_until_the_figure_is_written(family, tmp_path):
    make_pet(family)
    pets = made(family.saved())
    start_anew(family)
    with full_disk(lambda path: "figure" in path.name):
        start_anew(family)
        copy = shutil.copytree(tmp_path, f"{tmp_path}-killed")
    with Player(["floor0"], f"{copy}/ours.json") as again:
        bring_back(again, 1)
        assert made(again.saved()) == pets


def test_a_damaged_state_does_not_count_as_holding_a_figure(family, tmp_path, monkeypatch):
    monkeypatch.setattr(pruning, "MOST_REPLACED", 3)
    make_pet(family)
    pets = made(family.saved())
    start_anew(family)
    bring_back(family, 0)
    family.choose("bunny_f", "SICK")
    start_anew(family)
    (tmp_path / "ours.json.before-reset-3").write_text("{")
    family.restart()
    family.choose("bunny_f", "TIRED")
    start_anew(family)
    bring_back(family, count_states(family) - 1)
    assert made(family.saved()) == pets


SPOILT = {
    "lost": lambda index: index.unlink(),
    "cut off": lambda index: index.write_bytes(index.read_bytes()[:-9]),
    "one digit changed": lambda index: index.write_text(index.read_text().replace("2027", "2021")),
}


@pytest.mark.parametrize("fault", SPOILT)
def test_the_index_is_rebuilt(family, tmp_path, fault):
    let_a_doll_depart(family)
    index = tmp_path / "ours.json.index"
    whole = index.read_bytes()
    SPOILT[fault](index)
    family.restart()
    assert count_states(family) == 2 and index.read_bytes() == whole
