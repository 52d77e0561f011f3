"""Art is rasterised ahead of the child and kept between starts, within a bound."""

import pytest

from support.browser import Tablet, until
from support.comparing import assert_same_picture
from support.twin import Twin

# `drawn` has the pixels of each SVG that is rasterised to be shown; `kept` counts backgrounds.
_COUNT = """(() => {
  const [make, { put }] = [createImageBitmap.bind(window), IDBObjectStore.prototype];
  [window.drawn, window.kept] = [[], 0];
  window.createImageBitmap = (source) => {
    if (!(source instanceof Blob)) drawn.push(source.width * source.height);
    return make(source);
  };
  IDBObjectStore.prototype.put = function (value, key) {
    kept += key.startsWith("art/") && new DataView(value.data).getUint32(16) === innerWidth;
    return put.call(this, value, key);
  };
})()"""
_QUIET_FRAMES = """async () => {
  for (let frame = 0; frame < 10; frame++) {
    await passTime(0.05);
    await new Promise((later) => setTimeout(later, 20));
  }
  return kept;
}"""
# A page with no game. `show` gives the colour of a square, once it is kept if it may be.
_SQUARES = """async (app) => {
  const { KeptArt } = await import(`./${app}/kept-art.js`);
  const { asPng } = await import(`./${app}/raster.js`);
  window.disposable = await import(`./${app}/disposable.js`);
  window.restart = (bytes) => void (window.art = new KeptArt(bytes));
  const square = (red, digest = "art", more = "") => ({ digest, width: 8, height: 8, svg:
    `<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8">
     <rect width="8" height="8" fill="rgb(${red},0,0)"/>${more}</svg>` });
  window.keep = async (...given) => {
    const hash = await art.hashOf(square(...given));
    if (await art.wants(hash)) await art.keep(hash, await asPng(square(...given)));
  };
  window.keptRed = async (red) => {
    const bitmap = await art.load(await art.hashOf(square(red)));
    const context = new OffscreenCanvas(8, 8).getContext("2d");
    if (bitmap) context.drawImage(bitmap, 0, 0);
    return bitmap && context.getImageData(4, 4, 1, 1).data[0];
  };
  restart();
}"""
_A_FACE = 150 * 150  # What cannot be foreseen, such as a blink, is no larger.


def newly_drawn(tablet):
    tablet.picture()
    return tablet.page.evaluate("drawn.splice(0)")


def test_the_elevator_a_first_visit_and_the_next_start_find_their_art_ready(device, url, tmp_path):
    context = device()
    context.add_init_script(_COUNT)
    with Twin(Tablet(context, url, held_clock=True)) as twin:
        tablet = twin.tablet
        assert len(newly_drawn(tablet)) > 50
        for count in range(len(twin._catalogue.rooms)):
            until(lambda count=count: tablet.page.evaluate(_QUIET_FRAMES) > count)
        newly_drawn(tablet)
        twin.press_button("elevator")
        twin.wait(0.5)
        twin.catch_up()
        for_the_page = newly_drawn(tablet)
        # The quiet frames have put the clocks apart, and next to nothing here moves by itself.
        twin.press_button("floor1/xray")
        twin.wait(2)
        assert_same_picture(twin, tmp_path)
        for_the_room = newly_drawn(tablet)
        tablet.reload()
        for_the_start = newly_drawn(tablet)
        assert_same_picture(twin, tmp_path)
    for unforeseen in (for_the_page, for_the_room, for_the_start):
        assert len(unforeseen) < 10
        assert max(unforeseen, default=0) < _A_FACE
    assert tablet.errors == []


@pytest.fixture
def squares(device, url, built):
    (app,) = built.glob("app-*")
    page = device().new_page()
    page.route(url, lambda route: route.fulfill(content_type="text/html", body="<!doctype html>"))
    page.goto(url)
    page.evaluate(_SQUARES, app.name)
    return page


def entries(page):
    return page.evaluate("disposable.keys('art/')")


def test_the_oldest_entries_make_way_and_the_rest_outlast_a_start(squares):
    squares.evaluate("restart(3 * 4096)")
    for red in (10, 20, 30, 40, 50):
        squares.evaluate("keep", red)
    assert len(entries(squares)) == 3
    squares.evaluate("restart()")
    found = [squares.evaluate("keptRed", red) for red in (10, 20, 30, 40, 50)]
    assert found == [None, None, 30, 40, 50]


def test_a_childs_own_picture_is_never_kept(squares):
    squares.evaluate("keep(10, null)")
    squares.evaluate("keep(20, 'art', '<image/>')")
    assert entries(squares) == []


@pytest.mark.parametrize(
    "damaged",
    [
        "'text'",
        "({ ...value, data: value.data.slice(0, 60) })",
        "({ ...value, data: other.data })",
    ],
)
def test_a_damaged_entry_counts_as_missing_and_is_kept_anew(squares, damaged):
    squares.evaluate("keep(10).then(() => keep(20))")
    squares.evaluate(f"""async () => {{
      const keys = await disposable.keys("art/");
      const values = await Promise.all(keys.map(disposable.get));
      for (const [at, value] of values.entries()) {{
        const other = values[1 - at];
        await disposable.put(keys[at], {damaged});
      }}
      restart();
    }}""")
    assert squares.evaluate("keptRed(10)") is None
    squares.evaluate("keep(10)")
    assert squares.evaluate("keptRed(10)") == 10
    until(lambda: len(entries(squares)) == 2)


def test_what_was_dropped_for_a_save_does_not_come_back_before_the_next_start(squares):
    squares.evaluate("keep(10).then(disposable.dropAll).then(() => keep(20))")
    assert squares.evaluate("indexedDB.databases()") == []
    assert squares.evaluate("keptRed(10)") is None
