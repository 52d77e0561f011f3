"""The copy of the saves in the app's own files."""

import base64

import pytest


def write(device, name, data):
    device.call("writeCopy", name, base64.b64encode(data).decode())


def copies(device):
    names = filter(None, device.call("listCopies").split("/"))
    return {name: base64.b64decode(device.call("readCopy", name)) for name in names}


def test_files_are_written_replaced_and_erased_and_outlast_the_activity(running):
    assert copies(running) == {}
    write(running, "hospital-1", b"a long first save")
    write(running, "hospital-1", b"second")
    write(running, "hospital-1%2Fpictures%2Fa.png", bytes(range(256)))
    write(running, "settings", b"{}")
    for _ in range(2):
        running.call("eraseCopy", "settings")
    running.do("destroy")
    running.launch()
    assert copies(running) == {
        "hospital-1": b"second",
        "hospital-1%2Fpictures%2Fa.png": bytes(range(256)),
    }


def test_a_write_that_fails_leaves_the_file_as_it_was_and_is_told_once(running):
    write(running, "hospital-1", b"first")
    assert running.call("copyState") == "done"
    (running.files / "saves/.unfinished").mkdir()
    write(running, "hospital-1", b"second")
    assert [running.call("copyState") for _ in range(2)] == ["failed", "done"]
    (running.files / "saves/.unfinished").rmdir()
    assert copies(running) == {"hospital-1": b"first"}


def test_a_file_that_cannot_be_read_is_an_error_and_not_an_empty_file(running):
    with pytest.raises(OSError):
        running.call("readCopy", "hospital-1")


def test_a_name_cannot_leave_the_folder(running):
    write(running, "../beside", b"text")
    assert list(running.files.iterdir()) == [running.files / "saves"]
