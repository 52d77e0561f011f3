"""The store when the browser lets it down: lost connections, a failed first open, a busy page."""

import pytest

from support.browser import STORED, Tablet, until, wait_playable
from support.twin import Twin

# While the test sets `refusals`, that many opens fail, in the page and in its frames.
_REFUSE_OPENS = """(() => {
  const { open } = IDBFactory.prototype;
  IDBFactory.prototype.open = function (name, version) {
    const refused = version && name.startsWith("cozypaw ") && localStorage.refusals > 0;
    if (!refused) return open.call(this, name, version);
    localStorage.refusals -= 1;
    throw new DOMException("Connection to Indexed Database server lost", "UnknownError");
  };
})()"""
# As in WebKit: the connection is gone, and this document never gets another.
_LOSE_CONNECTION = """() => {
  const { transaction } = IDBDatabase.prototype;
  IDBDatabase.prototype.transaction = function (...given) {
    if (given[2]) this.close();
    return transaction.apply(this, given);
  };
  const { open } = IDBFactory.prototype;
  IDBFactory.prototype.open = function (name, version) {
    if (version) throw new DOMException("Connection lost", "UnknownError");
    return open.call(this, name);
  };
}"""
# The page is too busy ever to hear from IndexedDB.
_WITHHOLD_ANSWERS = """() => {
  const { transaction } = IDBDatabase.prototype;
  const deafen = (target) => Object.defineProperties(target, {
    onsuccess: { set() {} },
    oncomplete: { set() {} },
  });
  IDBDatabase.prototype.transaction = function (...given) {
    const made = transaction.apply(this, given);
    return given[2] ? deafen(made) : made;
  };
  const { commit } = IDBTransaction.prototype;
  IDBTransaction.prototype.commit = function () { window.committed = true; commit.call(this); };
  const { get } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.get = function (key) {
    const request = get.call(this, key);
    return this.transaction.durability === "strict" ? deafen(request) : request;
  };
}"""
_NEW_STORE = """async (app) => {
  const { Store } = await import(`./${app}/store.js`);
  const { AppCopy } = await import(`./${app}/app-copy.js`);
  window.heard = [];
  const note = (what) => (...given) => heard.push([what, ...given].join(" "));
  const listener = new Proxy({}, { get: (_, name) => note(name) });
  window.store = new Store(listener, AppCopy.find());
  window.write = (key, text) => store.write(key, new TextEncoder().encode(text));
  window.read = (key) => new TextDecoder().decode(store.read(key));
  return store.claim();
}"""
_FULL_DISK = """() => {
  const { put } = IDBObjectStore.prototype;
  window.full = true;
  IDBObjectStore.prototype.put = function (...given) {
    if (full) this.transaction.abort();
    return put.apply(this, given);
  };
}"""
_APP_FILES = """(files) => {
  window.files = files;
  window.CozypawAndroid = {
    listCopies: () => Object.keys(files).join("/"),
    readCopy: (name) => files[name] ?? nothing.there,
    writeCopy: (name, text) => void (files[name] = text),
    eraseCopy: (name) => void delete files[name],
  };
}"""


def bunny(source):
    return source.saved()["characters"]["bunny_f"]


def move_bunny(twin, to):
    twin.drag("bunny_f", to)
    twin.catch_up()
    until(lambda: bunny(twin.tablet) == bunny(twin))


def test_moves_are_saved_after_the_connection_is_lost(twin):
    twin.tablet.page.evaluate(_LOSE_CONNECTION)
    move_bunny(twin, (900, 500))
    move_bunny(twin, (700, 500))
    assert twin.tablet.errors == []


def test_moves_are_saved_by_a_page_too_busy_to_hear_any_answer(twin):
    twin.tablet.page.evaluate(_WITHHOLD_ANSWERS)
    for x in (900, 700, 800):
        move_bunny(twin, (x, 500))
    assert twin.tablet.page.evaluate("committed")


def test_a_store_that_does_not_open_at_first_is_waited_for_and_never_written_over(device, url):
    context = device()
    context.add_init_script(_REFUSE_OPENS)
    with Twin(Tablet(context, url, held_clock=True)) as twin:
        move_bunny(twin, (900, 500))
    tablet, page, left = twin.tablet, twin.tablet.page, bunny(twin.tablet)

    page.evaluate("localStorage.refusals = 3")
    tablet.reload()
    assert page.evaluate("localStorage.refusals") == "0"
    assert tablet.errors == []
    assert bunny(tablet) == left

    page.evaluate("localStorage.refusals = 1e9")
    tablet.reload()
    assert any("not saved" in error for error in tablet.errors)
    tablet.drag((460, 560), (700, 500))
    tablet.wait(1)
    with page.expect_navigation():
        page.evaluate("localStorage.refusals = 0")
    wait_playable(page)
    assert bunny(tablet) == left


class Bare:
    """The store alone in a page, with no game."""

    def __init__(self, context, url, app):
        self.page, self._app = context.new_page(), app
        self.page.route("**/bare.html", lambda route: route.fulfill(content_type="text/html"))
        self.page.goto(f"{url}bare.html")
        self.run = self.page.evaluate

    def claim(self):
        return self.run(_NEW_STORE, self._app)

    def stored(self, key):
        return self.run(STORED, [key, None])

    def write(self, key, text):
        self.run("([key, text]) => void write(key, text)", [key, text])
        until(lambda: self.stored(key) == text)


@pytest.fixture
def bare(device, url, built):
    context = device()
    return lambda: Bare(context, url, next(built.glob("app-*")).name)


def test_on_a_full_disk_the_saves_are_read_and_the_game_is_told_until_there_is_room(bare):
    before = bare()
    before.claim()
    before.write("save", "old")
    before.page.close()

    tab = bare()
    tab.run(_FULL_DISK)
    assert tab.claim()
    assert tab.run("read('save')") == "old"
    tab.run("void write('save', 'new')")
    until(lambda: tab.run("heard.at(-1)") == "failing true")
    assert tab.stored("save") == "old"
    tab.run("full = false")
    until(lambda: tab.run("heard.at(-1)") == "failing false")
    assert tab.stored("save") == "new"


def test_all_is_written_again_when_the_browser_clears_its_storage_in_play(bare):
    tab = bare()
    tab.claim()
    tab.write("doll.png", "drawing")
    origin = {"origin": tab.run("location.origin"), "storageTypes": "indexeddb"}
    tab.page.context.new_cdp_session(tab.page).send("Storage.clearDataForOrigin", origin)
    tab.run("void write('save', 'new')")
    until(lambda: "failing false" in tab.run("heard"))
    assert (tab.stored("save"), tab.stored("doll.png")) == ("new", "drawing")


def test_the_marks_for_older_tabs_do_not_pile_up(bare):
    tab = bare()
    tab.run("void (BroadcastChannel.prototype.postMessage = () => {})")
    for _ in range(60):
        tab.claim()
    assert len(tab.run(STORED, [None, None])) <= 52
    assert tab.run("store.keys()") == []


def test_the_apps_copy_catches_up_with_the_store_and_never_overrules_it(bare):
    tab = bare()
    tab.claim()
    tab.write("save", "new")
    tab.write("a/doll.png", "drawing")
    tab.page.close()

    tab = bare()
    tab.run(_APP_FILES, {"save": "b2xk", "deleted.png": "b2xk"})
    tab.claim()
    assert tab.run("store.keys()") == ["a/doll.png", "save"]
    until(lambda: tab.run("files") == {"save": "bmV3", "a%2Fdoll.png": "ZHJhd2luZw=="})
    tab.run("store.erase('a/doll.png')")
    until(lambda: tab.run("files") == {"save": "bmV3"})


def test_a_copy_that_cannot_be_read_is_not_taken_for_an_empty_one(bare):
    tab = bare()
    tab.run(_APP_FILES, {"save": None})
    assert not tab.claim()
    tab.run("void write('save', 'a new hospital')")
    tab.run("files.save = 'b2xk'")
    until(lambda: tab.run("heard") == ["openedLate"])
    assert tab.claim()
    assert tab.run("[read('save'), files.save]") == ["old", "b2xk"]


def test_a_start_that_took_two_tries_can_write(bare):
    tab = bare()
    tab.run(_APP_FILES, {"save": None})
    tab.run("void (CozypawAndroid.readCopy = () => (self.once = !self.once) ? fail() : 'b2xk')")
    assert tab.claim()
    until(lambda: tab.stored("save") == "old")


def test_a_confirmation_tells_whether_all_before_it_is_on_the_disk(bare):
    tab = bare()
    tab.claim()
    assert tab.run("store.confirm()")
    tab.run(_FULL_DISK)
    for _ in range(2):
        assert not tab.run("write('kept', 'old state'), store.confirm()")
    assert tab.stored("kept") is None
    assert tab.run("(full = false), store.confirm()")
    assert tab.stored("kept") == "old state"

    bare().claim()
    assert not tab.run("write('kept', 'from the older tab'), store.confirm()")
    assert tab.stored("kept") == "old state"
