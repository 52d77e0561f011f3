"""Small wheels as a stranger's build would make them, and adding them as a parent does."""

import json
import textwrap

from .packs import BACKGROUND, BLOB
from .parents import as_parent, zipped


def pond(name="pond", code="", declared=""):
    """The source of a pack with the room "NAME/yard", in which a "duck" lies."""
    return f"from cozypaw_host import *\n{textwrap.dedent(code)}\n" + textwrap.dedent(f"""
        @hookimpl
        def cozypaw_pack():
            room = Room("yard", "{name}", items=[Put("duck", (300, 650))])
            kinds = [Item("duck", art="blob")]
            return Pack(areas=[Area("{name}", 7)], kinds=kinds, rooms=[room], {declared})
    """)


def wheel(name="pond", code="", declared="", *, version="1.0", about="", files=(), described=None):
    """`about` are more lines of METADATA, `files` more files or others, by path (None: none).

    `described` is the pack's entry in cozypaw.json, which a plain wheel lacks.
    """
    module, info = f"cozypaw_{name}", f"cozypaw_{name}-{version}.dist-info"
    members = {
        f"{module}/__init__.py": pond(name, code, declared),
        f"{module}/art/yard.svg": BACKGROUND,
        f"{module}/art/blob.svg": BLOB,
        f"{info}/METADATA": f"Name: cozypaw-{name}\nVersion: {version}\n{about}",
        f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        f"{info}/entry_points.txt": f"[cozypaw]\n{name} = {module}\n",
    }
    if described is not None:
        packs = [{"id": name, **described}]
        members[f"{info}/cozypaw.json"] = json.dumps({"format": 1, "packs": packs})
    members |= {path.replace("INFO", info): data for path, data in dict(files).items()}
    return zipped({path: data for path, data in members.items() if data is not None})


def offer_pack(player, file):
    as_parent(player, "packs", "packs.add")
    player.pick_file(file)


def add_pack(player, file):
    offer_pack(player, file)
    player.press_button("pack.yes")


def remove_pack(player, name):
    as_parent(player, "packs", f"packs/{name}/remove", "pack.remove.yes")


def listed(player):
    """The packs on the sheet in view."""
    return [name.split("/")[1] for name in player.buttons() if name.endswith("/remove")]


def said(player):
    return " ".join(player.words())


_BANK = """
from cozypaw_host import *

KEY, WORTH = {money}

def migrate(kind, old, version):
    key, worth = {{1: ("coins", 1), 2: ("cents", 100)}}[version]
    return {{KEY: old.pop(key, 0) * WORTH // worth, "lid": "new"}} | old

class Saving(Behaviour):
    def tapped(self, thing):
        thing.set(**{{KEY: thing.get(KEY, 0) + WORTH}})
        for owner in (thing, *thing.world.things("bunny_f", room="floor0/reception")):
            owner.pack_state.set(**{{KEY: owner.pack_state.get(KEY, 0) + WORTH}})

@hookimpl
def cozypaw_pack():
    kinds = [Furniture("jar", art="blob", behaviours=[Saving()])]
    kinds.append(Item("purse", art="blob", behaviours=[Saving()]))
    jar = Put("jar", (640, 600), state={{KEY: 2 * WORTH}})
    room = Room("yard", "bank", furniture=[jar], items=[Put("purse", (300, 650))])
    versions = dict(state_version={version}, migrate=migrate)
    return Pack(api=2, areas=[Area("bank", 8)], kinds=kinds, rooms=[room], **versions)
"""
MONEY = {1: ("coins", 1), 2: ("cents", 100), 3: ("mills", 1000)}


def bank(version):
    """A tap on its "jar" or "purse" adds a coin, in that version's `MONEY`, to the thing's state,
    to its `pack_state`, and to that of "bunny_f" in the reception. The jar starts with two.
    """
    source = _BANK.format(money=MONEY[version], version=version)
    return wheel("bank", version=f"{version}.0", files={"cozypaw_bank/__init__.py": source})
