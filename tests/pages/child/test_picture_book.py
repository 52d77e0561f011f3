"""The child's picture book."""

import pytest

from cozypaw_host.testing import Player
from support.family import choose_hospital, take_photo


@pytest.fixture(scope="module")
def with_five_photos(tmp_path_factory):
    save = tmp_path_factory.mktemp("book") / "ours.json"
    with Player(["floor0"], save, size=(640, 360)) as player:
        for _ in range(5):
            take_photo(player)
    return save


@pytest.fixture
def reader(with_five_photos):
    with Player(["floor0"], with_five_photos, size=(640, 360)) as player:
        open_book(player)
        yield player


def open_book(player):
    player.press_button("elevator")
    player.press_button("book")
    player.wait(0.8)


def photos(player):
    return sorted(int(name[6:]) for name in player.pictures() if name.startswith("album:"))


def test_it_opens_at_the_newest_photo_with_no_words_and_nothing_to_delete(reader):
    assert photos(reader) == [5] and not reader.words()
    assert reader.buttons() == ["close", "book.back", "book.camera"]


@pytest.mark.parametrize(
    ("back", "on"),
    [
        (lambda p: p.tap((200, 200)), lambda p: p.tap((900, 500))),
        (lambda p: p.drag((300, 300), (420, 320)), lambda p: p.drag((1100, 300), (200, 380))),
        (lambda p: p.press_button("book.back"), lambda p: p.press_button("book.on")),
    ],
    ids=["tap", "pull", "arrow"],
)
def test_pages_turn_both_ways(reader, back, on):
    seen = []
    for turn in (back, back, on, on):
        turn(reader)
        reader.wait(0.6)
        seen.append(photos(reader))
    assert seen == [[3, 4], [1, 2], [3, 4], [5]]


def test_a_page_follows_the_finger_and_falls_back_when_the_touch_is_cancelled(reader):
    (flat,) = reader.places("album:5")
    reader.press((100, 300))
    reader.move((350, 300))
    assert flat[0] + 60 < reader.places("album:5")[0][0] < 640 and photos(reader) == [3, 5]
    reader.cancel()
    reader.wait(0.6)
    assert reader.places("album:5") == [flat] and photos(reader) == [5]


def test_eager_taps_stop_at_the_first_page(reader):
    for _ in range(7):
        reader.tap((200, 300))
    reader.wait(1)
    assert photos(reader) == [1, 2] and "sfx_boing" in reader.sounds
    assert len(reader.album()) == 5


def test_another_hospitals_book_is_empty_and_pictures_the_camera():
    with Player(["floor0"], size=(640, 360)) as player:
        take_photo(player)
        choose_hospital(player, 2)
        open_book(player)
        assert photos(player) == [] and "host:ui/camera" in player.pictures()
        player.drag((900, 300), (200, 300))
        player.press_button("close")
        assert "book" in player.buttons()
