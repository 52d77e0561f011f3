"""The lifecycle, Back and a crashed renderer, in the APK's own code."""

import pytest

from support.android import ORIGIN, scripts

LOADS = ("loadUrl", ORIGIN)
EXPLAINS = ("setText", "org.cozypaw.hospital:string/cannot_start")
IMMERSIVE = ("setSystemUiVisibility", str(0x1000 | 0x400 | 0x200 | 0x100 | 0x4 | 0x2))


def test_launch_opens_the_page_with_scripts_and_storage_but_no_files(device):
    assert set(device.launch()) >= {
        LOADS,
        ("addJavascriptInterface", "CozypawAndroid"),
        ("setJavaScriptEnabled", "true"),
        ("setDomStorageEnabled", "true"),
        ("setAllowFileAccess", "false"),
        ("setAllowContentAccess", "false"),
        ("setSupportZoom", "false"),
    }
    assert device.screen() == ["WebView"]


@pytest.mark.parametrize(("api", "has_gestures"), [(26, False), (29, True), (35, True)])
def test_the_system_bars_hide_at_launch_and_whenever_focus_returns(device, api, has_gestures):
    device.do("api", api)
    for events in (device.launch(), device.do("focus")):
        assert IMMERSIVE in events
        assert (("setSystemGestureExclusionRects", "0", "16384") in events) == has_gestures


@pytest.mark.parametrize(("api", "padded"), [(29, False), (30, True), (36, True)])
def test_the_page_is_kept_clear_of_a_cutout_and_a_bar_once(device, api, padded):
    device.do("api", api)
    device.launch()
    by_the_app = [("setPadding", "90", "0", "0", "48"), ("insetsLeft", "0", "0")]
    assert device.do("insets", 90, 48) == (by_the_app if padded else [("insetsLeft", "90", "48")])


@pytest.mark.parametrize("api", [26, 32, 33, 35, 36])
def test_back_goes_to_the_game_and_never_closes_the_app(device, api):
    device.do("api", api)
    device.launch()
    events = device.do("back") + device.do("back")
    assert scripts(events) == ["back()", "back()"]
    assert ("finish",) not in events


def test_the_page_hears_of_the_background_while_its_webview_is_awake(running):
    leaving = running.do("pause")
    assert scripts(leaving) == ["pause()"]
    assert leaving[-1] == ("onPause",)

    returning = running.do("resume")
    assert returning[-2] == ("onResume",)
    assert scripts(returning) == ["resume()"]
    assert LOADS not in returning


def test_closing_destroys_the_webview(running):
    running.do("pause")
    assert running.do("destroy") == [("destroy",)]


def test_a_crashed_renderer_is_replaced(running):
    events = running.do("crash")
    assert events.index(("destroy",)) < events.index(LOADS)
    assert running.screen() == ["WebView"]
    assert scripts(running.do("back")) == ["back()"]


def test_a_renderer_lost_in_the_background_is_replaced_on_return(running):
    running.do("pause")
    assert running.do("crash") == [("destroy",)]
    assert LOADS in running.do("resume")


def test_crashes_far_apart_always_restart(running):
    for _ in range(5):
        running.do("wait", 31)
        assert LOADS in running.do("crash")


def test_a_crash_at_every_start_ends_in_an_explanation_until_the_next_visit(running):
    assert LOADS in running.do("crash")
    assert LOADS in running.do("crash")
    assert EXPLAINS in running.do("crash")
    assert running.screen() == ["TextView"]

    assert running.do("back") + running.do("pause") == []
    assert LOADS in running.do("resume")
    assert LOADS in running.do("crash")
    assert running.screen() == ["WebView"]


def test_a_tablet_without_a_webview_is_told_so(device):
    device.do("break", "no-webview")
    assert EXPLAINS in device.launch()
    device.do("pause")
    device.do("mend")
    assert LOADS in device.do("resume")
    assert device.screen() == ["WebView"]
