"""The libraries that the game imports only on demand reach the browser."""

from cozypaw_host._tools.build.sources import Sources
from support.browser import Tablet, until


def test_a_save_with_a_commented_out_last_entry_opens(device, url):
    tablet = Tablet(device(viewport={"width": 640, "height": 360}), url, held_clock=True)
    until(tablet.saved)
    edited = '{"characters": {"kitten_f": {"state": "SICK"},\n// "bunny_f": {}\n}}'
    tablet.store("hospital-1", edited)
    tablet.reload()
    until(lambda: tablet.stored() != edited)
    assert tablet.saved()["characters"]["kitten_f"]["state"] == "SICK"


def test_the_bundle_can_measure_art():
    assert {"svg/__init__.py", "svg/path/parser.py"} <= Sources(["garden"], ()).files.keys()
