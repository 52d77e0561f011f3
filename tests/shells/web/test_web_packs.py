"""Packs that a parent adds to the web app. Each change is a start, so the tests are long."""

import json

from support import engines
from support.browser import SNAPSHOT, Site, Tablet, resumed, until
from support.pack_story import Family, play_the_story
from support.wheels import wheel

_CONTROLLED = "Boolean(navigator.serviceWorker.controller)"
# It ends its worker, but only in the worker: the guide has to load it too.
_DIES = "import os, sys\nif sys.platform == 'emscripten': os.abort()"
_INDEX = "packs/index.json"
_WHILE_LOADING = """() => {
  window.left = false;
  const observer = new MutationObserver(() => {
    if (document.documentElement.dataset.state !== "loading") return;
    observer.disconnect();
    %s;
    window.left = true;
  });
  observer.observe(document.documentElement, { attributeFilter: ["data-state"] });
}"""


class WithChromiumsPicker(Family):
    def pick(self, file):
        with self.tablet.page.expect_file_chooser() as chooser:
            self.press("packs.add")
        chooser.value.set_files({"name": "a.whl", "mimeType": "application/zip", "buffer": file})


def test_two_packs_in_chromium(device, built):
    context = device(service_workers="allow")
    with Site(built) as site:
        family = WithChromiumsPicker(Tablet(context, site.url, held_clock=True))

        def start_offline():
            until(lambda: family.tablet.page.evaluate(_CONTROLLED))
            family.tablet.reload()  # This start makes a snapshot with the two packs in it.
            until(lambda: family.tablet.page.evaluate(SNAPSHOT))
            assert family.tablet.errors == []
            family.tablet.page.close()
            site.stop()
            tablet = Tablet(context, site.url, held_clock=True)
            assert resumed(tablet)
            return tablet

        play_the_story(family, start_offline)


def test_two_packs_in_webkit(need, built, tmp_path):
    with engines.EngineTablet(engines.webkit, need, built, tmp_path) as tablet:

        def start_offline():
            until(lambda: tablet.page.evaluate(_CONTROLLED))
            assert tablet.errors == []
            tablet.kill()
            tablet.page.online = False
            tablet.start()
            return tablet

        tablet.start()
        play_the_story(Family(tablet), start_offline)


def test_a_pack_is_played_alone_and_those_that_end_python_or_the_tab_are_switched_off(device, url):
    def index():
        packs = json.loads(tablet.stored(_INDEX))["packs"]
        return {pack["ids"][0]: pack.get("fault", ["on"])[0] for pack in packs}

    family = Family(tablet := Tablet(device(), url, held_clock=True))
    family.open_parents_page()
    family.press("packs")
    family.add(wheel("bog", _DIES))
    family.reads("bog was switched off.")
    family.add(wheel())
    until(lambda: index() == {"bog": "died", "pond": "on"})

    saved = tablet.saved()
    family.press("packs/pond/alone")
    family.restarting(lambda: family.press("pack.alone.yes"))
    family.drag(family.guide.where("duck"), (900, 660))
    family.open_parents_page()
    family.reads("nothing is saved")
    assert tablet.saved() == saved and tablet.stored("starting") is None

    # What two starts leave behind if the whole tab ends while this pack loads.
    tablet.store("starting", json.dumps({"pack": "pond", "unfinished": 2}))
    tablet.reload()
    until(lambda: index() == {"bog": "died", "pond": "died"})
    assert tablet.stored("starting") is None


def test_the_parents_pages_stay_shut_if_the_app_is_left_while_it_restarts(device, url):
    family = Family(tablet := Tablet(device(), url, held_clock=True))
    ways = ("cozypaw.pause(); cozypaw.resume()", "dispatchEvent(new Event('blur'))")
    for name, leaving in zip(("pond", "lake"), ways, strict=True):
        family.open_parents_page()
        family.press("packs")
        tablet.page.evaluate(_WHILE_LOADING % leaving)
        family.add(wheel(name))
        tablet.wait(0.5)
        assert tablet.page.evaluate("window.left") and name in tablet.stored(_INDEX)
        assert not any("Added" in line for line in family.words())
        family.guide.cancel()
    family.open_parents_page()
    family.press("packs")
    family.add(wheel("bog"))
    family.reads("Added: bog")
