"""Chromium keeps a large value in a file of its own. Here such a file is deleted from a profile."""

import base64
import contextlib
import json
import random

import pytest

from cozypaw_host._core.requests import PREVIOUS, SAVE
from support.bare import APP_FILES, PHOTO, Bare
from support.browser import FLAGS, TABLET, Tablet, until
from support.prying import carry_bunny


@pytest.fixture
def visit(need, playwright, tmp_path):
    """Starts a browser on the same lasting profile, for a `with`."""

    def start():
        options = {"executable_path": need("chromium"), "args": FLAGS, "service_workers": "block"}
        context = playwright.chromium.launch_persistent_context(tmp_path, **options, **TABLET)
        return contextlib.closing(context)

    return start


def large(seed):
    """It does not shrink, and so is too large to lie in the database itself."""
    return base64.b64encode(random.Random(seed).randbytes(150_000)).decode()


def lose(profile, text):
    files = (file for file in profile.glob("Default/IndexedDB/*.blob/**/*") if file.is_file())
    (file,) = (file for file in files if text[5000:5030].encode() in file.read_bytes())
    file.unlink()


def test_with_the_room_picture_and_the_save_lost_the_spare_opens(visit, url, tmp_path):
    with visit() as context:
        tablet = Tablet(context, url, held_clock=True)
        until(tablet.saved)
        carry_bunny(tablet)
        save = tablet.saved()
        tablet.page.close()
        page = context.new_page()
        page.goto(f"{url}manifest.webmanifest")
        tablet.page = page
        tablet.store(PREVIOUS, json.dumps(save))
        tablet.store(SAVE, json.dumps(save | {"filler": large(1)}))
        tablet.store("#room", large(2))
    lose(tmp_path, large(1))
    lose(tmp_path, large(2))

    with visit() as context:
        tablet = Tablet(context, url, held_clock=True)
        until(lambda: any("damaged" in key for key in tablet.stored_keys()))
        assert tablet.saved()["characters"]["bunny_f"] == save["characters"]["bunny_f"]
        carry_bunny(tablet)
        assert not any("not saved" in error for error in tablet.errors)


@pytest.mark.parametrize("android", [False, True])
def test_a_lost_value_costs_only_itself_and_in_the_app_nothing(
    visit, url, built, tmp_path, android
):
    values = {key: large(key) for key in (SAVE, "hospital-2", PHOTO, "hospital-1/album/2.jpg")}

    def opened(context, files):
        tab = Bare(context, url, built)
        if android:
            tab.run(APP_FILES, files)
        assert tab.claim()
        return tab

    with visit() as context:
        tab = opened(context, {})
        for key, text in values.items():
            tab.write(key, text)
        if android:
            until(
                lambda: tab.run("JSON.parse(new TextDecoder().decode(copy.ledger())).unsent") == []
            )
        tab.write("settings", "{}")
        files = tab.run("window.files")
    for key in (SAVE, PHOTO):
        lose(tmp_path, values[key])

    with visit() as context:
        tab = opened(context, files)
        found = tab.run("(keys) => Promise.all(keys.map(fetched))", [*values])
        expected = values if android else values | {SAVE: "", PHOTO: "lost"}
        assert found == [*expected.values()]
        assert tab.run("store.confirm()")
        if android:
            assert [tab.stored(key) for key in values] == [*values.values()]
        tab.write(PHOTO, "new")
