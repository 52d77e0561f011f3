"""What a family does with drawings, the camera and its hospitals, by touch."""

import functools

from . import photos
from .gate import open_parents_page


@functools.cache
def scan():
    return photos.as_file(photos.cat(), "PNG")


def choose_hospital(player, number):
    for button in ("elevator", "hospitals", f"hospital/{number}"):
        player.press_button(button)


def leave_pages(player):
    while "close" in player.buttons():
        player.press_button("close")


def offer_drawing(player, file):
    open_parents_page(player)
    player.press_button("drawing")
    player.pick_file(file)


def add_drawing(player, file=None, tap_away=()):
    """Gives the doll's id. `tap_away` names dots."""
    before = dolls(player)
    offer_drawing(player, file or scan())
    for dot in tap_away:
        player.press_button(f"dot/{dot}")
    player.press_button("drawing.yes")
    player.wait(1.2)
    (name,) = dolls(player).keys() - before
    return name


def dolls(player):
    """The key of each saved doll's picture."""
    figures = player.saved()["characters"]
    return {name: fields["picture"] for name, fields in figures.items() if "picture" in fields}


def is_drawn(player, key):
    return f"picture:{key}" in player.pictures()


def take_photo(player):
    player.press_button("camera")
    player.wait(1.5)


def export(player):
    open_parents_page(player)
    player.press_button("export")
    leave_pages(player)
    return player.exported[-1][1]


def open_crayons(player):
    for button in ("elevator", "maker", "paint"):
        player.press_button(button)
    player.wait(0.8)  # Or the first touch would be the second of a double tap.


def stroke(player, *points, finger=0):
    player.press(points[0], finger)
    for point in points[1:]:
        player.move(point, finger)
    player.release(finger)
