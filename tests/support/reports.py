"""Saving a bug report as a parent does, and replaying it as its reader does."""

import json

from cozypaw_host._tools.cli.main import main

from .family import leave_pages
from .parents import as_parent


def ask(player):
    as_parent(player, "report")
    return " ".join(player.words())


def save_report(player, folder):
    player.press_button("report.yes")
    leave_pages(player)
    name, data = player.exported[-1]
    (folder / name).write_bytes(data)
    return folder / name


def replayed(file, capsys):
    """What `cozypaw replay` says, and the save that it ends with."""
    out = file.with_name("end.json")
    assert main(["replay", str(file), "--out", str(out)]) == 0
    return capsys.readouterr().out, json.loads(out.read_bytes())
