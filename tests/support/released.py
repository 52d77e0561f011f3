"""What the releases made, and what it means for one of their saves to open whole."""

import json
import zipfile
from pathlib import Path

import pytest

FROZEN = Path(__file__).parents[1] / "released" / "830992c"
LATEST = FROZEN.with_name("9a09f68")
_LOOKS = ("kind", "colours", "features", "picture", "baby")
_FACTS = ("ailments", "feeling", "age")  # An older save leaves these to their defaults.
_PLACE = ("room", "snap_point", "outfit", "held_left", "held_right")


def members(name, release=FROZEN):
    with zipfile.ZipFile(release / name) as archive:
        return {member: archive.read(member) for member in archive.namelist()}


def write_files(folder, files):
    for name, data in files.items():
        if not name.endswith("/"):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)


def family_beside_a_save(folder, release=FROZEN):
    """The data folder as `--save ours.json` lays it out, which a `Player` opens. Gives the save."""
    for name, data in members("data-folder.zip", release).items():
        if not name.startswith("."):
            write_files(folder, {f"ours.{name.removeprefix('hospital-1.')}": data})
    return folder / "ours.json"


def made_figures(save):
    """The pets, babies and dolls that came in play."""
    figures = json.loads(save)["characters"]
    return {name: one for name, one in figures.items() if name.rpartition("_")[2].isdigit()}


def assert_whole(now, save):
    """All in the released `save` is in the document `now`, which may hold more."""
    then = json.loads(save)
    for name, old in then["characters"].items():
        new = now["characters"][name]
        assert _fields(new, *_LOOKS, *_PLACE, "state") == _fields(old, *_LOOKS, *_PLACE, "state")
        facts = old.keys() & _FACTS
        assert _fields(new, *facts) == _fields(old, *facts), name
        assert old["snap_point"] or new["position"] == pytest.approx(old["position"], abs=1), name
        for spot, carried in old.get("carries", {}).items():
            _assert_same_item(new["carries"][spot], carried)
    items = _items(now)
    for uid, old in _items(then).items():
        _assert_same_item(items[uid], old)
        assert _fields(items[uid], "chest", "on") == _fields(old, "chest", "on"), uid
        assert "on" in old or items[uid]["pos"] == pytest.approx(old["pos"], abs=1), uid
    for name, old in then["furniture"].items():
        _assert_same_state(now["furniture"].get(name, {}), old)


def _fields(entry, *names):
    return {name: entry.get(name) for name in names}


def _items(document):
    chests = document["room_chests"].items()
    return {
        item["uid"]: item | {"chest": name}
        for name, chest in chests
        for item in chest["spawned_items"]
    }


def _assert_same_item(new, old):
    assert _fields(new, "uid", "kind") == _fields(old, "uid", "kind")
    _assert_same_state(new, old)


def _assert_same_state(new, old):
    state = old.get("state", {})
    assert _fields(new.get("state", {}), *state) == state
