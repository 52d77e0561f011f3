"""Packs that use the same names, or the same things, do not get in each other's way."""

import importlib
import shutil
import sys

import pytest

from cozypaw_host.testing import Player
from support.looking import figure, shows


def pack(fields="", more=""):
    return f"{more}\n@hookimpl\ndef cozypaw_pack():\n    return Pack({fields})\n"


def update(install, tmp_path, name, source):
    """Another version of an installed pack."""
    del sys.modules[f"pack_{name}"]
    shutil.rmtree(tmp_path / "site" / f"pack_{name}")
    shutil.rmtree(tmp_path / "site" / f"pack_{name}-1.0.dist-info")
    install(name, source)
    importlib.invalidate_caches()


MARKS = """
seen = []

@hookimpl
def cozypaw_event(world, event):
    if isinstance(event, Tapped):
        thing = event.thing
        seen.append([one.get("mud") for one in (thing.pack_state, thing.unsaved, world.unsaved)])
        for state in (thing.pack_state, thing.unsaved, world.unsaved):
            state.set(mud=state.get("mud", __name__))
"""


@pytest.mark.parametrize("thing", ["bunny_f", "waiting_chair", "flower_bouquet"])
def test_each_pack_has_its_own_saved_and_unsaved_state_on_any_thing(install, tmp_path, thing):
    for name in "ab":
        install(name, pack(more=MARKS))
    with Player(["floor0", "a", "b"], tmp_path / "ours.json") as player:
        player.tap(thing)
        player.tap(thing)
        assert player.find(thing)[0].get("mud") is None
    Player(["floor0", "b"], tmp_path / "ours.json").close()
    with Player(["floor0", "a", "b"], tmp_path / "ours.json") as player:
        player.tap(thing)
    for name in ("pack_a", "pack_b"):
        assert sys.modules[name].seen == [[None] * 3, [name] * 3, [name, None, None]]


def test_migrate_gets_a_packs_state_on_a_stock_figure_once(install, tmp_path):
    for name in "ab":
        install(name, pack(more=MARKS))
    with Player(["floor0", "a", "b"], tmp_path / "ours.json") as player:
        player.tap("bunny_f")
    newer = 'state_version=2, migrate=lambda *given: {"mud": repr(given)}'
    update(install, tmp_path, "a", pack(newer, MARKS))
    with Player(["floor0", "a", "b"], tmp_path / "ours.json") as player:
        player.restart()
        player.tap("bunny_f")
    assert sys.modules["pack_a"].seen[-1][0] == repr(("host:bunny", {"mud": "pack_a"}, 1))
    assert sys.modules["pack_b"].seen[-1][0] == "pack_b"


def button(name, x, shown="True"):
    return f"""
tapped = []

@hookimpl
def cozypaw_buttons(world):
    if {shown}:
        return [Button({name!r}, Box.around(({x}, 200), 90, 90), [], lambda: tapped.append(1))]
"""


def taps():
    return [len(sys.modules[name].tapped) for name in ("pack_a", "pack_b")]


def test_buttons_of_one_name_each_run_their_own_tap(install):
    install("a", pack(more=button("play", 500)))
    install("b", pack(more=button("play", 700)))
    with Player(["floor0", "a", "b"]) as player:
        player.tap((500, 200))
        assert taps() == [1, 0]
        player.tap((700, 200))
        assert taps() == [1, 1]
        assert {"play", "b:play"} <= set(player.buttons())
        for name in ("play", "a:play", "b:play"):
            player.press_button(name)
        assert taps() == [3, 2]


def test_a_finger_stays_on_its_button_when_another_of_that_name_appears(install):
    install("a", pack(more=button("play", 500, "world.time > 0.5")))
    install("b", pack(more=button("play", 700)))
    with Player(["floor0", "a", "b"]) as player:
        player.press((700, 200))
        player.wait(1)
        player.release()
        assert taps() == [0, 1]


def test_a_packs_home_button_does_not_lead_to_the_garden(install):
    install("a", pack(more=button("home", 500)))
    with Player(["floor0", "garden", "a"]) as player:
        player.tap((500, 200))
        assert (player.room, sys.modules["pack_a"].tapped) == ("floor0/reception", [1])
        player.press_button("home")
        assert player.room == "garden/party"


@pytest.mark.parametrize(
    ("tile", "kind"), [("hedgehog", "a:hedgehog"), ("b:hedgehog", "b:hedgehog")]
)
def test_two_species_of_one_name_make_different_pets(install, tile, kind):
    install("a", pack('kinds=[Species("hedgehog", art="host:cast/bear")]'))
    install("b", pack('kinds=[Species("hedgehog", art="host:cast/owl")]'))
    with Player(["floor0", "a", "b"]) as player:
        for name in ("elevator", "maker", f"species/{tile}", "done"):
            player.press_button(name)
        assert [pet.kind for pet in player.find("figure") if pet.added] == [kind]


def spike(area, species):
    room = f'Room("yard", {area!r}, figures=[Put("spike", (400, 650))])'
    own = """
@hookimpl
def cozypaw_start(world):
    global found
    found = [pet.kind for pet in world.things("spike", room=ROOM)]
""".replace("ROOM", repr(f"{area}/yard"))
    return pack(
        f'areas=[Area({area!r}, 7)], rooms=[{room}], figures=[Figure("spike", {species!r})]', own
    )


def test_two_figures_of_one_name_both_live_in_their_own_rooms(install):
    install("a", spike("east", "bear"))
    install("b", spike("west", "puppy"))
    with Player(["a", "b"]) as player:
        assert figure(player, "spike")["room"] == "east/yard"
        assert figure(player, "b:spike")["room"] == "west/yard"
        player.bring("b:spike")
        player.restart()
        assert shows(player, "cast/bear") and shows(player, "cast/puppy")
        assert sys.modules["pack_a"].found == ["host:bear"]


@pytest.mark.parametrize("names_its_pack", [True, False])
def test_a_figure_keeps_its_story_when_a_namesake_comes_and_goes(install, tmp_path, names_its_pack):
    install("a", spike("east", "bear"))
    install("b", spike("west", "puppy"))
    save = tmp_path / "ours.json"
    with Player(["b"], save) as player:
        player.choose("spike", "SICK")
    if not names_its_pack:
        save.write_text(save.read_text().replace('"pack": "b", ', ""))
    for packs in (["a", "b"], ["a"], ["b"], ["a", "b"]):
        with Player(packs, save) as player:
            spikes = {k: v for k, v in player.saved()["characters"].items() if "spike" in k}
            assert {name: (one["kind"], one["state"]) for name, one in spikes.items()} == {
                "spike": ("host:puppy", "SICK"),
                "a:spike": ("host:bear", "HEALTHY"),
            }


def test_two_packs_that_declare_one_floor_share_it(install):
    for name in "ab":
        install(
            name, pack(f'areas=[Area("attic", 4)], rooms=[Room({name!r}, "attic", art="yard")]')
        )
    with Player(["a", "b"]) as player:
        player.press_button("right")
        assert player.room == "attic/b"


def test_a_new_game_migrates_nothing(install):
    kinds = 'Furniture("tub", art="blob"), Species("elk", art="host:cast/bear"), '
    kinds += 'Item("cap", art="host:cast/nurse_cap", wear=Wear(3))'
    room = 'Room("yard", "out", furniture=[Put("tub", state={"litres": 50})])'
    fields = f'areas=[Area("out", 7)], rooms=[{room}], kinds=[{kinds}], state_version=2, '
    fields += 'figures=[Figure("eddy", "elk", outfit=["cap"])], migrate=lambda *_: 1 / 0'
    install("a", pack(fields))
    with Player(["a"]) as player:
        assert player.find("tub")[0].get("litres") == 50
        player.restart()
        assert player.find("tub")[0].get("litres") == 50


def test_renamed_furniture_keeps_its_state_its_sitter_and_what_is_in_it(install, tmp_path):
    def version(name, aliases):
        kind = f'Furniture({name!r}, art="blob", aliases={aliases}, snaps=[Snap((0, -80))])'
        room = f'Room("yard", "out", furniture=[Put({name!r}, (640, 300))])'
        return pack(f'areas=[Area("out", 7)], rooms=[{room}], kinds=[{kind}]')

    install("a", version("stool", []))
    with Player(["a"], tmp_path / "ours.json") as player:
        (stool,) = player.find("stool")
        stool.set(paint="red")
        player.drag("bunny_f", stool)
        assert player.find("nurse_cap")[0].put_on(stool, "inside")
    update(install, tmp_path, "a", version("seat", ["stool"]))
    with Player(["a"], tmp_path / "ours.json") as player:
        (seat,) = player.find("seat")
        assert (seat.get("paint"), seat.patient().id) == ("red", "bunny_f")
        assert [one.kind for one in seat.guests("inside")] == ["host:nurse_cap"]
        assert list(player.saved()["furniture"]) == ["out/yard/seat"]
