"""Where the family's state machine plays, and what a store or an export holds of a family."""

import contextlib
import functools
import json
import re

from cozypaw_host._core.requests import Write
from cozypaw_host._shells.desktop.files import FileStore
from cozypaw_host.testing import Player

from .parents import full_disk, unzipped

FAULTS = {
    "all": lambda path: True,
    "earlier states": lambda path: bool(re.search(r"before|day|unfiled", path.name)),
    "departed figures": lambda path: "figure" in path.name,
    "the index": lambda path: "index" in path.name,
    "saves": lambda path: path.suffix == ".json",
}


class Killed(BaseException):
    pass


class Desktop:
    """Any other device needs only `start` and `stored`, if the `DISK_STEPS` are left out."""

    def __init__(self, folder, stored=()):
        self.folder, self.fault, self.writes_left = folder, None, None
        store = FileStore.at(folder / "ours.json", durable=False)
        for key, data in dict(stored).items():
            store.carry_out(Write(key, data))

    def start(self, packs):
        """A `Player`, as after a kill of the last one."""
        return Player(packs, self.folder / "ours.json")

    def stored(self):
        """What has really been written, by the store's keys."""
        files = (path for path in self.folder.rglob("*") if path.is_file())
        return {_key(path.relative_to(self.folder).as_posix()): path.read_bytes() for path in files}

    @contextlib.contextmanager
    def unreliable(self):
        """Meanwhile the files of `fault` are refused, and the game dies after `writes_left`."""
        with full_disk(self._refuses):
            yield self

    def _refuses(self, path):
        if self.writes_left is not None:
            self.writes_left -= 1
            if self.writes_left < 0:
                raise Killed
        return bool(self.fault and FAULTS[self.fault](path))


def _key(path):
    parts = re.fullmatch(r"ours(?:\.(hospital-\d|settings|packs))?(?:\.json)?(.*)", path)
    return (parts[1] or "hospital-1") + re.sub(r"^\.(\w+/)", r"/\1", parts[2])


def look_of(entry):
    return entry.get("kind"), str(sorted(entry.get("colours", {}).items())), entry.get("picture")


def looks_in(save):
    """The id of each made figure, under each look that it has or has had.

    The machine makes no two alike, while a figure that comes back may get a new id.
    """
    return {
        look_of(one): name
        for name, entry in save.get("characters", {}).items()
        if name.rpartition("_")[2].isdigit()
        for one in (*entry.get("earlier_looks", ()), entry)
    }


parsed = functools.lru_cache(256)(json.loads)


def _looks_with_drawings(saves, pictures):
    drawings = {None, *(name.rpartition("/")[2].removesuffix(".png") for name in pictures)}
    found = {look: name for save in saves for look, name in looks_in(parsed(save)).items()}
    return {look: name for look, name in found.items() if look[-1] in drawings}


def _named(files, pattern):
    return {name: data for name, data in files.items() if re.fullmatch(pattern, name)}


def stored_looks(stored, hospital):
    """The spare does not count, nor a doll with no drawing."""
    saves = _named(stored, rf"hospital-{hospital}(\.[a-z-]+-\d+)?")
    return _looks_with_drawings(saves.values(), _named(stored, rf"hospital-{hospital}/pictures/.+"))


def stored_states(stored):
    """Each earlier state of a whole hospital, as its number and its text."""
    return {
        (key.partition(".")[0], json.dumps(parsed(data) | dict.fromkeys(("kept", "seed", "draws"))))
        for key, data in _named(stored, r"hospital-\d\.(day|before-[a-z]+)-\d+").items()
    }


def stored_photos(stored):
    return set(_named(stored, r"hospital-\d/album/\d+\.jpg").items())


def exported_looks(file, hospital, *, is_open):
    """What an import of the file must give that hospital."""
    members = unzipped(file)
    top = "" if is_open and "hospital.json" in members else f"hospital-{hospital}/"
    saves = _named(members, rf"{top}(hospital|earlier/\d+|figures/\d+)\.json")
    return _looks_with_drawings(saves.values(), _named(members, rf"{top}pictures/.+"))
