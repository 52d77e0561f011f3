"""A room is built and painted in a browser, and played on a second device."""

from cozypaw_host.testing import Player
from support.browser import until
from support.comparing import assert_same_picture
from support.family import leave_pages
from support.gate import open_parents_page
from support.own_rooms import (
    add,
    camera_photo,
    choose,
    colour_at,
    new_room,
    paint,
    with_what_is_embedded,
)
from support.parents import press, unzipped
from support.twin import FLOORS
from support.wheels import add_pack


def test_a_built_room_outlasts_a_reload_and_is_played_on_the_desktop(twin, tmp_path):
    new_room(twin)
    choose(twin, "wallpapers", "wallpaper/forest")
    add(twin, "furniture", "host:decor_throne", (300, 500))
    press(twin, "build.mirror", "build.colour")
    add(twin, "machines", "garden:blender", (900, 430))
    food = paint(twin, "things", "food")
    leave_pages(twin)
    twin.drag(food, twin.where("blender"))
    twin.tap("blender")
    twin.wait(4)
    assert_same_picture(twin, tmp_path)
    own = twin.tablet.saved()["own"]
    assert own["rooms"] == twin.saved()["own"]["rooms"]

    open_parents_page(twin)
    press(twin, "rooms", "rooms.export")
    with twin.tablet.page.expect_download() as download:
        twin.press_button("rooms.export.yes")
    download.value.save_as(pack := tmp_path / "room.zip")
    twin.tablet.reload()
    assert twin.tablet.saved()["own"] == own and twin.tablet.errors == []

    with Player(FLOORS) as cousin:
        add_pack(cousin, pack.read_bytes())
        leave_pages(cousin)
        cousin.go(next(one for one in cousin._game.engine.catalogue.rooms if "room_" in one[:5]))
        cousin.drag(pet := cousin.bring("kitten_f"), "decor_throne")
        assert pet.holder.is_a("decor_throne") and cousin.find("smoothie")


def test_the_browser_turns_a_photo_upright_and_drops_its_metadata(twin, tmp_path):
    new_room(twin)
    (photo := tmp_path / "ward.jpg").write_bytes(camera_photo())
    open_parents_page(twin)
    twin.press_button("rooms")
    with twin.tablet.page.expect_file_chooser() as chooser:
        twin.press_button("rooms.photo")
    chooser.value.set_files(photo)
    twin.pick_file(photo)
    until(lambda: twin.wait(0.2) or twin.tablet.saved()["own"].get("things"))
    twin.press_button("rooms.export")
    with twin.tablet.page.expect_download() as download:
        twin.press_button("rooms.export.yes")
    download.value.save_as(pack := tmp_path / "room.zip")
    (picture,) = (one for name, one in unzipped(pack.read_bytes()).items() if "room.svg" in name)
    assert b"Exif" not in with_what_is_embedded(picture)
    with Player([pack]) as cousin:
        assert [colour_at(cousin, (900, y), tmp_path) for y in (60, 715)] == ["red", "blue"]
