"""The store when the browser lets it down: lost connections, a failed first open, a busy page."""

from cozypaw_host._core.requests import BULKY
from support.bare import PHOTO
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
_FULL_DISK = """() => {
  const { put } = IDBObjectStore.prototype;
  window.full = true;
  IDBObjectStore.prototype.put = function (...given) {
    if (full) this.transaction.abort();
    return put.apply(this, given);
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


def test_all_that_is_held_is_written_again_when_the_browser_clears_its_storage_in_play(bare):
    tab = bare()
    tab.claim()
    tab.write("doll.png", "drawing")
    origin = {"origin": tab.run("location.origin"), "storageTypes": "indexeddb"}
    tab.page.context.new_cdp_session(tab.page).send("Storage.clearDataForOrigin", origin)
    tab.run("void write('save', 'new')")
    until(lambda: "failing false" in tab.run("heard"))
    assert (tab.stored("save"), tab.stored("doll.png")) == ("new", "drawing")


def test_both_sides_take_the_same_keys_for_bulky(bare):
    pattern = bare().run("async () => (await load('keys')).BULKY.source")
    assert pattern.replace("\\/", "/") == f"^({BULKY.pattern})$"


def test_a_bulky_value_is_read_by_its_key_and_is_not_held(bare):
    tab = bare()
    tab.claim()
    assert tab.run(f"write('{PHOTO}', 'first'), fetched('{PHOTO}')") == "first"
    tab.write(PHOTO, "second")
    for _ in range(2):
        assert tab.run(f"store.read('{PHOTO}')") is None
        assert tab.run("store.keys()") == [PHOTO]
        assert tab.run(f"fetched('{PHOTO}')") == "second"
        tab.claim()
    tab.run(_LOSE_CONNECTION)
    assert tab.run(f"fetched('{PHOTO}')") == "second"
    assert tab.run(f"store.erase('{PHOTO}'), fetched('{PHOTO}')") is None


def test_the_marks_for_older_tabs_do_not_pile_up(bare):
    tab = bare()
    tab.run("void (BroadcastChannel.prototype.postMessage = () => {})")
    for _ in range(60):
        tab.claim()
    assert len(tab.run(STORED, [None, None])) <= 52
    assert tab.run("store.keys()") == []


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
