"""What the wrapper serves to its WebView, and what it refuses."""

from support.android import ORIGIN


def test_assets_are_served_whole_under_their_media_types(running, small_site):
    for address, name, media_type in [
        ("", "index.html", "text/html"),
        ("?room=1#top", "index.html", "text/html"),
        ("main.js?v=2", "main.js", "text/javascript"),
        ("runtime/python.mjs", "runtime/python.mjs", "text/javascript"),
        ("runtime/python.wasm", "runtime/python.wasm", "application/wasm"),
        ("_private/a%20tune.mp3", "_private/a tune.mp3", "audio/mpeg"),
        ("data.unknown", "data.unknown", "application/octet-stream"),
    ]:
        assert running.get(ORIGIN + address) == (200, media_type, (small_site / name).read_bytes())


def test_a_missing_asset_is_a_404(running):
    assert running.get(ORIGIN + "favicon.ico") == (404, "text/plain", b"")


def test_other_origins_are_neither_fetched_nor_opened(running):
    for address in (
        "https://elsewhere.invalid/index.html",
        ORIGIN.removesuffix("/") + ".elsewhere.invalid/index.html",
        ORIGIN.replace("https", "http") + "index.html",
    ):
        assert running.get(address)[0] == 404
        assert running.do("navigate", address) == [("stopped",)]
    assert running.do("navigate", ORIGIN) == [("allowed",)]


def test_addresses_that_hold_their_own_data_are_left_to_the_webview(running):
    assert running.get("data:image/png;base64,AAAA") is None
    assert running.get(f"blob:{ORIGIN}1234") is None
