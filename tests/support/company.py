"""A hospital with a child and a paper doll in it, and gestures by raw points."""

import functools
import json
import tempfile
from pathlib import Path

from cozypaw_host._core.things.entity import Loose
from cozypaw_host.testing import Player

from .dolls import scan_of
from .family import add_drawing


@functools.cache
def _doll_file():
    with tempfile.TemporaryDirectory() as folder:
        with Player(["floor0"], Path(folder, "a.json")) as player:
            add_drawing(player, scan_of("teddy"))
        (path,) = Path(folder).glob("a.pictures/*")
        return path.name, path.read_bytes()


def with_child_and_doll(folder, packs, room):
    """The figures "child" and "doll" wait in another room. Nobody is in this one."""
    name, data = _doll_file()
    (folder / "ours.pictures").mkdir()
    (folder / "ours.pictures" / name).write_bytes(data)
    figures = {
        "doll": {"kind": "paper", "picture": name[:-4], "position": [300, 700]},
        "child": {"kind": "host:kitten", "age": "child", "position": [900, 700]},
    }
    (folder / "ours.json").write_text(json.dumps({"characters": figures}))
    player = Player(packs, folder / "ours.json")
    player.go(room)
    for pet in player.find("figure"):
        send_away(player, pet)
    return player


def stand(player, thing, at, room=None):
    """Put a figure or an item exactly there, without a gesture."""
    engine = player._game.engine
    entity = engine.tree.entities[getattr(thing, "id", thing)]
    engine.tree.move(entity, Loose(room or player.room, at))
    engine.services.was_moved(entity)
    player.wait(0.02)
    return engine.handle(entity)


def send_away(player, pet):
    room = next(room for room in player._game.engine.catalogue.rooms if room != player.room)
    stand(player, pet, (640, 700), room)


def from_chest(player, kind, at):
    return stand(player, player.take(kind), at)


def face(pet):
    return pet.point_of("eyes")


def shifted(point, dx, dy):
    return point[0] + dx, point[1] + dy
