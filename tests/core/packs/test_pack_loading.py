"""A stranger's pack: loading, hooks, faults and saved state."""

import json

import pytest

from cozypaw_host._core.inputs import Key, Steps
from cozypaw_host._game import Game, open_catalogue
from cozypaw_host._shells.desktop.files import FileStore
from cozypaw_host._tools.cli.main import main
from cozypaw_host.testing import Player
from support.looking import items
from support.packs import yard

BALL = 'Item("ball", art="blob")', 'items=[Put("ball", (300, 300))]'


def listing(capsys):
    assert main(["packs"]) == 0
    return {line.split()[0]: line for line in capsys.readouterr().out.splitlines()}


def test_packs_load_bundled_first_and_then_by_name(install, capsys):
    install("zoo", "")
    install("attic", yard(*BALL))
    lines = listing(capsys)
    assert list(lines) == ["floor0", "floor1", "floor2", "garden", "attic", "zoo"]
    assert "out/yard" in lines["attic"]


@pytest.mark.parametrize(
    ("source", "reason"),
    [
        ("import no_such_module", "No module named 'no_such_module'"),
        ("raise SystemExit(3)", "SystemExit"),
        ("@hookimpl\ndef cozypaw_stepp(): pass", "did you mean 'cozypaw_step'"),
        ("@hookimpl\ndef cozypaw_step(wrld): pass", "wrld"),
        ("@hookimpl\ndef cozypaw_pack(): return Pack(api=99)", "needs API 99"),
        (yard('Item("orb")'), "art/orb.svg is missing"),
        (yard(BALL[0], 'items=[Put("bal")]'), "did you mean 'ball'"),
        (yard(f"{BALL[0]}, {BALL[0]}"), "declared twice"),
        (yard('Furniture("rock", art="blob")', 'furniture=[Put("rock")] * 2'), "give each a name"),
    ],
)
def test_a_broken_pack_is_listed_with_its_reason_and_costs_no_other(
    install, capsys, source, reason
):
    install("broken", source)
    assert reason in listing(capsys)["broken"]
    with Player() as player:
        assert len(player.saved()["room_chests"]) == 17


def test_art_that_does_not_parse_is_named_and_play_goes_on(install, caplog):
    install("broken", yard('Item("ball")', BALL[1]), art={"ball": "<svg"})
    with Player(["broken"]) as player:
        player.drag("ball", (640, 300))
        assert "sfx_pickup" in player.sounds and "picture broken:ball" in caplog.text


def test_a_pack_installed_by_itself_replaces_the_bundled_one(install, capsys):
    install("garden", yard(*BALL))
    assert "pack_garden 1.0" in listing(capsys)["garden"]


def test_a_pack_offers_targets_and_hears_events_as_the_services_do(install):
    hooks = """
        @hookimpl
        def cozypaw_targets(drag):
            if drag.thing.is_a("ball") and drag.reach((640, 150)) < 80:
                return [Target((640, 150), 0, lambda: drag.thing.set(goal=True))]

        @hookimpl
        def cozypaw_event(world, event):
            if isinstance(event, Dropped) and event.thing.get("goal"):
                world.play("sfx_bell")
    """
    install("sport", yard(*BALL, hooks))
    with Player(["sport"]) as player:
        player.drag(player.find("ball")[0], (640, 150))
        assert items(player, "sport:ball")[0]["state"] == {"goal": True}
        assert "sfx_bell" in player.sounds


def test_a_fault_is_raised_in_a_test_but_only_logged_in_play(install, caplog):
    install("faulty", yard(*BALL, "@hookimpl\ndef cozypaw_step(): 1 / 0\n"))
    with pytest.raises(ZeroDivisionError):
        Player(["faulty"]).wait(0.1)
    store = FileStore.at(None)
    game = Game(open_catalogue(["floor0", "faulty"])[0], store)
    game.send(Key("right"))
    game.send(Steps(12))
    assert game.room == "floor0/gift_shop" and game.frame().layers
    assert [record.getMessage() for record in caplog.records] == [
        "pack faulty: ZeroDivisionError: division by zero"
    ]


def test_state_that_cannot_be_saved_is_refused_by_name(install):
    install("sport", yard(*BALL))
    with pytest.raises(Exception, match=r"state of ball_\d+ cannot be saved"):
        Player(["sport"]).find("ball")[0].set(owners={1, 2})


def test_a_renamed_kind_and_its_old_state_come_through_a_save(install, tmp_path):
    source = """
        @hookimpl
        def cozypaw_pack():
            return Pack(
                areas=[Area("out", 7)],
                kinds=[Item("ball", art="blob", aliases=["sphere"])],
                rooms=[Room("yard", "out")],
                state_version=2,
                migrate=lambda kind, state, version: {"air": state["pumps"] * 10},
            )
    """
    install("sport", source)
    old = [{"id": "sport:sphere", "pos": [300, 600], "state": {"pumps": 3}}]
    save = tmp_path / "save.json"
    save.write_text(json.dumps({"room_chests": {"out/yard/chest": {"spawned_items": old}}}))
    with Player(["sport"], save) as player:
        player.restart()
        assert player.find("ball")[0].get("air") == 30


def test_two_games_live_in_one_process(exact):
    with Player(["floor0"]) as other:
        other.choose("bunny_f", "SICK")
        exact.wait(1)
        assert (exact.state("bunny_f"), other.state("bunny_f")) == ("HEALTHY", "SICK")


def test_the_seven_services_are_plugins(exact):
    names = {name for name, _ in exact._game.engine.plugins.list_name_plugin()}
    assert {"drag", "snap", "hands", "outfit", "chest", "audio", "save"} <= names
