import json

import pytest

from cozypaw_host.testing import Player
from support.family import add_drawing, choose_hospital, dolls, export, take_photo
from support.gate import open_parents_page


@pytest.fixture
def save(tmp_path):
    return tmp_path / "ours.json"


@pytest.fixture
def family(save):
    with Player(["floor0"], save) as player:
        yield player


def test_the_page_is_wordless_and_shows_four_different_houses(family):
    family.press_button("elevator")
    family.press_button("hospitals")
    assert family.words() == []
    assert {f"host:ui/hospital_{n}" for n in (1, 2, 3, 4)} <= set(family.pictures())


def test_siblings_do_not_undo_each_other_s_play(family):
    states = {1: "SICK", 2: "TIRED", 3: "PREGNANT", 4: "SICK"}
    for hospital, state in states.items():
        choose_hospital(family, hospital)
        assert family.state("bunny_f") == "HEALTHY"
        family.choose("bunny_f", state)
    for _ in range(2):
        for hospital, state in states.items():
            choose_hospital(family, hospital)
            assert (family.hospital, family.state("bunny_f")) == (hospital, state)
        family.restart()


def test_the_choice_is_remembered_and_the_first_keeps_the_named_file(family, save):
    family.choose("bunny_f", "SICK")
    choose_hospital(family, 3)
    family.choose("bunny_f", "TIRED")
    family.close()
    with Player(["floor0"], save) as again:
        assert (again.hospital, again.state("bunny_f")) == (3, "TIRED")
    assert json.loads(save.read_text())["characters"]["bunny_f"]["state"] == "SICK"


def test_choosing_the_open_one_only_closes_the_pages(family):
    family.choose("bunny_f", "SICK")
    choose_hospital(family, 1)
    assert "camera" in family.buttons()
    assert family.state("bunny_f") == "SICK"


def test_each_has_its_own_dolls_and_album(family, save):
    choose_hospital(family, 2)
    add_drawing(family)
    take_photo(family)
    choose_hospital(family, 1)
    assert (dolls(family), family.album()) == ({}, [])
    choose_hospital(family, 2)
    assert (len(dolls(family)), len(family.album())) == (1, 1)
    folders = sorted(path.name for path in save.parent.iterdir() if path.is_dir())
    assert folders == ["ours.hospital-2.album", "ours.hospital-2.pictures"]


def test_a_damaged_save_falls_back_on_its_own_previous_copy(family, save):
    choose_hospital(family, 2)
    family.choose("bunny_f", "TIRED")
    family.press_button("right")
    family.close()
    save.with_name("ours.hospital-2.json").write_text('{"characters": {"bun')
    with Player(["floor0"], save) as again:
        assert (again.hospital, again.state("bunny_f")) == (2, "TIRED")


def test_a_reset_concerns_the_open_one_and_spares_its_album(family):
    family.choose("bunny_f", "SICK")
    choose_hospital(family, 2)
    family.choose("bunny_f", "TIRED")
    take_photo(family)
    open_parents_page(family)
    family.press_button("reset")
    family.press_button("reset.yes")
    assert (family.hospital, family.state("bunny_f"), len(family.album())) == (2, "HEALTHY", 1)
    choose_hospital(family, 1)
    assert family.state("bunny_f") == "SICK"


def test_export_and_import_concern_the_open_one(family):
    choose_hospital(family, 2)
    family.choose("bunny_f", "TIRED")
    file = export(family)
    choose_hospital(family, 4)
    open_parents_page(family)
    family.press_button("import")
    family.pick_file(file)
    family.press_button("import.yes")
    assert (family.hospital, family.state("bunny_f")) == (4, "TIRED")
    choose_hospital(family, 1)
    assert family.state("bunny_f") == "HEALTHY"


@pytest.mark.parametrize("number", [0, 5, "../x", None, [2]])
def test_a_remembered_choice_that_makes_no_sense_opens_the_first(save, number):
    save.with_name("ours.settings.json").write_text(json.dumps({"hospital": number}))
    with Player(["floor0"], save) as player:
        assert player.hospital == 1


def test_calm_play_is_set_for_all_hospitals_and_remembered(family, save):
    def stored():
        return json.loads(save.with_name("ours.settings.json").read_text())

    open_parents_page(family)
    family.press_button("calm.on")
    family.restart()
    choose_hospital(family, 2)
    assert (stored()["calm"], stored()["hospital"]) == (True, 2)
    open_parents_page(family)
    family.press_button("calm.off")
    assert stored()["calm"] is False
