"""IndexedDB, two tabs, and moving a hospital in a file."""

import base64
import hashlib
import json
import random
import re

import pytest

from cozypaw_host._core.inputs import FilePicked
from cozypaw_host._core.requests import PREVIOUS, SAVE
from cozypaw_host.testing import Player
from support.browser import Tablet, until
from support.gate import open_parents_page
from support.parents import unzipped
from support.twin import FLOORS, Twin

_NAME = r"cozypaw-hospital-1-20\d\d-\d\d-\d\d\.zip"
_ANDROID = """window.CozypawAndroid = {
  saveFile(name, text) { window.offered = [name, text]; },
  pickFile() { window.picking = true; },
}"""
_FILL_THE_DISK = """() => {
  const put = IDBObjectStore.prototype.put;
  window.emptyTheDisk = () => void (IDBObjectStore.prototype.put = put);
  IDBObjectStore.prototype.put = function () {
    window.refused ||= this.transaction.db.name.startsWith("cozypaw ");
    this.transaction.abort();
  };
}"""


@pytest.fixture
def from_desktop():
    """An export in which the bunny is upstairs."""
    with Player(FLOORS) as player:
        player.go("floor1/lab")
        player.bring("bunny_f")
        return json.dumps(player.saved()).encode()


def bunny(save):
    return save["characters"]["bunny_f"]


def move_bunny(twin, to):
    twin.drag("bunny_f", to)
    twin.catch_up()
    until(lambda: bunny(twin.tablet.saved()) == bunny(twin.saved()))


def agree_to_import(twin, data):
    twin._game.send(FilePicked(data))
    twin.wait(0.1)
    twin.press_button("import.yes")
    until(lambda: bunny(twin.tablet.saved())["room"] == "floor1/lab")
    assert any("before-import" in key for key in twin.tablet.stored_keys())


def test_a_damaged_save_gives_way_to_the_previous_one(twin):
    move_bunny(twin, (900, 500))
    move_bunny(twin, (700, 500))
    tablet = twin.tablet
    previous = json.loads(tablet.stored(PREVIOUS))
    tablet.page.evaluate("cozypaw.pause()")
    tablet.store(SAVE, '{"version": 2, "charac')
    tablet.reload()
    (aside,) = [key for key in tablet.stored_keys() if "damaged" in key]
    assert tablet.stored(aside) == '{"version": 2, "charac'
    assert bunny(tablet.saved()) == bunny(previous)


def test_the_newer_tab_takes_over_and_the_older_cannot_write(device, url):
    context = device()
    # As if the older tab were frozen, and missed the news.
    context.add_init_script(
        "if (!localStorage.heard) BroadcastChannel.prototype.postMessage = Date"
    )
    older = Twin(Tablet(context, url, held_clock=True))
    newer = Twin(Tablet(context, url, held_clock=True))
    move_bunny(newer, (900, 500))
    kept = newer.tablet.saved()

    older.tablet.page.bring_to_front()
    older.drag("kitten_f", (700, 500))
    older.tablet.page.get_by_text("open in another tab").wait_for()
    assert older.tablet.saved() == kept

    older.tablet.page.evaluate("localStorage.heard = 1")
    older.tablet.page.get_by_role("button").tap()
    newer.tablet.page.get_by_text("open in another tab").wait_for()
    older.tablet.page.wait_for_selector("[data-state=playing]")
    assert bunny(older.tablet.saved()) == bunny(kept)


def test_a_write_that_fails_is_tried_again(twin):
    page, before = twin.tablet.page, twin.tablet.saved()
    page.evaluate(_FILL_THE_DISK)
    twin.drag("bunny_f", (900, 500))
    twin.catch_up()
    until(lambda: page.evaluate("window.refused"))
    assert twin.tablet.saved() == before
    page.evaluate("emptyTheDisk()")
    until(lambda: bunny(twin.tablet.saved()) == bunny(twin.saved()))
    assert twin.tablet.errors == []


def test_play_goes_on_where_the_browser_stores_nothing(device, url):
    context = device()
    context.add_init_script("IDBFactory.prototype.open = () => { throw new Error('denied'); }")
    tablet = Tablet(context, url, held_clock=True)
    before = tablet.picture()
    tablet.drag((460, 560), (900, 500))
    tablet.wait(1)
    assert tablet.picture() != before
    assert ["play is not saved" in error for error in tablet.errors].count(True) == 1


def test_a_hospital_moves_between_desktop_and_browser(twin, from_desktop, tmp_path):
    page = twin.tablet.page
    move_bunny(twin, (900, 500))
    open_parents_page(twin)
    with page.expect_download() as download:
        twin.press_button("export")
    assert re.fullmatch(_NAME, download.value.suggested_filename)
    (tmp_path / "save.json").write_bytes(
        unzipped(download.value.path().read_bytes())["hospital.json"]
    )
    with Player(FLOORS, tmp_path / "save.json") as desktop:
        assert bunny(desktop.saved()) == bunny(twin.saved())

    for data in (b"a shopping list", from_desktop):
        with page.expect_file_chooser() as chooser:
            twin.press_button("import")
        chooser.value.set_files({"name": "picked.zip", "mimeType": "", "buffer": data})
        page.evaluate("document.querySelector('input').files[0].text()")
    agree_to_import(twin, from_desktop)
    assert twin.tablet.errors == []


def test_the_android_app_lends_its_picker_and_its_back_button(device, url, from_desktop):
    context = device()
    context.add_init_script(_ANDROID)
    twin = Twin(Tablet(context, url, held_clock=True))
    page = twin.tablet.page
    page.evaluate("cozypaw.back()")
    twin.press_button("settings")
    page.evaluate("cozypaw.back()")
    twin.key("escape")
    move_bunny(twin, (900, 500))

    open_parents_page(twin)
    twin.press_button("export")
    name, text = page.evaluate("offered")
    assert re.fullmatch(_NAME, name)
    assert bunny(json.loads(unzipped(base64.b64decode(text))["hospital.json"])) == bunny(
        twin.saved()
    )
    page.evaluate("cozypaw.fileSaved(true)")

    for answer in (None, base64.b64encode(from_desktop).decode()):
        page.evaluate("window.picking = false")
        twin.press_button("import")
        assert page.evaluate("picking")
        page.evaluate("cozypaw.pause()")
        page.evaluate("answer => { cozypaw.filePicked(answer); cozypaw.resume(); }", answer)
    agree_to_import(twin, from_desktop)
    assert twin.tablet.errors == []


_LARGE_OFFER = """async (name) => {
  const offer = new (await load("offer")).Offer();
  for (let piece = 0; piece < 25; piece++) {
    offer.add(new Uint8Array(1_000_003).fill(piece));
    await offer.settled();
  }
  window.offered = offer.finish(name);
}"""
_LARGE = b"".join(bytes([piece]) * 1_000_003 for piece in range(25))
_SPOOLED = "async () => (await (await load('disposable')).keys('spool/')).length"


def test_a_large_export_waits_on_the_disk_and_is_downloaded_whole(bare):
    tab = bare()
    with tab.page.expect_download() as download:
        tab.run(_LARGE_OFFER, "all.zip")
    assert download.value.path().read_bytes() == _LARGE
    assert tab.run(_SPOOLED) > 0
    tab.run("async () => (await load('spool')).clearSpool()")
    assert tab.run(_SPOOLED) == 0


def test_an_export_too_long_for_the_share_sheet_asks_for_another_tap(bare):
    tab = bare()
    tab.run("""() => {
      Object.assign(navigator, { standalone: true, async share({ files: [file] }) {
        if (!window.tapped) throw new DOMException("", "NotAllowedError");
        window.shared = [file.name, file.size];
      } });
      addEventListener("pointerup", () => (window.tapped = true), true);
    }""")
    tab.run(_LARGE_OFFER, "all.zip")
    tab.page.get_by_text("Save or share it").tap()
    assert tab.run("offered")
    assert tab.run("shared") == ["all.zip", len(_LARGE)]


def test_a_large_document_from_android_is_taken_piece_by_piece(bare):
    tab, whole = bare(), b"PK\3\4" + random.Random(1).randbytes(20_000_000)
    tab.run("""async () => {
      Object.assign(window, { asked: 0, cozypaw: {} });
      window.CozypawAndroid = { pickFile() {}, nextPiece: () => (asked += 1) };
      window.picked = (await load("files")).pickFile(false);
    }""")
    for start, end, call in ((0, 17, "filePiece"), (17, 19, "filePiece"), (19, 21, "filePicked")):
        piece = base64.b64encode(whole[start * 10**6 : end * 10**6]).decode()
        tab.run(f"(text) => cozypaw.{call}(text)", piece)
    assert tab.run("asked") == 2
    until(lambda: tab.run(_SPOOLED) == 0)
    digest = """async () => [...new Uint8Array(
      await crypto.subtle.digest("SHA-256", await (await picked).arrayBuffer()))]"""
    assert bytes(tab.run(digest)) == hashlib.sha256(whole).digest()
