"""A warm start: the snapshot."""

import pytest

from support.browser import SNAPSHOT, Site, Tablet, resumed, until
from support.prying import LISTEN, carry_bunny, printed

_FLIP_A_BIT = """async () => {
  const disposable = await import(new URL("disposable.js", document.querySelector("img").src));
  const kept = await disposable.get("snapshot");
  const bytes = new Uint8Array(await kept.file.arrayBuffer());
  bytes[bytes.length >> 1] ^= 1;
  await disposable.put("snapshot", { ...kept, file: new Blob([bytes]) });
}"""
_HOLDS = f"""async (texts) => {{
  const all = new TextDecoder("latin1").decode(await (await ({SNAPSHOT})()).file.arrayBuffer());
  return texts.filter((text) => all.includes(text));
}}"""
# The saves fit only once the other database is gone.
_SHORT_DISK = """() => {
  const { put } = IDBObjectStore.prototype;
  const { deleteDatabase } = IDBFactory.prototype;
  IDBObjectStore.prototype.put = function () {
    throw new DOMException("The disk is full.", "QuotaExceededError");
  };
  IDBFactory.prototype.deleteDatabase = function (name) {
    IDBObjectStore.prototype.put = put;
    return deleteDatabase.call(this, name);
  };
}"""
_COUNT_FRAMES = """window.mostFrames = 0;
new MutationObserver(() => {
  mostFrames = Math.max(mostFrames, document.querySelectorAll("iframe[sandbox]").length);
}).observe(document, { childList: true, subtree: true });"""


@pytest.fixture
def tablet(device, prying):
    context = device()
    context.add_init_script(LISTEN)
    context.add_init_script(_COUNT_FRAMES)
    with Site(prying) as site:
        yield Tablet(context, site.url, held_clock=True)


def kept(tablet):
    return tablet.page.evaluate(f"({SNAPSHOT})().then((kept) => kept?.version ?? null)")


def until_kept(tablet):
    until(lambda: kept(tablet))
    return kept(tablet)


def test_a_snapshot_starts_the_childs_game_and_holds_none_of_it(tablet):
    first = until_kept(tablet)
    tablet.store("hospital-1/album/note", "Mia's secret")
    tablet.store("packs/note", "as after a change of packs")
    tablet.reload()
    assert not resumed(tablet)
    until(lambda: kept(tablet) not in (None, first))
    assert tablet.page.evaluate("mostFrames") == 1, "two Pythons are never alive at once"
    seed = f'"seed": {tablet.saved()["seed"]}'
    assert seed in tablet.stored()
    texts = ["Mia's secret", "album/note", seed, "cozypaw_prying"]
    assert tablet.page.evaluate(_HOLDS, texts) == ["cozypaw_prying"]

    drawn = set()
    for _ in range(2):
        carry_bunny(tablet)
        saved = tablet.saved()
        tablet.reload()
        assert resumed(tablet)
        assert not printed(tablet, "prying imported")
        assert tablet.saved() == saved
        drawn.update(printed(tablet, "prying drew"))
    assert len(drawn) == 2

    tablet.page.evaluate(_SHORT_DISK)
    carry_bunny(tablet)
    tablet.reload()
    assert not resumed(tablet)
    assert tablet.errors == []


def test_a_damaged_snapshot_gives_a_plain_start_and_is_made_again(tablet):
    saved = tablet.saved()
    until_kept(tablet)
    tablet.page.evaluate(_FLIP_A_BIT)
    tablet.reload()
    assert not resumed(tablet)
    assert tablet.saved() == saved

    tablet.reload()
    until_kept(tablet)
    tablet.reload()
    assert resumed(tablet)
    assert tablet.saved() == saved
    assert tablet.errors == []


_A_START = """async ([how, days]) => {
  const { now } = Date;
  Date.now = () => now() + days * 24 * 3600e3;
  const [{ Snapshots }, disposable] = await Promise.all(["snapshot", "disposable"].map(load));
  const [snapshots, store] = [new Snapshots(), { keys: () => [] }];
  let did = (await snapshots.kept) ? "resumed" : "plain";
  if (did === "resumed" && how === "plays") snapshots.worked();
  await new Promise((done) => {
    const make = () => ((did = "made"), how === "plays" ? new Blob(["memory"]) : new Promise(done));
    if (did === "plain") snapshots.make(store, make).then(done);
    else done();
  });
  if (how === "is left") dispatchEvent(new Event("pagehide"));
  for (const _ of [1, 2]) await disposable.put("after all writes", true);
  Object.assign(snapshots, { excuse() {} }); // Closing this tab is no orderly end.
  return did;
}"""


def test_a_snapshot_that_ended_the_app_is_not_tried_again_for_a_week(bare):
    def starts(*ways, days=0):
        found = []
        for how in ways:
            found.append((tab := bare()).run(_A_START, [how, days]))
            tab.page.close()
        return found

    assert starts("is left", "ends", "plays") == ["made", "made", "plain"]
    assert starts("plays", "ends", "plays", "is left", days=8) == ["made", *["resumed"] * 3]
    assert starts("ends", "ends", "plays", "plays", days=8) == ["resumed"] * 2 + ["plain"] * 2
    assert starts("plays", "plays", days=16) == ["made", "resumed"]
