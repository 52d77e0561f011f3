"""A pack that is played alone is asked about and marked, and passes for no hospital."""

import pytest

from cozypaw_host.testing import Player
from support.family import export, leave_pages
from support.gate import pass_gate
from support.parents import as_parent, blob, full_disk, make_pet, press
from support.wheels import add_pack, listed, said, wheel

SETTINGS = ("speed.", "language.", "calm.")


@pytest.fixture
def family(tmp_path):
    with Player(["floor0"], tmp_path / "ours.json") as player:
        yield player


def is_framed(player):
    ops = (op for layer in player._game.frame().layers for op in layer.ops)
    return sum("#8f6fd0" in repr(op) for op in ops) >= 4


def test_it_is_asked_about_marked_and_thrown_away(family, tmp_path):
    def files():
        return {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}

    add_pack(family, wheel("lake"))
    add_pack(family, wheel())
    before = files()
    press(family, "packs/pond/alone")
    assert "Play pond alone?" in family.words() and "Nothing in it is saved" in said(family)
    press(family, "pack.alone.no")
    assert family.room == "floor0/reception" and not is_framed(family)
    press(family, "packs/pond/alone", "pack.alone.yes")
    assert set(family._catalogue.rooms) == {"pond/yard"} and len(family.find("figure")) == 3
    assert is_framed(family) and family.words() == []
    start = family.where("duck")
    family.drag("duck", (1000, 660))
    press(family, "alone")
    pass_gate(family)
    press(family, "speed.2")
    assert is_framed(family) and "nothing is saved" in said(family)
    press(family, "packs.home")
    assert listed(family) == ["lake", "pond"] and files() == before
    leave_pages(family)
    family.go("pond/yard")
    assert family.where("duck") == pytest.approx(start, abs=60) and not is_framed(family)


def test_it_offers_no_making_no_hospital_and_no_file(family):
    hospital = export(family)
    as_parent(family, "packs", "packs/floor0/alone", "pack.alone.yes")
    assert "camera" not in family.buttons()
    press(family, "elevator")
    assert is_framed(family) and family.words() == []
    assert [name for name in family.buttons() if not name.startswith("floor0/")] == ["close"]
    as_parent(family)
    offered = family.buttons()
    assert {n for n in offered if not n.startswith(SETTINGS)} == {"close", "packs", "packs.home"}
    for file in (hospital, blob(0), wheel()):
        family.drop_file(file)
        assert family.buttons() == offered and "The file was not opened." in said(family)
    press(family, "packs")
    assert set(family.buttons()) == {"close", "packs.home"} and is_framed(family)


def test_it_does_not_start_while_a_pet_could_not_be_saved(family):
    with full_disk():
        make_pet(family)
        as_parent(family, "packs", "packs/floor0/alone", "pack.alone.yes")
        assert "Nothing was changed" in said(family) and not is_framed(family)


def test_a_pack_without_a_room_borrows_some(family):
    source = "from cozypaw_host import *\n@hookimpl\ndef cozypaw_pack(): return Pack()"
    add_pack(family, wheel(files={"cozypaw_pond/__init__.py": source}))
    press(family, "packs/pond/alone", "pack.alone.yes")
    assert family.room == "floor0/reception" and "alone" in family.buttons()
