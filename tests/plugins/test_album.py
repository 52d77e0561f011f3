import io
import json
import zipfile
from datetime import datetime

import pytest
from PIL import Image, ImageChops

from cozypaw_host._plugins.photos.album import MOST_PHOTOS
from cozypaw_host.testing import Player
from support.family import leave_pages, take_photo
from support.gate import open_parents_page
from support.photos import as_file


@pytest.fixture
def save(tmp_path):
    return tmp_path / "ours.json"


@pytest.fixture
def family(save):
    with Player(["floor0"], save, size=(640, 360)) as player:
        yield player


def fill_album(save, count):
    """With no file that orders them. Gives the pictures."""
    folder = save.with_name("ours.album")
    folder.mkdir(exist_ok=True)
    files = [as_file(Image.new("RGB", (16 + n, 9)), "JPEG") for n in range(count)]
    for slot, file in enumerate(files, 1):
        (folder / f"{slot}.jpg").write_bytes(file)
    return files


def open_album(player):
    open_parents_page(player)
    player.press_button("album")


def differs(one, other, point):
    """Whether two pictures of 640 x 360 differ around a point of the room."""
    x, y = point[0] / 2, point[1] / 2
    patches = (p.convert("RGB").crop((x - 16, y - 16, x + 16, y + 16)) for p in (one, other))
    return ImageChops.difference(*patches).convert("L").resize((1, 1)).getpixel((0, 0)) > 12


def test_the_picture_shows_the_room_without_buttons_or_bubble(family, tmp_path):
    take_photo(family)
    family.tap("bunny_f")
    family.wait(1)
    covered = [family.button(name) for name in ("elevator", "settings", "right", "bubble/SICK")]
    screen = Image.open(family.screenshot(tmp_path / "screen.png"))
    take_photo(family)
    before, photo = (Image.open(io.BytesIO(file)) for file in family.album())
    assert photo.size == (640, 360)
    assert not any(differs(photo, screen, place) for place in ((640, 60), (1000, 100), (60, 660)))
    assert all(differs(photo, screen, place) for place in covered)
    assert not any(differs(photo, before, place) for place in covered)


def test_the_camera_clicks_and_shows_its_print_for_a_moment(family):
    family.press_button("camera")
    family.wait(0.4)
    assert "sfx_camera" in family.sounds
    assert "album:1" in family.pictures()
    family.wait(1.2)
    assert "album:1" not in family.pictures()


def test_a_drumming_finger_takes_one_picture(family):
    for _ in range(5):
        family.press_button("camera")
    assert len(family.album()) == 1


@pytest.mark.parametrize("size", [(800, 600), (1000, 360)])
def test_the_picture_is_the_room_alone_on_any_screen(family, size):
    family.resize(*size)
    take_photo(family)
    width, height = Image.open(io.BytesIO(family.album()[0])).size
    assert width / height == pytest.approx(16 / 9, abs=0.01)


def test_parents_see_and_export_the_album_after_a_restart(family, save):
    take_photo(family)
    family.press_button("right")
    take_photo(family)
    taken = family.album()
    family.close()
    with Player(["floor0"], save) as again:
        again.set_date(datetime(2027, 3, 9))
        open_album(again)
        assert {"album:1", "album:2"} <= set(again.pictures())
        again.press_button("album.export")
        assert "The file is exported." in again.words()
        ((name, data),) = again.exported
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        assert archive.namelist() == ["cozypaw-001.jpg", "cozypaw-002.jpg"]
        assert [archive.read(member) for member in archive.namelist()] == taken
    assert name == "cozypaw-album-2027-03-09.zip"
    assert taken[0] != taken[1]


def test_a_full_album_refuses_aloud_until_a_parent_makes_room(family, save):
    old = fill_album(save, MOST_PHOTOS)
    family.restart()
    family.press_button("camera")
    assert "sfx_refuse" in family.sounds
    assert "host:ui/album_full" in family.pictures()
    assert family.album() == old
    family.restart()
    open_parents_page(family)
    assert any("album is full" in line for line in family.words())
    for button in ("album", "right", "photo/7", "album.delete", "album.delete.yes"):
        family.press_button(button)
    assert not any("album is full" in line for line in family.words())
    leave_pages(family)
    take_photo(family)
    family.restart()
    del old[-7]
    assert family.album()[:-1] == old


def test_deleting_all_asks_first_and_a_double_tap_deletes_nothing(family, save):
    fill_album(save, 3)
    family.restart()
    open_album(family)
    place = family.button("album.clear")
    family.tap(place)
    family.tap(place)
    assert len(family.album()) == 3
    family.press_button("album.clear.yes")
    assert "album.export" not in family.buttons()
    assert list(save.with_name("ours.album").glob("*.jpg")) == []


def test_deleting_the_last_picture_leads_back_to_the_empty_album(family):
    take_photo(family)
    open_album(family)
    for button in ("photo/1", "album.delete", "album.delete.yes"):
        family.press_button(button)
    assert f"Photo album: 0 of {MOST_PHOTOS}" in family.words()


@pytest.mark.parametrize("order", ["[", json.dumps({"order": ["../ours", 999, -1, 1, 1, 7]})])
def test_no_picture_is_lost_with_the_file_that_orders_them(family, save, order):
    old = fill_album(save, 3)
    (save.with_name("ours.album") / "order.json").write_text(order)
    family.restart()
    take_photo(family)
    assert family.album()[:-1] == old


def test_the_print_pops_up_at_the_click_and_waits_for_a_slow_picture(exact, monkeypatch):
    monkeypatch.setattr(exact._shell, "serve", lambda game: None)
    exact.press_button("camera")
    assert "host:ui/print" in str(exact.pictures())
    exact.wait(2)
    assert "host:ui/print" in str(exact.pictures()) and "album:1" not in exact.pictures()
    monkeypatch.undo()
    exact.wait(0.1)
    exact.wait(0.5)
    assert "album:1" in exact.pictures()
