"""The saves, packs and picture that the scenes are measured with."""

from __future__ import annotations

import itertools
import json
import random
from pathlib import Path
from typing import Any

from cozypaw_host import Furniture
from cozypaw_host._game import open_catalogue
from cozypaw_host.testing import Player

_PACK = """
from cozypaw_host import *

@hookimpl
def cozypaw_pack():
    kinds = [Item(f"toy{{n}}", art="host:ui/heart", behaviours=[Toy()]) for n in range(10)]
    chest, items = Chest((1150, 660), ["toy0"]), [Put("toy1")]
    room = Room("yard", "{name}", art="floor1:lab", chest=chest, items=items)
    return Pack(areas=[Area("{name}", 10)], kinds=kinds, rooms=[room])
"""


def one_png(folder: Path) -> Path:
    with Player(size=(1280, 800)) as player:
        return player.screenshot(folder / "room.png")


def scattered(count: int) -> list[dict[str, Any]]:
    """Items from all chests in turn, all over the floor."""
    chests, dice = open_catalogue()[0].chests.values(), random.Random(1)
    kinds = itertools.cycle(dict.fromkeys(kind.id for chest in chests for kind in chest))
    places = ([dice.randrange(40, 1240), dice.randrange(545, 708)] for _ in range(count))
    return [{"id": kind, "pos": at} for kind, at in zip(kinds, places, strict=False)]


def full_save(folder: Path, count: int) -> Path:
    """With that many items outside the first room."""
    items, others = scattered(count), list(open_catalogue()[0].rooms)[1:]
    chests = {
        f"{room}/chest": {"spawned_items": items[n :: len(others)]} for n, room in enumerate(others)
    }
    save = folder / f"items-{count}.json"
    save.write_text(json.dumps({"room_chests": chests}))
    Player(save=save).close()
    return save


def packs(folder: Path, count: int) -> Path:
    site = folder / f"site-{count}"
    for name in (f"extra{number}" for number in range(count)):
        about = site / f"{name}-1.dist-info"
        about.mkdir(parents=True)
        (about / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {name}\nVersion: 1\n")
        (about / "entry_points.txt").write_text(f"[cozypaw]\n{name} = {name}\n")
        (site / name).mkdir()
        (site / name / "__init__.py").write_text(_PACK.format(name=name))
    return site


def twelve_rooms(folder: Path) -> Path:
    """Each of the child's rooms has as much furniture as it can, from all packs, and 20 items."""
    kinds = open_catalogue()[0].kinds.values()
    fixed = [one.id for one in kinds if isinstance(one.declared, Furniture) and one.name != "chest"]
    dice, rooms, chests = random.Random(1), {}, {}
    for number in range(1, 13):
        places = ([dice.randrange(150, 1130), dice.randrange(250, 700)] for _ in itertools.count())
        pieces = zip(
            dice.sample([one for one in fixed if "wallpaper" not in one], 40), places, strict=False
        )
        furniture = [
            {"kind": kind, "name": f"n{n}", "at": at} for n, (kind, at) in enumerate(pieces)
        ]
        rooms[str(number)] = {"wallpaper": "sea", "floor": "sand", "furniture": furniture}
        chests[f"own/{number}/chest"] = {"spawned_items": scattered(20)}
    save = folder / "twelve.json"
    save.write_text(json.dumps({"own": {"rooms": rooms}, "room_chests": chests}))
    Player(save=save).close()
    return save
