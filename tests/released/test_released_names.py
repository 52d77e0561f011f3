"""Every room, kind, sound, picture and button of the release answers to its name."""

import json

import pytest

from cozypaw_host import Activity, Picture
from cozypaw_host.testing import Player
from support.looking import FLOORS
from support.released import LATEST
from support.ways import follow

NAMES = json.loads((LATEST / "names.json").read_bytes())


def kinds(sort):
    return [name for name, declared in NAMES["kinds"].items() if declared == sort]


def test_rooms_furniture_and_spots(exact):
    seen = set()
    for room, furniture in NAMES["rooms"].items():
        exact.go(room)
        for name, spots in furniture.items():
            seen |= {thing.kind for thing in exact.find(name)}
            assert exact.find(name) and all(exact.spot(name, spot) for spot in spots), (room, name)
    assert seen >= set(kinds("Furniture"))


def test_items(exact):
    chest = exact.find("chest")[0]
    for kind in kinds("Item"):
        item = chest.make(kind)
        assert item.is_a(kind), kind
        item.remove()  # Makes room for the next.


def test_the_cast_and_its_species(install):
    figures = ", ".join(f"Figure('new{n}', {kind!r})" for n, kind in enumerate(kinds("Species")))
    install("zoo", f"@hookimpl\ndef cozypaw_pack(): return Pack(figures=[{figures}])")
    with Player([*FLOORS, "zoo"]) as player:
        cast = player.saved()["characters"]
        assert cast.keys() >= set(NAMES["figures"])
        assert {one["kind"] for one in cast.values()} >= set(kinds("Species"))


def test_sounds(exact):
    world = exact.find("chest")[0].world
    for pack, sounds in NAMES["sounds"].items():
        for sound in sounds:
            world.play(f"{pack}:{sound}")
            exact.wait(0.02)
            assert sound in exact.sounds


def test_the_hosts_pictures_and_their_parts(exact):
    wanted = [(art, part) for art, parts in NAMES["pictures"].items() for part in parts or [None]]

    class Gallery(Activity):
        def draw(self, world):
            return [Picture(art, (640, 360), part=part) for art, part in wanted]

    exact.find("chest")[0].world.open(Gallery())
    drawn = {name for one in exact.pictures() for name in (one, one.partition("#")[0])}
    assert {f"{art}#{part}" if part else art for art, part in wanted} <= drawn


@pytest.mark.parametrize("way", NAMES["buttons"])
def test_buttons(exact, way):
    follow(exact, way)
    assert set(NAMES["buttons"][way]) <= set(exact.buttons())
