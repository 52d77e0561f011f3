"""A bug report holds no file, photo or drawing, and still replays."""

import base64
import contextlib
import io
import json
import re
import zlib
from datetime import datetime
from typing import get_args

import pytest
from PIL import Image

from cozypaw_host._core import inputs
from cozypaw_host._core.art.png import png_chunks, png_file
from cozypaw_host._core.dolls.file import read_doll
from cozypaw_host._core.dolls.pictures import key_of
from cozypaw_host._core.recording import report, stand_ins
from cozypaw_host.testing import Player
from support.family import add_drawing, dolls, leave_pages, open_crayons, stroke, take_photo
from support.gate import pass_gate
from support.parents import as_parent, blob, offer, press, start_anew, take_in, unzipped
from support.reports import ask, replayed, save_report
from support.wheels import add_pack, offer_pack, wheel

SECRET = "12 Primrose Lane"
LINE = ((613.25, 207.5), (641.25, 433.5), (707.25, 471.5))


@pytest.fixture
def family(tmp_path):
    with Player(["floor0"], tmp_path / "ours.json") as player:
        player.set_date(datetime(2027, 3, 4, 9, 30))
        yield player


def photo():
    exif, file = Image.Exif(), io.BytesIO()
    exif[0x8825] = {1: "N", 2: (52.0, 31.0, 12.0), 28: SECRET}
    Image.open(io.BytesIO(blob(0))).save(file, "JPEG", exif=exif)
    assert SECRET.encode() in file.getvalue()
    return file.getvalue()


def paint(player, *then):
    leave_pages(player)
    open_crayons(player)
    stroke(player, *LINE)
    press(player, *then)
    player.wait(1.5)


def contents(file):
    """Its text, and each value in it unpacked."""
    found = list(unzipped(file.read_bytes()).values())
    for text in re.findall(rb'"(e[\w+/=]{10,})"', b"".join(found)):
        with contextlib.suppress(ValueError, zlib.error):
            found.append(zlib.decompress(base64.b64decode(text)))
    return found


def pictures_in(values):
    """All that show more than one shade."""
    files = [one for one in values if one.startswith((b"\x89PNG", b"\xff\xd8"))]
    files += [piece.png for one in files if (doll := read_doll(one)) for piece in doll[1].values()]
    return [one for one in files if Image.open(io.BytesIO(one)).getcolors(1) is None]


def forms_of_drawing(values):
    text = b"".join(values)
    forms = {
        "doll": pictures_in(values),
        "painting": b'"strokes"' in text,
        "touches": any(b"[%g, %g]" % point in text for point in LINE),
        "outline": re.search(rb"doll_xray/([\w=-]*\.){6,}[\w=-]", text),
    }
    return {name for name, found in forms.items() if found}


def reported(player, folder, capsys, *ticks):
    """The contents of a report that replays to the same save, and never holds a picked file."""
    ask(player)
    press(player, *ticks)
    file = save_report(player, folder)
    said, end = replayed(file, capsys)
    assert "the save is as it was recorded" in said

    def places(save):
        return {name: one["position"] for name, one in save["characters"].items()}

    assert places(end) == places(player.saved())
    values = contents(file)
    assert not any(SECRET.encode() in one or one.startswith((b"\xff\xd8", b"PK")) for one in values)
    assert b"photo_decoded" not in b"".join(values)
    return values


def test_a_photo_that_is_declined_or_becomes_a_doll_stays_out(family, tmp_path, capsys):
    as_parent(family, "drawing")
    family.pick_file(photo())
    stroke(family, *LINE[:2])
    press(family, "drawing.no")
    leave_pages(family)
    doll = add_drawing(family, photo())
    family.drag(doll, "waiting_chair")
    as_parent(family, "dolls", f"doll/{doll}", "dot/face", "dots.yes")
    leave_pages(family)
    family.drag(doll, (900, 660))
    take_photo(family)
    assert forms_of_drawing(reported(family, tmp_path, capsys)) == set()
    assert forms_of_drawing(reported(family, tmp_path, capsys, "report.drawings")) == {"doll"}
    assert "No drawing is in it" in ask(family)


def test_paintings_go_in_only_if_they_are_ticked(family, tmp_path, capsys):
    paint(family, "close")
    family.restart()
    paint(family, "done")
    (doll,) = dolls(family)
    family.drag(doll, "waiting_chair")
    paint(family)
    close = family.button("close")
    for _ in range(2):  # A double tap, which closes one page.
        family.tap(close)
    press(family, "done")
    assert forms_of_drawing(reported(family, tmp_path, capsys)) == set()
    ticked = reported(family, tmp_path, capsys, "report.drawings")
    assert forms_of_drawing(ticked) == {"painting", "touches"}  # The replay makes the doll.


def test_an_import_brings_no_album_and_no_drawing_in(tmp_path, capsys):
    with Player(["floor0", "floor1"]) as other:
        doll = add_drawing(other, blob(0))
        take_photo(other)
        other.go("floor1/xray")
        other.drag(other.bring(doll), "xray_table")
        other.wait(6)
        paint(other, "close")
        start_anew(other)
        add_drawing(other, blob(120))
        paint(other, "close")
        add_pack(other, wheel())
        as_parent(other, "speed.2", "export.all")
    with Player(["floor0", "floor1"], tmp_path / "ours.json") as family:
        offer(family, other.exported[-1][1])
        press(family, "import.no")
        take_in(family, other.exported[-1][1])
        press(family, "pack.no", "close", "album", "close", "restore", "restore/1", "restore.yes")
        family.drag(doll, (400, 660))
        assert forms_of_drawing(reported(family, tmp_path, capsys)) == set()
        ticked = reported(family, tmp_path, capsys, "report.drawings")
        assert forms_of_drawing(ticked) == {"doll", "painting", "outline"}


def test_no_other_file_goes_in_however_it_comes(family, tmp_path, capsys):
    offer(family, json.dumps({"address": SECRET}).encode())
    offer_pack(family, wheel(about=f"Author: {SECRET}"))
    press(family, "pack.no")
    leave_pages(family)
    open_crayons(family)
    family.drop_file(photo())
    pass_gate(family)
    press(family, "drawing.no", "close")
    stroke(family, *LINE)
    family.cancel()
    family._game.send(inputs.FileOffered(True, f"/home/{SECRET}"))
    take_in(family, json.dumps(family.saved() | {"address": SECRET}).encode())
    family.drag("kitten_f", "waiting_chair")
    assert forms_of_drawing(reported(family, tmp_path, capsys)) == set()


def test_a_ticked_doll_goes_without_its_metadata_and_a_damaged_save_stays_out(tmp_path, capsys):
    *chunks, end = png_chunks(blob(0))
    png = png_file([*chunks, b"tEXtPlace\0" + SECRET.encode(), end])
    doll = {"kind": "host:paper", "picture": key_of(png), "room": "floor0/reception"}
    (tmp_path / "ours.pictures").mkdir()
    (tmp_path / f"ours.pictures/{key_of(png)}.png").write_bytes(png)
    (tmp_path / "ours.json.previous").write_text(json.dumps({"characters": {"paper_1": doll}}))
    (tmp_path / "ours.json").write_text('{"painting": {"strokes": [{"points": "600,200 9')
    with Player(["floor0"], tmp_path / "ours.json") as family:
        family.drag("paper_1", (900, 660))
        assert forms_of_drawing(reported(family, tmp_path, capsys)) == set()
        assert "doll" in forms_of_drawing(reported(family, tmp_path, capsys, "report.drawings"))


def test_the_page_promises_nothing_of_an_added_packs_pictures(family):
    assert "added pack" not in ask(family)
    add_pack(family, wheel())
    assert "unless it was made in an added pack" in ask(family)


def test_each_input_and_each_field_of_a_save_has_been_decided_on(family):
    changed = {inputs.FilePicked, inputs.FileOffered, inputs.Captured}
    left_out = set(get_args(inputs.Input)) - {*report._AS_THEY_ARE, *changed}
    assert left_out == {inputs.PhotoDecoded, inputs.PictureFitted, inputs.SoundRead, inputs.Drawn}
    sections = {one.name for one in family._game.engine.hook.host_section()}
    assert {*family.saved(), *sections} - stand_ins.SAVE_FIELDS == {"painting"}
