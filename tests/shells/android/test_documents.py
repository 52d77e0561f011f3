"""Saving and picking a file through the system's document picker."""

import base64
import random
import struct

import pytest

from support.android import scripts

CONTENT = random.Random(1).randbytes(200_001)
ENCODED = base64.b64encode(CONTENT).decode()
OPENABLE = "android.intent.category.OPENABLE"


def answers(events):
    return [call for call in scripts(events) if call.startswith("file")]


def picked(events):
    """The file as the page puts it together."""
    return b"".join(base64.b64decode(call.split("'")[1]) for call in answers(events))


def heic(width, height, brand=b"heic"):
    """As the stub of ImageDecoder reads it."""
    return struct.pack(">I4s4sII", 24, b"ftyp", brand, width, height)


def offer(device):
    return device.do("bridge", "saveFile", "hospital.zip", ENCODED) + device.do("pause")


def ask(device):
    return device.do("bridge", "pickFile") + device.do("pause")


def test_a_file_is_saved_where_the_parent_chooses(running, tmp_path):
    assert offer(running)[0] == (
        "picker",
        "android.intent.action.CREATE_DOCUMENT",
        OPENABLE,
        "application/zip",
        "{android.intent.extra.TITLE=hospital.zip}",
    )
    document = tmp_path / "chosen.zip"
    document.write_bytes(b"an older, longer file" * 20_000)
    assert answers(running.leave_picker(document)) == ["fileSaved(true)"]
    assert document.read_bytes() == CONTENT
    assert list(running.cache.iterdir()) == []


def test_the_picker_for_a_drawing_offers_photos(running, tmp_path):
    picker = (running.do("bridge", "pickPhoto") + running.do("pause"))[0]
    assert picker[:4] == ("picker", "android.intent.action.OPEN_DOCUMENT", OPENABLE, "image/*")
    (tmp_path / "photo.jpg").write_bytes(CONTENT)
    assert answers(running.leave_picker(tmp_path / "photo.jpg")) == [f"filePicked('{ENCODED}')"]


def test_a_drive_that_cannot_truncate_still_gets_the_file(running, tmp_path):
    running.do("break", "no-truncation")
    offer(running)
    assert answers(running.leave_picker(tmp_path / "new.zip")) == ["fileSaved(true)"]
    assert (tmp_path / "new.zip").read_bytes() == CONTENT


def test_the_file_is_saved_even_if_android_ended_the_app_meanwhile(running, tmp_path):
    offer(running)
    running.do("destroy")
    running.do("create")
    running.leave_picker(tmp_path / "new.zip")
    assert (tmp_path / "new.zip").read_bytes() == CONTENT


@pytest.mark.parametrize("document", [None, "gone/new.zip"])
def test_a_cancelled_or_failed_save_says_so(running, tmp_path, document):
    offer(running)
    assert answers(running.leave_picker(document and tmp_path / document)) == ["fileSaved(false)"]
    assert list(running.cache.iterdir()) == []


def test_a_full_disk_leaves_no_cut_off_file(running, tmp_path):
    offer(running)
    running.do("break", "full-disk")
    assert answers(running.leave_picker(tmp_path / "new.zip")) == ["fileSaved(false)"]
    assert not (tmp_path / "new.zip").exists()


def test_an_export_that_android_cleared_away_leaves_an_older_file_alone(running, tmp_path):
    offer(running)
    (running.cache / "export").unlink()
    (tmp_path / "old.zip").write_bytes(b"last month")
    assert answers(running.leave_picker(tmp_path / "old.zip")) == ["fileSaved(false)"]
    assert (tmp_path / "old.zip").read_bytes() == b"last month"


def test_an_export_that_cannot_be_staged_opens_no_picker(running):
    running.cache.rmdir()
    events = running.do("bridge", "saveFile", "hospital.zip", ENCODED)
    assert len(events) == 1
    assert answers(events) == ["fileSaved(false)"]


def test_a_picked_file_reaches_the_page(running, tmp_path):
    assert ask(running)[0][:4] == ("picker", "android.intent.action.OPEN_DOCUMENT", OPENABLE, "*/*")
    (tmp_path / "old.zip").write_bytes(CONTENT)
    assert answers(running.leave_picker(tmp_path / "old.zip")) == [f"filePicked('{ENCODED}')"]


def test_picking_nothing_says_so_and_can_be_tried_again(running):
    for _ in range(2):
        assert ask(running)[0][0] == "picker"
        assert answers(running.leave_picker(None)) == ["filePicked(null)"]


def test_an_unreadable_file_arrives_empty(running, tmp_path):
    ask(running)
    assert answers(running.leave_picker(tmp_path / "gone.zip")) == ["filePicked('')"]


def test_a_huge_file_is_read_only_as_far_as_the_page_asks(running, tmp_path):
    with (tmp_path / "film.mp4").open("wb") as film:
        film.truncate(5_000_000_000)
    ask(running)
    assert len(picked(running.leave_picker(tmp_path / "film.mp4"))) == 2**24
    assert len(picked(running.do("bridge", "nextPiece"))) == 2**21

    (tmp_path / "old.zip").write_bytes(CONTENT)
    ask(running)
    assert picked(running.leave_picker(tmp_path / "old.zip")) == CONTENT
    assert running.do("bridge", "nextPiece") == []


def test_an_export_that_is_given_up_leaves_nothing_behind(running, tmp_path):
    running.call("savePiece", ENCODED)
    running.call("dropPieces")
    assert list(running.cache.iterdir()) == []
    offer(running)
    running.leave_picker(tmp_path / "new.zip")
    assert (tmp_path / "new.zip").read_bytes() == CONTENT


def test_an_export_with_full_albums_leaves_and_arrives_in_pieces(running, tmp_path):
    running.call("savePiece", ENCODED[:8])
    with pytest.raises(OSError):  # Nothing of an export that failed goes into the next.
        running.call("savePiece", "?")
    running.call("savePiece", ENCODED)
    offer(running)
    assert answers(running.leave_picker(tmp_path / "all.zip")) == ["fileSaved(true)"]
    assert (tmp_path / "all.zip").read_bytes() == CONTENT * 2

    (tmp_path / "all.zip").write_bytes(CONTENT * 170)
    ask(running)
    events = running.leave_picker(tmp_path / "all.zip")
    while answers(events)[-1].startswith("filePiece"):
        events += running.do("bridge", "nextPiece")
    assert len(answers(events)) == 10
    assert picked(events) == CONTENT * 170


@pytest.mark.parametrize("end", [["destroy", "create"], ["crash"]])
def test_a_file_picked_while_the_page_was_gone_waits_for_the_new_one(running, tmp_path, end):
    (tmp_path / "old.zip").write_bytes(CONTENT)
    ask(running)
    for step in end:
        running.do(step)
    assert answers(running.leave_picker(tmp_path / "old.zip")) == []
    assert picked(running.do("bridge", "listening")) == CONTENT
    assert running.do("bridge", "listening") == []


def test_a_heic_photo_arrives_as_a_jpeg_of_a_size_that_fits_in_memory(running, tmp_path):
    for photo, jpeg in [
        (heic(4032, 3024), b"JPEG 4032x3024"),
        (heic(6120, 8160, b"mif1"), b"JPEG 3060x4080"),
    ]:
        (tmp_path / "photo").write_bytes(photo)
        ask(running)
        assert picked(running.leave_picker(tmp_path / "photo")) == jpeg


@pytest.mark.parametrize(
    ("command", "file"),
    [
        (("api", 27), heic(40, 30)),
        (("break", "no-codec"), heic(40, 30)),
        (("mend",), heic(40, 30, b"avif")),
        (("mend",), b"short"),
    ],
)
def test_what_android_cannot_or_need_not_convert_arrives_as_it_is(running, tmp_path, command, file):
    running.do(*command)
    (tmp_path / "photo").write_bytes(file)
    ask(running)
    assert picked(running.leave_picker(tmp_path / "photo")) == file


def test_a_double_tap_opens_one_picker(running):
    events = running.do("bridge", "pickFile") + running.do("bridge", "pickFile")
    assert [event[0] for event in events] == ["picker"]


def test_a_profile_without_a_picker_gets_an_answer(running):
    running.do("break", "no-picker")
    assert answers(running.do("bridge", "pickFile")) == ["filePicked(null)"]
    assert answers(running.do("bridge", "saveFile", "a.zip", ENCODED)) == ["fileSaved(false)"]
