"""The page's side of the second copy in the Android app."""

from support.bare import APP_FILES, PHOTO
from support.browser import until

PHOTO_FILE = PHOTO.replace("/", "%2F")


def test_the_apps_copy_catches_up_with_the_store_and_never_overrules_it(bare):
    tab = bare()
    tab.claim()
    tab.write("save", "new")
    tab.write("a/doll.png", "drawing")
    tab.page.close()

    tab = bare()
    tab.run(APP_FILES, {"save": "b2xk", "deleted.png": "b2xk"})
    tab.claim()
    assert tab.run("store.keys()") == ["a/doll.png", "save"]
    until(lambda: tab.run("files") == {"save": "bmV3", "a%2Fdoll.png": "ZHJhd2luZw=="})
    tab.run("store.erase('a/doll.png')")
    until(lambda: tab.run("files") == {"save": "bmV3"})


def test_a_copy_that_cannot_be_read_is_not_taken_for_an_empty_one(bare):
    tab = bare()
    tab.run(APP_FILES, {"save": None})
    assert not tab.claim()
    tab.run("void write('save', 'a new hospital')")
    tab.run("files.save = 'b2xk'")
    until(lambda: tab.run("heard") == ["openedLate"])
    assert tab.claim()
    assert tab.run("[read('save'), files.save]") == ["old", "b2xk"]


def test_a_start_that_took_two_tries_can_write(bare):
    tab = bare()
    tab.run(APP_FILES, {"save": None})
    tab.run("void (CozypawAndroid.readCopy = () => (self.once = !self.once) ? fail() : 'b2xk')")
    assert tab.claim()
    until(lambda: tab.stored("save") == "old")


def in_the_app(bare, files=None):
    tab = bare()
    tab.run(APP_FILES, files or {})
    assert tab.claim()
    return tab


def test_a_start_neither_lists_nor_reads_the_copy_and_sends_only_what_it_missed(bare):
    tab = in_the_app(bare)
    tab.write(PHOTO, "photo")
    tab.write("hospital-2", "other")
    until(lambda: tab.run("copy.ledger().length") == tab.run("new AppCopy().ledger().length"))
    tab.run("void (CozypawAndroid.writeCopy = () => {}, CozypawAndroid.copyState = () => 'failed')")
    tab.write("hospital-1", "new")
    files = tab.run("files")
    tab.page.close()

    tab = in_the_app(bare, files)
    until(lambda: tab.run("files['hospital-1']") == "bmV3")
    assert [call for call in tab.run("calls") if call != "copyState"] == ["writeCopy hospital-1"]


def test_an_emptied_store_gets_bulky_values_back_even_if_the_app_is_closed_meanwhile(bare):
    files = {"hospital-1": "b2xk", PHOTO_FILE: "cGhvdG8=", "packs%2Fa.whl=0=1": "bmV3"}
    tab = in_the_app(bare, files | {PHOTO_FILE: None})
    until(lambda: tab.stored("packs/a.whl") == "new")
    assert (tab.stored("hospital-1"), tab.stored(PHOTO)) == ("old", None)
    tab.page.close()

    tab = in_the_app(bare, files)
    assert tab.run(f"fetched('{PHOTO}')") == "photo"
    until(lambda: tab.stored(PHOTO) == "photo")
    assert tab.run("files") == files


def test_storage_that_is_cleared_in_play_is_filled_from_the_copy(bare):
    tab = in_the_app(bare)
    tab.write(PHOTO, "photo")
    until(lambda: tab.run("copy.ledger().length") == tab.run("new AppCopy().ledger().length"))
    origin = {"origin": tab.run("location.origin"), "storageTypes": "indexeddb"}
    tab.page.context.new_cdp_session(tab.page).send("Storage.clearDataForOrigin", origin)
    tab.run("void write('save', 'new')")
    until(lambda: "failing false" in tab.run("heard"))
    until(lambda: tab.stored(PHOTO) == "photo")
