"""A pack's whole life with pip, in a new environment outside the checkout."""

import gzip
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from support.looking import FLOORS

ROOT = Path(__file__).parents[2]
PLAY = """
import json, sys
from cozypaw_host.testing import Player
with Player({packs}, {save}) as player:
    {deeds}
    print(json.dumps(player.saved()))
"""


class Machine:
    def __init__(self, folder):
        self.folder = folder
        subprocess.run([sys.executable, "-m", "venv", folder / "venv"], check=True)
        self.bin = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")

    def run(self, program, *arguments, inside="."):
        environment = {key: value for key, value in os.environ.items() if key != "PYTHONPATH"}
        command = [self.bin / program, *map(str, arguments)]
        ended = subprocess.run(
            command, cwd=self.folder / inside, env=environment, capture_output=True, text=True
        )
        assert ended.returncode == 0, ended.stdout + ended.stderr
        return ended.stdout

    def wheel(self, project):
        out = self.folder / "wheels" / Path(project).name
        self.run("pip", "wheel", "--no-deps", "--wheel-dir", out, project)
        return next(out.glob("*.whl"))

    def play(self, *deeds, packs=None, save=None):
        code = PLAY.format(packs=packs, save=repr(save), deeds="; ".join(deeds or ["pass"]))
        return json.loads(self.run("python", "-c", code))


@pytest.fixture(scope="module")
def machine(tmp_path_factory):
    made = Machine(tmp_path_factory.mktemp("machine"))
    made.run("pip", "install", f"{made.wheel(ROOT)}[build]", "pytest")
    return made


def test_a_new_pack_from_nothing_to_a_web_build_away_and_back(machine, need):
    need("npm")
    assert list(machine.bin.parent.rglob("cozypaw_host/py.typed"))
    machine.run("cozypaw", "new", "dentist")
    wheel = machine.wheel("./dentist")
    machine.run("pip", "install", "--no-deps", wheel)
    assert "2 passed" in machine.run("pytest", "-q", inside="dentist")
    assert "no mistakes" in machine.run("cozypaw", "check", "dentist")
    seat = 'player.drag(player.bring("kitten_f"), "care_chair")'
    assert list(machine.play(seat, packs=["dentist"])["room_chests"]) == ["dentist/room/chest"]

    deeds = ('player.go("dentist/room")', seat, "player.wait(3)", 'player.take("medal")')
    before = machine.play(*deeds, save="save.json")
    assert len(before["room_chests"]) == 18
    machine.run("cozypaw", "build", "web", "--out", "site", "--with", "dentist")
    bundle = gzip.decompress(next((machine.folder / "site").rglob("game.bin")).read_bytes())
    assert b"cozypaw_dentist/art/room.svg" in bundle.partition(b"\n")[0]

    machine.run("pip", "uninstall", "--yes", "cozypaw-dentist")
    assert "dentist" not in machine.run("cozypaw", "packs")
    machine.play('player.choose("bunny_f", "SICK")', save="save.json")
    machine.run("pip", "install", "--no-deps", wheel)
    back = ('player.go("dentist/room")', 'assert player.find("medal") and player.find("kitten_f")')
    after = machine.play(*back, save="save.json")
    assert after["characters"]["bunny_f"]["state"] == "SICK"
    assert after["characters"]["kitten_f"] == before["characters"]["kitten_f"]
    assert after["room_chests"]["dentist/room/chest"] == before["room_chests"]["dentist/room/chest"]


@pytest.mark.parametrize("pack", FLOORS)
def test_a_floors_own_wheel_installs_and_plays_alone(machine, pack):
    machine.run("pip", "install", "--no-deps", machine.wheel(ROOT / "roompacks" / pack))
    assert f"cozypaw-{pack} " in machine.run("cozypaw", "packs")
    saved = machine.play('player.choose("kitten_f", "TIRED")', packs=[pack])
    assert saved["room"].startswith(pack) and saved["characters"]["kitten_f"]["state"] == "TIRED"
    machine.run("pip", "uninstall", "--yes", f"cozypaw-{pack}")
    assert f"cozypaw-{pack} " not in machine.run("cozypaw", "packs")
