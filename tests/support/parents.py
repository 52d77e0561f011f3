"""What parents do with a hospital's history and with files, by touch; and a disk that fails."""

import contextlib
import errno
import functools
import io
import zipfile
from unittest.mock import patch

from PIL import Image, ImageDraw

from cozypaw_host._shells.desktop import files

from .family import leave_pages
from .gate import open_parents_page


def press(player, *buttons):
    for button in buttons:
        player.press_button(button)


def as_parent(player, *buttons):
    leave_pages(player)
    open_parents_page(player)
    press(player, *buttons)


def start_anew(player):
    as_parent(player, "reset", "reset.yes")


def choose_state(player, index):
    as_parent(player, "restore")
    while f"restore/{index}" not in player.buttons():
        player.press_button("right")
    player.press_button(f"restore/{index}")


def bring_back(player, index):
    choose_state(player, index)
    player.press_button("restore.yes")


def count_states(player):
    as_parent(player)
    listed = set()
    turn = "restore"
    while turn in player.buttons():
        player.press_button(turn)
        listed.update(name for name in player.buttons() if name.startswith("restore/"))
        turn = "right"
    leave_pages(player)
    return len(listed)


def offer(player, file):
    as_parent(player, "import")
    player.pick_file(file)


def take_in(player, file):
    offer(player, file)
    player.press_button("import.yes")


def make_pet(player, **looks):
    press(player, "elevator", "maker")
    for trait, option in looks.items():
        press(player, f"tab/{trait}", f"{trait}/{option}")
    player.press_button("done")
    player.wait(1.2)


def made(save):
    """The id and looks of each pet and doll in a save."""
    return {
        (name, one["kind"], str(one.get("colours")), one.get("picture"))
        for name, one in save.get("characters", {}).items()
        if name.rpartition("_")[2].isdigit()
    }


@functools.cache
def blob(hue):
    """A drawing that is quick to cut out."""
    sheet, file = Image.new("RGB", (120, 160), "white"), io.BytesIO()
    ImageDraw.Draw(sheet).ellipse((50, 30, 70, 130), fill=f"hsl({hue % 360}, 90%, 40%)")
    sheet.save(file, "PNG")
    return file.getvalue()


def zipped(members):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return file.getvalue()


def unzipped(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


@contextlib.contextmanager
def full_disk(refuses=lambda path: True):
    """Files can still be renamed and erased."""
    write = files.replace_file

    def refusing(path, data, **options):
        if refuses(path):
            raise OSError(errno.ENOSPC, "No space left on device")
        write(path, data, **options)

    with patch.object(files, "replace_file", refusing):
        yield
