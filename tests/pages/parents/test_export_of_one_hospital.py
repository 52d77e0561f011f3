import json

import pytest

from cozypaw_host.testing import Player
from support.family import add_drawing, dolls, export, is_drawn, scan
from support.gate import open_parents_page, pass_gate
from support.parents import offer, take_in, unzipped, zipped

STAND_IN = "host:ui/paper_doll"


@pytest.fixture(scope="module")
def exported():
    """A hospital with a sick bunny and a paper doll, and the key of the doll's picture."""
    with Player(["floor0"]) as player:
        player.choose("bunny_f", "SICK")
        doll = add_drawing(player)
        return export(player), dolls(player)[doll]


@pytest.fixture
def home(tmp_path):
    return tmp_path / "device" / "saves"


@pytest.fixture
def other(home):
    with Player(["floor0"], home / "ours.json") as player:
        player.choose("bunny_f", "TIRED")
        yield player


def test_a_hospital_travels_with_its_dolls(exported, other, home):
    file, key = exported
    assert list(unzipped(file)) == ["hospital.json", f"pictures/{key}.png"]
    take_in(other, file)
    assert is_drawn(other, key)
    with Player(["floor0"], home / "ours.json") as again:
        assert again.state("bunny_f") == "SICK"
        assert is_drawn(again, key)
        assert (
            unzipped(export(again))[f"pictures/{key}.png"] == unzipped(file)[f"pictures/{key}.png"]
        )


def test_the_hospital_that_was_replaced_is_kept_aside(exported, other, home):
    take_in(other, exported[0])
    kept = json.loads((home / "ours.json.before-import-1").read_text())
    assert kept["characters"]["bunny_f"]["state"] == "TIRED"


def test_saying_no_leaves_nothing_behind(exported, other, home):
    offer(other, exported[0])
    other.press_button("import.no")
    other.restart()
    assert other.state("bunny_f") == "TIRED"
    assert not (home / "ours.pictures").exists()


def test_a_dismissed_picker_changes_nothing(other):
    open_parents_page(other)
    before = other.words()
    other.press_button("import")
    other.pick_file(None)
    assert other.words() == before


def test_an_export_dropped_in_play_waits_at_the_gate(exported, other):
    other.drop_file(exported[0])
    assert "import.yes" not in other.buttons()
    pass_gate(other)
    other.press_button("import.yes")
    assert other.state("bunny_f") == "SICK"


def test_a_dropped_save_that_starts_with_a_comment_is_not_taken_for_a_photo(exported, other):
    other.drop_file(b"// Mia's\n" + unzipped(exported[0])["hospital.json"])
    pass_gate(other)
    other.press_button("import.yes")
    assert other.state("bunny_f") == "SICK"


def test_an_export_that_was_zipped_again_in_a_folder_opens(exported, other):
    file, key = exported
    take_in(other, zipped({f"Downloads/x/{name}": data for name, data in unzipped(file).items()}))
    assert is_drawn(other, key)


def test_a_bare_save_opens_with_a_stand_in_for_each_picture(exported, other):
    take_in(other, unzipped(exported[0])["hospital.json"])
    assert STAND_IN in other.pictures()
    assert list(dolls(other).values()) == [exported[1]]


def test_a_picture_that_was_altered_is_not_taken_in(exported, other, home):
    file, key = exported
    take_in(other, zipped(unzipped(file) | {f"pictures/{key}.png": scan()}))
    assert STAND_IN in other.pictures()
    assert not (home / "ours.pictures").exists()


@pytest.mark.parametrize("key", ["../../beside", "../ours", "a\\..\\..\\beside", "\0", "x" * 999])
def test_a_key_is_never_a_path(exported, other, home, key):
    members = unzipped(exported[0])
    beside = home.parent / "beside.png"
    beside.write_bytes(picture := members[f"pictures/{exported[1]}.png"])
    save = members["hospital.json"].replace(f'"{exported[1]}"'.encode(), json.dumps(key).encode())
    take_in(other, zipped({"hospital.json": save, f"pictures/{key}.png": b"other bytes"}))
    assert STAND_IN in other.pictures()
    assert list(unzipped(export(other))) == ["hospital.json"]
    open_parents_page(other)
    for button in ("send_home", "send_home.all", "send_home.go", "send_home.yes"):
        other.press_button(button)
    assert list(home.parent.rglob("*.png")) == [beside]
    assert beside.read_bytes() == picture


BAD_FILES = {
    "empty": lambda good: b"",
    "text": lambda good: b"Dear diary",
    "a picture": lambda good: scan(),
    "other JSON": lambda good: b'{"name": "package"}',
    "another zip": lambda good: zipped({"letter.txt": "Hello"}),
    "cut short": lambda good: good[: len(good) // 2],
    "bits flipped": lambda good: good[:80] + bytes(40) + good[120:],
    "huge when unpacked": lambda good: zipped({"hospital.json": b" " * 21_000_000}),
}


@pytest.mark.parametrize("fault", BAD_FILES)
def test_a_bad_file_is_refused_in_words(exported, other, fault):
    before = other.saved()
    offer(other, BAD_FILES[fault](exported[0]))
    assert "That file is not an exported hospital." in other.words()
    assert other.saved() == before


def test_a_file_from_a_newer_version_says_so(other):
    offer(other, zipped({"hospital.json": '{"version": 99, "characters": {}}'}))
    assert any("newer version" in line for line in other.words())
    assert "import.yes" not in other.buttons()
