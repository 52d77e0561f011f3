"""A wheel that cannot be used is refused with its cause, and changes nothing."""

import io
import random
import zipfile

import pytest

from cozypaw_host._core.added import needs
from cozypaw_host._core.packs.wheels.reading import read_wheel
from cozypaw_host._core.packs.wheels.wheel import BadWheel, wheel_in
from cozypaw_host.testing import Player
from support.family import leave_pages
from support.gate import pass_gate
from support.parents import as_parent, blob, zipped
from support.wheels import add_pack, listed, said, wheel

GOOD = wheel()


def with_file(path, data="x"):
    return wheel(files={path: data})


def claiming(size):
    """Its sizes are only what its directory says, so this one is quick to make."""
    file = io.BytesIO(GOOD)
    with zipfile.ZipFile(file, "a") as archive:
        archive.writestr("cozypaw_pond/big.bin", "x")
        archive.infolist()[-1].file_size = size
    return file.getvalue()


def garbled():
    at = GOOD.index(b"cozypaw_pond/art/yard.svg") + 40
    return GOOD[:at] + b"\0\0\0\0" + GOOD[at + 4 :]


BEFORE_THE_QUESTION = {
    "cut off": (lambda: GOOD[: len(GOOD) // 2], "cut off"),
    "garbled": (garbled, "damaged"),
    "empty": (bytes, "not a pack"),
    "a picture": (lambda: blob(0), "not a pack"),
    "another zip": (lambda: zipped({"a.txt": "a"}), "not a pack"),
    "large": (lambda: GOOD + bytes(32 * 2**20), "over 32 MiB"),
    "large inside": (lambda: claiming(2**27), "over 128 MiB"),
    "many": (lambda: wheel(files={f"cozypaw_pond/{n}": "" for n in range(10_000)}), "10,000"),
    "extension": (lambda: with_file("cozypaw_pond/fast.abi3.so"), "compiled"),
    "platform": (lambda: with_file("INFO/WHEEL", "Tag: cp311-cp311-win_amd64"), "compiled"),
    "up": (lambda: with_file("cozypaw_pond/../../out.py"), "leaves its folder: cozypaw_pond/../"),
    "root": (lambda: with_file("/out.py"), "leaves its folder"),
    "backslash": (lambda: with_file("..\\out.py"), "leaves its folder"),
    "drive": (lambda: with_file("C:/out.py"), "leaves its folder"),
    "host": (lambda: with_file("Cozypaw_Host/__init__.py"), "shadow"),
    "host's art": (lambda: with_file("cozypaw_assets/ui/close.svg"), "shadow"),
    "by .data": (lambda: with_file("p-1.data/purelib/pluggy.py"), "shadow"),
    "Python": (lambda: with_file("json/__init__.py"), "shadow"),
    "host's metadata": (lambda: with_file("cozypaw_host-9.dist-info/METADATA"), "shadow"),
    "no entry point": (lambda: with_file("INFO/entry_points.txt", None), "holds no pack"),
    "no module": (lambda: with_file("cozypaw_pond/__init__.py", None), "module cozypaw_pond"),
    "no version": (lambda: with_file("INFO/METADATA", "Name: pond"), "METADATA"),
    "library": (lambda: wheel(about="Requires-Dist: left-pad>=2"), "library left-pad>=2"),
    "library's version": (lambda: wheel(about="Requires-Dist: pluggy>=99"), "library pluggy>=99"),
    "distribution": (lambda: wheel(about="Requires-Dist: cozypaw-sea"), "pack cozypaw-sea"),
    "pack": (lambda: wheel(described={"requires": ["sea"]}), "pack sea"),
    "pack's version": (lambda: wheel(described={"requires": ["lake>=2"]}), "pack lake>=2"),
    "API": (lambda: wheel(described={"api": 99}), "newer version"),
    "newer host": (lambda: wheel(about="Requires-Dist: cozypaw-host>=99"), "newer version"),
    "newer Python": (lambda: wheel(about="Requires-Python: >=4"), "Python >=4"),
    "another's module": (lambda: with_file("cozypaw_lake/__init__.py"), "pack lake has"),
    "another's id": (
        lambda: with_file("INFO/entry_points.txt", "[cozypaw]\nlake = cozypaw_pond"),
        "pack lake has",
    ),
}
# A plain wheel tells these only by running, so it is tried and taken out again.
AFTER_THE_QUESTION = {
    "import": (lambda: wheel(code="import left_pad"), "library left_pad"),
    "requires=": (lambda: wheel(declared="requires=['sea']"), "pack sea"),
    "api=": (lambda: wheel(declared="api=99"), "newer version"),
    "new name": (lambda: wheel(code="from cozypaw_host import Hovercraft"), "newer version"),
}


@pytest.fixture(scope="module")
def family(tmp_path_factory):
    folder = tmp_path_factory.mktemp("family")
    with Player(["floor0"], folder / "ours.json") as player:
        add_pack(player, wheel("lake"))
        yield player, folder


@pytest.mark.parametrize("name", [*BEFORE_THE_QUESTION, *AFTER_THE_QUESTION])
def test_the_cause_is_named_and_nothing_changes(family, name):
    def files():
        return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}

    (player, folder), (file, cause) = family, (BEFORE_THE_QUESTION | AFTER_THE_QUESTION)[name]
    before = files()
    player.press_button("packs.add")
    player.pick_file(file())
    if name in AFTER_THE_QUESTION:
        player.press_button("pack.yes")
    assert cause in said(player) and "Nothing was changed." in said(player)
    assert listed(player) == ["lake"] and files() == before


def test_all_packs_together_have_a_limit(family, monkeypatch):
    player, _ = family
    monkeypatch.setattr(needs, "LARGEST_TOTAL", len(GOOD) + 100)
    player.drop_file(GOOD)
    assert "All packs together" in said(player)


def test_a_cut_off_file_that_is_dropped_is_refused_as_what_it_was():
    with Player(["floor0"]) as player:
        add_pack(player, GOOD)
        as_parent(player, "export.all")
        for file, words in ((GOOD, "cannot be added"), (player.exported[-1][1], "not an exported")):
            leave_pages(player)
            player.drop_file(file[:-200])
            pass_gate(player)
            assert words in said(player) and "cut off" in said(player)


def test_no_damage_to_a_wheel_raises_anything_but_a_refusal():
    chance, refused = random.Random(1), 0
    for _ in range(400):
        file = bytearray(GOOD)
        for _ in range(chance.randint(1, 4)):
            file[chance.randrange(len(file))] = chance.randrange(256)
        try:
            read_wheel(wheel_in(bytes(file)) or bytes(file)).verify()
        except BadWheel:
            refused += 1
    assert refused > 200
