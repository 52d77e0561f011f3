"""Drawings, the camera and the four hospitals, in a browser."""

import base64
import io
import json
import zipfile

import pytest
from PIL import Image, ImageChops, ImageFilter, ImageStat

from cozypaw_host.testing import Player
from support import photos
from support.browser import Tablet, until
from support.family import add_drawing, choose_hospital, dolls, export
from support.gate import answer, open_parents_page, pass_gate
from support.twin import FLOORS, Twin

_WATCH_WORDS = """(() => {
  window.written = new Set();
  const fillText = CanvasRenderingContext2D.prototype.fillText;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    written.add(text);
    fillText.call(this, text, ...place);
  };
})()"""
_DROP = """(text) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(atob(text), (c) => c.charCodeAt(0))], "file"));
  const event = new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true });
  return !document.querySelector("canvas").dispatchEvent(event);
}"""


@pytest.fixture
def twin(device, url):
    context = device()
    context.add_init_script(_WATCH_WORDS)
    with Twin(Tablet(context, url, held_clock=True)) as twin:
        yield twin
        assert twin.tablet.errors == []


def wait_for_words(tablet, words):
    def written():
        tablet.wait(0.4)
        return any(words in line for line in tablet.page.evaluate("[...written]"))

    until(written)


def restart_to_parents_page(twin):
    """After a restart the two gates ask different questions, so each gets its own keys."""
    page = twin.tablet.page
    twin.tablet.reload()
    twin.restart()
    until(lambda: "#room" in twin.tablet.stored_keys())
    twin.press_button("settings")
    twin.press_button("parents")
    wait_for_words(twin.tablet, "What is")
    for key in (*str(answer(page.evaluate("[...written]"))), "Enter"):
        page.keyboard.press(key)
    for key in (*str(answer(twin.words())), "enter"):
        twin.key(key)


def download(twin, button):
    with twin.tablet.page.expect_download() as downloaded:
        twin.press_button(button)
    with zipfile.ZipFile(downloaded.value.path()) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def difference(one, other):
    """The mean of the channel that differs most, of 255, between two picture files."""
    pictures = (Image.open(io.BytesIO(file)).convert("RGBA") for file in (one, other))
    soft = (picture.resize((160, 160)).filter(ImageFilter.BoxBlur(1)) for picture in pictures)
    return max(ImageStat.Stat(ImageChops.difference(*soft)).mean)


def test_a_dropped_phone_photo_becomes_the_same_doll_as_on_the_desktop(twin):
    tablet, photo = twin.tablet, photos.photograph(photos.cat())
    assert tablet.page.evaluate(_DROP, base64.b64encode(photo).decode())
    wait_for_words(tablet, "For grown-ups")
    twin.drop_file(photo)
    pass_gate(twin)
    wait_for_words(tablet, "Move in")
    twin.press_button("drawing.yes")
    until(lambda: dolls(tablet))
    (key,) = dolls(tablet).values()

    restart_to_parents_page(twin)
    in_browser = download(twin, "export")[f"pictures/{key}.png"]
    with zipfile.ZipFile(io.BytesIO(twin.exported[0][1])) as archive:
        assert difference(in_browser, archive.read(archive.namelist()[1])) < 12
    assert photos.SECRET.encode() not in in_browser

    for button in ("send_home", "send_home.all", "send_home.go", "send_home.yes"):
        twin.press_button(button)
    until(lambda: not any("pictures" in name for name in tablet.stored_keys()))
    assert "#room" not in tablet.stored_keys(), "the last scene had the doll in it"


def test_an_unzipped_export_is_taken_as_a_dropped_folder(twin, tmp_path):
    tablet, folder = twin.tablet, tmp_path / "my hospital"
    with Player(FLOORS) as desktop:
        doll = add_drawing(desktop)
        zipfile.ZipFile(io.BytesIO(export(desktop))).extractall(folder)
        key = dolls(desktop)[doll]
    (folder / "notes.txt").write_text("from the old tablet")
    open_parents_page(twin)
    data = {"items": [], "files": [str(folder)], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        event = {"type": step, "x": 600, "y": 400, "data": data}
        tablet.devtools.send("Input.dispatchDragEvent", event)
    wait_for_words(tablet, "Open it")
    twin.drop_file(folder)
    twin.press_button("import.yes")
    until(lambda: tablet.wait(0.2) or dolls(tablet) == {doll: key})
    assert f"hospital-1/pictures/{key}.png" in tablet.stored_keys()


def test_a_picked_file_that_makes_no_doll_gets_a_message(twin):
    huge = photos.as_file(Image.new("1", (9000, 7000)), "PNG")
    open_parents_page(twin)
    for data, message in ((b"a shopping list", "no picture"), (huge, "60 megapixels")):
        with twin.tablet.page.expect_file_chooser() as chooser:
            twin.press_button("drawing")
        assert chooser.value.element.get_attribute("accept") == "image/*"
        chooser.value.set_files({"name": "photo.png", "mimeType": "image/png", "buffer": data})
        wait_for_words(twin.tablet, message)


def test_a_second_hospital_keeps_its_own_save_and_album(twin):
    tablet = twin.tablet
    first = tablet.saved()["characters"]["bunny_f"]
    choose_hospital(twin, 2)
    twin.choose("bunny_f", "SICK")
    twin.press_button("camera")
    until(lambda: "hospital-2/album/order.json" in tablet.stored_keys())
    assert "hospital-2.previous" in tablet.stored_keys()
    assert json.loads(tablet.stored("hospital-2"))["characters"]["bunny_f"]["state"] == "SICK"
    assert tablet.saved()["characters"]["bunny_f"] == first

    restart_to_parents_page(twin)
    twin.press_button("album")
    (photo,) = download(twin, "album.export").values()
    assert Image.open(io.BytesIO(photo)).size == (1280, 720)
    assert difference(photo, twin.album()[0]) < 3


def test_a_reset_keeps_the_copy_that_parents_can_restore(twin):
    def confirm(errand):
        open_parents_page(twin)
        twin.press_button(errand)
        twin.press_button(f"{errand}.yes")
        twin.catch_up()

    def kitten():
        return twin.tablet.saved().get("characters", {}).get("kitten_f", {}).get("state")

    twin.choose("kitten_f", "SICK")
    confirm("reset")
    until(lambda: kitten() == "HEALTHY")
    assert '"SICK"' in twin.tablet.stored("hospital-1.before-reset-1")
