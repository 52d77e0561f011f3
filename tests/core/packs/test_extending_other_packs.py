"""What a pack can add to the others, and how it depends on them."""

import json

import pytest

from cozypaw_host._core.inputs import Key, Show, Steps
from cozypaw_host._game import Game, open_catalogue
from cozypaw_host._shells.desktop.files import FileStore
from cozypaw_host._tools.cli.main import main
from cozypaw_host.testing import Player
from support.looking import figure, items, shows
from support.packs import yard

BALL = 'Item("ball", art="blob")'


def pack(fields, more=""):
    return f"{more}\n@hookimpl\ndef cozypaw_pack():\n    return Pack({fields})\n"


def test_a_room_joins_another_packs_floor_which_is_loaded_with_it(install):
    install("annex", pack('requires=["floor1"], rooms=[Room("yard", "floor1")]'))
    with Player(["annex"]) as player:
        player.go("floor1/patient_room")
        player.press_button("right")
        assert player.room == "floor1/yard"


def test_a_supply_reaches_another_packs_chest_even_under_a_taken_name(install):
    kinds = 'kinds=[Item("lolly", art="blob")]'
    install(
        "sweets",
        pack(f'optional=["floor1"], {kinds}, supplies=[Supply("floor1/pharmacy", ["lolly"])]'),
    )
    with Player(["floor1", "sweets"]) as player:
        player.go("floor1/pharmacy")
        assert [player.take(n).kind for n in ("lolly", "sweets:lolly")] == [
            "floor1:lolly",
            "sweets:lolly",
        ]
    with Player(["garden", "sweets"]) as player:
        assert player.room == "garden/party"


def test_a_missing_requirement_is_named_and_costs_no_other_pack(install, capsys):
    install("annex", pack('requires=["attic"]'))
    assert main(["packs"]) == 0
    assert "requires the pack 'attic'" in capsys.readouterr().out
    with Player() as player:
        assert len(player.saved()["room_chests"]) == 17


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ("zzz>=1", "out/a"),
        (" zzz >= 0.9, < 2 ", "out/a"),
        ("zzz>=1.10", "the pack 'zzz' in version >=1.10, and version 1.0 is here"),
        ("zzz=1", "malformed 'zzz=1'; write it as 'zzz>=1.2'"),
        ("host>=99", "the pack 'host' in version >=99, and version 0."),
        ("zzz<1", "the pack 'zzz' in version <1, and version 1.0 is here"),
        ("host==0.0.*", "out/a"),
        ("floor1>=0.0.1,<0.0.2", "out/a"),
        ("attic>=1", "requires the pack 'attic', which did not load"),
    ],
)
def test_a_requirement_may_name_versions(install, capsys, entry, said):
    rooms = 'areas=[Area("out", 9)], rooms=[Room("a", "out", art="yard")]'
    install("aaa", pack(f"requires=[{entry!r}], {rooms}"))
    install("zzz", yard(BALL))
    assert main(["packs", "--pack", "aaa"]) == 0
    assert said in capsys.readouterr().out


def test_a_packs_picture_must_exist(install, capsys):
    install("annex", pack('api=2, title="Annex", picture="blop"'))
    assert main(["packs", "--pack", "annex"]) == 0
    assert "art/blop.svg is missing; did you mean 'blob'?" in capsys.readouterr().out


def test_a_pack_loads_after_one_that_it_depends_on(install):
    install(
        "aaa",
        pack('requires=["zzz"], rooms=[Room("a", "out", art="yard", items=[Put("ball")])]'),
    )
    install("zzz", yard(BALL))
    with Player(["aaa"]) as player:
        player.go("out/a")
        assert player.find("ball")


def test_a_new_species_wears_a_new_outfit(install):
    kinds = 'Species("panda", art="host:cast/bear"), '
    kinds += 'Item("cap", art="host:cast/nurse_cap", wear=Wear(3))'
    install("zoo", pack(f'kinds=[{kinds}], figures=[Figure("pip", "panda", outfit=["cap"])]'))
    with Player(["floor1", "zoo"]) as player:
        player.drag(player.bring("pip"), "xray_table")
        assert figure(player, "pip")["outfit"][2] == "zoo:cap" and shows(player, "cast/bear")
        assert "xray_table" in figure(player, "pip")["snap_point"]


@pytest.mark.parametrize("size", [(1280, 720), (1024, 768), (800, 360)])
def test_thirty_floors_and_thirty_items_are_all_within_reach(install, size):
    fields = (
        'areas=[Area(f"f{n}", n) for n in range(30)],'
        'kinds=[Item(f"toy{n}", art="blob") for n in range(30)],'
        'rooms=[Room("yard", f"f{n}", chest=Chest((1150, 660), [f"toy{k}" for k in range(30)]))'
        " for n in range(30)]"
    )
    install("tall", pack(fields))
    with Player(["tall"], size=size, miss=30) as player:
        player.press_button("elevator")
        seen = set(player.buttons())
        while "up" in player.buttons():
            player.press_button("up")
            seen |= set(player.buttons())
        assert {f"f{n}/yard" for n in range(30)} <= seen
        player.press_button("f29/yard")
        assert player.room == "f29/yard"
        player.tap("chest")
        player.wait(0.3)
        for number in range(30):
            x, y = player.button(f"chest/toy{number}")
            assert 0 < x < 1280 and 0 < y < 660
            player.press_button(f"chest/toy{number}")
        assert {entry["id"] for entry in items(player)} == {f"tall:toy{n}" for n in range(30)}


@pytest.mark.parametrize(
    "fault",
    [
        "raise RuntimeError('on import')",
        "@hookimpl\ndef cozypaw_zzz(): pass",
        "@hookimpl\ndef cozypaw_start(): raise RuntimeError('in a hook')",
        "Toy.step = lambda *_: 1 / 0",
    ],
)
def test_a_failing_pack_is_reported_and_its_things_are_kept(
    project, tmp_path, capsys, caplog, fault
):
    save, packs = tmp_path / "save.json", ["floor0", project.folder]
    with Player(packs, save) as player:
        player.go("salon/room")
        player.take("medal")
        before = items(player)
    fault = fault.replace("Toy.", "from .care_chair import CareChair\nCareChair.")
    project.edit("__init__.py", "    )\n", f"    )\n\n{fault}\n")
    project.forget()
    store = FileStore.at(save)
    game = Game(open_catalogue(packs)[0], store)
    game.send(Steps(12))
    game.send(Show("floor0/gift_shop"))
    for request in game.take_requests():
        if hasattr(request, "key"):
            store.carry_out(request)
    saved = json.loads(save.read_text())
    assert saved["room"] == "floor0/gift_shop"
    assert saved["room_chests"]["salon/room/chest"]["spawned_items"] == before
    assert main(["packs", "--pack", str(project.folder)]) == 0
    listed = capsys.readouterr().out
    assert "did not load" in listed or ("fails in play" in listed and "pack salon" in caplog.text)


def test_a_page_that_raises_is_closed_and_one_without_a_way_back_gets_one(install):
    more = """
        class Page(Activity):
            def key(self, world, key, down):
                raise RuntimeError(key)

        @hookimpl
        def cozypaw_start(world):
            world.open(Page())
    """
    install("arcade", yard(BALL, more=more))
    with Player(["arcade"]) as player:
        player.press_button("close")
        assert "elevator" in player.buttons()
    game = Game(open_catalogue(["arcade"])[0], FileStore.at(None))
    game.send(Key("a"))
    game.send(Steps(6))
    assert "elevator" in [button.name for button in game.screen.buttons()]
