"""Building a room of her own by touches."""

import base64
import io
import math
import re

from PIL import Image

from .family import leave_pages, stroke
from .parents import press

GPS, ORIENTATION = 0x8825, 0x0112


def new_room(player):
    leave_pages(player)
    player.press_button("elevator")
    player.wait(0.4)
    while "room.new" not in player.buttons():
        player.press_button("up")
        player.wait(0.6)
    player.press_button("room.new")
    player.wait(1.5)


def choose(player, shelf, button):
    """From the room or the builder. It leaves the builder open."""
    for step in ("build", "build.add"):
        if step in player.buttons():
            player.press_button(step)
    player.press_button(f"shelf/{shelf}")
    while "up" in player.buttons():
        player.press_button("up")
    while button not in player.buttons():
        player.press_button("down")
    player.press_button(button)
    player.wait(0.8)


def add(player, shelf, kind, to=None):
    """Gives the new piece, whose middle is dragged `to` a point."""
    before = {one.id for one in player.find(kind)}
    choose(player, shelf, f"piece/{kind}")
    (piece,) = (one for one in player.find(kind) if one.id not in before)
    if to:
        (x, y), (middle_x, middle_y) = player.where(piece), piece.centre
        player.drag((x, y), (to[0] + x - middle_x, to[1] + y - middle_y))
    return piece


def paint(player, shelf, sort):
    """A ring. Gives the name of the picture."""
    choose(player, shelf, f"paint/{sort}")
    turns = map(math.radians, range(0, 361, 30))
    stroke(player, *((700 + 150 * math.cos(turn), 340 + 150 * math.sin(turn)) for turn in turns))
    press(player, "done")
    player.wait(2)
    return list(player.saved()["own"]["things"])[-1]


def camera_photo(size=(900, 1200), orientation=6):
    """A JPEG with a position. Upright, its upper half is red and its lower half blue."""
    upright = Image.new("RGB", size[::-1] if orientation == 6 else size, "#2040e0")
    upright.paste("#e02020", (0, 0, upright.width, upright.height // 2))
    exif, file = Image.Exif(), io.BytesIO()
    exif[ORIENTATION], exif[0x010F] = orientation, "SecretCamera"
    exif.get_ifd(GPS).update({1: "N", 2: (52.0, 31.0, 12.0)})
    upright.rotate(90 * (orientation == 6), expand=True).save(file, "JPEG", exif=exif)
    return file.getvalue()


def colour_at(player, point, folder):
    """The channel that is strongest there: "red", "green" or "blue"."""
    pixel = Image.open(player.screenshot(folder / "shot.png")).convert("RGB").getpixel(point)
    return ("red", "green", "blue")[pixel.index(max(pixel))]


def with_what_is_embedded(data):
    embedded = re.findall(rb"base64,([\w+/=]+)", data)
    return data + b"".join(map(base64.b64decode, embedded))
